/* Turns key events into axes, whether or not the terminal reports releases. */
#ifndef CAROM_ARCADE_HELD_H
#define CAROM_ARCADE_HELD_H

#include "carom/games/game.h"
#include "repeat.h"

enum { KEY_SETS = 2, HELD_KEYS = 4 * KEY_SETS + 1 }; /* the steering keys, and the button */

typedef enum {
    HOLD_NONE,
    HOLD_TAPPED,    /* one press, which may be a tap or the start of a hold */
    HOLD_REPEATING, /* until the repeats stop */
    HOLD_SILENCED,  /* another key has taken the repeats, so it may still be down */
    HOLD_LATCHED,   /* until the opposite key */
    HOLD_EXACT,     /* until the release */
} Hold;

typedef enum {
    RELEASES_UNTRIED,
    RELEASES_SEEN,
    RELEASES_MISSING, /* a press ended with none */
} ReleaseRecord;

typedef struct {
    Hold hold;
    int age;           /* ticks since its last press or repeat */
    int lifetime;      /* the age at which it counts as released */
    unsigned order;    /* the number of its last press or repeat, among those of all keys */
    bool in_doubt;     /* it was silenced while it could still have been a tap */
    double fades_from; /* its strength when it was silenced */
    bool release_due;
    ReleaseRecord record; /* a terminal may report releases for only some keys */
} HeldKey;

typedef struct {
    bool versus;   /* each set of keys is a player's own */
    Action button; /* or ACTION_NONE; a game that has one is played in chords */
    bool releases_claimed;
    bool releases_off; /* for now, as before a serve */
    HeldKey keys[HELD_KEYS];
    unsigned presses;
    RepeatTimer repeat;
} Held;

/* Takes every key event, also those of other actions. */
void held_key(Held *held, Action action, Stroke stroke);

/* Lets go of every key, and keeps what has been learnt about the keyboard. */
void held_clear(Held *held);

/* The controls for the next tick, by set of keys. */
Input held_tick(Held *held);

/* Whether ticks are needed, to move or to time a key. */
bool held_is_active(const Held *held);

/* Whether the terminal claims releases, and no key has shown otherwise. */
bool held_uses_releases(const Held *held);

#endif
