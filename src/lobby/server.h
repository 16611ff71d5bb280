/* The process in which a room's referee runs. */
#ifndef CAROM_LOBBY_SERVER_H
#define CAROM_LOBBY_SERVER_H

#include "carom/room/room.h"

/* Forks a referee for the room, to serve the listening socket, which is `file` in the working
 * directory. It belongs to no terminal, and ends when the room is empty, or a minute later if there
 * is something to come back to. The first visitor must have connected already. */
bool server_spawn(int listener, const char *file, const Room *room);

#endif
