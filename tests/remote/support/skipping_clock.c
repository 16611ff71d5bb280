/* The clock of carom-skipping, a build that is never installed. It is ahead by a second for each
 * byte of $HOME/SKIPPED_FILE, so a test moves all its players and their referee at one instant. */
#include "carom/os/clock.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

double clock_now(void)
{
    static char path[PATH_MAX]; /* set by the first call, which is not a signal handler's */
    if (!path[0]) {
        const char *home = getenv("HOME");
        snprintf(path, sizeof path, "%s/" SKIPPED_FILE, home ? home : "");
    }
    struct stat file;
    const double skipped = stat(path, &file) == 0 ? (double)file.st_size : 0;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return skipped + (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
