#include "cabinet.h"

#include "carom/base/memory.h"
#include "term/decoder.h"

#include <stdlib.h>
#include <string.h>

static Outcome outcome_of(Cabinet *cabinet, const Errand *errand)
{
    if (errand->kind == ERRAND_LIST_ROOMS) {
        return (Outcome){.rooms = cabinet->rooms};
    }
    Outcome outcome = {.failed = cabinet->trouble != NULL, .name = errand->wish};
    const PlayerName name = errand->wish.text[0] ? errand->wish : errand->name;
    cabinet->saves += errand->kind == ERRAND_SAVE_SCORE;
    if (cabinet->trouble) {
        outcome.why = message_of("%s", cabinet->trouble);
    } else if (errand->kind == ERRAND_SAVE_SCORE) {
        outcome.place = ranking_add(scores_find(&cabinet->scores, errand->result.table->id),
                                    &(Score){errand->result.points, "2026-01-02", name});
    }
    outcome.scores = cabinet->scores;
    return outcome;
}

static void run_errands(Cabinet *cabinet)
{
    Errand errand;
    while (arcade_take_errand(cabinet->arcade, &errand)) {
        const Outcome outcome = outcome_of(cabinet, &errand);
        arcade_errand_done(cabinet->arcade, &errand, &outcome);
    }
    Replica *room = arcade_room(cabinet->arcade);
    if (room && !cabinet->rooms_open && !arcade_has_left_room(cabinet->arcade)) {
        cabinet->room_asked = room->name;
        cabinet->terms_asked = room->ticket.proposal.terms;
        replica_fail(room, "is full");
        arcade_set_conditions(cabinet->arcade, (Conditions){0});
    }
    if (arcade_has_left_room(cabinet->arcade)) {
        arcade_forget_room(cabinet->arcade);
    }
}

Cabinet *cabinet_open(const char *command, CabinetSetup setup)
{
    Cabinet *cabinet = memory_new(1, sizeof *cabinet);
    order_accept(&cabinet->order, command);
    scores_init(&cabinet->scores);
    cabinet->trouble = setup.trouble;
    cabinet->rooms_open = setup.rooms_open;
    cabinet->cols = 80;
    cabinet->rows = 24;
    const Command *asked = &cabinet->order.command;
    const ArcadeSetup arcade = {
        .terms = asked->game ? command_terms(asked) : (Terms){0},
        .room = command_room(asked),
        .daily = command_is_daily(asked),
        .today = setup.today,
        .seed = asked->common.of[COMMON_SEED].whole,
        .fixed_seed = asked->common.of[COMMON_SEED].given,
        .rebindings = &asked->rebindings,
        .name = {"Ada"},
        .kind = setup.asks_name ? GUEST_KEYLESS : PLAYER_LOCAL,
    };
    cabinet->arcade = arcade_create(&arcade, cabinet->cols, cabinet->rows);
    run_errands(cabinet);
    return cabinet;
}

Cabinet *cabinet_play(const char *command, const char *keys)
{
    Cabinet *cabinet = cabinet_open(command, (CabinetSetup){0});
    cabinet_type(cabinet, keys);
    cabinet_run(cabinet, 0.2);
    return cabinet;
}

bool cabinet_switch_off(Cabinet *cabinet, Message *why)
{
    Arcade *arcade = cabinet->arcade;
    if (!arcade) {
        return true;
    }
    arcade_close(arcade);
    run_errands(cabinet);
    cabinet->arcade = NULL;
    return arcade_destroy(arcade, why);
}

void cabinet_close(Cabinet *cabinet)
{
    cabinet_switch_off(cabinet, &cabinet->order.why);
    order_finish(&cabinet->order);
    free(cabinet);
}

static void pass_key(void *context, TerminalEvent event)
{
    Cabinet *cabinet = context;
    if (event.kind == EVENT_PASTE) {
        arcade_paste(cabinet->arcade, event.key.typed);
    } else {
        arcade_key(cabinet->arcade, event.key);
    }
    run_errands(cabinet);
}

void cabinet_type(Cabinet *cabinet, const char *bytes)
{
    Decoder decoder = {0};
    const DecoderSink sink = {.take_event = pass_key, .context = cabinet};
    decoder_feed(&decoder, bytes, strlen(bytes), 0, sink);
    decoder_expire(&decoder, 1, sink);
}

int cabinet_run(Cabinet *cabinet, double seconds)
{
    int ticks = 0;
    for (; ticks < seconds_to_ticks(seconds) && cabinet_needs(cabinet).ticks; ticks++) {
        arcade_tick(cabinet->arcade);
        run_errands(cabinet);
    }
    return ticks;
}

void cabinet_resize(Cabinet *cabinet, int cols, int rows)
{
    cabinet->cols = cols;
    cabinet->rows = rows;
    arcade_resize(cabinet->arcade, cols, rows);
}

Needs cabinet_needs(const Cabinet *cabinet)
{
    return arcade_needs(cabinet->arcade);
}

Page cabinet_text(const Cabinet *cabinet)
{
    Canvas *canvas = picture_begin(cabinet->cols, cabinet->rows, BEST_STYLE);
    arcade_draw(cabinet->arcade, canvas);
    canvas_end(canvas);
    const Page page = picture_text(canvas);
    canvas_destroy(canvas);
    return page;
}
