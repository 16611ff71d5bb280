/* This is alone in its file so that a test's build of carom can link another in its place. */
#include "carom/os/clock.h"

double clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
