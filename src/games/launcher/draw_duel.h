/* The things on a duel's field. */
#ifndef CAROM_GAMES_LAUNCHER_DRAW_DUEL_H
#define CAROM_GAMES_LAUNCHER_DRAW_DUEL_H

#include "picture.h"

/* The hills, and the cannons on them. */
void draw_duel_ground(const Picture *picture);

/* Each cannon's name or, just after a shot, the damage that it took. */
void draw_duel_labels(const Picture *picture);

void draw_duel_salvo(const Picture *picture);

#endif
