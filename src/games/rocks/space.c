#include "space.h"

#include "outline.h"

#include "carom/physics/contact.h"

enum {
    SAFETY_MARGIN = 12,    /* a column at 80x24, so that a miss looks like one */
    ENTRY_CLEARANCE = 220, /* over two seconds of a large rock's flight */
    ENTRY_TRIES = 24,
};

/* A body comes from the nearest of its images, or from the next one back along either axis. */
static double arrival_time(Vec2 place, Vec2 position, Vec2 velocity, double radius)
{
    const double reach = radius + SHIP_RADIUS + SAFETY_MARGIN;
    const Vec2 nearest = space_between(place, position);
    if (vec_dot(nearest, nearest) <= reach * reach) {
        return 0;
    }
    const Vec2 behind = {nearest.x - copysign(FIELD_WIDTH, velocity.x),
                         nearest.y - copysign(FIELD_HEIGHT, velocity.y)};
    const Vec2 images[] = {nearest, behind, {nearest.x, behind.y}, {behind.x, nearest.y}};
    double time = INFINITY;
    for (size_t i = 0; i < COUNT_OF(images); i++) {
        time = fmin(time, contact_circle_time(images[i], velocity, reach));
    }
    return time;
}

double space_safe_seconds(const Rocks *game, Vec2 place, double horizon)
{
    const Saucer *saucer = &game->saucer;
    double time = horizon;
    for (const Rock *rock = game->rocks; rock < game->rocks + game->rock_count; rock++) {
        time = fmin(time, arrival_time(place, rock->position, rock->velocity, rock->radius));
    }
    if (saucer->kind != SAUCER_NONE) {
        time = fmin(time, arrival_time(place, saucer->position, saucer->velocity,
                                       saucer_radius(saucer->kind)));
    }
    for (const Shot *shot = saucer->shots; shot < saucer->shots + SHOTS_PER_SAUCER; shot++) {
        if (shot->ticks_left > 0) {
            time = fmin(time, arrival_time(place, shot->position, shot->velocity, 0));
        }
    }
    return time;
}

static double distance_to_ships(const Rocks *game, Vec2 place)
{
    double distance = INFINITY;
    for (const Ship *ship = game->ships; ship < game->ships + game->seats; ship++) {
        if (ship->phase != SHIP_OUT) {
            distance = fmin(distance, vec_length(space_between(place, ship->position)));
        }
    }
    return distance;
}

Vec2 space_away_from_ships(Rocks *game, Vec2 extent)
{
    Vec2 best = {0};
    double clearance = 0;
    for (int i = 0; i < ENTRY_TRIES && clearance < ENTRY_CLEARANCE; i++) {
        const Vec2 place = space_random_place(&game->random, extent);
        const double distance = distance_to_ships(game, place);
        if (distance > clearance) {
            best = place;
            clearance = distance;
        }
    }
    return best;
}

Vec2 space_random_place(Random *random, Vec2 extent)
{
    /* C leaves the order of an initialiser's calls open. */
    const double x = random_between(random, 0, extent.x);
    return (Vec2){x, random_between(random, 0, extent.y)};
}
