/* A TCP relay on loopback that behaves as a slow or distant link. It carries one connection, on a
 * thread of its own. Times are those of clock_now. */
#ifndef REMOTE_RELAY_H
#define REMOTE_RELAY_H

#include <stddef.h>
#include <stdint.h>

enum {
    RELAY_SEGMENT_BYTES = 1400,  /* at most, within the usual MTU */
    RELAY_SEGMENT_OVERHEAD = 52, /* IPv4, and TCP with timestamps */
    BYTES_PER_KBIT = 125,
};

typedef struct {
    double kbit;       /* a second, towards the client; 0 is no limit */
    double round_trip; /* seconds */
    double jitter;     /* each way, a segment takes up to this much longer, but keeps its place */
} RelayLink;

/* The record of one segment on its way to the client. */
typedef struct {
    double queued;
    double sent;  /* when the rate has let its last byte through; as foreseen, if still to come */
    size_t bytes; /* with the overhead */
} RelaySegment;

typedef struct Relay Relay;

/* It starts with no limit and no delay. The seed decides the jitter. */
Relay *relay_open(int server_port, uint64_t seed);

/* Cuts the connection, and drops whatever is on its way. */
void relay_close(Relay *relay);

/* Where the client should connect. */
int relay_port(const Relay *relay);

/* Segments that are already queued keep their times. */
void relay_set_link(Relay *relay, RelayLink link);

/* A copy of every record so far, in order. Release it with free. */
RelaySegment *relay_segments(Relay *relay, size_t *count);

#endif
