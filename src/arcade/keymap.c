#include "carom/arcade/keymap.h"

#include <stdio.h>
#include <string.h>

enum { FIRST_NON_LATIN = 0x370 };

const Binding common_bindings[] = {
    {ACTION_UP, "up", 'w', NULL, ALWAYS, ONCE},
    {ACTION_DOWN, "down", 's', NULL, ALWAYS, ONCE},
    {ACTION_LEFT, "left", 'a', NULL, ALWAYS, ONCE},
    {ACTION_RIGHT, "right", 'd', NULL, ALWAYS, ONCE},
    {ACTION_UP2, "up2", KEYCODE_UP, NULL, ALWAYS, ONCE},
    {ACTION_DOWN2, "down2", KEYCODE_DOWN, NULL, ALWAYS, ONCE},
    {ACTION_LEFT2, "left2", KEYCODE_LEFT, NULL, ALWAYS, ONCE},
    {ACTION_RIGHT2, "right2", KEYCODE_RIGHT, NULL, ALWAYS, ONCE},
    {ACTION_SELECT, "select", KEYCODE_ENTER, NULL, ALWAYS, ONCE},
    {ACTION_NEXT, "next", KEYCODE_TAB, NULL, ALWAYS, ONCE},
    {ACTION_PAUSE, "pause", 'p', "pause", ALWAYS, ONCE},
    {ACTION_RESTART, "restart", 'r', "restart", ALWAYS, ONCE},
    {ACTION_GRAPHICS, "graphics", 'g', "graphics", ALWAYS, ONCE},
    {ACTION_SOUND, "sound", 'm', "sound", ALWAYS, ONCE},
    {ACTION_REDRAW, "redraw", KEYCODE_CTRL_L, "redraw", ALWAYS, ONCE},
    {ACTION_HELP, "help", '?', "help", ALWAYS, ONCE},
    {ACTION_BACK, "back", KEYCODE_ESCAPE, "back", ALWAYS, ONCE},
    {ACTION_QUIT, "quit", 'q', "quit", ALWAYS, ONCE},
    {0},
};

static const Binding *row_named(const Binding *rows, const char *name)
{
    for (; rows->action != ACTION_NONE; rows++) {
        if (rows->name && word_matches(name, rows->name)) {
            return rows;
        }
    }
    return NULL;
}

static const Binding *row_on_screen(const Binding *rows, const char *name)
{
    const Binding *common = row_named(common_bindings, name);
    return common ? common : row_named(rows, name);
}

/* A row for the first action, from a game that has the second too; NULL if no game has both. */
static const Binding *row_beside(const char *name, const char *other)
{
    for (size_t i = 0; game_list[i]; i++) {
        const Binding *row = row_on_screen(game_list[i]->bindings, name);
        if (row && row_on_screen(game_list[i]->bindings, other)) {
            return row;
        }
    }
    return NULL;
}

static bool add_rebinding(Rebindings *rebindings, size_t first_of_source, const char *text,
                          Message *why)
{
    Message copy;
    snprintf(copy.text, sizeof copy.text, "%s", text);
    char *equals = strchr(copy.text, '=');
    if (!equals) {
        return refuse(why, "--bind '%.48s': expected ACTION=KEY", text);
    }
    *equals = '\0';
    const Binding *row = row_beside(copy.text, copy.text);
    const Key key = key_parse(strcmp(equals + 1, " ") == 0 ? " " : text_trim(equals + 1));
    if (!row) {
        return refuse(why, "--bind '%.48s': expected one of the actions in carom --help", text);
    }
    if (key == KEYCODE_NONE) {
        return refuse(why,
                      "--bind '%.48s': expected one character, ctrl-LETTER, space, enter, tab, "
                      "backspace, up, down, left or right",
                      text);
    }
    if ((key == KEYCODE_ESCAPE && row->action != ACTION_BACK) || key == KEYCODE_CTRL_C ||
        key == KEYCODE_CTRL_Z) {
        return refuse(why, "--bind '%.48s': Esc, Ctrl-C and Ctrl-Z cannot be rebound", text);
    }
    for (size_t i = first_of_source; i < rebindings->count; i++) {
        const char *rival = rebindings->items[i].action;
        if (rebindings->items[i].key == key && strcmp(rival, row->name) != 0 &&
            row_beside(row->name, rival)) {
            return refuse(why, "--bind '%.48s': that key is already bound to %s", text, rival);
        }
    }
    rebindings->items[rebindings->count].action = row->name;
    rebindings->items[rebindings->count++].key = key;
    return true;
}

