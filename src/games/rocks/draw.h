/* The game's picture. */
#ifndef CAROM_GAMES_ROCKS_DRAW_H
#define CAROM_GAMES_ROCKS_DRAW_H

#include "state.h"

void rocks_draw(const Rocks *game, const Stage *stage);

#endif
