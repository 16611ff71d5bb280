#include "channel.h"

#include "carom/os/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

Channel channel_open(int socket)
{
    fcntl(socket, F_SETFL, O_NONBLOCK);
    return (Channel){.socket = socket};
}

void channel_close(Channel *channel)
{
    if (channel->socket >= 0) {
        close(channel->socket);
    }
    channel->socket = -1;
}

static void consume(uint8_t *box, size_t *length, size_t count)
{
    *length -= count;
    memmove(box, box + count, *length);
}

static bool flush(Channel *channel)
{
    if (channel->outbox_length > 0) {
        const ssize_t sent =
            send(channel->socket, channel->outbox, channel->outbox_length, MSG_NOSIGNAL);
        consume(channel->outbox, &channel->outbox_length, sent > 0 ? (size_t)sent : 0);
    }
    return channel->outbox_length == 0;
}

bool channel_send(Channel *channel, const Note *note)
{
    if (!flush(channel)) {
        return false;
    }
    channel->outbox_length = note_write(note, channel->outbox);
    return flush(channel);
}

ReadResult channel_receive(Channel *channel, Note *note)
{
    for (;;) {
        size_t used = 0;
        const ReadResult result = note_read(channel->inbox, channel->inbox_length, note, &used);
        if (result != READ_INCOMPLETE) {
            consume(channel->inbox, &channel->inbox_length, result == READ_OK ? used : 0);
            return result;
        }
        const ssize_t count = recv(channel->socket, channel->inbox + channel->inbox_length,
                                   sizeof channel->inbox - channel->inbox_length, 0);
        if (count <= 0) {
            return count < 0 && (errno == EAGAIN || errno == EINTR) ? READ_INCOMPLETE
                                                                    : READ_MALFORMED;
        }
        channel->inbox_length += (size_t)count;
    }
}

ReadResult channel_ask(Channel *channel, Note *note, double patience)
{
    const double deadline = clock_now() + patience;
    channel_send(channel, note);
    ReadResult result = READ_INCOMPLETE;
    while (result == READ_INCOMPLETE && clock_now() < deadline) {
        poll(&(struct pollfd){.fd = channel->socket, .events = POLLIN}, 1,
             1 + (int)fmax(0, (deadline - clock_now()) * 1000));
        result = channel_receive(channel, note);
    }
    return result;
}
