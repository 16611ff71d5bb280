/* A pacer that feeds a simulated link, as the loop does while a picture keeps changing.
 * Like sshd, the link takes any amount at once and delivers it at its own rate. */
#ifndef CAROM_TESTS_WIRE_H
#define CAROM_TESTS_WIRE_H

#include "carom/base/random.h"
#include "term/pacer.h"

enum { WIRE_WRITES = 1 << 14 };

/* All of it may be changed between runs. */
typedef struct {
    double kbit; /* 0 while nothing gets through */
    double round_trip;
    double jitter;     /* the most that is added to a reply's way back */
    Query ignores;     /* the queries that go unanswered */
    int least, most;   /* bytes in a frame, without its query */
    double lean_share; /* of those bytes that are left on a thin link; 0 for all */
    int first_picture; /* its bytes; 0 for an ordinary frame */
    double fps;        /* 0 for 60 */
} WireSetup;

typedef struct {
    double written, sent; /* `sent` is when its last byte left */
    double bytes;         /* with the packet's overhead */
    Query query;
    double replied; /* when the replies to its queries arrive */
} Write;

typedef struct {
    WireSetup setup;
    Pacer pacer;
    Random random;
    double now;
    Write writes[WIRE_WRITES];
    int write_count, sent_count, replied_count;
    double progress; /* bytes of the next write that have left */
    int thin_changes;
} Wire;

/* Of the frames in a run. Times are in seconds. */
typedef struct {
    int frames;
    double rate;    /* frames a second */
    double used;    /* the share of the time that the link was busy */
    double backlog; /* from writing a frame to its last byte leaving, 95th percentile */
    double usual_gap, longest_gap; /* between frames reaching the player */
    bool stalled;
} Traffic;

/* Released with free. */
Wire *wire_open(WireSetup setup, uint64_t seed);

Traffic wire_run(Wire *wire, double seconds);

/* Runs until all that has been written so far has left. */
void wire_drain(Wire *wire);

#endif
