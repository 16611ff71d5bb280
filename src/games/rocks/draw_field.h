/* The things in the field, without any text. */
#ifndef CAROM_GAMES_ROCKS_DRAW_FIELD_H
#define CAROM_GAMES_ROCKS_DRAW_FIELD_H

#include "state.h"

Colour rocks_seat_colour(Seat seat);

/* Whether they have lit facets, rather than one colour. */
bool rocks_are_shaded(const Canvas *canvas);

void rocks_draw_field(const Rocks *game, const Stage *stage, const View *view);

#endif
