/* Measures a program from outside, as the player at the far end of its link meets it. */
#ifndef CAROM_BENCH_PROBE_H
#define CAROM_BENCH_PROBE_H

#include "pty_harness.h"

/* An update is a burst of output that draws. Backlog is its age on arrival, less the link's own
 * delay. What cannot be measured on this system is NAN. */
typedef struct {
    double updates_per_second;
    double updates_per_moving_second; /* leaving out rests as long as the one before a serve */
    double bytes_per_update, bytes_per_second;
    double writes_per_update; /* every write(2), not only those to the terminal */
    double backlog_p95_ms;
    double sending_p95_ms; /* of one update */
    double link_percent;
    double cpu_percent;
    double wakeups_per_second;
    double peak_mib;
} Reading;

typedef struct {
    Pty *pty; /* NULL for a program that is not installed, whose reading is all NAN */
    PtyLink link;
    PtyUsage before;
    Reading reading;
} Probe;

Probe probe_open(PtySetup setup);

/* Reads all of these over the same stretch of time. */
void probes_measure(Probe *probes, size_t count, double seconds);

/* The same, calling `player` all the while to press keys. It must return false. */
void probes_measure_while(Probe *probes, size_t count, double seconds, PtyCondition *player);

/* Waits for the text. If it does not come, nothing can be measured, and the benchmark ends. */
void require_text(Pty *pty, const char *text);

#endif
