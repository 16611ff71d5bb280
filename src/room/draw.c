#include "state.h"

#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"

#include <string.h>

/* Two logins of one account, or two guests, have one name; their sides then tell them apart. */
static Message name_at(const Table *table, int seat)
{
    const Chair *seats = table->seats;
    const bool namesakes =
        seats[!seat].taken && strcmp(seats[0].name.text, seats[1].name.text) == 0;
    const char *side = seat == SIDE_LEFT ? " on the left" : " on the right";
    Message name = message_of("%s%s", seats[seat].name.text, namesakes ? side : "");
    return name;
}

/* What stands between the players and a restart, as this terminal should be told it. */
static Message restart_news(const RoomClient *client, const Stage *stage)
{
    const Chair *seats = client->table.seats;
    const char *key = stage->keys[ACTION_RESTART].text;
    Message news = {{0}};
    if (client->seat == SEAT_WATCHER) {
        return news;
    }
    const Chair *other = &seats[!client->seat];
    if (other->wants_restart) {
        MESSAGE_ADD(news, "%s asks for a new match: press %s.", other->name.text, key);
    } else if (seats[client->seat].wants_restart) {
        MESSAGE_ADD(news, "Asked %s for a new match.", other->name.text);
    } else if (client->table.match.phase == PONG_WON) {
        MESSAGE_ADD(news, "Press %s for a rematch.", key);
    } else if (client->table.phase == TABLE_COUNTDOWN) {
        MESSAGE_ADD(news, "First to %d.", client->table.match.points_to_win);
    }
    return news;
}

static void draw_standstill(const RoomClient *client, const Stage *stage)
{
    const Table *table = &client->table;
    Message detail = {{0}};
    if (client->channel.socket < 0) {
        write_card(stage->canvas, stage->area, "The room is gone", client->lost.text);
    } else if (table->phase == TABLE_WAITING) {
        MESSAGE_ADD(detail, "for %s in room %s.",
                    table->match.phase == PONG_STOPPED ? "a second player"
                                                       : "the empty seat to be taken",
                    client->room.text);
        write_card(stage->canvas, stage->area, "Waiting", detail.text);
    } else if (table->phase == TABLE_PAUSED) {
        MESSAGE_ADD(detail, "by %s.", name_at(table, (int)table->paused_by).text);
        if (client->seat != SEAT_WATCHER) {
            MESSAGE_ADD(detail, " Press %s to go on.", stage->keys[ACTION_PAUSE].text);
        }
        write_card(stage->canvas, stage->area, "Paused", detail.text);
    }
}

void room_draw(const void *state, const Stage *stage)
{
    const RoomClient *client = state;
    const Table *table = &client->table;
    Message labels[SIDES] = {{{0}}};
    for (int seat = 0; seat < SIDES; seat++) {
        MESSAGE_ADD(labels[seat], "%s%s",
                    table->seats[seat].taken ? table->seats[seat].name.text : "(empty)",
                    seat == client->seat ? " (you)" : "");
    }
    const char *const names[SIDES] = {labels[SIDE_LEFT].text, labels[SIDE_RIGHT].text};
    Area court = pong_match_draw(&table->match, stage, names).area;
    const Area corner = area_inset(area_take_top(&court, 1), 1, 0);
    if (client->seat == SEAT_WATCHER) {
        write_text(stage->canvas, corner, ALIGN_LEFT, COLOUR_COOL, "Watching");
    } else if (table->watchers > 0) {
        write_format(stage->canvas, corner, ALIGN_LEFT, COLOUR_DIM, "%d watching", table->watchers);
    }

    const Message restart = restart_news(client, stage);
    if (table->phase == TABLE_PLAYING && table->match.phase == PONG_WON) {
        const Side winner = table->match.receiver;
        pong_draw_verdict(&table->match, stage,
                          (int)winner == client->seat ? "You" : name_at(table, (int)winner).text,
                          restart.text);
    } else if (table->phase != TABLE_WAITING) {
        pong_draw_prompt(stage, restart.text);
    }
    if (table->phase == TABLE_COUNTDOWN) {
        draw_countdown(stage->canvas, stage->area, count_showing(table->countdown_ticks));
    }
    draw_standstill(client, stage);
}
