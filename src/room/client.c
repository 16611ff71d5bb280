#include "state.h"

#include "carom/base/memory.h"
#include "carom/room/lobby.h"

#include <stdlib.h>

enum { WHEN_SEATED = 1 << 0, WHEN_WON = 1 << 1, WHEN_IDLE = 1 << 2 };
enum { REPEAT_TICKS = TICKS_PER_SECOND / 8, JOIN_TRIES = 3, NOTES_PER_TURN = 4096 };

static const double answer_patience = 3;

/* A referee that was just leaving hangs up, and the next try starts a new one. */
static bool connect_to_room(RoomClient *client, Message *why)
{
    const RoomTicket *ticket = &client->ticket;
    ReadResult result = READ_MALFORMED;
    Note note;
    for (int i = 0; i < JOIN_TRIES && result == READ_MALFORMED; i++) {
        channel_close(&client->channel);
        const int socket = lobby_connect(ticket->lobby, client->room.text,
                                         table_start(ticket->seed, ticket->points_to_win), why);
        if (socket < 0) {
            return false;
        }
        client->channel = channel_open(socket);
        note =
            (Note){.kind = NOTE_JOIN, .name = ticket->name, .points_to_win = ticket->points_to_win};
        result = channel_ask(&client->channel, &note, answer_patience);
    }
    if (result == READ_OK && note.kind == NOTE_STATE) {
        client->table = note.table;
        client->seat = note.seat;
        return true;
    }
    channel_close(&client->channel);
    if (result == READ_OTHER_VERSION) {
        return refuse(why, "room %s is run by another version of carom: pick another name",
                      client->room.text);
    }
    return refuse(why, result == READ_OK ? "room %s is full" : "room %s does not answer",
                  client->room.text);
}

static void destroy(void *state)
{
    RoomClient *client = state;
    channel_close(&client->channel);
    *client->ticket.holder = NULL;
    free(client);
}

RoomClient *room_join(const RoomTicket *ticket, Message *why)
{
    RoomClient *client = memory_new(1, sizeof *client);
    client->ticket = *ticket;
    client->room = room_name(ticket->room);
    client->ticket.room = client->room.text;
    client->channel.socket = -1;
    if (!connect_to_room(client, why)) {
        destroy(client);
        return NULL;
    }
    *ticket->holder = client;
    return client;
}

bool room_receive(RoomClient *client)
{
    bool news = false;
    for (int i = 0; i < NOTES_PER_TURN && client->channel.socket >= 0; i++) {
        Note note;
        const ReadResult result = channel_receive(&client->channel, &note);
        if (result == READ_INCOMPLETE) {
            break;
        }
        news = true;
        if (result == READ_OK && note.kind == NOTE_STATE) {
            client->table = note.table;
            client->seat = note.seat;
            continue;
        }
        if (!connect_to_room(client, &client->lost)) {
            client->table.phase = TABLE_WAITING;
            client->seat = SEAT_WATCHER;
        }
        break;
    }
    return news;
}

int room_descriptor(const RoomClient *client)
{
    return client->channel.socket;
}

static void act(void *state, Seat seat, Action action)
{
    (void)seat;
    RoomClient *client = state;
    Note note = {.kind = NOTE_REQUEST, .request = REQUEST_RESTART};
    if (action == ACTION_PAUSE || action == ACTION_RESUME) {
        note.request = action == ACTION_PAUSE ? REQUEST_PAUSE : REQUEST_RESUME;
    } else if (action != ACTION_RESTART) {
        return;
    }
    if (client->seat != SEAT_WATCHER) {
        channel_send(&client->channel, &note);
    }
}

static void step(void *state, const Input *input)
{
    RoomClient *client = state;
    const Control control = input->seats[0];
    const bool due =
        ++client->ticks_since_sent >= REPEAT_TICKS || control.stick.y != client->sent.stick.y;
    if (due && client->seat != SEAT_WATCHER &&
        channel_send(&client->channel, &(Note){.kind = NOTE_STEER, .control = control})) {
        client->sent = control;
    }
    if (due) {
        client->ticks_since_sent = 0;
    }
}

static GameStatus status(const void *state, Seat viewer)
{
    (void)viewer;
    const RoomClient *client = state;
    const Table *table = &client->table;
    const bool seated = client->seat != SEAT_WATCHER;
    const bool live = table_is_live(table);
    const bool over = table->phase == TABLE_PLAYING && !live;
    const Situations role = seated ? WHEN_SEATED : WHEN_IDLE;
    const Situations between = seated && over ? WHEN_WON : WHEN_IDLE;
    return (GameStatus){
        .moving = live,
        .steered = seated && live,
        .at_stake = seated && live,
        .over = over,
        .remote = true,
        .paused = seated && table->phase == TABLE_PAUSED,
        .now = live ? role : between,
        .ever = role,
        .sounds = table->match.sounds,
    };
}

static const GameMode modes[] = {
    {"room", "The first two to arrive play. Either can pause or resume; a restart needs both."},
    {0},
};

static const Binding bindings[] = {
    {.action = ACTION_UP, .label = "move", .when = WHEN_SEATED},
    {.action = ACTION_DOWN, .label = "move", .when = WHEN_SEATED},
    {.action = ACTION_RESTART, .label = "rematch", .when = WHEN_WON},
    {0},
};

const GameType room_game = {
    .name = "room",
    .title = "Pong room",
    .modes = modes,
    .bindings = bindings,
    .destroy = destroy,
    .act = act,
    .step = step,
    .draw = room_draw,
    .status = status,
};
