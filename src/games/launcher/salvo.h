/* One shot of a duel, from the muzzle to its last burst, and the harm that it does. */
#ifndef CAROM_GAMES_LAUNCHER_SALVO_H
#define CAROM_GAMES_LAUNCHER_SALVO_H

#include "state.h"

/* Where a shot from the cannon whose turn it is meets the ground, a side or another cannon. */
Landing salvo_landing(const Launcher *game, const Flight *flight);

/* Arms the shot that has just been fired with its cannon's chosen weapon. */
void salvo_launch(Launcher *game);

/* Bursts the warheads whose time has come. Returns whether any are left. */
bool salvo_advance(Launcher *game);

Vec2 salvo_warhead_place(const Launcher *game, const Warhead *warhead);

#endif
