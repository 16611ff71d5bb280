/* Ten shots, each at a new flag in a new wind. */
#ifndef CAROM_GAMES_LAUNCHER_TARGETS_H
#define CAROM_GAMES_LAUNCHER_TARGETS_H

#include "state.h"

enum { TARGET_SHOTS = 10 };

/* Plants the next flag, or returns false if the game has ended. */
bool targets_next_turn(Launcher *game);

void targets_score_shot(Launcher *game);

#endif
