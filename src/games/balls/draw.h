/* The balls' field, and where the readings go round it. */
#ifndef CAROM_GAMES_BALLS_DRAW_H
#define CAROM_GAMES_BALLS_DRAW_H

#include "state.h"

void balls_draw(const void *state, const Stage *stage);

/* The part of the stage that a crowd's field gets. */
Area balls_field_area(Area stage, Purpose purpose);

#endif
