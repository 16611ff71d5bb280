/* What a player can do, and the rows that tie it to keys. */
#ifndef CAROM_BASE_ACTION_H
#define CAROM_BASE_ACTION_H

#include "carom/base/key.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    ACTION_NONE,

    /* Two steering sets, the letters and the arrows. A lone player's both count as the first. */
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP2,
    ACTION_DOWN2,
    ACTION_LEFT2,
    ACTION_RIGHT2,

    ACTION_SELECT,
    ACTION_NEXT,
    ACTION_PAUSE,
    ACTION_RESTART,
    ACTION_TALK,
    ACTION_CHAT,
    ACTION_GRAPHICS,
    ACTION_SOUND,
    ACTION_REDRAW,
    ACTION_HELP,
    ACTION_BACK,
    ACTION_QUIT,

    /* Each game numbers its own actions from here, with OWN_ACTION. */
    ACTION_OWN_FIRST,
    ACTION_OWN_LAST = ACTION_OWN_FIRST + 15,
} Action;

#define OWN_ACTION(number) ((Action)(ACTION_OWN_FIRST + (number)))
enum { ACTION_COUNT = ACTION_OWN_LAST + 1 };

static inline bool is_steering(Action action)
{
    return action >= ACTION_UP && action <= ACTION_RIGHT2;
}

/* The others are the arcade's. */
static inline bool is_for_games(Action action)
{
    return is_steering(action) || action == ACTION_SELECT || action >= ACTION_OWN_FIRST;
}

/* A set of states that a game defines for itself, one bit each. */
typedef uint32_t Situations;
#define ALWAYS (~(Situations)0)

typedef enum {
    ONCE,
    REPEATING, /* acts again while the key is held */
    HOLDING,   /* is also a button in the control; a game may have one */
    STEPPING,  /* repeats, pauses the game, and works while it is paused */
} Manner;

/* A list of these ends with ACTION_NONE. */
typedef struct {
    Action action;
    const char *name; /* for --bind; NULL in a row that only labels a common action */
    Key key;
    const char *label; /* neighbouring rows with one label are shown as one */
    Situations when;
    Manner manner;
} Binding;

#endif
