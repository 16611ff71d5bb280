/* Two to four cannons on hills take turns. The last one standing wins the round. */
#ifndef CAROM_GAMES_LAUNCHER_DUEL_H
#define CAROM_GAMES_LAUNCHER_DUEL_H

#include "state.h"

enum {
    FULL_HEALTH = 100,
    MOST_ROUNDS_TO_WIN = 5,
    SHARED_ROUND_SHOTS = 15, /* for each cannon, so that a shared match ends though nobody hits */
};

void duel_start(Launcher *game);

void duel_stand_on_ground(const Hills *hills, Cannon *cannon);

/* To the nearest standing cannon, but for the one whose turn it is. */
double duel_distance_to_rivals(const Launcher *game, Vec2 place);

/* Takes stock once a shot is spent, which may decide the round. */
void duel_end_shot(Launcher *game);

/* Passes the turn or starts a round, or returns false if the match has ended. */
bool duel_next_turn(Launcher *game);

/* The first seat's share of the rounds, and its health at the end of those that it won, make
 * up to 1000 at the hardest level. A longer match earns no more. */
int duel_points(const Launcher *game);

#endif
