#include "link.h"

#include "carom/base/maths.h"

#include <math.h>
#include <string.h>

/* Until it is measured, the link is taken to be 9.6 kbit/s. */
static const double assumed_byte_time = 1.0 / 1200;

/* OpenSSH clients send input on a 20 ms tick, which delays replies by up to this much. */
static const double client_jitter = 0.025;

/* A noisier link earns a wider margin, up to a point. */
static const double most_noise = 0.1;
static const double noise_margin = 1.3;
static const double noise_kept_per_reply = 0.99;

/* A reply is late from this share of the jitter. */
static const double late_share = 0.4;

/* After the model changes, the delay is measured again for this long and this many replies. */
static const double settling_time = 1;
enum { SETTLING_REPLIES = 12 };

/* A delay below the trusted one may be wrong too, so it does not last. */
static const double doubting_time = 30;

/* How long replies must all be late to show a growing queue, and to show steady lateness. */
static const double growth_proof = 0.15;
static const double steady_proof = 0.3;

/* How many late replies it takes, if jitter could explain each of them and if it could not. */
enum { FAINT_PROOF_REPLIES = 14, CLEAR_PROOF_REPLIES = 3 };

/* Sending times within this ratio, or this many seconds, are the same for all that can be told. */
static const double agreement = 1.08;
static const double delay_error = 0.003;

/* From this ratio, it is no error of measurement but a different link. */
static const double upheaval = 1.5;

static const double size_kept_per_reply = 0.9;

void link_init(Link *link)
{
    *link = (Link){.delay = INFINITY, .byte_time = assumed_byte_time};
}

bool link_is_measured(const Link *link)
{
    return link->replies >= 2;
}

double link_jitter(const Link *link)
{
    return fmax(client_jitter, noise_margin * link->noise);
}

static void schedule(Link *link, Packet *packet)
{
    link->clear_at = fmax(link->clear_at, packet->sent) + packet->bytes * link->byte_time;
    packet->done = link->clear_at;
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
    return index < link->packet_count ? link->packets[index].done + link->delay : INFINITY;
}

void link_forget(Link *link, double now)
{
    link->packet_count = 0;
    link->clear_at = now;
    link->late.count = link->trust == LINK_EMPTIED ? link->late.count : 0;
    link->late.base.lateness = INFINITY;
    link->trust = LINK_EMPTIED;
}

static void reschedule(Link *link, double clear_at)
{
    link->clear_at = clear_at;
    for (int i = 0; i < link->packet_count; i++) {
        schedule(link, &link->packets[i]);
    }
}

/* The model has changed, as of a reply that came now. */
static void start_settling(Link *link, double sample_bytes, double now)
{
    reschedule(link, now - link->delay);
    link->sample_bytes = sample_bytes;
    link->settling_until = fmax(now, link->clear_at) + settling_time;
    link->settling_replies = SETTLING_REPLIES;
    link->late.count = link->suspect.count = 0;
    link->trust = LINK_TRUSTED;
}

/* The first picture follows a bare query, and the difference in their round trips is its cost.
 * Either may have met jitter, which matters most to a small cost. */
static void measure_first_picture(Link *link, Packet picture, double now)
{
    const double cost = fmax(client_jitter, now - picture.sent - link->delay);
    const double allowance = client_jitter * fmin(1, 2 * client_jitter / cost);
    link->byte_time = (cost - allowance) / picture.bytes;
    link->delay = fmax(0, link->delay - link->greeting_bytes * link->byte_time);
    link->shortest_delay = link->delay;
    link->doubt = client_jitter;
    start_settling(link, picture.bytes, now);
}

static void shorten_delay(Link *link, double delay)
{
    const double lowest = fmax(0, link->shortest_delay - link->doubt);
    const double cut = fmax(0, link->delay - fmax(lowest, delay));
    link->delay -= cut;
    /* What the greeting lost to jitter was taken off the first picture's cost. */
    link->byte_time += link->sample_byte_time > 0 ? 0 : cut / link->sample_bytes;
}

static void learn_delay(Link *link, Packet packet, double round_trip, double now)
{
    const bool settling = packet.sent < link->settling_until || link->settling_replies > 0;
    if (packet.bytes < link->sample_bytes / 2 && settling) {
        link->settling_replies -= link->settling_replies > 0;
        shorten_delay(link, round_trip - packet.bytes * link->byte_time);
    } else if (!settling && link->doubt > 0 && now >= link->doubt_until) {
        /* What the first picture showed is kept. What a queue showed is put to the test again. */
        link->shortest_delay = link->sample_byte_time > 0 ? link->shortest_delay : link->delay;
        link->delay = fmax(link->delay, link->shortest_delay);
        link->doubt = 0;
    }
    link->delay = fmin(link->delay, round_trip);
    link->shortest_delay = fmin(link->shortest_delay, round_trip);
}

