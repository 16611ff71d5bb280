#include "costs.h"

#include "line.h"
#include "pty_harness.h"
#include "relay.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

static const double kib_per_mib = 1024;

/* The sum of the numbers on the lines whose labels start so. */
static double sum_of(pid_t pid, const char *name, const char *label)
{
    FILE *file = fopen(line_of("/proc/%ld/%s", (long)pid, name).text, "r");
    if (!file) {
        return NAN;
    }
    double sum = 0;
    for (Line line; fgets(line.text, sizeof line.text, file);) {
        if (strncmp(line.text, label, strlen(label)) == 0) {
            sum += strtod(line.text + strcspn(line.text, " \t"), NULL);
        }
    }
    fclose(file);
    return sum;
}

void costs_add(Costs *costs, pid_t pid)
{
    PtyUsage usage;
    costs->cpu += pty_usage(pid, &usage) ? usage.cpu : NAN;
    costs->sent_bytes +=
        sum_of(pid, "io", "wchar:") + (double)usage.writes * RELAY_SEGMENT_OVERHEAD;
    costs->private_mib += sum_of(pid, "smaps_rollup", "Private_") / kib_per_mib;
    costs->weighted_mib += sum_of(pid, "smaps_rollup", "Pss:") / kib_per_mib;
}

pid_t parent_of(pid_t pid)
{
    return (pid_t)fmax(0, sum_of(pid, "status", "PPid:"));
}

void lower_priority(pid_t pid)
{
    enum { NICEST = 19 };
    if (pid <= 0 || setpriority(PRIO_PROCESS, (id_t)pid, NICEST) != 0) {
        return;
    }
    FILE *file = fopen(line_of("/proc/%ld/autogroup", (long)pid).text, "w");
    if (file) {
        fprintf(file, "%d", NICEST);
        fclose(file);
    }
}
