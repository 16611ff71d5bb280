/* How seats are told apart in every game: by a colour, and by a mark for when colour fails. */
#ifndef CAROM_GAMES_SIDES_H
#define CAROM_GAMES_SIDES_H

#include "carom/games/game.h"

/* Cyan, yellow, red and violet, which stay apart for red-green colour blindness. */
Colour side_colour(Seat seat);

/* A circle, a triangle, a square and a diamond, or ASCII in their place; one column wide. */
const char *side_mark(const Canvas *canvas, Seat seat);

#endif
