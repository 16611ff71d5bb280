/* The shapes that are both drawn and collided with. */
#ifndef CAROM_GAMES_ROCKS_OUTLINE_H
#define CAROM_GAMES_ROCKS_OUTLINE_H

#include "state.h"

enum { MAX_CORNERS = ROCK_CORNERS };

/* A closed polygon in the field, which may reach past its edges. */
typedef struct {
    Vec2 corners[MAX_CORNERS];
    int count;
} Outline;

/* From the centre to the nose. */
enum { SHIP_RADIUS = 30 };

double saucer_radius(SaucerKind kind);

Outline rock_outline(const Rock *rock);

/* Its first corner is the nose. */
Outline ship_outline(const Ship *ship);

Outline saucer_outline(const Saucer *saucer);

#endif
