/* Looks into a lobby from outside, and ends the referees that it holds. */
#ifndef REMOTE_REFEREES_H
#define REMOTE_REFEREES_H

#include "carom/room/protocol.h"
#include "line.h"

#include <sys/types.h>

/* Where the system allows, makes this process the parent of orphaned referees, so that their end
 * does not wait on an init that may never reap them. */
void referees_adopt(void);

/* Ends every referee in the lobby, once its players have gone. One whose process cannot be told
 * is left to go by itself. */
void referees_end(const char *lobby);

/* How many sockets the lobby has for a room, whose name may be a pattern. */
size_t room_socket_count(const char *lobby, const char *room);

/* The socket that this user's referee would have. */
Line room_socket_path(const char *lobby, const char *room);

/* These return a blocking socket, or -1. */
int socket_connected_to(const char *path);
int socket_listening_at(const char *path);

typedef struct {
    bool answered;
    Summary summary;
    pid_t referee; /* 0 where the system does not say who is at the other end of a socket */
} Sighting;

Sighting room_peek(const char *lobby, const char *room);

/* A PtyCondition on a pid_t. */
bool process_is_gone(void *pid);

#endif
