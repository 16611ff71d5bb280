/* Routes each key to the field, the help, the game or the menu. */
#include "state.h"

enum { LEFT_OVER_TICKS = TICKS_PER_SECOND * 6 / 10 };

static void game_action(Arcade *arcade, Action action)
{
    Play *play = &arcade->play;
    const bool going_on = action == ACTION_PAUSE || action == ACTION_SELECT;
    if (action == ACTION_BACK || action == ACTION_RESTART) {
        arcade_end_game(arcade, action);
    } else if (action == ACTION_SELECT && play_status(play).over) {
        arcade_end_game(arcade, ACTION_RESTART);
    } else if (going_on && play_is_paused(play)) {
        play_resume(play);
    } else if (action == ACTION_PAUSE) {
        play_pause(play, BREAK_ASKED);
    }
}

static void enter_room(Arcade *arcade, const char *name)
{
    Message why;
    arcade->overlay = OVERLAY_NONE;
    if (!arcade_join_room(arcade, name, &why)) {
        arcade_announce(arcade, "%s", why.text);
    }
}

static void menu_action(Arcade *arcade, Action action)
{
    Menu *menu = &arcade->menu;
    const EntryKind kind = menu_entry_kind(menu, menu->entry);
    if (action == ACTION_BACK) {
        arcade->needs.finished = true;
    } else if (action != ACTION_SELECT || kind == ENTRY_SCORES) {
        menu_act(menu, first_set(action));
    } else if (kind == ENTRY_GAME) {
        arcade_start_game(
            arcade, game_list[menu->entry],
            (GameSetup){.mode = menu->modes[menu->entry], .options = &menu->options[menu->entry]});
    } else if (menu->room < menu->rooms.count) {
        enter_room(arcade, menu->rooms.rooms[menu->room].name);
    } else {
        arcade->field = field_start("", ROOM_NAME_LENGTH);
        arcade->overlay = OVERLAY_ROOM_NAME;
    }
}

static void toggle_help(Arcade *arcade)
{
    if (arcade->overlay == OVERLAY_HELP) {
        arcade->overlay = OVERLAY_NONE;
        if (arcade->help_paused) {
            play_resume(&arcade->play);
        }
        return;
    }
    const bool running = play_is_running(&arcade->play);
    arcade_break(arcade, BREAK_ASKED);
    arcade->overlay = OVERLAY_HELP;
    arcade->help_paused = running;
}

/* Returns whether the action was one of those that mean the same on every screen. */
static bool common_action(Arcade *arcade, Action action)
{
    Needs *needs = &arcade->needs;
    if (action == ACTION_QUIT) {
        arcade_end_game(arcade, ACTION_QUIT);
    } else if (action == ACTION_REDRAW) {
        needs->redraws++;
    } else if (action == ACTION_GRAPHICS) {
        needs->graphics = (needs->graphics + 1) % GRAPHICS_COUNT;
        needs->graphics_chosen = true;
        arcade_announce(arcade, "Graphics: %s", graphics_choices[1 + needs->graphics]);
    } else if (action == ACTION_SOUND) {
        arcade->setup.sound = !arcade->setup.sound;
        arcade_announce(arcade, "Sound %s", arcade->setup.sound ? "on" : "off");
    } else if (arcade_is_cramped(arcade)) {
        return action != ACTION_BACK;
    } else if (action == ACTION_HELP || arcade->overlay == OVERLAY_HELP) {
        toggle_help(arcade);
    } else {
        return false;
    }
    return true;
}

static void field_event(Arcade *arcade, KeyEvent event)
{
    if (event.key == KEYCODE_CTRL_L) {
        arcade->needs.redraws++;
    } else if (event.key != KEYCODE_ENTER && event.key != KEYCODE_ESCAPE) {
        field_key(&arcade->field, event);
    } else if (arcade->overlay == OVERLAY_RECORD_NAME) {
        if (event.key == KEYCODE_ESCAPE) {
            arcade->field.text[0] = '\0';
        }
        records_name(arcade);
        if (arcade->after_naming != ACTION_NONE) {
            arcade_end_game(arcade, arcade->after_naming);
        }
    } else if (event.key == KEYCODE_ESCAPE) {
        arcade->overlay = OVERLAY_NONE;
    } else if (room_name_fault(arcade->field.text)) {
        arcade_announce(arcade, "Room name: %s", room_name_fault(arcade->field.text));
    } else {
        enter_room(arcade, arcade->field.text);
    }
}

static void game_key(Arcade *arcade, Action action, KeyEvent event)
{
    Play *play = &arcade->play;
    const bool stand_in = action == ACTION_SELECT && event.key != play->keymap.keys[ACTION_SELECT];

    play_act(play, arcade->overlay == OVERLAY_NONE && !stand_in ? action : ACTION_NONE,
             event.stroke);
    if (event.stroke == STROKE_PRESS) {
        /* Space resumes, even in a game that has its own use for it. */
        const bool resumes =
            event.key == ' ' && action >= ACTION_OWN_FIRST && play->phase == PLAY_PAUSED;
        game_action(arcade, resumes ? ACTION_SELECT : action);
    }
    arcade_follow_game(arcade);
}

/* A key that is still held, or being tapped, as a game ends was meant for the game. It must not
 * type a name, dismiss the result or start again. */
static bool is_left_over(Arcade *arcade, Key key)
{
    arcade->ignoring_last_key &= key == arcade->last_key && arcade->last_key_ticks > 0;
    arcade->last_key = key;
    arcade->last_key_ticks = LEFT_OVER_TICKS;
    return arcade->ignoring_last_key;
}

static bool is_typing(const Arcade *arcade)
{
    return arcade->overlay == OVERLAY_RECORD_NAME || arcade->overlay == OVERLAY_ROOM_NAME;
}

void arcade_paste(Arcade *arcade, int32_t character)
{
    if (is_typing(arcade)) {
        field_key(&arcade->field, (KeyEvent){.typed = character});
    }
}

void arcade_key(Arcade *arcade, KeyEvent event)
{
    const bool in_game = arcade_in_game(arcade);
    const bool press = event.stroke == STROKE_PRESS;
    const GameStatus status = in_game ? play_status(&arcade->play) : (GameStatus){.now = ALWAYS};
    const Action action =
        keymap_action(in_game ? &arcade->play.keymap : &arcade->menu.keymap, event, status.now);

    if (press && is_left_over(arcade, event.key)) {
        return;
    }
    if (press) {
        arcade->news_ticks = 0;
        arcade->unseen.text[0] = '\0';
    }
    if (is_typing(arcade)) {
        if (press) {
            field_event(arcade, event);
        }
    } else if (press && common_action(arcade, action)) {
        return;
    } else if (in_game) {
        game_key(arcade, action, event);
    } else if (press) {
        menu_action(arcade, action);
    }
}
