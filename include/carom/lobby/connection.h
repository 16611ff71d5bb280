/* Carries a replica's packets to and from its referee, without ever blocking. */
#ifndef CAROM_LOBBY_CONNECTION_H
#define CAROM_LOBBY_CONNECTION_H

#include "carom/room/replica.h"

typedef struct {
    int socket; /* -1 while there is none */
    double opened_at, next_heartbeat;
    int unanswered; /* heartbeats sent since the last news of a match that should be moving */
    bool behind;    /* there is more to replay */
} Connection;

/* Takes over a socket that `lobby_connect` has connected. */
Connection connection_open(int socket, Replica *replica, double now);

void connection_close(Connection *connection);

/* Replays what has come, and returns whether there was anything. A hang-up closes the connection.
 */
bool connection_receive(Connection *connection, Replica *replica, double now);

void connection_send(Connection *connection, Replica *replica, double now);

/* When it must be served again, even if nothing comes. */
double connection_deadline(const Connection *connection);

#endif
