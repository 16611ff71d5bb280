/* The directory in which rooms are sockets, each named ROOM.UID. */
#ifndef CAROM_ROOM_LOBBY_H
#define CAROM_ROOM_LOBBY_H

#include "carom/room/table.h"

/* `shared` is the lobby's path, or NULL for the user's private one. */

/* Returns a socket connected to the room's referee, or -1. If there is no referee, one is started
 * with this table. */
int lobby_connect(const char *shared, const char *room, Table table, Message *why);

typedef struct {
    void (*take)(void *context, const char *room, const Table *table);
    void *context;
} RoomSink;

/* Reports the rooms that answer, in order of name. */
bool lobby_list(const char *shared, RoomSink sink, Message *why);

#endif
