/* The shots of ships and saucers. Each has a fixed number of places for them. */
#ifndef CAROM_GAMES_ROCKS_SHOT_H
#define CAROM_GAMES_ROCKS_SHOT_H

#include "state.h"

enum { SHOT_TICKS = TICKS_PER_SECOND * 6 / 5 };

/* Returns false if all of the places are in use. */
bool shot_fire(Rocks *game, Shot *shots, int places, Vec2 position, Vec2 velocity);

void shot_tick_all(Shot *shots, int places);

#endif
