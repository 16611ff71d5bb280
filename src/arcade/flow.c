#include "flow.h"

#include "naming.h"
#include "room_draw.h"

#include <string.h>

/* Long enough to read two rows between shots. */
enum { SPILL_TICKS = 8 * TICKS_PER_SECOND };

static void begin(Arcade *arcade)
{
    play_begin(&arcade->play, arcade->setup.rebindings);
    arcade->matches_begun++;
    arcade->result_taken = false;
    arcade->unranked_by = NULL;
    arcade->course = (Date){{0}};
    arcade->sounds_heard = play_status(&arcade->play).sounds;
}

static uint64_t next_seed(Arcade *arcade)
{
    return arcade->setup.fixed_seed ? arcade->setup.seed : random_bits(&arcade->random);
}

void flow_leave_room(Arcade *arcade)
{
    arcade->play.room = NULL;
    arcade->quick.offer_ticks = 0;
    if (arcade_in_room(arcade)) {
        replica_request(arcade->room, REQUEST_LEAVE);
        arcade->left_room = true;
    }
}

/* A quick match keeps its seat in the room. */
static void leave(Arcade *arcade)
{
    match_destroy(arcade->play.own);
    arcade->play.own = NULL;
    arcade->play.room = NULL;
    if (!arcade->quick.on) {
        flow_leave_room(arcade);
    }
}

static void start_own(Arcade *arcade, const Terms *terms, GameSetup setup)
{
    setup.purpose = PURPOSE_PLAY;
    setup.max_bodies = arcade->setup.max_bodies;
    leave(arcade);
    arcade->play.own = match_create(terms, setup);
    begin(arcade);
}

static const char *unranking_option(const Arcade *arcade)
{
    return arcade->setup.fixed_seed ? "seed" : records_unranking_option(&arcade->play.own->terms);
}

void flow_start(Arcade *arcade, Terms terms, bool restarted)
{
    start_own(arcade, &terms,
              (GameSetup){
                  .seed = next_seed(arcade),
                  .screen = arcade->setup.fixed_seed ? (Area){0} : arcade_play_area(arcade),
                  .restarted = restarted,
              });
    if (play_status(&arcade->play).result.table) {
        arcade->unranked_by = unranking_option(arcade);
    }
}

void flow_start_daily(Arcade *arcade, Terms terms, bool restarted)
{
    Random random = {0};
    for (const char *next = arcade->setup.today.text; *next; next++) {
        random = random_seeded(random_bits(&random) ^ (uint8_t)*next);
    }
    start_own(arcade, &terms, (GameSetup){.seed = random_bits(&random), .restarted = restarted});
    arcade->course = arcade->setup.today;
    if (!restarted) {
        news_announce(&arcade->news, "The course for %s", arcade->course.text);
    }
}

void flow_enter_room(Arcade *arcade, const char *name, const Terms *terms, Entrance entrance)
{
    if (!arcade->room) {
        const Ticket ticket = {
            .token = arcade->setup.token,
            .name = arcade->setup.name,
            .proposal = {*terms, next_seed(arcade)},
            .any_game = entrance != ENTRANCE_THIS_GAME,
            .watch = entrance == ENTRANCE_TO_WATCH,
        };
        arcade->room = replica_create(room_name(name), &ticket);
        arcade->left_room = false;
    }
}

void flow_open(Arcade *arcade)
{
    const ArcadeSetup *setup = &arcade->setup;
    if (arcade->opened) {
        return;
    }
    arcade->opened = true;
    if (setup->room) {
        flow_enter_room(arcade, setup->room, &setup->terms, ENTRANCE_THIS_GAME);
    } else if (setup->terms.game) {
        (setup->daily ? flow_start_daily : flow_start)(arcade, setup->terms, false);
    } else {
        menu_refresh(&arcade->menu);
    }
}

static void save_unnamed(Arcade *arcade, PlayerName wish)
{
    const Result results[] = {{arcade->unnamed_win, 1}, arcade->unnamed};
    for (size_t i = 0; i < COUNT_OF(results); i++) {
        if (results[i].table && results[i].points > 0) {
            records_save(&arcade->records, &(Errand){ERRAND_SAVE_SCORE, results[i],
                                                     arcade->setup.name, arcade->course, wish});
        }
    }
}

/* Leaves in `unnamed` and `unnamed_win` what of the result is to be kept. */
static void sort_result(Arcade *arcade)
{
    const GameStatus status = play_status(&arcade->play);
    const Terms *terms = &arcade->play.own->terms;
    const bool daily = arcade->course.text[0];
    const char *unranked_by = daily ? NULL : unranking_option(arcade);
    arcade->unnamed = unranked_by ? (Result){0} : status.result;
    arcade->unnamed_win = unranked_by || daily ? NULL : status.won;
    if (unranked_by && status.over && (status.result.table || status.won)) {
        news_announce(&arcade->news, "Not ranked: --%s", unranked_by);
    } else if (daily && strcmp(arcade->course.text, arcade->setup.today.text) != 0) {
        news_announce(&arcade->news, "Not ranked: the day of this course is over");
        arcade->unnamed.table = NULL;
    } else if (daily) {
        arcade->unnamed.table = terms->game->modes[terms->mode].daily;
    }
}

