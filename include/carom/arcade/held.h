/* Turns key events into axes, whether or not the terminal reports releases. */
#ifndef CAROM_ARCADE_HELD_H
#define CAROM_ARCADE_HELD_H

#include "carom/games/game.h"

enum { STEERING_KEYS = 4 }; /* up and down in each set */

/* What a seat's presses suggest, where there are no releases. */
typedef struct {
    int direction;
    int age;        /* ticks since the last press or repeat */
    int hold_ticks; /* how long repeats vouch for a hold; 0 after a lone press */
} Guess;

typedef enum {
    RELEASES_UNTRIED,
    RELEASES_SEEN,
    RELEASES_MISSING, /* a press ran out with none */
} ReleaseRecord;

typedef struct {
    bool versus;
    bool releases_claimed;
    bool releases_off; /* for now, as before a serve */
    ReleaseRecord record;
    Guess guesses[SEATS];
    unsigned pressed_as[STEERING_KEYS]; /* the number of its press while it is down, or 0 */
    unsigned presses;
    int quiet_ticks;
} Held;

/* Takes every key event, also those of other actions. */
void held_key(Held *held, Action action, Stroke stroke);

/* Lets go of everything. */
void held_clear(Held *held);

/* The axes for the next tick. */
Input held_tick(Held *held);

bool held_is_active(const Held *held);
bool held_uses_releases(const Held *held);

#endif