bool rebindings_add(Rebindings *rebindings, const OptionValue *binds, Message *why)
{
    const size_t first = rebindings->count;
    for (size_t i = 0; i < binds->item_count; i++) {
        if (!add_rebinding(rebindings, first, binds->items[i], why)) {
            return false;
        }
    }
    return true;
}

static void assign(Keymap *keymap, Action action, Key key)
{
    for (int other = 0; other < ACTION_COUNT; other++) {
        keymap->keys[other] = keymap->keys[other] == key ? KEYCODE_NONE : keymap->keys[other];
    }
    keymap->keys[action] = key;
}

static void assign_defaults(Keymap *keymap, const Binding *rows)
{
    for (; rows->action != ACTION_NONE; rows++) {
        if (rows->name) {
            assign(keymap, rows->action, rows->key);
        }
    }
}

Keymap keymap_build(const Binding *rows, const Rebindings *rebindings)
{
    Keymap keymap = {.rows = rows};
    assign_defaults(&keymap, common_bindings);
    assign_defaults(&keymap, rows);
    for (size_t i = 0; i < rebindings->count; i++) {
        const Binding *row = row_on_screen(rows, rebindings->items[i].action);
        if (row) {
            assign(&keymap, row->action, rebindings->items[i].key);
            keymap.letters_chosen |= row->action <= ACTION_RIGHT;
        }
    }
    if (keymap.keys[ACTION_BACK] == KEYCODE_NONE) {
        keymap.keys[ACTION_BACK] = KEYCODE_ESCAPE;
    }
    /* Prompts name the keys that serve, resume and restart, and select does each of those too. */
    for (int action = 0; action < ACTION_COUNT; action++) {
        const Key key = keymap.keys[keymap.keys[action] != KEYCODE_NONE ? action : ACTION_SELECT];
        keymap.labels[action] = key != KEYCODE_NONE ? key_label(key) : (KeyLabel){"(no key)"};
    }
    return keymap;
}

static const Binding *active_row(const Keymap *keymap, Action action, Situations now)
{
    for (const Binding *row = keymap->rows; row->action != ACTION_NONE; row++) {
        if (row->action == action && (row->when & now)) {
            return row;
        }
    }
    return NULL;
}

static Action action_of(const Keymap *keymap, Key key, Situations now)
{
    for (int action = 0; action < ACTION_COUNT && key != KEYCODE_NONE; action++) {
        if (keymap->keys[action] == key &&
            (action < ACTION_OWN_FIRST || active_row(keymap, (Action)action, now))) {
            return (Action)action;
        }
    }
    return ACTION_NONE;
}

/* What a key that is bound to nothing was probably meant as. On a Latin layout a key's place says
 * only which way it steers; elsewhere it is all that there is to go by. */
static Action second_guess(const Keymap *keymap, KeyEvent event, Situations now)
{
    if (event.key == ' ' || event.key == '=') {
        return action_of(keymap, event.key == ' ' ? KEYCODE_ENTER : '+', now);
    }
    const Action by_place = action_of(keymap, event.place, now);
    return is_steering(by_place) || event.key >= FIRST_NON_LATIN ? by_place : ACTION_NONE;
}

Action keymap_action(const Keymap *keymap, KeyEvent event, Situations now)
{
    if (event.key == KEYCODE_ESCAPE) {
        return ACTION_BACK;
    }
    const Action action = action_of(keymap, event.key, now);
    return action != ACTION_NONE ? action : second_guess(keymap, event, now);
}

Manner keymap_manner(const Keymap *keymap, Action action, Situations now)
{
    const Binding *row = active_row(keymap, first_set(action), now);
    return row ? row->manner : ONCE;
}
