/* Measures a login through real OpenSSH: updates at the player's terminal, and backlog at the
 * relay, where the client's pings count too. */
#ifndef CAROM_BENCH_SSH_READING_H
#define CAROM_BENCH_SSH_READING_H

#include "login.h"

enum { FREEZE_MS = 250 }; /* a gap between updates, or a lag, that a player notices */

/* An update is a burst that draws, so frames that arrive together are one. Backlog is how long a
 * segment takes to be sent, queue included; the link's delay and jitter are on top of it. */
typedef struct {
    double updates_per_second;
    double longest_gap_ms;
    double frozen_percent; /* of the time, in gaps longer than FREEZE_MS */
    double backlog_p95_ms;
    double link_percent;
    double sending_p95_ms; /* of one update */

    /* Until the backlog is within that and FREEZE_MS for good; INFINITY if it is not by the end. */
    double catch_up_seconds;
} SshReading;

/* Covers the time from `start` to now, in which the link's rate must not have changed. */
SshReading ssh_read(const Login *login, double start);

#endif
