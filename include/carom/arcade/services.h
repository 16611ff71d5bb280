/* What the arcade asks of the world outside, having no I/O of its own. */
#ifndef CAROM_ARCADE_SERVICES_H
#define CAROM_ARCADE_SERVICES_H

#include "carom/arcade/scores.h"
#include "carom/base/room_name.h"
#include "carom/games/names.h"

enum { MAX_LISTED_ROOMS = 32 };

typedef struct {
    char name[ROOM_NAME_LENGTH + 1];
    int players, watchers;
} RoomSummary;

typedef struct {
    RoomSummary rooms[MAX_LISTED_ROOMS];
    int count;
} RoomList;

/* A game under way, which its holder must end. */
typedef struct {
    const GameType *type;
    void *state;
} Running;

/* Leaves it empty; one that is empty already is left so. */
static inline void running_end(Running *game)
{
    if (game->state) {
        game->type->destroy(game->state);
    }
    *game = (Running){0};
}

static inline void running_draw(const Running *game, int seats, Stage stage)
{
    const Seats people = game->type->status(game->state, NO_SEAT).people;
    PlayerName names[MAX_SEATS];
    stage.viewer = NO_SEAT;
    for (Seat seat = 0; seat < seats; seat++) {
        names[seat] = seat_name(seat, seats, people);
        stage.viewer = people == SEAT_BIT(seat) ? seat : stage.viewer;
    }
    stage.names = names;
    stage.sequel = "";
    game->type->draw(game->state, &stage);
}

typedef struct {
    void *context;

    /* Fills in what it could read even when it returns false. */
    bool (*load_scores)(void *context, Scores *scores, Message *why);

    /* Returns the place taken, 0 for none, or -1 if it could not be saved. */
    int (*save_score)(void *context, Result result, const PlayerName *name, Message *why);

    bool (*list_rooms)(void *context, RoomList *list, Message *why);
    bool (*join_room)(void *context, const char *name, Running *game, Message *why);
} Services;

#endif
