/* Starts, follows and ends what is on screen. */
#include "state.h"

#include "carom/base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { NEWS_TICKS = 4 * TICKS_PER_SECOND, ADVICE_TICKS = 10 * TICKS_PER_SECOND };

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
    arcade->unranked_by = NULL;
    arcade->sounds_heard = play_status(&arcade->play).sounds;
}

void arcade_start_game(Arcade *arcade, const GameType *type, GameSetup setup)
{
    const bool fixed = arcade->setup.fixed_seed;
    const Area screen = arcade->screen;
    setup.seed = fixed ? arcade->setup.seed : random_bits(&arcade->random);
    setup.seats = max_int(1, max_int(arcade->setup.seats, type->modes[setup.mode].least_seats));
    setup.screen = fixed ? (Area){0} : (Area){0, 0, screen.cols, screen.rows - 1};
    setup.max_bodies = arcade->setup.max_bodies;
    play_finish(&arcade->play);
    begin_play(arcade, (Running){type, type->create(&setup)}, setup);
    arcade->unranked_by = records_unranking_option(arcade);
}

bool arcade_join_room(Arcade *arcade, const char *name, Message *why)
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
    arcade->needs.graphics_chosen = setup->graphics_chosen;
    menu_init(&arcade->menu, setup);
    if (!setup->game) {
        menu_refresh(&arcade->menu);
    } else if (!setup->room) {
        arcade_start_game(arcade, setup->game,
                          (GameSetup){.mode = setup->mode, .options = setup->options});
    } else if (!arcade_join_room(arcade, setup->room, why)) {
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

void arcade_follow_game(Arcade *arcade)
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

void arcade_end_game(Arcade *arcade, Action how)
{
    Play *play = &arcade->play;
    if (how == ACTION_RESTART && play_status(play).remote) {
        play->game.type->act(play->game.state, 0, ACTION_RESTART);
    } else if (!records_take(arcade, true)) {
        arcade->after_naming = how;
    } else if (how == ACTION_RESTART) {
        GameSetup again = play->setup;
        again.restarted = true;
        arcade_start_game(arcade, play->game.type, again);
    } else if (how == ACTION_QUIT || arcade->setup.game) {
        arcade->needs.finished = true;
    } else {
        play_finish(play);
        menu_refresh(&arcade->menu);
    }
}

void arcade_tick(Arcade *arcade)
{
    arcade->news_ticks = max_int(0, arcade->news_ticks - 1);
    arcade->advice_ticks = max_int(0, arcade->advice_ticks - 1);
    arcade->last_key_ticks = max_int(0, arcade->last_key_ticks - 1);
    if (arcade_in_game(arcade)) {
        play_tick(&arcade->play, arcade->conditions.lag);
        arcade_follow_game(arcade);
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

/* Only the player can turn compression on, or the pings off, which take up to 35 kbit/s. */
static void advise_on_link(Arcade *arcade, double rate)
{
    const double pings_matter_below = 40e3;
    if (rate > 0 && !arcade->advice) {
        arcade->advice = rate < pings_matter_below
                             ? "Slow link: try ssh -C -o ObscureKeystrokeTiming=no"
                             : "Slow link: ssh -C makes this smoother";
        arcade->advice_ticks = ADVICE_TICKS;
    }
}

void arcade_set_conditions(Arcade *arcade, Conditions conditions)
{
    advise_on_link(arcade, conditions.limiting_rate);
    arcade->conditions = conditions;
    if (!arcade->needs.graphics_chosen) {
        arcade->needs.graphics = conditions.graphics;
    }
    arcade->play.held.releases_claimed = conditions.key_releases;
    arcade_follow_game(arcade);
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
