/* A model of the link to the terminal, learnt from the replies to queries. It is pure: time is an
 * argument. docs/architecture.md explains the rule. */
#ifndef CAROM_TERM_LINK_H
#define CAROM_TERM_LINK_H

#include <stdbool.h>

enum { MAX_QUERIES = 256 };

/* Seconds. OpenSSH clients send input on a 20 ms tick, which delays replies by up to this much. */
#define CLIENT_TICK 0.025

/* A set of the two queries that terminals answer. */
typedef enum {
    QUERY_NONE = 0,
    QUERY_STATUS = 1,
    QUERY_ATTRIBUTES = 2,
    QUERY_BOTH = QUERY_STATUS | QUERY_ATTRIBUTES,
} Query;

/* Writes, up to one that ends in a query. */
typedef struct {
    double sent;      /* when the last of them was */
    double own_bytes; /* in the last */
    double bytes;     /* in all */
    Query query;
} Burst;

/* Replies that have all been late, one after another. */
typedef struct {
    bool is_open;
    double began, first_sent;
    double first_lateness, least_lateness;
    double bytes, busy; /* delivered since the first, and how long the link took over them */
    bool follows_drain; /* it began with the first reply that a drain should have made timely */
} LateRun;

/* A pause for a queue to empty. It is zeroed once a later packet shows whether it helped. */
typedef struct {
    double queue;         /* seconds */
    double doubted_delay; /* the part of that which had been taken for a longer way */
} Drain;

typedef struct {
    double byte_time; /* seconds */
    double base_rtt;  /* of a packet of `base_bytes`, with no queue; INFINITY before any reply */
    double base_bytes;
    double least_rtt;   /* of a packet of any size */
    double added_delay; /* to both of those, for lateness that a drain did not cure */
    bool is_measured;   /* a picture has been timed, as well as the greeting */

    double jitter;       /* how far lateness has lately fallen and risen again */
    double peak, trough; /* of lateness */

    Burst unanswered[MAX_QUERIES]; /* oldest first */
    int unanswered_count;
    Burst unasked;
    double answered_left_at; /* when the last answered burst is taken to have left the queue */
    double idle_at;          /* when all that has been sent will have */
    double replied_at;

    LateRun late;
    double worst_queue; /* seconds, since slow start began */
    double slowed_at;
    double drained_at;
    double delivered; /* bytes, since then */
    Drain drain;
} Link;

void link_init(Link *link);

/* The bytes include the packet's overhead. At most MAX_QUERIES may be unanswered. */
void link_sent(Link *link, double now, double bytes, Query query);

/* Takes a reply for the oldest query of its kind, and any before that as lost. `wants_more` says
 * that a higher rate would be of use. */
void link_replied(Link *link, Query query, double now, bool wants_more);

/* The same for a reply that may be to a later query, from which nothing can be learnt. */
void link_replied_untimed(Link *link, Query query, double now);

/* Takes everything sent as delivered, and keeps what has been learnt. */
void link_forget(Link *link, double now);

/* When the oldest query should be answered, or INFINITY if there is none or it is the first. */
double link_reply_due(const Link *link);

/* The round trip, less the time that the packet itself takes to send. */
double link_delay(const Link *link);

#endif
