#include "system.h"

#include "carom/base/memory.h"
#include "pty_harness.h"

#include <errno.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void system_require(bool succeeded, const char *what)
{
    if (!succeeded) {
        fprintf(stderr, "pty harness: %s: %s\n", what, strerror(errno));
        exit(EXIT_FAILURE);
    }
}

char *pty_make_directory(void)
{
    /* Not under TMPDIR, which can be too long for the name of a socket. */
    static const char pattern[] = "/tmp/carom-test-XXXXXX";
    char *path = memory_new(sizeof pattern, 1);
    memcpy(path, pattern, sizeof pattern);
    system_require(mkdtemp(path) != NULL, pattern);
    return path;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    remove(path);
    return 0;
}

void pty_remove_directory(char *path)
{
    enum { OPEN_DIRECTORIES = 8 };
    nftw(path, remove_entry, OPEN_DIRECTORIES, FTW_DEPTH | FTW_PHYS);
    free(path);
}

/* The number after `label` at the start of a line of /proc/PID/FILE, or -1. */
static long long proc_number(pid_t pid, const char *file, const char *label)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "/proc/%ld/%s", (long)pid, file);
    FILE *stream = fopen(path, "r");
    if (!stream) {
        return -1;
    }
    long long number = -1;
    char line[256];
    while (number < 0 && fgets(line, sizeof line, stream)) {
        if (strncmp(line, label, strlen(label)) == 0) {
            number = strtoll(line + strlen(label), NULL, 10);
        }
    }
    fclose(stream);
    return number;
}

bool pty_usage(pid_t pid, PtyUsage *usage)
{
    *usage = (PtyUsage){
        .cpu = (double)proc_number(pid, "schedstat", "") / 1e9,
        .wakeups = (long)proc_number(pid, "status", "voluntary_ctxt_switches:"),
        .writes = (long)proc_number(pid, "io", "syscw:"),
        .resident_kib = (long)proc_number(pid, "status", "VmRSS:"),
        .peak_resident_kib = (long)proc_number(pid, "status", "VmHWM:"),
    };
    return usage->cpu >= 0 && usage->wakeups >= 0 && usage->writes >= 0 && usage->resident_kib >= 0;
}
