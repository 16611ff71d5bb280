#include "link.h"

#include "carom/base/maths.h"

#include <string.h>

/* Times are in seconds. */

/* Until it is measured, the link is taken to be 9.6 kbit/s. */
static const double assumed_byte_time = 1.0 / 1200;

/* The scheduler alone makes this much. More than the most is a queue, whatever it looks like. */
static const double least_jitter = 0.008;
static const double most_jitter = 0.2;

/* Long enough to bridge a lull in the jitter, and short enough to forget a hiccup. */
static const double jitter_memory = 4;

/* As in CoDel, only lateness that lasts is a queue: for this long, and this many jitters more. */
static const double queue_interval = 0.1;
static const double queue_interval_jitters = 7;

/* Each timely reply raises the rate by this share, until a queue of this many jitters is seen. */
static const double slow_start_gain = 0.07;
static const double slow_start_jitters = 1.5;

/* After that, as in CUBIC, the rate stays near the last that fitted, and then rises ever faster:
 * by 2% within 3 s of the last queue, and by a factor of e each second after this long. */
static const double probe_time = 22;

void link_init(Link *link)
{
    *link = (Link){
        .byte_time = assumed_byte_time,
        .base_rtt = INFINITY,
        .least_rtt = INFINITY,
        .jitter = CLIENT_TICK,
    };
}

double link_delay(const Link *link)
{
    return link->base_rtt - link->base_bytes * link->byte_time;
}

/* When a burst leaves the queue, if the one before it left at `previous`. */
static double leaving_time(const Link *link, Burst burst, double previous)
{
    return fmax(previous + burst.bytes * link->byte_time,
                burst.sent + burst.own_bytes * link->byte_time);
}

static void predict(Link *link)
{
    double time = link->answered_left_at;
    for (int i = 0; i < link->unanswered_count; i++) {
        time = leaving_time(link, link->unanswered[i], time);
    }
    link->idle_at = leaving_time(link, link->unasked, time);
}

void link_sent(Link *link, double now, double bytes, Query query)
{
    link->unasked = (Burst){now, bytes, link->unasked.bytes + bytes, query};
    if (query != QUERY_NONE) {
        link->unanswered[link->unanswered_count++] = link->unasked;
        link->unasked = (Burst){0};
    }
    predict(link);
}

void link_forget(Link *link, double now)
{
    link->unanswered_count = 0;
    link->unasked = (Burst){0};
    link->late.is_open = false;
    link->answered_left_at = link->idle_at = link->replied_at = now;
}

double link_reply_due(const Link *link)
{
    return link->unanswered_count > 0
               ? leaving_time(link, link->unanswered[0], link->answered_left_at) + link_delay(link)
               : INFINITY;
}

static bool in_slow_start(const Link *link)
{
    return link->worst_queue <= slow_start_jitters * link->jitter;
}

/* No packet comes back sooner than the link allows, so good news is taken at once. */
static void learn_from_round_trip(Link *link, Burst burst, double rtt)
{
    const double extra_bytes = burst.own_bytes - link->base_bytes;
    link->least_rtt = fmin(link->least_rtt, rtt);
    link->byte_time = fmin(link->byte_time, rtt / burst.own_bytes);
    link->delivered += burst.bytes;
    if (link->is_measured) {
        const double since_drain = burst.sent + rtt - link->drained_at;
        link->byte_time = fmin(link->byte_time, (since_drain + 2 * link->jitter) / link->delivered);
    }
    /* The least RTT is no yardstick while part of it may be a queue. */
    if (extra_bytes > link->base_bytes && link->added_delay < most_jitter) {
        const double doubt = in_slow_start(link) ? 0 : link->jitter;
        link->byte_time = fmin(link->byte_time, (rtt - link->least_rtt + doubt) / extra_bytes);
    }
    const double base_rtt = fmax(link->least_rtt, rtt - extra_bytes * link->byte_time);
    if (base_rtt < link->base_rtt - link->added_delay - slow_start_jitters * link->jitter) {
        link->worst_queue = 0; /* the link has got better, by who knows how much */
    }
    link->added_delay = fmax(0, link->added_delay - fmax(0, link->base_rtt - base_rtt));
    const double most_rtt = link->least_rtt + link->base_bytes * link->byte_time;
    link->base_rtt = fmin(link->base_rtt, fmin(base_rtt, most_rtt));
}

/* A queue or a hiccup makes lateness rise and fall once; jitter makes it rise again. */
static void measure_jitter(Link *link, double lateness, double now)
{
    const double kept = exp((link->replied_at - now) / jitter_memory);
    link->peak *= kept;
    link->trough = fmin(lateness, link->peak - (link->peak - link->trough) * kept);
    const double rebound = fmin(lateness, link->peak) - link->trough;
    link->jitter = clamp(fmax(link->jitter * kept, rebound), least_jitter, most_jitter);
    if (lateness > link->peak) {
        const bool is_stall = lateness >= 3 * most_jitter;
        link->peak = link->trough = is_stall ? 0 : lateness;
    }
}

static void add_delay(Link *link, double seconds)
{
    link->added_delay += seconds;
    link->base_rtt += seconds;
    link->least_rtt += seconds;
}

static void accept_longer_way(Link *link, double lateness)
{
    add_delay(link, lateness);
    /* Delay that has passed a second test is not doubted again. */
    link->added_delay = fmax(0, link->added_delay - link->drain.doubted_delay);
    if (lateness > link->base_bytes * link->byte_time) {
        link->least_rtt = link->base_rtt; /* the old one says nothing of so different a way */
    }
    if (lateness - link->drain.doubted_delay > link->worst_queue / 2) {
        link->worst_queue = 0; /* that was no queue either */
    }
    link->drain = (Drain){0};
}

