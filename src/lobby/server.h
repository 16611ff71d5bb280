/* The process in which a room's referee runs. */
#ifndef CAROM_LOBBY_SERVER_H
#define CAROM_LOBBY_SERVER_H

#include "carom/room/room.h"

/* Forks a referee for the room, to serve the listening socket, which is `file` in the working
 * directory. It belongs to no terminal, and ends once the room has been empty for a minute. */
bool server_spawn(int listener, const char *file, const Room *room);

#endif
