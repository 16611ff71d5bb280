/* The box that the balls are in, and its piston. */
#ifndef CAROM_GAMES_BALLS_WALLS_H
#define CAROM_GAMES_BALLS_WALLS_H

#include "carom/canvas/view.h"
#include "state.h"

/* The walls go in the cells round the field, where `within` has them. */
void balls_draw_walls(const Balls *game, Canvas *canvas, const View *field, Area within);

#endif