static void drain_queue(Link *link, double queue, double now)
{
    /* What was taken for a longer way may have been a queue after all, so it is tested again. */
    const double doubted = fmax(0, link->added_delay - link->jitter);
    add_delay(link, -doubted);
    link->drain = (Drain){queue + doubted, doubted};
    link->drained_at = now;
    link->delivered = 0;
    link->worst_queue = fmax(link->worst_queue, queue);
    /* The pause is generous, so that lateness that outlasts it cannot be the same queue. */
    link->answered_left_at += link->drain.queue + fmin(link->drain.queue, CLIENT_TICK);
}

static void end_late_run(Link *link, double lateness, double now)
{
    LateRun *run = &link->late;
    const double rise = fmax(0, lateness - run->first_lateness);
    const double growth = fmax(0, rise - link->jitter / 4);
    run->is_open = false;
    link->peak = link->trough = 0;
    if (run->follows_drain && growth < link->jitter &&
        run->least_lateness > link->drain.queue / 2) {
        accept_longer_way(link, run->least_lateness);
        return;
    }
    drain_queue(link, run->least_lateness + growth, now);
    /* While a queue grows, replies come at the link's own rate. */
    const double measured = (run->busy - (rise - growth)) / run->bytes;
    const double slowing = clamp(measured - link->byte_time, 0,
                                 growth > link->jitter / 2 ? INFINITY : growth / run->bytes);
    link->slowed_at = growth > 0 ? now : link->slowed_at;
    link->byte_time += slowing;
    link->base_rtt += link->base_bytes * slowing;
}

static void note_late_reply(Link *link, Burst burst, double lateness, double now)
{
    LateRun *run = &link->late;
    /* What was sent before a drain tells nothing new, unless the queue is still growing. */
    const bool stale =
        run->first_sent < link->drained_at && lateness < run->first_lateness + link->jitter;
    if (!run->is_open || (stale && burst.sent >= link->drained_at)) {
        *run = (LateRun){
            .is_open = true,
            .began = now,
            .first_sent = burst.sent,
            .first_lateness = lateness,
            .least_lateness = lateness,
            .follows_drain = link->drain.queue > 0 && burst.sent >= link->drained_at,
        };
        return;
    }
    run->least_lateness = fmin(run->least_lateness, lateness);
    run->bytes += burst.bytes;
    run->busy += now - fmax(link->replied_at, burst.sent + link_delay(link));
    const bool lasted = now - run->began >= queue_interval + queue_interval_jitters * link->jitter;
    if (!stale && (lasted || lateness > 2 * most_jitter)) {
        end_late_run(link, lateness, now);
    }
}

/* A large frame is its own measure of the rate, so no step changes its time by more than jitter. */
static void probe(Link *link, Burst burst, double now)
{
    const double calm = (now - link->slowed_at) / probe_time;
    const double gain = in_slow_start(link)
                            ? slow_start_gain
                            : fmin((now - link->replied_at) * calm * calm, slow_start_gain / 2);
    link->byte_time =
        fmax(link->byte_time / (1 + gain), link->byte_time - link->jitter / burst.own_bytes);
}

static bool take_answered(Link *link, Query query, Burst *burst)
{
    double bytes = 0;
    for (int i = 0; i < link->unanswered_count; i++) {
        bytes += link->unanswered[i].bytes;
        if (link->unanswered[i].query & query) {
            *burst = link->unanswered[i];
            burst->bytes = bytes;
            link->late.is_open &= i == 0; /* its lateness was that of a loss */
            link->unanswered_count -= i + 1;
            memmove(link->unanswered, link->unanswered + i + 1,
                    (size_t)link->unanswered_count * sizeof *burst);
            return true;
        }
    }
    return false;
}

void link_replied_untimed(Link *link, Query query, double now)
{
    Burst burst;
    if (take_answered(link, query, &burst)) {
        link->answered_left_at = leaving_time(link, burst, link->answered_left_at);
        link->replied_at = now;
    }
}

void link_replied(Link *link, Query query, double now, bool wants_more)
{
    Burst burst;
    if (!take_answered(link, query, &burst)) {
        return;
    }
    link->is_measured = isfinite(link->base_rtt);
    if (!link->is_measured) { /* this is the greeting */
        link->drained_at = link->slowed_at = now;
        link->base_bytes = burst.own_bytes;
    } else if (burst.own_bytes < link->base_bytes) {
        /* The smaller the base packet, the less an error in the rate is one in the delay. */
        link->base_rtt -= (link->base_bytes - burst.own_bytes) * link->byte_time;
        link->least_rtt = fmin(link->least_rtt, link->base_rtt);
        link->base_bytes = burst.own_bytes;
    }
    learn_from_round_trip(link, burst, now - burst.sent);
    const double left_at = leaving_time(link, burst, link->answered_left_at);
    const double lateness = now - link_delay(link) - left_at;
    link->answered_left_at = left_at + fmin(0, lateness);
    measure_jitter(link, fmax(0, lateness), now);
    if (lateness > link->jitter) {
        note_late_reply(link, burst, lateness, now);
    } else {
        link->late.is_open = false;
        if (burst.sent >= link->drained_at) {
            link->drain = (Drain){0};
        }
        if (wants_more) {
            probe(link, burst, now);
        }
    }
    link->replied_at = now;
    predict(link);
}
