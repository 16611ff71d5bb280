/* A pacer that feeds a simulated SSH connection, as the loop does while a picture keeps changing.
 * Like sshd, the link takes any amount at once and delivers it at its own rate. */
#ifndef CAROM_TESTS_WIRE_H
#define CAROM_TESTS_WIRE_H

#include "carom/base/random.h"
#include "term/pacer.h"

enum { WIRE_PACKETS = 1 << 15 };

/* All of it may be changed between runs. */
typedef struct {
    double kbit; /* 0 while nothing gets through */
    double round_trip;
    double jitter;     /* the most that a segment is delayed, each way; they stay in order */
    bool pings;        /* the client sends on a 20 ms tick, with a ping where it has no input */
    Query ignores;     /* the queries that go unanswered */
    int least, most;   /* bytes in a frame, without its query */
    double lean_share; /* of those bytes that are left on a thin link; 0 for all */
    int first_picture; /* its bytes; 0 for an ordinary frame */
    double fps;        /* 0 for 60 */
    double query_bytes, least_query_interval; /* 0 for a plain query */
} WireSetup;

typedef struct {
    double written, sent, shown; /* `sent` is when its last byte left */
    double bytes;                /* with the packet's overhead */
    Query query;
    bool draws;
} Packet;

/* What the client sends: replies, or else a ping. */
typedef struct {
    double arrives;
    Query replies;
} Upload;

typedef struct {
    WireSetup setup;
    Pacer pacer;
    Random random;
    double now;
    Packet packets[WIRE_PACKETS];
    int written, sent, shown; /* how many of them have been */
    double progress;          /* bytes of the next that have left */
    Upload uploads[WIRE_PACKETS];
    int uploaded, arrived;
    double next_tick, pings_until;
    int frames, thin_changes;
} Wire;

/* Of a run. Times are in seconds. */
typedef struct {
    int frames;
    double rate;    /* frames a second */
    double used;    /* the share of the time that the link was busy */
    double backlog; /* from writing a packet to its last byte leaving, 95th percentile */
    double usual_gap, longest_gap; /* between frames reaching the player */
    bool stalled;
} Traffic;

/* Released with free. */
Wire *wire_open(WireSetup setup, uint64_t seed);

Traffic wire_run(Wire *wire, double seconds);

/* Runs until all that has been written so far has left. */
void wire_drain(Wire *wire);

#endif
