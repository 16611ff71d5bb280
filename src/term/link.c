#include "carom/term/link.h"

#include <math.h>
#include <string.h>

/* Until it is measured, the link is taken to be 9.6 kbit/s. */
static const double assumed_byte_time = 1.0 / 1200;

/* OpenSSH clients send input on a 20 ms tick, which delays replies by up to this much. */
static const double jitter = 0.025;

static const double late_by = 0.010;
static const double settling_time = 1.5;

/* How long replies must all be late to show a lower rate, and to show a longer delay. */
static const double slowdown_proof = 0.15;
static const double detour_proof = 0.6;

/* A packet so large that its own lateness says more about the rate than about the delay. */
static const double bulky = 600;

void link_init(Link *link)
{
    *link = (Link){.delay = INFINITY, .byte_time = assumed_byte_time};
}

bool link_is_measured(const Link *link)
{
    return link->replies >= 2;
}

static void schedule(Link *link, Packet *packet)
{
    link->clear_at = fmax(link->clear_at, packet->sent) + packet->bytes * link->byte_time;
    packet->done = link->clear_at;
}

static void drop_packets(Link *link, int count)
{
    link->packet_count -= count;
    memmove(link->packets, link->packets + count, (size_t)link->packet_count * sizeof(Packet));
}

void link_sent(Link *link, double now, size_t bytes, bool asks)
{
    Packet packet = {.sent = now, .bytes = (double)bytes + PACKET_OVERHEAD, .asks = asks};
    schedule(link, &packet);
    if (link->packet_count == MAX_PACKETS) {
        Packet *last = &link->packets[MAX_PACKETS - 1];
        last->bytes += packet.bytes;
        last->done = packet.done;
    } else {
        link->packets[link->packet_count++] = packet;
    }
}

static int oldest_query(const Link *link)
{
    int index = 0;
    while (index < link->packet_count && !link->packets[index].asks) {
        index++;
    }
    return index;
}

double link_reply_due(const Link *link)
{
    const int index = oldest_query(link);
    return index < link->packet_count ? link->packets[index].done + link->delay + link->excess
                                      : INFINITY;
}

void link_forget(Link *link, double now)
{
    link->packet_count = 0;
    link->clear_at = now;
    link->late.count = 0;
}

/* The first picture follows a bare query, and the difference in their round trips is its cost. */
static void measure_first_picture(Link *link, Packet picture, double now)
{
    const double cost = fmax(0, now - picture.sent - link->delay);
    link->delay = fmax(0, link->delay - link->first.bytes * cost / picture.bytes);
    link->byte_time = INFINITY;
    link->first_delay = link->delay;
    link->least_byte_time = fmax(0, cost - jitter / 2) / picture.bytes;
    link->settling_until = now + settling_time;
}

/* That one query may have met jitter, so for a while early replies correct the delay too. */
static void settle_delay(Link *link, Packet packet, double now)
{
    const double delay = now - packet.sent - packet.bytes * link->least_byte_time;
    if (delay < link->first_delay - jitter) {
        link->delay = link->first_delay;
        link->settling_until = now;
    } else {
        link->delay = fmax(0, fmin(link->delay, delay));
    }
}

/* Returns whether the model changed. Lateness that grows is a queue; steady lateness is distance.
 */
static bool judge_lateness(Link *link, Packet packet, double bytes, double lateness, double now)
{
    LateRun *run = &link->late;
    if (run->count++ == 0) {
        *run = (LateRun){.count = 1, .began = now, .least_lateness = lateness};
        return false;
    }
    run->bytes += bytes;
    run->growing |= lateness > run->least_lateness + jitter;
    run->least_lateness = fmin(run->least_lateness, lateness);

    const double span = now - run->began;
    const double by_spacing = span / run->bytes;
    const double by_round_trip = (now - packet.sent - link->delay) / packet.bytes;
    const bool sent_alone = packet.bytes >= bulky && by_round_trip <= by_spacing;
    if (span >= slowdown_proof && (run->growing || sent_alone)) {
        link->byte_time = fmax(link->byte_time, fmin(by_spacing, by_round_trip));
        link->excess = 0;
    } else if (span >= detour_proof) {
        link->excess += run->least_lateness;
    } else {
        return false;
    }
    run->count = 0;
    return true;
}

void link_replied(Link *link, double now)
{
    const int index = oldest_query(link);
    if (index == link->packet_count) {
        return;
    }
    const Packet packet = link->packets[index];
    const double lateness = now - link_reply_due(link);
    double bytes = 0;
    for (int i = 0; i <= index; i++) {
        bytes += link->packets[i].bytes;
    }
    drop_packets(link, index + 1);

    link->replies += link->replies < 3;
    if (link->replies == 1) {
        link->first = packet;
        link->delay = now - packet.sent;
        return;
    }
    bool changed = link->replies == 2;
    if (link->replies == 2) {
        measure_first_picture(link, packet, now);
    } else if (now < link->settling_until) {
        settle_delay(link, packet, now);
    }

    /* No packet comes back sooner than the link allows, so good news is taken at once. */
    link->delay = fmin(link->delay, now - packet.sent);
    link->byte_time = fmin(link->byte_time, (now - packet.sent - link->delay) / packet.bytes);
    if (lateness > late_by && !changed) {
        changed = judge_lateness(link, packet, bytes, lateness, now);
    } else {
        link->late.count = 0;
        link->excess = fmax(0, link->excess + fmin(0, lateness));
    }

    const double seen_done = now - link->delay - link->excess;
    link->clear_at = changed ? seen_done : fmin(seen_done, packet.done);
    for (int i = 0; i < link->packet_count; i++) {
        schedule(link, &link->packets[i]);
    }
}
