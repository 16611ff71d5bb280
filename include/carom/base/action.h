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

    /* For setting numbers. A game gets these only where it has a binding row for them. */
    ACTION_PLUS_TEN,
    ACTION_MINUS_TEN,
    ACTION_UP_TEN, /* the row of ACTION_PLUS_TEN brings these four */
    ACTION_DOWN_TEN,
    ACTION_LEFT_TEN,
    ACTION_RIGHT_TEN,
    ACTION_DIGIT_0, /* its row brings the other digits, and the three after them */
    ACTION_DIGIT_9 = ACTION_DIGIT_0 + 9,
    ACTION_ERASE,
    ACTION_POINT, /* these two have their keys only while nothing else does */
    ACTION_MINUS,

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

static inline bool is_step_of_ten(Action action)
{
    return action >= ACTION_PLUS_TEN && action <= ACTION_RIGHT_TEN;
}

static inline bool is_digit(Action action)
{
    return action >= ACTION_DIGIT_0 && action <= ACTION_DIGIT_9;
}

static inline bool is_for_typing(Action action)
{
    return action >= ACTION_DIGIT_0 && action <= ACTION_MINUS;
}

/* Whether its key counts only in the situations that a game's binding row names. */
static inline bool needs_row(Action action)
{
    return action >= ACTION_PLUS_TEN;
}

/* The others are the arcade's. */
static inline bool is_for_games(Action action)
{
    return is_steering(action) || action == ACTION_SELECT || needs_row(action);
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
