/* The referee's rules: who sits where, when the match waits, and when the next begins. */
#ifndef CAROM_ROOM_SEATING_H
#define CAROM_ROOM_SEATING_H

#include "carom/room/room.h"

typedef struct {
    Room room;
    double now;
    double attended_at[MAX_SEATS];
    Seats awaited;              /* by the match, when last settled */
    double absences[MAX_SEATS]; /* seconds that it has waited, up to the last return */
    Identity last_seated[MAX_SEATS];
    double ended_at; /* of the match, during the interval */
} Seating;

/* Takes over the room of a referee that has died, and keeps each seat for its player. */
Seating seating_start(Room room, double now);

/* Returns false with the reason, which follows the words "room NAME". */
bool seating_arrive(Seating *seating, const Identity *identity, const Ticket *ticket, Message *why);

/* One who leaves on purpose gives up the seat. */
void seating_depart(Seating *seating, const Member *member, bool on_purpose);

/* Gives a member who queues a silent seat that is in the same account and name, if there is one. */
void seating_claim(Seating *seating, Member *member);

void seating_request(Seating *seating, Member *member, Request request);

/* Lets a player pause, resume or act, if that is allowed now. */
void seating_move(Seating *seating, const Member *member, Move move);

/* Brings about whatever follows from who is here, the state of the match, and the time. */
void seating_settle(Seating *seating);

#endif
