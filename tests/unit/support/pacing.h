/* The links that the pacer is tried on, and what counts as pacing one well. */
#ifndef CAROM_TESTS_PACING_H
#define CAROM_TESTS_PACING_H

#include "wire.h"

enum { SEEDS = 12, LOCAL_KBIT = 1000000, FAST_KBIT = 10000 };

/* Pong's frames, 150 ms away. */
extern const WireSetup pong;

/* Seed 0 has no jitter; the others have a busy machine's. */
Wire *open_wire(WireSetup setup, double kbit, int seed);

/* The same, past the first picture and the few round trips that measure the link. */
Wire *settled_wire(WireSetup setup, double kbit, int seed);

/* Hardly behind; near the full frame rate on an ample link, or else using most of the link. */
void expect_good_pace(Wire *wire);

#endif
