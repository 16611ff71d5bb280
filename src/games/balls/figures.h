/* The settings, and the readings of the scene as a whole. */
#ifndef CAROM_GAMES_BALLS_FIGURES_H
#define CAROM_GAMES_BALLS_FIGURES_H

#include "state.h"

void balls_draw_sidebar(const Balls *game, Canvas *canvas, Area area);

/* The essentials, where there is no space for a sidebar. */
void balls_draw_status(const Balls *game, Canvas *canvas, Area area);
int balls_status_rows(const Balls *game);

#endif