/* No packet comes back sooner than the link allows, so good news is taken at once. */
static void learn_rate(Link *link, Packet packet, double round_trip)
{
    const double expected = packet.bytes * link->byte_time;
    link->large_bytes = fmax(packet.bytes, size_kept_per_reply * link->large_bytes);
    if (packet.bytes < link->large_bytes / 2 &&
        round_trip > link->delay + expected - client_jitter) {
        return; /* a slight error in the delay would be a gross one in the rate */
    }
    if ((round_trip - link->delay) * upheaval + client_jitter / 2 < expected) {
        /* What was doubted of the old link says nothing about this one. */
        link->settling_until = fmin(link->settling_until, packet.sent);
        link->settling_replies = 0;
        link->delay = fmax(link->delay, link->shortest_delay);
    }
    const double at_most = round_trip - link->delay;
    if (fmax(at_most * agreement, at_most + delay_error) < expected) {
        link->byte_time = at_most / packet.bytes;
    } else if (at_most < 2 * expected && link->late.count == 0 && link->trust == LINK_TRUSTED) {
        /* A long sending time is its own measure, to within the jitter. */
        link->byte_time =
            clamp(at_most - client_jitter, expected, expected * agreement) / packet.bytes;
    }
}

static void extend_run(LateRun *run, LateReply reply, double jitter)
{
    if (run->count++ == 0) {
        *run = (LateRun){
            .count = 1, .first = reply, .base.lateness = INFINITY, .least_lateness = INFINITY};
    }
    reply.bytes += run->last.bytes;
    run->last = reply;
    run->least_lateness = fmin(run->least_lateness, reply.lateness);
    run->most_lateness = fmax(run->most_lateness, reply.lateness);
    run->peak_lateness = fmax(run->peak_lateness, reply.lateness);
    if (reply.lateness < fmax(run->base.lateness, run->peak_lateness - jitter)) {
        run->base = reply;
        run->base.lateness = reply.lateness > jitter ? reply.lateness : INFINITY;
        run->peak_lateness = reply.lateness;
    }
}

static bool is_growing(const LateRun *run, double jitter)
{
    return run->last.time - run->base.time >= growth_proof &&
           run->last.lateness > run->base.lateness + jitter;
}

static bool is_steady(const LateRun *run, double jitter)
{
    return run->last.time - run->first.time >= steady_proof &&
           run->count >= (run->least_lateness > jitter ? CLEAR_PROOF_REPLIES : FAINT_PROOF_REPLIES);
}

/* While there is a queue, replies come at the link's own rate. */
static void measure_queue(Link *link, const LateRun *run, LateReply from, double at_most,
                          double now)
{
    const double bytes = run->last.bytes - from.bytes;
    const double measured = fmin((run->last.time - from.time) / bytes, at_most);
    const double last = link->sample_byte_time;

    /* If early replies have only just overturned this very rate, it is the delay that is wrong. */
    if (now < link->settling_until + 2 * settling_time && run->byte_time * agreement < last &&
        fmax(measured, last) < 2 * fmin(measured, last) && link->noise < client_jitter) {
        link->doubt += fmax(client_jitter, link->doubt);
        link->doubt_until = now + doubting_time;
    } else if (last == 0) {
        link->doubt_until = INFINITY; /* any doubt that the first picture left is here to stay */
    }

    link->byte_time = link->sample_byte_time = fmax(link->byte_time, measured);
    start_settling(link, bytes, now);
}

static void judge_late_reply(Link *link, Packet packet, LateReply reply)
{
    LateRun *run = &link->late;
    const double jitter = link_jitter(link);
    extend_run(run, reply, jitter);
    run->byte_time = run->count == 1 ? link->byte_time : run->byte_time;
    if (is_growing(run, jitter)) {
        const double at_most = (reply.time - packet.sent - link->delay) / packet.bytes;
        measure_queue(link, run, run->base, at_most, reply.time);
        link->trust = LINK_SUSPECT; /* a lost reply looks the same */
    } else if (is_steady(run, jitter) && link->trust == LINK_EMPTIED) {
        link->delay += run->least_lateness;
        start_settling(link, INFINITY, reply.time);
    } else if (is_steady(run, jitter)) {
        link->trust = LINK_SUSPECT;
        link->suspect = *run;
    }
}

static void judge_timely_reply(Link *link, double now)
{
    if (link->late.count > 0) {
        link->noise += (fmin(link->late.most_lateness, most_noise) - link->noise) / 4;
    }
    link->noise *= noise_kept_per_reply;
    link->late.count = 0;
    if (link->trust == LINK_EMPTIED && link->suspect.count > 0) {
        measure_queue(link, &link->suspect, link->suspect.first, INFINITY, now);
    }
    link->trust = link->trust == LINK_EMPTIED ? LINK_TRUSTED : link->trust;
}

/* Takes the packets up to this one as delivered, and returns their bytes. */
static double acknowledge(Link *link, int index)
{
    double bytes = 0;
    for (int i = 0; i <= index; i++) {
        bytes += link->packets[i].bytes;
    }
    link->packet_count -= index + 1;
    memmove(link->packets, link->packets + index + 1, (size_t)link->packet_count * sizeof(Packet));
    return bytes;
}

void link_replied(Link *link, double now)
{
    const int index = oldest_query(link);
    if (index == link->packet_count) {
        return;
    }
    const Packet packet = link->packets[index];
    const double lateness = now - link_reply_due(link);
    const double bytes = acknowledge(link, index);

    if (link_is_measured(link)) {
        learn_delay(link, packet, now - packet.sent, now);
        learn_rate(link, packet, now - packet.sent);
        reschedule(link, fmin(now - link->delay, packet.done));
        if (lateness > late_share * link_jitter(link)) {
            judge_late_reply(link, packet, (LateReply){now, lateness, bytes});
        } else {
            judge_timely_reply(link, now);
        }
    } else if (link->replies++ == 0) {
        link->greeting_bytes = packet.bytes;
        link->delay = now - packet.sent;
    } else {
        measure_first_picture(link, packet, now);
    }
}
