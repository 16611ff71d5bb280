#include "relay.h"

#include "carom/base/memory.h"
#include "carom/base/random.h"
#include "carom/os/clock.h"
#include "loopback.h"
#include "system.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <unistd.h>

/* Seconds until a full socket is tried again. A peer that is reading empties it sooner. */
static const double retry_interval = 0.001;
static const double longest_sleep = 1;

typedef struct Packet {
    struct Packet *next;
    double due;
    size_t length, offset; /* a length of 0 is the end of the stream */
    char bytes[];
} Packet;

typedef struct {
    int from, to;
    bool ended; /* nothing more will come from `from` */
    Packet *first, *last;
} Direction;

enum { DOWN, UP, DIRECTIONS };

struct Relay {
    int port, server_port;
    int listener;
    int stop[2]; /* a pipe, on which a byte ends the thread */
    pthread_t thread;

    /* The thread's own. */
    Direction directions[DIRECTIONS];
    Random random;
    double busy_until;

    pthread_mutex_t lock; /* of the rest */
    RelayLink link;
    RelaySegment *segments;
    size_t segment_count, segment_capacity;
};

/* Queues a segment for the rate, and returns when it will have been sent. */
static double take_turn(Relay *relay, size_t length, double now)
{
    const size_t bytes = length + RELAY_SEGMENT_OVERHEAD;
    const double rate = relay->link.kbit * BYTES_PER_KBIT;
    relay->busy_until = fmax(now, relay->busy_until) + (rate > 0 ? (double)bytes / rate : 0);
    if (relay->segment_count == relay->segment_capacity) {
        relay->segment_capacity = 2 * relay->segment_capacity + 64;
        relay->segments =
            memory_resize(relay->segments, relay->segment_capacity, sizeof(RelaySegment));
    }
    relay->segments[relay->segment_count++] = (RelaySegment){now, relay->busy_until, bytes};
    return relay->busy_until;
}

static void receive(Relay *relay, Direction *direction)
{
    Packet *packet = memory_new(1, sizeof *packet + RELAY_SEGMENT_BYTES);
    const ssize_t count = read(direction->from, packet->bytes, RELAY_SEGMENT_BYTES);
    direction->ended = count <= 0;
    packet->length = direction->ended ? 0 : (size_t)count;

    const double now = clock_now();
    pthread_mutex_lock(&relay->lock);
    const RelayLink link = relay->link;
    const bool limited = direction == &relay->directions[DOWN];
    const double sent = limited ? take_turn(relay, packet->length, now) : now;
    pthread_mutex_unlock(&relay->lock);
    packet->due = sent + link.round_trip / 2 + random_between(&relay->random, 0, link.jitter);

    *(direction->first ? &direction->last->next : &direction->first) = packet;
    direction->last = packet;
}

static void drop_first(Direction *direction)
{
    Packet *packet = direction->first;
    direction->first = packet->next;
    free(packet);
}

static bool is_ready(int fd, fd_set *set)
{
    return FD_ISSET(fd, set);
}

/* Returns when there is more to deliver. */
static double deliver(Direction *direction)
{
    while (direction->first && direction->first->due <= clock_now()) {
        Packet *packet = direction->first;
        const ssize_t count = packet->length == 0
                                  ? shutdown(direction->to, SHUT_WR)
                                  : send(direction->to, packet->bytes + packet->offset,
                                         packet->length - packet->offset, MSG_NOSIGNAL);
        if (count < 0 && errno == EAGAIN) {
            return clock_now() + retry_interval;
        }
        packet->offset += count > 0 ? (size_t)count : 0;
        if (count < 0 || packet->offset == packet->length) {
            drop_first(direction);
        }
    }
    return direction->first ? direction->first->due : INFINITY;
}

static int prepare_socket(int fd)
{
    system_require(fd >= 0 && fd < FD_SETSIZE, "connecting the relay");
    fcntl(fd, F_SETFD, FD_CLOEXEC);
    fcntl(fd, F_SETFL, O_NONBLOCK);
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    return fd;
}

