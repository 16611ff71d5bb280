/* Routes keys and ticks to whatever is on screen. */
#include "state.h"

#include "carom/base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { NEWS_TICKS = 4 * TICKS_PER_SECOND, LEFT_OVER_TICKS = TICKS_PER_SECOND * 6 / 10 };

const char *const graphics_choices[] = {"auto", "fine", "half", "braille", "ascii", NULL};

void arcade_announce(Arcade *arcade, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(arcade->news.text, sizeof arcade->news.text, format, arguments);
    va_end(arguments);
    arcade->news_ticks = NEWS_TICKS;
}

static void begin_play(Arcade *arcade, Running game, GameSetup setup)
{
    play_finish(&arcade->play);
    play_start(&arcade->play, game, setup, arcade->setup.rebindings);
    arcade->games_begun++;
    arcade->result_taken = false;
    arcade->sounds_heard = play_status(&arcade->play).sounds;
}

static void start_game(Arcade *arcade, const GameType *type, GameSetup setup)
{
    const bool fixed = arcade->setup.fixed_seed;
    const Area screen = arcade->screen;
    setup.seed = fixed ? arcade->setup.seed : random_bits(&arcade->random);
    setup.room = fixed ? (Area){0} : (Area){0, 0, screen.cols, screen.rows - 1};
    setup.max_bodies = arcade->setup.max_bodies;
    play_finish(&arcade->play);
    begin_play(arcade, (Running){type, type->create(&setup)}, setup);
}

static bool join_room(Arcade *arcade, const char *name, Message *why)
{
    const Services *services = &arcade->setup.services;
    Running game;
    if (!services->join_room(services->context, name, &game, why)) {
        return false;
    }
    begin_play(arcade, game, (GameSetup){0});
    return true;
}

Arcade *arcade_create(const ArcadeSetup *setup, int cols, int rows, Message *why)
{
    Arcade *arcade = memory_new(1, sizeof *arcade);
    arcade->setup = *setup;
    arcade->random = random_seeded(setup->seed);
    arcade->screen = (Area){0, 0, cols, rows};
    arcade->needs.graphics = setup->graphics;
    menu_init(&arcade->menu, setup);
    if (!setup->game) {
        menu_refresh(&arcade->menu);
    } else if (!setup->room) {
        start_game(arcade, setup->game,
                   (GameSetup){.mode = setup->mode, .options = setup->options});
    } else if (!join_room(arcade, setup->room, why)) {
        arcade_destroy(arcade, &(Message){{0}});
        return NULL;
    }
    records_check(arcade);
    arcade_resize(arcade, cols, rows);
    return arcade;
}

bool arcade_destroy(Arcade *arcade, Message *last_word)
{
    if (arcade->overlay == OVERLAY_RECORD_NAME) {
        records_name(arcade);
    }
    records_take(arcade, false);
    play_finish(&arcade->play);
    menu_finish(&arcade->menu);
    const bool saved = arcade->unsaved.text[0] == '\0';
    *last_word = saved ? arcade->unseen : arcade->unsaved;
    free(arcade);
    return saved;
}

/* Picks up what a key, a tick or a message from a room has brought about. */
static void follow_game(Arcade *arcade)
{
    if (!arcade_in_game(arcade)) {
        return;
    }
    const GameStatus status = play_status(&arcade->play);
    if (arcade->setup.sound && status.sounds != arcade->sounds_heard) {
        arcade->needs.bells++;
    }
    arcade->sounds_heard = status.sounds;

    /* Another terminal can start a room's match at any moment, and this one must then see it. */
    if (status.remote && status.at_stake && !arcade->was_at_stake &&
        arcade->overlay == OVERLAY_HELP) {
        arcade->overlay = OVERLAY_NONE;
    }
    if (status.at_stake && arcade_is_cramped(arcade)) {
        play_pause(&arcade->play, BREAK_TOO_SMALL);
    }
    if (arcade->was_at_stake && !status.at_stake) {
        held_clear(&arcade->play.held); /* releases are no longer reported */
    }
    arcade->was_at_stake = status.at_stake;

    if (status.over && !arcade->result_taken && arcade->overlay == OVERLAY_NONE) {
        arcade->ignoring_last_key = arcade->last_key_ticks > 0 && !status.remote;
        arcade->after_naming = ACTION_NONE;
        records_take(arcade, true);
    }
}

