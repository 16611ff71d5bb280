#include "discs.h"

#include "carom/base/maths.h"
#include "carom/base/random.h"
#include "carom/physics/discs.h"
#include "check.h"

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

static bool is_within(Vec2 point, Vec2 margin)
{
    return point.x >= margin.x && point.x <= field.x - margin.x && point.y >= margin.y &&
           point.y <= field.y - margin.y;
}

void run_for(Discs *world, double seconds)
{
    assert_true(discs_advance(world, discs_time(world) + seconds, EVENT_LIMIT));
}

Disc random_disc(Random *random, double least_radius, double most_radius)
{
    const double radius = random_between(random, least_radius, most_radius);
    const double speed = random_between(random, 175, 350);
    const Vec2 velocity = vec_polar(speed, random_between(random, 0, 2 * PI));
    return (Disc){.velocity = velocity, .radius = radius, .mass = radius * radius};
}

Discs *crowd(DiscRules rules, size_t count, Random *random)
{
    Disc discs[MOST_DISCS];
    for (size_t i = 0; i < count; i++) {
        discs[i] = random_disc(random, 9, 30);
    }
    Discs *world = discs_create(field, rules, NULL, 0);
    assert_int_equal(discs_scatter(world, discs, count, random), count);
    return world;
}

Discs *chain(DiscRules rules, Disc first, Vec2 direction, size_t count)
{
    Disc discs[MOST_DISCS] = {first};
    for (size_t i = 1; i < count; i++) {
        const Vec2 position = vec_advance(first.position, direction, 2 * first.radius * (double)i);
        discs[i] = (Disc){.position = position, .radius = first.radius, .mass = first.mass};
    }
    return discs_create(field, rules, discs, count);
}

Vec2 momentum(const Discs *world)
{
    Vec2 total = {0, 0};
    for (size_t i = 0; i < discs_count(world); i++) {
        total = vec_advance(total, discs_get(world, i).velocity, discs_get(world, i).mass);
    }
    return total;
}

double distance_across_edges(Vec2 a, Vec2 b)
{
    return hypot(remainder(a.x - b.x, field.x), remainder(a.y - b.y, field.y));
}

void assert_apart(const Discs *world)
{
    for (size_t i = 0; i < discs_count(world); i++) {
        const Disc a = discs_get(world, i);
        assert_true(is_within(a.position, (Vec2){0, 0}) && isfinite(vec_length(a.velocity)));
        for (size_t j = 0; j < i; j++) {
            const Disc b = discs_get(world, j);
            assert_true(distance_across_edges(a.position, b.position) >=
                        a.radius + b.radius - slack);
        }
    }
}

void assert_walled_in(const Discs *world, DiscRules rules)
{
    const bool sides = rules.edges == EDGES_BOUNCE;
    const bool ends = sides || rules.gravity > 0;
    for (size_t i = 0; i < discs_count(world); i++) {
        const Disc disc = discs_get(world, i);
        const double margin = disc.radius - slack;
        assert_true(is_within(disc.position, (Vec2){sides ? margin : 0, ends ? margin : 0}));
    }
}

void assert_motion(const Discs *world, size_t index, Vec2 position, Vec2 velocity)
{
    assert_near(vec_distance(discs_get(world, index).position, position), 0, 1e-9);
    assert_near(vec_distance(discs_get(world, index).velocity, velocity), 0, 1e-9);
}

double watch(Discs *world, DiscRules rules, double seconds)
{
    const int looks = 100;
    const double energy = discs_energy(world);
    for (int i = 0; i < looks; i++) {
        run_for(world, seconds / looks);
        assert_apart(world);
        assert_walled_in(world, rules);
    }
    return discs_energy(world) / energy - 1;
}

DiscRules with_restitution(DiscRules rules, double restitution)
{
    rules.restitution = restitution;
    return rules;
}
