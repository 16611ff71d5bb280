#include "wire.h"

#include "carom/base/maths.h"
#include "carom/base/memory.h"
#include "check.h"

#include <stdlib.h>

enum { GREETING_BYTES = 60, OVERHEAD_BYTES = 88 };

/* As in the loop. */
static const double greeting_lead = 0.005;
static const double longest_wait = 0.05;

static double bytes_per_second(const Wire *wire)
{
    return wire->setup.kbit * 125;
}

static void write_out(Wire *wire, int bytes, Query query)
{
    assert_true(wire->write_count < WIRE_WRITES);
    wire->writes[wire->write_count++] = (Write){
        .written = wire->now, .sent = INFINITY, .bytes = bytes + OVERHEAD_BYTES, .query = query};
}

Wire *wire_open(WireSetup setup, uint64_t seed)
{
    Wire *wire = memory_new(1, sizeof *wire);
    wire->setup = setup;
    wire->random = random_seeded(seed);
    pacer_init(&wire->pacer, setup.fps > 0 ? setup.fps : 60, 0, GREETING_BYTES);
    write_out(wire, GREETING_BYTES, QUERY_BOTH);
    return wire;
}

static void write_frame(Wire *wire)
{
    const WireSetup *setup = &wire->setup;
    const bool thin = wire->pacer.thin;
    int bytes = random_int(&wire->random, setup->least, setup->most);
    if (wire->write_count == 1 && setup->first_picture > 0) {
        bytes = setup->first_picture;
    } else if (thin && setup->lean_share > 0) {
        bytes = round_to_int(bytes * setup->lean_share);
    }
    const Query query = pacer_frame(&wire->pacer, wire->now, wire->now, (size_t)bytes);
    bytes += (query & QUERY_STATUS ? 4 : 0) + (query & QUERY_ATTRIBUTES ? 3 : 0);
    write_out(wire, bytes, query);
    wire->thin_changes += wire->pacer.thin != thin;
}

static void finish_sending(Wire *wire)
{
    Write *write = &wire->writes[wire->sent_count++];
    write->sent = wire->now;
    write->query &= ~wire->setup.ignores;
    write->replied = wire->now + wire->setup.round_trip +
                     random_between(&wire->random, 0, 1) * wire->setup.jitter;
    wire->progress = 0;
}

static void reply(Wire *wire)
{
    const Query query = wire->writes[wire->replied_count++].query;
    if (query & QUERY_STATUS) {
        pacer_replied(&wire->pacer, QUERY_STATUS, wire->now);
    }
    if (query & QUERY_ATTRIBUTES) {
        pacer_replied(&wire->pacer, QUERY_ATTRIBUTES, wire->now);
    }
}

/* Moves on to the next thing that happens, or to `until`. */
static void advance(Wire *wire, double until)
{
    const bool busy = wire->sent_count < wire->write_count && wire->setup.kbit > 0;
    const double left = wire->writes[wire->sent_count].bytes - wire->progress;
    const double sent = busy ? wire->now + left / bytes_per_second(wire) : INFINITY;
    const double replied = wire->replied_count < wire->sent_count
                               ? wire->writes[wire->replied_count].replied
                               : INFINITY;
    const double frame = fmax(greeting_lead, pacer_next_frame(&wire->pacer, wire->now, false));
    const double next = fmax(
        wire->now, fmin(fmin(sent, replied), fmin(frame, fmin(until, wire->now + longest_wait))));

    wire->progress += busy ? (next - wire->now) * bytes_per_second(wire) : 0;
    wire->now = next;
    if (sent <= next) {
        finish_sending(wire);
    } else if (replied <= next) {
        reply(wire);
    } else if (frame <= next && pacer_next_frame(&wire->pacer, next, false) <= next) {
        write_frame(wire);
    }
}

void wire_drain(Wire *wire)
{
    for (const int written = wire->write_count; wire->sent_count < written;) {
        advance(wire, INFINITY);
    }
}

static int compare_reals(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double percentile(double *values, int count, double share)
{
    qsort(values, (size_t)count, sizeof *values, compare_reals);
    return count > 0 ? values[min_int(count - 1, (int)(share * count))] : NAN;
}

/* Takes the times from the writes that left in this run. */
static void measure_times(const Wire *wire, int first, Traffic *traffic)
{
    const int count = wire->sent_count - first;
    double *backlogs = memory_new(2 * (size_t)count + 1, sizeof *backlogs);
    double *gaps = backlogs + count;
    for (int i = 0; i < count; i++) {
        const Write *write = &wire->writes[first + i];
        const double previous = first + i > 0 ? write[-1].sent : 0;
        backlogs[i] = write->sent - write->written;
        gaps[i] = write->sent - previous;
    }
    traffic->backlog = percentile(backlogs, count, 0.95);
    traffic->usual_gap = percentile(gaps, count, 0.5);
    traffic->longest_gap = percentile(gaps, count, 1);
    free(backlogs);
}

Traffic wire_run(Wire *wire, double seconds)
{
    const int first_written = wire->write_count;
    const int first_sent = wire->sent_count;
    Traffic traffic = {0};
    for (const double until = wire->now + seconds; wire->now < until;) {
        const double before = wire->now;
        const bool busy = wire->sent_count < wire->write_count;
        advance(wire, until);
        traffic.used += busy ? (wire->now - before) / seconds : 0;
        traffic.stalled |= pacer_is_stalled(&wire->pacer, wire->now);
    }
    traffic.frames = wire->write_count - first_written;
    traffic.rate = traffic.frames / seconds;
    measure_times(wire, first_sent, &traffic);
    return traffic;
}