/* Ends the game in play, by quitting, going back or restarting. */
static void end_game(Arcade *arcade, Action how)
{
    Play *play = &arcade->play;
    if (how == ACTION_RESTART && play_status(play).remote) {
        play->game.type->act(play->game.state, ACTION_RESTART);
    } else if (!records_take(arcade, true)) {
        arcade->after_naming = how;
    } else if (how == ACTION_RESTART) {
        GameSetup again = play->setup;
        again.restarted = true;
        start_game(arcade, play->game.type, again);
    } else if (how == ACTION_QUIT || arcade->setup.game) {
        arcade->needs.finished = true;
    } else {
        play_finish(play);
        menu_refresh(&arcade->menu);
    }
}

static void game_action(Arcade *arcade, Action action)
{
    Play *play = &arcade->play;
    const bool going_on = action == ACTION_PAUSE || action == ACTION_SELECT;
    if (action == ACTION_BACK || action == ACTION_RESTART) {
        end_game(arcade, action);
    } else if (action == ACTION_SELECT && play_status(play).over) {
        end_game(arcade, ACTION_RESTART);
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
    if (!join_room(arcade, name, &why)) {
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
        start_game(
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
        end_game(arcade, ACTION_QUIT);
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
            end_game(arcade, arcade->after_naming);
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
    follow_game(arcade);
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
    if (arcade->overlay == OVERLAY_RECORD_NAME || arcade->overlay == OVERLAY_ROOM_NAME) {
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

void arcade_tick(Arcade *arcade)
{
    arcade->news_ticks = max_int(0, arcade->news_ticks - 1);
    arcade->last_key_ticks = max_int(0, arcade->last_key_ticks - 1);
    if (arcade_in_game(arcade)) {
        play_tick(&arcade->play, arcade->conditions.lag);
        follow_game(arcade);
    } else {
        menu_tick(&arcade->menu);
    }
}

void arcade_resize(Arcade *arcade, int cols, int rows)
{
    arcade->screen = (Area){0, 0, cols, rows};
    if (arcade_is_cramped(arcade)) {
        arcade_break(arcade, BREAK_TOO_SMALL);
    }
}

void arcade_break(Arcade *arcade, Break cause)
{
    if (arcade_in_game(arcade)) {
        play_pause(&arcade->play, cause);
    }
}

static bool waits_for_focus(const Arcade *arcade)
{
    return arcade_in_game(arcade) && arcade->play.phase == PLAY_PAUSED &&
           arcade->play.cause == BREAK_FOCUS_LOST && arcade->overlay == OVERLAY_NONE &&
           !arcade_is_cramped(arcade);
}

void arcade_regain_focus(Arcade *arcade)
{
    if (waits_for_focus(arcade)) {
        play_resume(&arcade->play);
    }
}

void arcade_set_conditions(Arcade *arcade, Conditions conditions)
{
    arcade->conditions = conditions;
    arcade->play.held.releases_claimed = conditions.key_releases;
    follow_game(arcade);
}

Needs arcade_needs(const Arcade *arcade)
{
    Needs needs = arcade->needs;
    if (!arcade_in_game(arcade)) {
        needs.ticks = menu_needs_ticks(&arcade->menu) && arcade->overlay == OVERLAY_NONE &&
                      !arcade_is_cramped(arcade);
        return needs;
    }
    const GameStatus status = play_status(&arcade->play);
    const bool covered = arcade->overlay != OVERLAY_NONE && !status.remote;
    const bool running = play_is_running(&arcade->play) && !covered;
    needs.ticks = (running && play_needs_ticks(&arcade->play)) ||
                  (arcade->ignoring_last_key && arcade->last_key_ticks > 0);
    needs.at_stake = running && status.at_stake;
    needs.key_releases = needs.at_stake && status.steered;
    needs.focus_reports = needs.at_stake || waits_for_focus(arcade);
    return needs;
}
