/* The directory in which rooms are sockets, each named ROOM.UID. These calls may wait. */
#ifndef CAROM_LOBBY_LOBBY_H
#define CAROM_LOBBY_LOBBY_H

#include "carom/room/listing.h"
#include "carom/room/replica.h"

/* `shared` is the lobby's path, or NULL for the user's private one. */

/* An unconnected, non-blocking socket, or -1. */
int lobby_socket(void);

/* Connects the socket to the room's referee. If there is none, one is started from the replica. */
bool lobby_connect(const char *shared, const Replica *replica, int socket, Message *why);

/* Lists the rooms that answer, in order of name. The list may be half a second old. */
bool lobby_list(const char *shared, RoomList *list, Message *why);

#endif
