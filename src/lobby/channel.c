#include "channel.h"

#include <errno.h>
#include <sys/socket.h>

bool channel_receive(int socket, Bytes *inbox, size_t limit)
{
    if (inbox->length >= limit) {
        return true;
    }
    const size_t wanted = limit - inbox->length;
    const ssize_t count = recv(socket, bytes_reserve(inbox, wanted), wanted, 0);
    inbox->length += count > 0 ? (size_t)count : 0;
    return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

void channel_send(int socket, Bytes *outbox)
{
    if (outbox->length > 0) {
        const ssize_t sent = send(socket, outbox->data, outbox->length, MSG_NOSIGNAL);
        bytes_drop(outbox, sent > 0 ? (size_t)sent : 0);
    }
}
