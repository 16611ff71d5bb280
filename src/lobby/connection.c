#include "carom/lobby/connection.h"

#include "carom/os/clock.h"
#include "channel.h"

#include <unistd.h>

/* In seconds. */
static const double answer_patience = 3;
static const double heartbeat_spacing = 0.2;
static const double longest_replay = 0.03; /* before keys are read again */

/* Five seconds' worth. They are counted, since time also passes while this process is stopped. */
enum { MOST_UNANSWERED = 25 };

Connection connection_open(int socket, Replica *replica, double now)
{
    replica_greet(replica);
    channel_send(socket, &replica->mailbox.outbox);
    return (Connection){
        .socket = socket, .opened_at = now, .next_heartbeat = now + heartbeat_spacing};
}

void connection_close(Connection *connection)
{
    if (connection->socket >= 0) {
        close(connection->socket);
    }
    connection->socket = -1;
}

bool connection_receive(Connection *connection, Replica *replica, double now)
{
    Bytes *inbox = &replica->mailbox.inbox;
    bool news = false;
    connection->behind = connection->socket >= 0;
    while (connection->behind && (!news || clock_now() < now + longest_replay)) {
        const bool open = channel_receive(connection->socket, inbox, LONGEST_PACKET);
        connection->behind = replica_advance(replica);
        news |= connection->behind;
        if (!open && !connection->behind) {
            connection_close(connection);
        }
    }
    if (connection->socket >= 0 && !replica->admitted &&
        now >= connection->opened_at + answer_patience) {
        replica_fail(replica, "does not answer");
    }
    const Match *match = replica->room.match;
    if (news || !match || !match_needs_ticks(match)) {
        connection->unanswered = 0;
    } else if (connection->socket >= 0 && connection->unanswered >= MOST_UNANSWERED) {
        replica_fail(replica, "has stopped answering");
    }
    return news;
}

void connection_send(Connection *connection, Replica *replica, double now)
{
    if (connection->socket < 0) {
        return;
    }
    if (now >= connection->next_heartbeat) {
        replica_heartbeat(replica);
        connection->unanswered++;
        connection->next_heartbeat = now + heartbeat_spacing;
    }
    channel_send(connection->socket, &replica->mailbox.outbox);
}

double connection_deadline(const Connection *connection)
{
    if (connection->socket < 0) {
        return INFINITY;
    }
    return connection->behind ? 0 : connection->next_heartbeat;
}
