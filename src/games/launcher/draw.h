/* The launcher's picture: its field, with the figures around it. */
#ifndef CAROM_GAMES_LAUNCHER_DRAW_H
#define CAROM_GAMES_LAUNCHER_DRAW_H

#include "state.h"

void launcher_draw(const Launcher *game, const Stage *stage);

#endif
