/* A terminal's copy of a room, kept up by replaying what the referee sends. It does no I/O. */
#ifndef CAROM_ROOM_REPLICA_H
#define CAROM_ROOM_REPLICA_H

#include "carom/base/room_name.h"
#include "carom/room/room.h"

typedef struct {
    RoomName name;
    Ticket ticket;
    Mailbox mailbox;
    Room room;
    bool admitted;  /* over the present connection */
    bool caught_up; /* with the match, at least once */
    bool present;   /* the player can see the game */
    Control sent;
    Message fault; /* why it cannot go on; empty while it can */
} Replica;

Replica *replica_create(RoomName name, const Ticket *ticket);

/* Takes NULL too. */
void replica_destroy(Replica *replica);

/* Starts a connection. The room stays as it was until the referee says otherwise. */
void replica_greet(Replica *replica);

/* Replays a bounded part of the inbox, and returns whether there was anything to replay. */
bool replica_advance(Replica *replica);

/* Gives up, for a reason that follows the words "room NAME". */
void replica_fail(Replica *replica, const char *reason);

/* NULL until the referee has listed this terminal. */
const Member *replica_self(const Replica *replica);
Seat replica_seat(const Replica *replica);

/* These write to the outbox. */
void replica_move(Replica *replica, Move move);
void replica_request(Replica *replica, Request request);
void replica_say(Replica *replica, const char *text);
void replica_heartbeat(Replica *replica);
void replica_set_present(Replica *replica, bool present);

#endif
