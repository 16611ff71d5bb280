/* A crowd too fine to draw ball by ball, shown by how much of each patch it covers. */
#ifndef CAROM_GAMES_BALLS_DENSITY_H
#define CAROM_GAMES_BALLS_DENSITY_H

#include "state.h"

void balls_draw_density(const Balls *game, Canvas *canvas, Area area);

#endif
