/* A quick match: join whoever waits, or else hold a seat in a room and play the computer. */
#ifndef CAROM_ARCADE_QUICK_H
#define CAROM_ARCADE_QUICK_H

#include "carom/arcade/arcade.h"

enum { SHUNNED_ROOMS = 8 };

/* Starts zeroed. */
typedef struct {
    bool on;
    Terms terms;     /* for a room that nobody waits in */
    int offer_ticks; /* until the arrival's game replaces the computer's; 0 with no offer */
    RoomName shunned[SHUNNED_ROOMS]; /* the last that were tried, and had no game to give */
    int misses;                      /* so far; it indexes `shunned` by its remainder */
    int stale_ticks;                 /* while the attendance may be older than the last miss */
} Quick;

void quick_start(Arcade *arcade, Terms terms);

/* Picks up what the room or the attendance has brought about. Returns whether the room's match is
 * the one to show. */
bool quick_follow(Arcade *arcade);

void quick_tick(Arcade *arcade);
void quick_answer(Arcade *arcade, bool accepted);

/* For the top of the screen; only while `offer_ticks` runs. */
Message quick_offer(const Arcade *arcade);

#endif
