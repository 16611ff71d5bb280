/* A ship: how it flies, fires, jumps, is lost and comes back. */
#ifndef CAROM_GAMES_ROCKS_SHIP_H
#define CAROM_GAMES_ROCKS_SHIP_H

#include "state.h"

enum {
    SHIP_TURN_RATE = 253,             /* degrees a second */
    SHIP_TOP_SPEED = FIELD_WIDTH / 2, /* units a second */
    SHIP_SHOT_SPEED = 480,            /* the same, relative to the ship */
    SHIP_SAFE_SECONDS = 3,            /* for which a new ship cannot be lost */
};

Ship ship_start(const Rocks *game, Seat seat);

/* Turns, thrusts and fires for one tick. */
void ship_steer(Rocks *game, Ship *ship, Control control);

/* Moves it and its shots by a tick, or brings it back when that is due. */
void ship_tick(Rocks *game, Seat seat);

void ship_jump(Rocks *game, Ship *ship);
void ship_lose(Rocks *game, Ship *ship);
void ship_award(Rocks *game, Ship *ship, int points);

#endif
