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

/* A late reply, and how many bytes its run had acknowledged by then. */
typedef struct {
    double time, lateness, bytes;
} LateReply;

/* Replies that have all been late, one after another. */
typedef struct {
    int count;
    double byte_time; /* as believed when it began */
    LateReply first, last;
    LateReply base;       /* from which lateness has grown by more than jitter explains */
    double peak_lateness; /* since then */
    double least_lateness, most_lateness;
} LateRun;

/* Steady lateness is a standing queue or a longer way. Emptying the link shows which. */
typedef enum {
    LINK_TRUSTED,
    LINK_SUSPECT, /* it should be emptied, and link_forget called */
    LINK_EMPTIED, /* and no reply has been on time since */
} LinkTrust;

/* A reply takes the delay, and the byte time for each byte queued up to its query. Packets of one
 * size show only the sum, so the model leans to a fast link: that error shows itself as a queue. */
typedef struct {
    double delay;     /* the best round trip, less its sending time */
    double byte_time; /* seconds */
    double noise;     /* how late replies have been getting, before coming right by themselves */

    Packet packets[MAX_PACKETS]; /* not yet acknowledged, oldest first */
    int packet_count;
    double clear_at; /* when the link is expected to be idle */

    int replies; /* counted up to two */
    double greeting_bytes;
    double large_bytes; /* in the largest of the recent packets */
    LateRun late;
    LinkTrust trust;
    LateRun suspect; /* the run that cost it that trust */

    /* The last time that the rate was measured: over how many bytes, and with what result. */
    double sample_bytes, sample_byte_time;

    /* Until then, and for so many replies, an early one shortens the delay instead. */
    double settling_until;
    int settling_replies;

    /* It goes no lower than the shortest that has been trusted, less a doubt that lapses. */
    double shortest_delay, doubt, doubt_until;
} Link;

void link_init(Link *link);
void link_sent(Link *link, double now, size_t bytes, bool asks);

/* A reply to the oldest query. */
void link_replied(Link *link, double now);

/* Takes everything sent as delivered, and keeps what has been learnt. */
void link_forget(Link *link, double now);

/* When the oldest query should be answered, or INFINITY if there is none. */
double link_reply_due(const Link *link);

/* How late a reply can be without it meaning anything. */
double link_jitter(const Link *link);

/* Whether it has timed both a bare query and a picture. */
bool link_is_measured(const Link *link);

#endif
