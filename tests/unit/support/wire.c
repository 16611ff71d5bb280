#include "wire.h"

#include "carom/base/maths.h"
#include "carom/base/memory.h"
#include "check.h"

#include <stdlib.h>

enum { GREETING_BYTES = 130, QUERY_BYTES = 4, SEGMENT_BYTES = 1400 };

/* As in the loop. */
static const double greeting_lead = 0.005;
static const double longest_wait = 0.05;

/* As in OpenSSH from 9.5. */
static const double client_tick = 0.02;
static const double pinging_time = 2;

static void write_out(Wire *wire, double bytes, Query query, bool draws)
{
    assert_true(wire->written < WIRE_PACKETS);
    wire->packets[wire->written++] =
        (Packet){wire->now, INFINITY, INFINITY, bytes + PACKET_OVERHEAD, query, draws};
}

Wire *wire_open(WireSetup setup, uint64_t seed)
{
    Wire *wire = memory_new(1, sizeof *wire);
    setup.query_bytes = fmax(setup.query_bytes, QUERY_BYTES);
    wire->setup = setup;
    wire->random = random_seeded(seed);
    const PacerSetup pacing = {setup.fps > 0 ? setup.fps : 60, setup.query_bytes,
                               setup.least_query_interval, GREETING_PATIENCE};
    pacer_init(&wire->pacer, pacing, 0, GREETING_BYTES);
    write_out(wire, GREETING_BYTES, QUERY_BOTH, false);
    return wire;
}

static void write_frame(Wire *wire)
{
    const WireSetup *setup = &wire->setup;
    const bool thin = wire->pacer.thin;
    int bytes = random_int(&wire->random, setup->least, setup->most);
    if (wire->frames++ == 0 && setup->first_picture > 0) {
        bytes = setup->first_picture;
    } else if (thin && setup->lean_share > 0) {
        bytes = round_to_int(bytes * setup->lean_share);
    }
    const Query query = pacer_frame(&wire->pacer, wire->now, wire->now, (size_t)bytes);
    write_out(wire, bytes + (query ? setup->query_bytes : 0), query, true);
    wire->thin_changes += wire->pacer.thin != thin;
}

/* When something that leaves now gets across, if it must follow what did so at `previous`. */
static double crossing(Wire *wire, double previous)
{
    const double jitter = random_between(&wire->random, 0, 1) * wire->setup.jitter;
    return fmax(previous, wire->now + wire->setup.round_trip / 2 + jitter);
}

static void finish_sending(Wire *wire)
{
    Packet *packet = &wire->packets[wire->sent];
    packet->sent = wire->now;
    packet->shown = wire->sent > 0 ? packet[-1].shown : 0;
    for (int left = (int)packet->bytes; left > 0; left -= SEGMENT_BYTES) {
        const double lead = fmax(0, left - SEGMENT_BYTES) / (wire->setup.kbit * 125);
        packet->shown = fmax(packet->shown, crossing(wire, 0) - lead);
    }
    wire->sent++;
    wire->progress = 0;
}

static void upload(Wire *wire, Query replies)
{
    assert_true(wire->uploaded < WIRE_PACKETS);
    const double previous = wire->uploaded > 0 ? wire->uploads[wire->uploaded - 1].arrives : 0;
    wire->uploads[wire->uploaded++] = (Upload){crossing(wire, previous), replies};
}

/* The terminal answers all that has reached it, and the client sends that or a ping. */
static void run_client(Wire *wire)
{
    const int before = wire->uploaded;
    for (; wire->shown < wire->sent && wire->packets[wire->shown].shown <= wire->now;
         wire->shown++) {
        const Query replies = wire->packets[wire->shown].query & ~wire->setup.ignores;
        if (replies != QUERY_NONE) {
            upload(wire, replies);
            wire->pings_until = wire->setup.pings ? wire->now + pinging_time : 0;
        }
    }
    if (wire->uploaded == before && wire->now < wire->pings_until) {
        upload(wire, QUERY_NONE);
    }
    wire->next_tick = wire->now + client_tick * random_between(&wire->random, 1, 1.1);
}

static void receive(Wire *wire)
{
    const Query replies = wire->uploads[wire->arrived++].replies;
    if (replies == QUERY_NONE) {
        write_out(wire, 0, QUERY_NONE, false);
    }
    if (replies & QUERY_STATUS) {
        pacer_replied(&wire->pacer, QUERY_STATUS, wire->now);
    }
    if (replies & QUERY_ATTRIBUTES) {
        pacer_replied(&wire->pacer, QUERY_ATTRIBUTES, wire->now);
    }
}

/* Moves on to the next thing that happens, or to `until`. */
static void advance(Wire *wire, double until)
{
    const double bytes_per_second = wire->setup.kbit * 125;
    const bool busy = wire->sent < wire->written && bytes_per_second > 0;
    const double sent =
        busy ? wire->now + (wire->packets[wire->sent].bytes - wire->progress) / bytes_per_second
             : INFINITY;
    const double shown = wire->shown < wire->sent ? wire->packets[wire->shown].shown : INFINITY;
    const double client = wire->now < wire->pings_until ? wire->next_tick : shown;
    const double arrival =
        wire->arrived < wire->uploaded ? wire->uploads[wire->arrived].arrives : INFINITY;
    const double frame = fmax(greeting_lead, pacer_next_frame(&wire->pacer, wire->now, false));
    const double next = fmax(wire->now, fmin(fmin(fmin(sent, client), fmin(arrival, frame)),
                                             fmin(until, wire->now + longest_wait)));

    wire->progress += busy ? (next - wire->now) * bytes_per_second : 0;
    wire->now = next;
    if (sent <= next) {
        finish_sending(wire);
    } else if (client <= next) {
        run_client(wire);
    } else if (arrival <= next) {
        receive(wire);
    } else if (frame <= next && pacer_next_frame(&wire->pacer, next, false) <= next) {
        write_frame(wire);
    }
}

void wire_drain(Wire *wire)
{
    for (const int written = wire->written; wire->sent < written;) {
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

/* Takes the times from the packets that left in this run. */
static void measure_times(const Wire *wire, int first, Traffic *traffic)
{
    const int count = wire->sent - first;
    double *backlogs = memory_new(2 * (size_t)count + 1, sizeof *backlogs);
    double *gaps = backlogs + count;
    int gap_count = 0;
    double previous = NAN;
    for (int i = 0; i < count; i++) {
        const Packet *packet = &wire->packets[first + i];
        backlogs[i] = packet->sent - packet->written;
        if (packet->draws && !isnan(previous)) {
            gaps[gap_count++] = packet->shown - previous;
        }
        previous = packet->draws ? packet->shown : previous;
    }
    traffic->backlog = percentile(backlogs, count, 0.95);
    traffic->usual_gap = percentile(gaps, gap_count, 0.5);
    traffic->longest_gap = percentile(gaps, gap_count, 1);
    free(backlogs);
}

Traffic wire_run(Wire *wire, double seconds)
{
    const int frames_before = wire->frames;
    const int first_sent = wire->sent;
    Traffic traffic = {0};
    for (const double until = wire->now + seconds; wire->now < until;) {
        const double before = wire->now;
        const bool busy = wire->sent < wire->written;
        advance(wire, until);
        traffic.used += busy ? (wire->now - before) / seconds : 0;
        traffic.stalled |= pacer_is_stalled(&wire->pacer, wire->now);
    }
    traffic.frames = wire->frames - frames_before;
    traffic.rate = traffic.frames / seconds;
    measure_times(wire, first_sent, &traffic);
    return traffic;
}
