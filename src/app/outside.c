#include "outside.h"

#include "carom/room/lobby.h"
#include "score_file.h"

static bool load_scores(void *context, Scores *scores, Message *why)
{
    (void)context;
    return score_file_load(scores, why);
}

static int save_score(void *context, Result result, const PlayerName *name, Message *why)
{
    Outside *outside = context;
    outside->ticket.name = *name;
    return score_file_add(result, name, why);
}

static void add_room(void *context, const char *room, const Table *table)
{
    RoomList *list = context;
    if (list->count < MAX_LISTED_ROOMS) {
        RoomSummary *summary = &list->rooms[list->count++];
        *summary = (RoomSummary){
            .players = table->seats[SIDE_LEFT].taken + table->seats[SIDE_RIGHT].taken,
            .watchers = table->watchers,
        };
        text_append(summary->name, sizeof summary->name, "%s", room);
    }
}

static bool list_rooms(void *context, RoomList *list, Message *why)
{
    const Outside *outside = context;
    list->count = 0;
    return lobby_list(outside->ticket.lobby, (RoomSink){add_room, list}, why);
}

static bool join_room(void *context, const char *name, Running *game, Message *why)
{
    Outside *outside = context;
    RoomTicket ticket = outside->ticket;
    ticket.room = name;
    ticket.holder = &outside->client;
    *game = (Running){&room_game, room_join(&ticket, why)};
    return game->state != NULL;
}

Services outside_services(Outside *outside)
{
    return (Services){
        .context = outside,
        .load_scores = load_scores,
        .save_score = save_score,
        .list_rooms = list_rooms,
        .join_room = join_room,
    };
}
