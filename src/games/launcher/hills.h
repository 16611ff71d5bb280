/* The ground that a duel is fought on. */
#ifndef CAROM_GAMES_LAUNCHER_HILLS_H
#define CAROM_GAMES_LAUNCHER_HILLS_H

#include "carom/base/maths.h"
#include "carom/base/random.h"

enum { FIELD_WIDTH = 640, FIELD_HEIGHT = 480 }; /* metres */

typedef struct {
    double height[FIELD_WIDTH + 1]; /* at each metre */
} Hills;

/* Whether a place is between the sides, and not on one. */
static inline bool is_in_field(Vec2 place)
{
    return place.x > 0 && place.x < FIELD_WIDTH;
}

void hills_raise(Hills *hills, Random *random);
double hills_height(const Hills *hills, double x);

/* Makes a level place for a cannon. */
void hills_level(Hills *hills, int x);

/* Removes the ground within a circle; what was above it falls in. */
void hills_dig(Hills *hills, Vec2 centre, double radius);

#endif
