/* The settings, and the readings of the scene as a whole. */
#ifndef CAROM_GAMES_BALLS_FIGURES_H
#define CAROM_GAMES_BALLS_FIGURES_H

#include "state.h"

/* Draws all the readings, and returns the part of the stage that they leave for a field whose
 * width over its height is `shape`. */
Area balls_draw_readings(const Balls *game, Canvas *canvas, Area stage, double shape);

/* What a gas's readings would leave of the stage for a field of any shape. */
Area balls_beside_readings(Area stage);

#endif
