/* What a referee and every terminal in its room each hold a copy of. */
#ifndef CAROM_ROOM_ROOM_H
#define CAROM_ROOM_ROOM_H

#include "carom/room/protocol.h"

enum { CHAT_LINES = 8 };

/* In bytes: hours of the busiest play. */
enum { LONGEST_LOG = 16 << 20 };

/* Starts zeroed. */
typedef struct {
    Roster roster;
    Match *match;     /* NULL until the first arrival */
    Bytes log;        /* the match's opening and its moves, as packets */
    unsigned matches; /* so far */
    ChatLine chat[CHAT_LINES];
    unsigned lines; /* so far; the last few are in `chat`, by their remainder */
} Room;

void room_finish(Room *room);

/* Replaces the match and its log. */
void room_begin(Room *room, const Opening *opening);

/* Makes the move at the present tick, and logs it. */
void room_move(Room *room, Move move);

void room_say(Room *room, const ChatLine *line);

/* Its player's label, or "Computer", or "(empty)". */
PlayerName room_seat_name(const Room *room, Seat seat);

/* The seats that the match cannot go on without, and whose players are not here. */
Seats room_awaited(const Room *room);

Summary room_summary(const Room *room);

#endif
