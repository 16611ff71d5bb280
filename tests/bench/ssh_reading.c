#include "ssh_reading.h"

#include "carom/base/memory.h"
#include "carom/os/clock.h"
#include "report.h"

#include <math.h>
#include <stdlib.h>

static void add_gap(SshReading *reading, double gap, double seconds)
{
    reading->longest_gap_ms = fmax(reading->longest_gap_ms, 1e3 * gap);
    reading->frozen_percent += 1e3 * gap > FREEZE_MS ? 100 * gap / seconds : 0;
}

static void read_updates(SshReading *reading, const Login *login, double start, double end)
{
    size_t count = 0;
    const PtyBurst *bursts = pty_bursts(login->pty, &count);
    double *sizes = memory_new(count + 1, sizeof *sizes);
    size_t updates = 0;
    double last = start;
    for (const PtyBurst *burst = bursts; burst < bursts + count; burst++) {
        if (burst->draws && burst->written >= start) {
            const size_t further_segments = burst->bytes / RELAY_SEGMENT_BYTES;
            sizes[updates++] = (double)(burst->bytes + PTY_BURST_OVERHEAD +
                                        further_segments * RELAY_SEGMENT_OVERHEAD);
            add_gap(reading, burst->written - last, end - start);
            last = burst->written;
        }
    }
    add_gap(reading, end - last, end - start);
    reading->updates_per_second = (double)updates / (end - start);
    reading->sending_p95_ms =
        1e3 * percentile(sizes, updates, 0.95) / (login->link.kbit * BYTES_PER_KBIT);
    free(sizes);
}

static void read_segments(SshReading *reading, const Login *login, double start, double end)
{
    size_t count = 0;
    RelaySegment *segments = relay_segments(login->relay, &count);
    double *backlogs = memory_new(count + 1, sizeof *backlogs);
    size_t measured = 0;
    const double rate = login->link.kbit * BYTES_PER_KBIT;
    double busy = 0;
    double behind_until = start;
    for (const RelaySegment *segment = segments; segment < segments + count; segment++) {
        if (segment->sent < start) {
            continue;
        }
        const double backlog_ms = 1e3 * (segment->sent - segment->queued);
        backlogs[measured++] = backlog_ms;
        const double begun = fmax(segment->queued, segment->sent - (double)segment->bytes / rate);
        busy += fmax(0, fmin(segment->sent, end) - fmax(begun, start));
        if (!(backlog_ms <= reading->sending_p95_ms + FREEZE_MS)) {
            behind_until = segment->sent;
        }
    }
    reading->backlog_p95_ms = percentile(backlogs, measured, 0.95);
    reading->link_percent = 100 * busy / (end - start);
    reading->catch_up_seconds = behind_until < end ? behind_until - start : INFINITY;
    free(backlogs);
    free(segments);
}

SshReading ssh_read(const Login *login, double start)
{
    SshReading reading = {0};
    const double end = clock_now();
    read_updates(&reading, login, start, end);
    read_segments(&reading, login, start, end);
    return reading;
}
