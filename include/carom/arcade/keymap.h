/* Which key does what: the bindings, with a player's own choices laid over them. */
#ifndef CAROM_ARCADE_KEYMAP_H
#define CAROM_ARCADE_KEYMAP_H

#include "carom/games/game.h"

enum { MAX_REBINDINGS = 64 }; /* from each of the two sources */

typedef struct {
    struct {
        const char *action;
        Key key;
    } items[2 * MAX_REBINDINGS];
    size_t count;
} Rebindings;

typedef struct {
    const Binding *rows; /* the game's or the menu's own */
    Key keys[ACTION_COUNT];
    KeyLabel labels[ACTION_COUNT];
    bool letters_chosen; /* the player has rebound the first steering set */
} Keymap;

/* The actions that every screen has. */
extern const Binding common_bindings[];

/* Adds the --bind values of one source. They must agree, and they outrank earlier sources. */
bool rebindings_add(Rebindings *rebindings, const OptionValue *binds, Message *why);

Keymap keymap_build(const Binding *rows, const Rebindings *rebindings);

/* An action that needs a row counts only in the situations that the row names. Shift with an arrow
 * is the plain arrow wherever it has no action of its own. */
Action keymap_action(const Keymap *keymap, KeyEvent event, Situations now);

Manner keymap_manner(const Keymap *keymap, Action action, Situations now);

/* The same direction in the first steering set. */
static inline Action first_set(Action action)
{
    return is_steering(action) && action >= ACTION_UP2 ? action - (ACTION_UP2 - ACTION_UP) : action;
}

#endif
