/* The computer as a ship's pilot. */
#ifndef CAROM_GAMES_ROCKS_PILOT_H
#define CAROM_GAMES_ROCKS_PILOT_H

#include "state.h"

/* Its plan, which it revises five times a second. It starts zeroed. */
typedef struct {
    double heading;
    bool in_range, chasing;
} Pilot;

/* What it holds down in this tick. It may also make the ship jump. */
Control pilot_fly(Pilot *pilot, Rocks *game, Seat seat);

#endif
