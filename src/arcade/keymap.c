#include "carom/arcade/keymap.h"

#include "layout.h"

#include <string.h>

enum { FIRST_NON_LATIN = 0x370 };

const Binding common_bindings[] = {
    {.action = ACTION_UP, .name = "up", .key = 'w'},
    {.action = ACTION_DOWN, .name = "down", .key = 's'},
    {.action = ACTION_LEFT, .name = "left", .key = 'a'},
    {.action = ACTION_RIGHT, .name = "right", .key = 'd'},
    {.action = ACTION_UP2, .name = "up2", .key = KEYCODE_UP},
    {.action = ACTION_DOWN2, .name = "down2", .key = KEYCODE_DOWN},
    {.action = ACTION_LEFT2, .name = "left2", .key = KEYCODE_LEFT},
    {.action = ACTION_RIGHT2, .name = "right2", .key = KEYCODE_RIGHT},
    {.action = ACTION_SELECT, .name = "select", .key = KEYCODE_ENTER},
    {.action = ACTION_NEXT, .name = "next", .key = KEYCODE_TAB},
    {.action = ACTION_PLUS_TEN, .name = "plus10", .key = KEYCODE_PAGE_UP},
    {.action = ACTION_MINUS_TEN, .name = "minus10", .key = KEYCODE_PAGE_DOWN},
    {.action = ACTION_UP_TEN, .name = "up10", .key = KEYCODE_SHIFT_UP},
    {.action = ACTION_DOWN_TEN, .name = "down10", .key = KEYCODE_SHIFT_DOWN},
    {.action = ACTION_LEFT_TEN, .name = "left10", .key = KEYCODE_SHIFT_LEFT},
    {.action = ACTION_RIGHT_TEN, .name = "right10", .key = KEYCODE_SHIFT_RIGHT},
    {.action = ACTION_ERASE, .name = "erase", .key = KEYCODE_BACKSPACE},
    {.action = ACTION_PAUSE, .name = "pause", .key = 'p', .label = "pause"},
    {.action = ACTION_RESTART, .name = "restart", .key = 'r', .label = "restart"},
    {.action = ACTION_TALK, .name = "talk", .key = 't', .label = "talk"},
    {.action = ACTION_CHAT, .name = "chat", .key = 'h', .label = "hide chat"},
    {.action = ACTION_GRAPHICS, .name = "graphics", .key = 'g', .label = "graphics"},
    {.action = ACTION_SOUND, .name = "sound", .key = 'm', .label = "sound"},
    {.action = ACTION_REDRAW, .name = "redraw", .key = KEYCODE_CTRL_L, .label = "redraw"},
    {.action = ACTION_HELP, .name = "help", .key = '?', .label = "help"},
    {.action = ACTION_BACK, .name = "back", .key = KEYCODE_ESCAPE, .label = "back"},
    {.action = ACTION_QUIT, .name = "quit", .key = 'q', .label = "quit"},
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

static const Binding *row_anywhere(const char *name)
{
    const Binding *row = NULL;
    for (size_t i = 0; game_list[i] && !row; i++) {
        row = row_on_screen(game_list[i]->bindings, name);
    }
    return row;
}

static bool share_a_game(const char *action, const char *other)
{
    for (size_t i = 0; game_list[i]; i++) {
        const Binding *rows = game_list[i]->bindings;
        if (row_on_screen(rows, action) && row_on_screen(rows, other)) {
            return true;
        }
    }
    return false;
}

static bool add_rebinding(Rebindings *rebindings, size_t first_of_source, const char *text,
                          Message *why)
{
    Message copy = message_of("%s", text);
    char *equals = strchr(copy.text, '=');
    if (!equals) {
        return refuse(why, "--bind '%.48s': expected ACTION=KEY", text);
    }
    *equals = '\0';
    const Binding *row = row_anywhere(copy.text);
    const Key key = key_parse(strcmp(equals + 1, " ") == 0 ? " " : text_trim(equals + 1));
    if (!row) {
        return refuse(why, "--bind '%.48s': expected one of the actions in carom --help", text);
    }
    if (key == KEYCODE_NONE) {
        return refuse(why,
                      "--bind '%.48s': expected one character, ctrl-LETTER, space, enter, tab, "
                      "backspace, pageup, pagedown, [shift-]up, down, left or right",
                      text);
    }
    if ((key == KEYCODE_ESCAPE && row->action != ACTION_BACK) || key == KEYCODE_CTRL_C ||
        key == KEYCODE_CTRL_Z) {
        return refuse(why, "--bind '%.48s': Esc, Ctrl-C and Ctrl-Z cannot be rebound", text);
    }
    for (size_t i = first_of_source; i < rebindings->count; i++) {
        const char *rival = rebindings->items[i].action;
        if (rebindings->items[i].key == key && strcmp(rival, row->name) != 0 &&
            share_a_game(row->name, rival)) {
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
    for (Action digit = ACTION_DIGIT_0; digit <= ACTION_DIGIT_9; digit++) {
        assign(&keymap, digit, '0' + (Key)(digit - ACTION_DIGIT_0));
    }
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

/* The action whose row stands for this one. */
static Action listed_as(Action action)
{
    if (action >= ACTION_UP_TEN && action <= ACTION_RIGHT_TEN) {
        return ACTION_PLUS_TEN;
    }
    return is_for_typing(action) ? ACTION_DIGIT_0 : action;
}

static const Binding *active_row(const Keymap *keymap, Action action, Situations now)
{
    for (const Binding *row = keymap->rows; row->action != ACTION_NONE; row++) {
        if (row->action == listed_as(action) && (row->when & now)) {
            return row;
        }
    }
    return NULL;
}

static Action action_of(const Keymap *keymap, Key key, Situations now)
{
    for (int action = 0; action < ACTION_COUNT && key != KEYCODE_NONE; action++) {
        if (keymap->keys[action] == key &&
            (!needs_row((Action)action) || active_row(keymap, (Action)action, now))) {
            return (Action)action;
        }
    }
    return ACTION_NONE;
}

static Action action_or_stand_in(const Keymap *keymap, Key key, Situations now)
{
    const Action action = action_of(keymap, key, now);
    if (action == ACTION_NONE && (key == ' ' || key == '=')) {
        return action_of(keymap, key == ' ' ? KEYCODE_ENTER : '+', now);
    }
    if (action == ACTION_NONE && (key == '.' || key == ',' || key == '-') &&
        active_row(keymap, ACTION_DIGIT_0, now)) {
        return key == '-' ? ACTION_MINUS : ACTION_POINT;
    }
    return action;
}

static bool is_bound(const Keymap *keymap, Key key)
{
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (keymap->keys[action] == key) {
            return true;
        }
    }
    return false;
}

/* On a Latin layout a key's place says only which way it steers; elsewhere it is all that there is
 * to go by. */
static Action action_by_place(const Keymap *keymap, KeyEvent event, Situations now)
{
    const Key place = event.place != KEYCODE_NONE ? event.place : layout_us_key(event.key);
    const Action action = action_or_stand_in(keymap, place, now);
    return is_steering(action) || event.key >= FIRST_NON_LATIN ? action : ACTION_NONE;
}

Action keymap_action(const Keymap *keymap, KeyEvent event, Situations now)
{
    if (event.key == KEYCODE_ESCAPE) {
        return ACTION_BACK;
    }
    const Action shifted =
        event.shifted ? action_of(keymap, event.key + SHIFTED_ARROW_OFFSET, now) : ACTION_NONE;
    if (shifted != ACTION_NONE) {
        return shifted;
    }
    const Action action = action_or_stand_in(keymap, event.key, now);
    return action != ACTION_NONE || is_bound(keymap, event.key)
               ? action
               : action_by_place(keymap, event, now);
}

Manner keymap_manner(const Keymap *keymap, Action action, Situations now)
{
    const Binding *row = active_row(keymap, first_set(action), now);
    return row ? row->manner : ONCE;
}
