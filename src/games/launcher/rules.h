/* Aiming, firing and the order of play, in targets and the duel. */
#ifndef CAROM_GAMES_LAUNCHER_RULES_H
#define CAROM_GAMES_LAUNCHER_RULES_H

#include "state.h"

enum { SHARED_TURN_TICKS = 30 * TICKS_PER_SECOND };

void rules_start(Launcher *game);

/* Ignores whatever that seat may not do now. */
void rules_act(Launcher *game, Seat seat, Action action);

void rules_tick(Launcher *game);

/* Whether a person has this seat, and it is its turn. */
bool rules_has_turn(const Launcher *game, Seat seat);

/* Whether the person in this seat may change its aim and weapon now. */
bool rules_may_aim(const Launcher *game, Seat seat);

/* Whose aim and weapons a viewer is shown: their own, or else those of whoever's turn it is. */
Seat rules_seat_shown(const Launcher *game, Seat viewer);

/* Whether a tick would change anything. */
bool rules_need_ticks(const Launcher *game);

/* Whether a person is aiming against the clock. */
bool rules_turn_is_timed(const Launcher *game);

Vec2 rules_shot_place(const Launcher *game);

#endif
