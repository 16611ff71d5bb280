/* What the loop calls, but for keys and drawing. */
#include "flow.h"
#include "naming.h"

#include "carom/base/memory.h"

#include <stdlib.h>

enum { ADVICE_TICKS = 10 * TICKS_PER_SECOND };

const char *const graphics_choices[] = {"auto",    "octants", "fine", "half",
                                        "braille", "ascii",   NULL};

Arcade *arcade_create(const ArcadeSetup *setup, int cols, int rows)
{
    Arcade *arcade = memory_new(1, sizeof *arcade);
    arcade->setup = *setup;
    arcade->random = random_seeded(setup->seed);
    arcade->screen = (Area){0, 0, cols, rows};
    arcade->needs.graphics = setup->graphics;
    arcade->needs.graphics_chosen = setup->graphics_chosen;
    records_init(&arcade->records);
    menu_init(&arcade->menu, &arcade->setup, &arcade->records);
    if (setup->kind == GUEST_UNNAMED) {
        naming_ask(arcade, OVERLAY_NAME);
    } else {
        flow_open(arcade);
    }
    if (setup->notice && *setup->notice) {
        news_announce(&arcade->news, "%s", setup->notice);
    }
    arcade_resize(arcade, cols, rows);
    return arcade;
}

void arcade_close(Arcade *arcade)
{
    flow_close(arcade);
}

bool arcade_destroy(Arcade *arcade, Message *last_word)
{
    const bool well = arcade->news.failure.text[0] == '\0';
    *last_word = well ? arcade->news.unseen : arcade->news.failure;
    match_destroy(arcade->play.own);
    replica_destroy(arcade->room);
    menu_finish(&arcade->menu);
    records_finish(&arcade->records);
    free(arcade);
    return well;
}

bool arcade_take_errand(Arcade *arcade, Errand *errand)
{
    return records_take_errand(&arcade->records, errand) || menu_take_errand(&arcade->menu, errand);
}

void arcade_errand_done(Arcade *arcade, const Errand *errand, const Outcome *outcome)
{
    if (errand->kind == ERRAND_LIST_ROOMS) {
        menu_errand_done(&arcade->menu, outcome);
        return;
    }
    if (errand->kind != ERRAND_RENAME) {
        records_errand_done(&arcade->records, errand, outcome, &arcade->news);
    }
    if (errand->wish.text[0]) {
        naming_errand_done(arcade, errand, outcome);
    }
    if (arcade->overlay == OVERLAY_RECORD_NAME) {
        arcade->unnamed_place = records_place(&arcade->records, arcade->unnamed);
    }
}

Replica *arcade_room(Arcade *arcade)
{
    return arcade->room;
}

bool arcade_has_left_room(const Arcade *arcade)
{
    return arcade->left_room;
}

void arcade_forget_room(Arcade *arcade)
{
    replica_destroy(arcade->room);
    arcade->room = arcade->play.room = NULL;
    arcade->left_room = false;
    arcade->lines_heard = 0;
    arcade->spill_ticks = 0;
    flow_follow(arcade);
}

void arcade_tick(Arcade *arcade)
{
    arcade->news.ticks = max_int(0, arcade->news.ticks - 1);
    arcade->advice_ticks = max_int(0, arcade->advice_ticks - 1);
    arcade->spill_ticks = max_int(0, arcade->spill_ticks - 1);
    arcade->last_key_ticks = max_int(0, arcade->last_key_ticks - 1);
    quick_tick(arcade);
    if (arcade_in_game(arcade)) {
        play_tick(&arcade->play, arcade->conditions.lag);
        flow_follow(arcade);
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

/* A room waits by itself for a player who cannot see, and nobody else's window matters to it. */
void arcade_break(Arcade *arcade, Break cause)
{
    Play *play = &arcade->play;
    if (play->own) {
        play_pause(play, cause);
    } else if (play->room) {
        held_clear(&play->held);
        replica_set_present(play->room, play->room->present && cause == BREAK_FOCUS_LOST);
    }
}

static bool waits_for_focus(const Arcade *arcade)
{
    const Play *play = &arcade->play;
    return play->own && play_is_paused(play) && !play->stepping &&
           play->cause == BREAK_FOCUS_LOST && arcade->overlay == OVERLAY_NONE &&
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

void arcade_set_date(Arcade *arcade, Date today)
{
    arcade->setup.today = today;
}

void arcade_set_conditions(Arcade *arcade, Conditions conditions)
{
    advise_on_link(arcade, conditions.limiting_rate);
    arcade->conditions = conditions;
    if (!arcade->needs.graphics_chosen) {
        arcade->needs.graphics = conditions.graphics;
    }
    arcade->play.held.releases_claimed = conditions.key_releases;
    flow_follow(arcade);
}

Needs arcade_needs(const Arcade *arcade)
{
    Needs needs = arcade->needs;
    const Member *self = arcade->play.room ? replica_self(arcade->play.room) : NULL;
    needs.waiting =
        arcade_lacks_opponent(arcade) || (self && self->seat == NO_SEAT && self->queues);
    needs.attendance =
        arcade->setup.others && !arcade->play.room && (arcade->quick.on || !arcade->play.own);
    if (!arcade_in_game(arcade)) {
        needs.ticks = menu_needs_ticks(&arcade->menu) && arcade->overlay == OVERLAY_NONE &&
                      !arcade_is_cramped(arcade);
        return needs;
    }
    const GameStatus status = play_status(&arcade->play);
    const bool covered = arcade->overlay != OVERLAY_NONE && arcade->play.own;
    const bool running = !play_is_paused(&arcade->play) && !covered;
    needs.ticks = (running && play_needs_ticks(&arcade->play)) || arcade->spill_ticks > 0 ||
                  arcade->quick.offer_ticks > 0 || arcade->quick.stale_ticks > 0 ||
                  (arcade->ignoring_last_key && arcade->last_key_ticks > 0);
    needs.at_stake = running && status.at_stake;
    needs.key_releases = needs.at_stake && status.steered;
    needs.awaited = arcade->play.room && play_viewer(&arcade->play) != NO_SEAT;
    needs.focus_reports = needs.at_stake || waits_for_focus(arcade);
    return needs;
}

Guest arcade_guest(const Arcade *arcade)
{
    Guest guest = {.name = arcade->setup.name};
    const Match *match = play_match(&arcade->play);
    if (arcade_in_room(arcade) && arcade->room->room.match) {
        guest.room = arcade->room->name;
        match = arcade->room->room.match;
    }
    if (match) {
        const bool watching = guest.room.text[0] && replica_seat(arcade->room) == NO_SEAT;
        guest.title = terms_title(&match->terms);
        guest.doing = watching ? DOING_WATCHING : DOING_PLAYING;
        guest.doing = arcade_lacks_opponent(arcade) ? DOING_WAITING : guest.doing;
    }
    return guest;
}
