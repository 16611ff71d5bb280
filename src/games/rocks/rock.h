/* Rocks, and the waves that they come in. */
#ifndef CAROM_GAMES_ROCKS_ROCK_H
#define CAROM_GAMES_ROCKS_ROCK_H

#include "state.h"

enum { WAVE_PAUSE_TICKS = 2 * TICKS_PER_SECOND };

/* Does nothing if the field is full. `course` is in radians. */
void rock_add(Rocks *game, RockSize size, Vec2 position, double course);

/* Splits or destroys it, which reorders the rocks. Returns its points. */
int rock_break(Rocks *game, Rock *rock);

void rock_begin_wave(Rocks *game);

/* Moves them all by a tick, and brings the next wave when it is due. */
void rock_tick_all(Rocks *game);

#endif
