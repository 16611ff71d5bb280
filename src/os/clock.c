#include "carom/os/clock.h"

#include "carom/base/maths.h"

#include <sys/resource.h>

static double cpu_of(int who)
{
    struct rusage usage = {0};
    getrusage(who, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
}

double clock_cpu(void)
{
    return cpu_of(RUSAGE_SELF) + cpu_of(RUSAGE_CHILDREN);
}

struct timespec clock_span(double seconds)
{
    const double limited = clamp(seconds, 0, 1e7);
    const time_t whole = (time_t)limited;
    return (struct timespec){.tv_sec = whole, .tv_nsec = (long)((limited - (double)whole) * 1e9)};
}

int clock_milliseconds(double seconds)
{
    return (int)ceil(clamp(seconds, 0, 1e6) * 1000);
}

void clock_sleep(double seconds)
{
    const struct timespec span = clock_span(seconds);
    if (seconds > 0) {
        nanosleep(&span, NULL);
    }
}

int clock_timeout(double deadline)
{
    const double longest = 3600;
    return (int)ceil(fmin(fmax(deadline - clock_now(), 0), longest) * 1000);
}
