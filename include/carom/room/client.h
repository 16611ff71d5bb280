/* A terminal's place in a room. To the arcade it is one more game, of the type `room_game`. */
#ifndef CAROM_ROOM_CLIENT_H
#define CAROM_ROOM_CLIENT_H

#include "carom/games/game.h"

typedef struct RoomClient RoomClient;

typedef struct {
    const char *lobby; /* NULL for the private one */
    const char *room;
    PlayerName name;
    uint64_t seed; /* these two count only in an empty room */
    int points_to_win;
    RoomClient **holder; /* is kept pointing at the client for as long as it exists */
} RoomTicket;

/* It has no `create`, and cannot be traced. */
extern const GameType room_game;

RoomClient *room_join(const RoomTicket *ticket, Message *why);

/* Takes in what the referee has sent, and returns whether there was anything. */
bool room_receive(RoomClient *client);

/* Readable when there is something to receive; -1 if the room is lost. */
int room_descriptor(const RoomClient *client);

#endif
