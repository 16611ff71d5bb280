/* A model of the link to the terminal, learnt from the replies to queries. It is pure. */
#ifndef CAROM_TERM_LINK_H
#define CAROM_TERM_LINK_H

#include <stdbool.h>
#include <stddef.h>

enum {
    PACKET_OVERHEAD = 88, /* bytes of SSH and TCP/IP round each write */
    MAX_PACKETS = 256,
};

typedef struct {
    double sent;
    double bytes;
    double done; /* when the link is expected to have finished sending it */
    bool asks;   /* it ends in a query */
} Packet;

/* Replies that have all been late, one after another. */
typedef struct {
    int count;
    double began;
    double bytes; /* acknowledged since the first of them */
    double least_lateness;
    bool growing;
} LateRun;

typedef struct {
    double delay;     /* the best round trip, less its sending time */
    double excess;    /* further delay that has come to stay */
    double byte_time; /* seconds */

    Packet packets[MAX_PACKETS]; /* not yet acknowledged, oldest first */
    int packet_count;
    double clear_at; /* when the link is expected to be idle */

    int replies;
    Packet first;
    double first_delay, least_byte_time, settling_until;
    LateRun late;
} Link;

void link_init(Link *link);
void link_sent(Link *link, double now, size_t bytes, bool asks);

/* A reply to the oldest query. */
void link_replied(Link *link, double now);

/* Takes everything sent as delivered, and keeps what has been learnt. */
void link_forget(Link *link, double now);

/* When the oldest query should be answered, or INFINITY if there is none. */
double link_reply_due(const Link *link);

/* Whether it has timed both a bare query and a picture. */
bool link_is_measured(const Link *link);

#endif
