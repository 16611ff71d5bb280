#include "probe.h"

#include "carom/base/memory.h"
#include "carom/os/clock.h"
#include "report.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const double bytes_per_kbit = 125;
static const double shortest_rest = 0.3;
static const double patience = 30;

static const Reading unmeasured = {NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN};

static _Noreturn void give_up(Pty *pty, const char *complaint)
{
    fprintf(stderr, "%s\nThe program %s.\n", pty_text(pty), complaint);
    exit(EXIT_FAILURE);
}

void require_text(Pty *pty, const char *text)
{
    if (!pty_wait_for_text(pty, text, patience)) {
        give_up(pty, "did not show what was expected");
    }
}

Probe probe_open(PtySetup setup)
{
    return (Probe){.pty = pty_open(setup), .link = setup.link};
}

typedef struct {
    double start, end;
} Window;

static void read_arrivals(Probe *probe, Window window)
{
    size_t count = 0;
    const PtyBurst *bursts = pty_bursts(probe->pty, &count);
    double updates = 0;
    double carried = 0;
    double resting = 0;
    double last = window.start;
    for (const PtyBurst *burst = bursts; burst < bursts + count; burst++) {
        if (burst->delivered < window.start || burst->delivered > window.end) {
            continue;
        }
        carried += (double)burst->bytes + PTY_BURST_OVERHEAD;
        if (burst->draws) {
            updates++;
            resting += burst->delivered - last >= shortest_rest ? burst->delivered - last : 0;
            last = burst->delivered;
        }
    }
    resting += window.end - last >= shortest_rest ? window.end - last : 0;
    const double seconds = window.end - window.start;
    Reading *reading = &probe->reading;
    reading->updates_per_second = updates / seconds;
    reading->updates_per_moving_second = updates / (seconds - resting);
    reading->link_percent = 100 * carried / seconds / (probe->link.kbit * bytes_per_kbit);
}

/* Returns the number of updates written. */
static size_t read_departures(Probe *probe, Window window)
{
    size_t count = 0;
    const PtyBurst *bursts = pty_bursts(probe->pty, &count);
    double *ages = memory_new(count + 1, sizeof *ages);
    double *sizes = memory_new(count + 1, sizeof *sizes);
    size_t updates = 0;
    double payload = 0;
    for (const PtyBurst *burst = bursts; burst < bursts + count; burst++) {
        if (burst->written >= window.start) {
            payload += (double)burst->bytes;
            ages[updates] = burst->delivered - burst->written;
            sizes[updates] = (double)burst->bytes + PTY_BURST_OVERHEAD;
            updates += burst->draws;
        }
    }
    Reading *reading = &probe->reading;
    reading->bytes_per_update = payload / (double)updates;
    reading->bytes_per_second = payload / (window.end - window.start);
    reading->backlog_p95_ms = 1e3 * (percentile(ages, updates, 0.95) - probe->link.round_trip / 2);
    reading->sending_p95_ms =
        1e3 * percentile(sizes, updates, 0.95) / (probe->link.kbit * bytes_per_kbit);
    free(ages);
    free(sizes);
    return updates;
}

static void read_probe(Probe *probe, Window window)
{
    if (!pty_is_running(probe->pty)) {
        give_up(probe->pty, "ended while it was being measured");
    }
    read_arrivals(probe, window);
    const size_t updates = read_departures(probe, window);
    const double seconds = window.end - window.start;
    PtyUsage after;
    if (pty_usage(pty_pid(probe->pty), &after)) {
        Reading *reading = &probe->reading;
        reading->writes_per_update =
            (double)(after.writes - probe->before.writes) / (double)updates;
        reading->cpu_percent = 100 * (after.cpu - probe->before.cpu) / seconds;
        reading->wakeups_per_second = (double)(after.wakeups - probe->before.wakeups) / seconds;
        reading->peak_mib = (double)after.peak_resident_kib / 1024;
    }
}

void probes_measure_while(Probe *probes, size_t count, double seconds, PtyCondition *player)
{
    for (Probe *probe = probes; probe < probes + count; probe++) {
        probe->reading = unmeasured;
        if (probe->pty) {
            pty_usage(pty_pid(probe->pty), &probe->before);
        }
    }
    Window window = {.start = clock_now()};
    pty_wait(player, NULL, seconds);
    window.end = clock_now();
    for (Probe *probe = probes; probe < probes + count; probe++) {
        if (probe->pty) {
            read_probe(probe, window);
        }
    }
}

static bool press_nothing(void *context)
{
    (void)context;
    return false;
}

void probes_measure(Probe *probes, size_t count, double seconds)
{
    probes_measure_while(probes, count, seconds, press_nothing);
}