/* Takes the result of the game in play, once. Returns false if it now waits for a name. */
static bool take_result(Arcade *arcade, bool may_ask)
{
    if (!arcade->play.own || arcade->result_taken) {
        return true;
    }
    arcade->result_taken = true;
    sort_result(arcade);
    const int place = records_place(&arcade->records, arcade->unnamed);
    if (!may_ask || !is_unverified(arcade->setup.kind) || arcade->quick.on ||
        (place == 0 && !arcade->unnamed_win)) {
        save_unnamed(arcade, (PlayerName){{0}});
        return true;
    }
    arcade->records.stale = true; /* others may have taken that place since */
    arcade->unnamed_place = place;
    naming_ask(arcade, OVERLAY_RECORD_NAME);
    return false;
}

void flow_name_record(Arcade *arcade)
{
    arcade->overlay = OVERLAY_NONE;
    save_unnamed(arcade, naming_wish(arcade));
}

/* Losing the room that the command named fails the command. */
static void keep_room_fault(Arcade *arcade)
{
    if (arcade->setup.room && arcade->room && arcade->room->fault.text[0]) {
        arcade->news.failure = arcade->room->fault;
    }
}

void flow_close(Arcade *arcade)
{
    keep_room_fault(arcade);
    if (arcade->overlay == OVERLAY_RECORD_NAME) {
        flow_name_record(arcade);
    }
    take_result(arcade, false);
    match_destroy(arcade->play.own);
    arcade->play.own = NULL;
}

void flow_end(Arcade *arcade, Action how)
{
    Play *play = &arcade->play;
    if (how == ACTION_RESTART && play->room) {
        replica_request(play->room, REQUEST_RESTART);
    } else if (!take_result(arcade, true)) {
        arcade->after_naming = how;
    } else if (how == ACTION_RESTART) {
        (arcade->course.text[0] ? flow_start_daily : flow_start)(arcade, play->own->terms, true);
    } else {
        arcade->quick.on = false;
        leave(arcade);
        arcade->needs.finished = how == ACTION_QUIT || arcade->setup.terms.game;
        if (!arcade->needs.finished) {
            menu_refresh(&arcade->menu);
        }
    }
}

static void follow_room(Arcade *arcade, bool on_show)
{
    Replica *room = arcade->room;
    if (room->fault.text[0]) {
        news_announce(&arcade->news, "%s", room->fault.text);
        keep_room_fault(arcade);
        arcade->overlay = OVERLAY_NONE;
        flow_end(arcade, ACTION_BACK);
        return;
    }
    /* The room waits for an answer to an offer, as for anyone who cannot see it. */
    replica_set_present(room, !arcade_is_cramped(arcade) && !arcade->conditions.stalled &&
                                  arcade->quick.offer_ticks == 0);
    if (arcade->lines_heard != room->room.lines) {
        arcade->lines_heard = room->room.lines;
        arcade->spill_ticks =
            room_chat_overflows(&room->room, arcade_play_area(arcade)) ? SPILL_TICKS : 0;
    }
    if (on_show && room->room.match &&
        (!arcade->play.room || arcade->room_matches != room->room.matches)) {
        arcade->play.room = room;
        arcade->room_matches = room->room.matches;
        begin(arcade);
    }
}

void flow_follow(Arcade *arcade)
{
    const bool room_on_show = !arcade->quick.on || quick_follow(arcade);
    if (arcade_in_room(arcade)) {
        follow_room(arcade, room_on_show);
    }
    if (!arcade_in_game(arcade)) {
        return;
    }
    Play *play = &arcade->play;
    const GameStatus status = play_status(play);
    if (arcade->setup.sound && status.sounds != arcade->sounds_heard) {
        arcade->needs.bells++;
    }
    arcade->sounds_heard = status.sounds;

    /* Another terminal can start the match at any moment, and this one must then see it. */
    const bool at_stake = status.at_stake && !play_is_paused(play);
    if (at_stake && !arcade->was_at_stake && arcade->overlay == OVERLAY_HELP) {
        arcade->overlay = OVERLAY_NONE;
    }
    if (arcade->was_at_stake && !at_stake) {
        held_clear(&play->held); /* releases are no longer reported */
    }
    arcade->was_at_stake = at_stake;

    if (play->own && status.over && !arcade->result_taken && arcade->overlay == OVERLAY_NONE) {
        arcade->ignoring_last_key = arcade->last_key_ticks > 0;
        arcade->after_naming = ACTION_NONE;
        take_result(arcade, true);
    }
}
