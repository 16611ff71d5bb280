#include "cabinet.h"

#include "carom/base/memory.h"
#include "term/decoder.h"

#include <stdlib.h>
#include <string.h>

static bool load_scores(void *context, Scores *scores, Message *why)
{
    const Cabinet *cabinet = context;
    *scores = cabinet->scores;
    return !cabinet->trouble || refuse(why, "%s", cabinet->trouble);
}

static int save_score(void *context, Result result, const PlayerName *name, Message *why)
{
    Cabinet *cabinet = context;
    cabinet->saves++;
    if (cabinet->trouble) {
        refuse(why, "%s", cabinet->trouble);
        return -1;
    }
    return ranking_add(scores_find(&cabinet->scores, result.table->id),
                       &(Score){result.points, "2026-01-02", *name});
}

static bool list_rooms(void *context, RoomList *list, Message *why)
{
    (void)why;
    *list = ((const Cabinet *)context)->rooms;
    return true;
}

static bool join_room(void *context, const char *name, Running *game, Message *why)
{
    (void)game;
    Cabinet *cabinet = context;
    cabinet->room_asked = message_of("%s", name);
    return refuse(why, "the room is full");
}

Cabinet *cabinet_open(const char *command, CabinetSetup setup)
{
    Cabinet *cabinet = memory_new(1, sizeof *cabinet);
    order_accept(&cabinet->order, command);
    scores_init(&cabinet->scores);
    cabinet->trouble = setup.trouble;
    cabinet->cols = 80;
    cabinet->rows = 24;
    const Command *asked = &cabinet->order.command;
    const ArcadeSetup arcade = {
        .services = {cabinet, load_scores, save_score, list_rooms, join_room},
        .game = asked->game,
        .mode = asked->mode,
        .options = &asked->of_game,
        .seed = asked->common.of[COMMON_SEED].whole,
        .fixed_seed = asked->common.of[COMMON_SEED].given,
        .rebindings = &asked->rebindings,
        .name = {"Ada"},
        .asks_name = setup.asks_name,
    };
    cabinet->arcade = arcade_create(&arcade, cabinet->cols, cabinet->rows, &cabinet->order.why);
    return cabinet;
}

bool cabinet_switch_off(Cabinet *cabinet, Message *why)
{
    Arcade *arcade = cabinet->arcade;
    cabinet->arcade = NULL;
    return !arcade || arcade_destroy(arcade, why);
}

void cabinet_close(Cabinet *cabinet)
{
    cabinet_switch_off(cabinet, &cabinet->order.why);
    order_finish(&cabinet->order);
    free(cabinet);
}

static void pass_key(void *arcade, TerminalEvent event)
{
    if (event.kind == EVENT_PASTE) {
        arcade_paste(arcade, event.key.typed);
    } else {
        arcade_key(arcade, event.key);
    }
}

void cabinet_type(Cabinet *cabinet, const char *bytes)
{
    Decoder decoder = {0};
    const DecoderSink sink = {.take_event = pass_key, .context = cabinet->arcade};
    decoder_feed(&decoder, bytes, strlen(bytes), 0, sink);
    decoder_expire(&decoder, 1, sink);
}

int cabinet_run(Cabinet *cabinet, double seconds)
{
    int ticks = 0;
    for (; ticks < seconds_to_ticks(seconds) && cabinet_needs(cabinet).ticks; ticks++) {
        arcade_tick(cabinet->arcade);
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
