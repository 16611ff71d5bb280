/* The things in the field, without any words. */
#ifndef CAROM_GAMES_ROCKS_DRAW_FIELD_H
#define CAROM_GAMES_ROCKS_DRAW_FIELD_H

#include "state.h"

#define SAUCER_COLOUR INK_OR(95, 255, 95, BASIC_GREEN)

/* Whether they have lit facets, rather than one colour. */
bool rocks_are_shaded(const Canvas *canvas);

void rocks_draw_field(const Rocks *game, const Stage *stage, const View *view);

#endif