static void connect_both_ends(Relay *relay)
{
    const int client = prepare_socket(accept(relay->listener, NULL, NULL));
    const int server = prepare_socket(loopback_connect(relay->server_port));
    relay->directions[DOWN] = (Direction){.from = server, .to = client};
    relay->directions[UP] = (Direction){.from = client, .to = server};
}

static bool is_connected(const Relay *relay)
{
    return relay->directions[DOWN].from >= 0;
}

/* Delivers what is due, and sleeps until more is, or something can be read. */
static fd_set deliver_and_wait(Relay *relay)
{
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(relay->stop[0], &readable);
    if (!is_connected(relay)) {
        FD_SET(relay->listener, &readable);
    }
    double wake = clock_now() + longest_sleep;
    for (int i = 0; i < DIRECTIONS; i++) {
        wake = fmin(wake, deliver(&relay->directions[i]));
        if (!relay->directions[i].ended) {
            FD_SET(relay->directions[i].from, &readable);
        }
    }
    /* poll would round every delay up to a millisecond. */
    const struct timespec timeout = clock_span(wake - clock_now());
    if (pselect(FD_SETSIZE, &readable, NULL, NULL, &timeout, NULL) < 0) {
        FD_ZERO(&readable);
    }
    return readable;
}

static void *carry(void *context)
{
    Relay *relay = context;
    for (;;) {
        fd_set readable = deliver_and_wait(relay);
        if (is_ready(relay->stop[0], &readable)) {
            return NULL;
        }
        for (int i = 0; i < DIRECTIONS; i++) {
            Direction *direction = &relay->directions[i];
            if (!direction->ended && is_ready(direction->from, &readable)) {
                receive(relay, direction);
            }
        }
        if (is_ready(relay->listener, &readable)) {
            connect_both_ends(relay);
        }
    }
}

Relay *relay_open(int server_port, uint64_t seed)
{
    Relay *relay = memory_new(1, sizeof *relay);
    relay->server_port = server_port;
    relay->random = random_seeded(seed);
    relay->listener = loopback_listen(&relay->port);
    for (int i = 0; i < DIRECTIONS; i++) {
        relay->directions[i] = (Direction){.from = -1, .to = -1, .ended = true};
    }
    system_require(pipe(relay->stop) == 0, "pipe");
    system_require(relay->listener < FD_SETSIZE && relay->stop[0] < FD_SETSIZE, "too many relays");
    fcntl(relay->stop[0], F_SETFD, FD_CLOEXEC);
    fcntl(relay->stop[1], F_SETFD, FD_CLOEXEC);
    pthread_mutex_init(&relay->lock, NULL);
    errno = pthread_create(&relay->thread, NULL, carry, relay);
    system_require(errno == 0, "pthread_create");
    return relay;
}

void relay_close(Relay *relay)
{
    system_require(write(relay->stop[1], "", 1) == 1, "stopping the relay");
    pthread_join(relay->thread, NULL);
    for (int i = 0; i < DIRECTIONS; i++) {
        while (relay->directions[i].first) {
            drop_first(&relay->directions[i]);
        }
        if (is_connected(relay)) {
            close(relay->directions[i].from);
        }
    }
    close(relay->listener);
    close(relay->stop[0]);
    close(relay->stop[1]);
    pthread_mutex_destroy(&relay->lock);
    free(relay->segments);
    free(relay);
}

int relay_port(const Relay *relay)
{
    return relay->port;
}

void relay_set_link(Relay *relay, RelayLink link)
{
    pthread_mutex_lock(&relay->lock);
    relay->link = link;
    pthread_mutex_unlock(&relay->lock);
}

RelaySegment *relay_segments(Relay *relay, size_t *count)
{
    pthread_mutex_lock(&relay->lock);
    *count = relay->segment_count;
    RelaySegment *copy = memory_new(*count + 1, sizeof *copy);
    if (*count > 0) {
        memcpy(copy, relay->segments, *count * sizeof *copy);
    }
    pthread_mutex_unlock(&relay->lock);
    return copy;
}
