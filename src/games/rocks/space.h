/* The geometry of a field that wraps, and where in it there is danger. */
#ifndef CAROM_GAMES_ROCKS_SPACE_H
#define CAROM_GAMES_ROCKS_SPACE_H

#include "state.h"

/* For a value at most one period outside [low, low + period). */
static inline double wrapped_once(double value, double low, double period)
{
    if (value < low) {
        return value + period;
    }
    return value < low + period ? value : value - period;
}

static inline Vec2 space_advance(Vec2 position, Vec2 velocity, double seconds)
{
    const Vec2 moved = vec_advance(position, velocity, seconds);
    return (Vec2){wrapped_once(moved.x, 0, FIELD_WIDTH), wrapped_once(moved.y, 0, FIELD_HEIGHT)};
}

/* The shortest way, which may be across an edge. */
static inline Vec2 space_between(Vec2 from, Vec2 to)
{
    return (Vec2){wrapped_once(to.x - from.x, -FIELD_WIDTH / 2.0, FIELD_WIDTH),
                  wrapped_once(to.y - from.y, -FIELD_HEIGHT / 2.0, FIELD_HEIGHT)};
}

/* Seconds for which nothing that holds its course can touch a ship at rest here, up to `horizon`.
 */
double space_safe_seconds(const Rocks *game, Vec2 place, double horizon);

/* From the origin up to `extent`. */
Vec2 space_random_place(Random *random, Vec2 extent);

/* The same, but well away from the ships. */
Vec2 space_away_from_ships(Rocks *game, Vec2 extent);

#endif
