/* Bytes over a socket, without ever blocking. */
#ifndef CAROM_LOBBY_CHANNEL_H
#define CAROM_LOBBY_CHANNEL_H

#include "carom/base/bytes.h"

#include <stdbool.h>

/* Reads until the inbox holds `limit` bytes. Returns false if the other end has closed. */
bool channel_receive(int socket, Bytes *inbox, size_t limit);

/* Leaves in the outbox what the socket does not take. */
void channel_send(int socket, Bytes *outbox);

#endif
