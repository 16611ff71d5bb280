/* Monotonic time, in seconds. */
#ifndef CAROM_OS_CLOCK_H
#define CAROM_OS_CLOCK_H

#include <time.h>

/* Safe in a signal handler. */
double clock_now(void);

/* The CPU time of this process, and of the children that it has waited for. */
double clock_cpu(void);

/* Returns early for a signal. */
void clock_sleep(double seconds);

/* A negative time comes out as zero. */
struct timespec clock_span(double seconds);

/* A time-out for poll: rounded up, and not negative. */
int clock_milliseconds(double seconds);

/* For poll: the milliseconds until the deadline, rounded up. */
int clock_timeout(double deadline);

#endif
