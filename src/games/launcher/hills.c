#include "hills.h"

#include <stdlib.h>

static const double lowest_ground = 4;

void hills_raise(Hills *hills, Random *random)
{
    enum { WAVES = 4 };
    const double ridge_x = random_between(random, 250, 390);
    const double ridge_height = random_between(random, 30, 130);
    for (int x = 0; x <= FIELD_WIDTH; x++) {
        const double off = (x - ridge_x) / 90;
        hills->height[x] = 85 + ridge_height * exp(-off * off);
    }
    for (int wave = 1; wave <= WAVES; wave++) {
        const double amplitude = random_between(random, 16, 36) / wave;
        const double length = random_between(random, 480, 760) / wave;
        const double phase = random_between(random, 0, 2 * PI);
        for (int x = 0; x <= FIELD_WIDTH; x++) {
            hills->height[x] += amplitude * sin(2 * PI * x / length + phase);
        }
    }
}

double hills_height(const Hills *hills, double x)
{
    return hills->height[round_to_int(clamp(x, 0, FIELD_WIDTH))];
}

void hills_level(Hills *hills, int x)
{
    enum { FLAT = 16, SLOPE = 24 };
    const double level = hills->height[x];
    for (int near = 0; near <= FIELD_WIDTH; near++) {
        const double kept = clamp((double)(abs(near - x) - FLAT) / SLOPE, 0, 1);
        hills->height[near] = level + (hills->height[near] - level) * kept;
    }
}

void hills_dig(Hills *hills, Vec2 centre, double radius)
{
    for (int x = 0; x <= FIELD_WIDTH; x++) {
        const double off = x - centre.x;
        const double half = sqrt(fmax(0, radius * radius - off * off));
        const double removed = clamp(hills->height[x] - (centre.y - half), 0, 2 * half);
        hills->height[x] = fmax(lowest_ground, hills->height[x] - removed);
    }
}
