/* How far one visitor has been told of the room. A slow one costs a position, not a queue. */
#ifndef CAROM_ROOM_FEED_H
#define CAROM_ROOM_FEED_H

#include "carom/room/room.h"

/* The roster as last made known. */
typedef struct {
    Bytes packet;
    unsigned serial;
} Bulletin;

/* Starts zeroed. */
typedef struct {
    unsigned bulletin, match, line;
    size_t logged; /* bytes */
    int tick;
} Feed;

/* Returns whether the roster had changed. */
bool bulletin_update(Bulletin *bulletin, Roster *roster);

bool feed_is_behind(const Feed *feed, const Room *room, const Bulletin *bulletin);

/* Adds a bounded part of what is new. `checksum` is the match's as it is now. */
void feed_fill(Feed *feed, const Room *room, const Bulletin *bulletin, uint32_t checksum,
               Bytes *outbox);

#endif
