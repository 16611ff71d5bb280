/* The things on a duel's field. */
#ifndef CAROM_GAMES_LAUNCHER_DRAW_DUEL_H
#define CAROM_GAMES_LAUNCHER_DRAW_DUEL_H

#include "picture.h"

/* The cannons, their labels, and the salvo. */
void draw_duel(const Picture *picture);

#endif
