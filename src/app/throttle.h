/* Shares out a capped CPU: frames thin out first, then time slows, and keys wait last.
 * It is pure: time and CPU time, both in seconds, are arguments. */
#ifndef CAROM_APP_THROTTLE_H
#define CAROM_APP_THROTTLE_H

#include "carom/base/bucket.h"

typedef struct {
    Bucket bucket;
    double frame_owed_at, tick_owed_at;
} Throttle;

/* The share is of one core, or INFINITY. */
Throttle throttle_at(double share);

/* `cpu` is the total so far. The second says that all since the last charge went on one frame. */
void throttle_charge(Throttle *throttle, double cpu, double now);
void throttle_charge_frame(Throttle *throttle, double cpu, double now);

void throttle_note_tick(Throttle *throttle, double now);

/* The earliest times for a frame, for a tick, and for anything at all. */
double throttle_next_frame(const Throttle *throttle);
double throttle_next_tick(const Throttle *throttle);
double throttle_next_work(const Throttle *throttle);

/* How much CPU time ticks, or keys, may take now. */
double throttle_tick_allowance(const Throttle *throttle, double now);
double throttle_key_allowance(const Throttle *throttle, double now);

#endif
