/* Notes over a socket, without ever blocking. */
#ifndef CAROM_ROOM_CHANNEL_H
#define CAROM_ROOM_CHANNEL_H

#include "carom/room/protocol.h"

typedef struct {
    int socket;
    uint8_t inbox[4 * LONGEST_NOTE];
    size_t inbox_length;
    uint8_t outbox[LONGEST_NOTE]; /* the rest of a note that did not all go */
    size_t outbox_length;
} Channel;

Channel channel_open(int socket);
void channel_close(Channel *channel);

/* Returns false if the other end is not keeping up, in which case the note is dropped. */
bool channel_send(Channel *channel, const Note *note);

/* READ_INCOMPLETE means that nothing more has come, and READ_MALFORMED also a closed socket. */
ReadResult channel_receive(Channel *channel, Note *note);

/* Sends a note and waits for the first one back. */
ReadResult channel_ask(Channel *channel, Note *note, double patience);

#endif
