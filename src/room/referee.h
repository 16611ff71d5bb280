/* The process that owns a room's match. */
#ifndef CAROM_ROOM_REFEREE_H
#define CAROM_ROOM_REFEREE_H

#include "carom/room/table.h"

/* Forks a referee that serves the listening socket, which is `file` in the working directory.
 * It belongs to no terminal, and ends once the room has been empty for a minute. */
bool referee_spawn(int listener, const char *file, Table table);

#endif
