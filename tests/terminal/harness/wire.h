/* One direction of the simulated link. It takes the time as an argument. */
#ifndef PTY_WIRE_H
#define PTY_WIRE_H

#include "pty_harness.h"

typedef struct Parcel {
    struct Parcel *next;
    double cost;           /* bytes still to be sent at `begins`, with any overhead */
    double begins, ends;   /* its turn on the wire */
    double due;            /* at the far end */
    size_t burst;          /* which one it is part of */
    size_t length, offset; /* of `bytes`, and of those not yet taken */
    char bytes[];
} Parcel;

/* Starts zeroed, as a link without limit or delay. */
typedef struct {
    PtyLink link;
    Parcel *first, *last;
    size_t queued; /* bytes */
    double last_written;
    PtyBurst *bursts;
    size_t burst_count, burst_capacity;
} Wire;

void wire_finish(Wire *wire);
void wire_set_link(Wire *wire, PtyLink link, double now);
void wire_put(Wire *wire, const char *bytes, size_t length, double now);

/* When the first parcel arrives, or INFINITY. */
double wire_due(const Wire *wire);

/* Takes that many bytes off the first parcel. */
void wire_take(Wire *wire, size_t count);

#endif
