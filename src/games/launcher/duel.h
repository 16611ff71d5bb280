/* Two to four cannons on hills take turns. The last one standing wins the round. */
#ifndef CAROM_GAMES_LAUNCHER_DUEL_H
#define CAROM_GAMES_LAUNCHER_DUEL_H

#include "state.h"

enum {
    BLAST_RADIUS = 24, /* metres */
    ROUNDS_TO_WIN = 2,
    SHARED_ROUND_SHOTS = 10, /* for each cannon, so that a shared match ends though nobody hits */
};

void duel_start(Launcher *game);

/* Where a shot from the cannon whose turn it is meets the ground, a side or another cannon. */
Landing duel_landing(const Launcher *game, const Flight *flight);

/* Bursts the shot that has landed, which may decide the round. */
void duel_explode(Launcher *game);

/* Passes the turn or starts a round, or returns false if the match has ended. */
bool duel_next_turn(Launcher *game);

#endif
