#include "carom/term/pacer.h"

#include "carom/base/maths.h"

enum { QUERY_BYTES = 4 };

/* The share of a saturated link to use. The rest lets a queue drain. */
static const double load = 0.9;

static const double tolerated_queue = 0.004;
static const double overdue_by = 0.05;
static const double stalled_by = 1;

/* How long a terminal has to give its first answer, and how long it might still do so. */
static const double greeting_patience = 0.75;
static const double greeting_hope = 3;

/* A link with room to spare is asked only now and then: each reply is a wake-up. */
static const double ample_share = 0.2;
static const double ample_query_interval = 0.1;
static const double ample_query_bytes = 8192;

static const double longest_mark_interval = 8;

/* Detail goes when frames take this share of their interval, and returns well below it. */
static const double thin_above = 1.1;
static const double wide_below = 0.4;
static const double thinning_proof = 0.3;

void pacer_init(Pacer *pacer, double fps, double now, size_t greeting_bytes)
{
    *pacer = (Pacer){
        .interval = 1 / fps,
        .began = now,
        .slot = now - 1 / fps,
        .agreed_at = now,
        .recovery_proof = 0.5,
    };
    link_init(&pacer->link);
    link_sent(&pacer->link, now, greeting_bytes, true);
}

static double sending_time(const Pacer *pacer)
{
    return pacer->typical_bytes * pacer->link.byte_time / load;
}

static double reply_due(const Pacer *pacer)
{
    return pacer->mute ? INFINITY : link_reply_due(&pacer->link);
}

static double spaced_frame(const Pacer *pacer, bool urgent)
{
    const double next = pacer->slot + pacer->interval;
    if (pacer->answered == QUERY_NONE) {
        return urgent || pacer->frames == 0 ? next : fmax(next, pacer->began + greeting_patience);
    }
    if (pacer->frames == 0 || (pacer->mute && !link_is_measured(&pacer->link))) {
        return next;
    }
    return fmax(fmax(next, pacer->slot + sending_time(pacer)),
                pacer->link.clear_at - tolerated_queue);
}

/* While a reply is overdue, only a rare frame goes out, to carry a mark. */
static double marking_frame(const Pacer *pacer, bool urgent)
{
    const double wait = urgent ? stalled_by : pacer->mark_interval;
    return pacer->marked ? pacer->marked_at + wait : reply_due(pacer) + stalled_by;
}

double pacer_next_frame(const Pacer *pacer, double now, bool urgent)
{
    const double next = spaced_frame(pacer, urgent);
    const bool crowded = pacer->link.packet_count == MAX_PACKETS && pacer->answered != QUERY_NONE;
    const bool held = fmax(next, now) > reply_due(pacer) + overdue_by || pacer->marked || crowded;
    return held && !pacer->mute ? fmax(next, marking_frame(pacer, urgent)) : next;
}

static void judge_width(Pacer *pacer, double now)
{
    const double share = sending_time(pacer) / pacer->interval;
    const bool disagrees = pacer->thin ? share < wide_below : share > thin_above;
    if (!disagrees || !link_is_measured(&pacer->link)) {
        pacer->agreed_at = now;
    } else if (now - pacer->agreed_at >= (pacer->thin ? pacer->recovery_proof : thinning_proof)) {
        pacer->thin = !pacer->thin;
        pacer->agreed_at = now;
        pacer->recovery_proof *= pacer->thin ? 2 : 1;
    }
}

static Query mark(Pacer *pacer, double now)
{
    if (pacer->mute && pacer->marked && now < pacer->marked_at + stalled_by) {
        return QUERY_NONE;
    }
    pacer->mark_interval =
        pacer->marked ? fmin(2 * pacer->mark_interval, longest_mark_interval) : stalled_by;
    pacer->marked = true;
    pacer->marked_at = now;
    return QUERY_ATTRIBUTES;
}

static Query choose_query(Pacer *pacer, double now)
{
    if (pacer->frames == 0) {
        return QUERY_BOTH;
    }
    if (pacer->answered == QUERY_NONE) {
        return QUERY_NONE;
    }
    if (pacer->mute || pacer->marked || pacer_is_stalled(pacer, now) ||
        pacer->link.packet_count == MAX_PACKETS) {
        return mark(pacer, now);
    }
    const bool ample = sending_time(pacer) < ample_share * pacer->interval &&
                       pacer->link.late.count == 0 && pacer->bytes_unasked < ample_query_bytes;
    if (ample && now < pacer->asked_at + ample_query_interval) {
        return QUERY_NONE;
    }
    return pacer->answered & QUERY_STATUS ? QUERY_STATUS : QUERY_ATTRIBUTES;
}

Query pacer_frame(Pacer *pacer, double begun, double now, size_t bytes)
{
    /* Slots follow one another, not the clock, so that waking late does not lower the rate. */
    const double planned = spaced_frame(pacer, true);
    pacer->slot = begun >= planned && begun - planned < pacer->interval ? planned : begun;
    if (bytes == 0) {
        pacer->typical_bytes = 0;
        return QUERY_NONE;
    }
    /* An average, but one that a single large picture does not weigh on for long. */
    const double size = (double)bytes + QUERY_BYTES + PACKET_OVERHEAD;
    const double typical = pacer->typical_bytes > 0 ? pacer->typical_bytes : size;
    pacer->typical_bytes = fmin(typical + (size - typical) / 6, 1.5 * size);
    pacer->bytes_unasked += size;
    judge_width(pacer, now);

    const Query query = choose_query(pacer, now);
    if (query != QUERY_NONE) {
        pacer->asked_at = now;
        pacer->bytes_unasked = 0;
    }
    link_sent(&pacer->link, now, bytes + (query != QUERY_NONE ? QUERY_BYTES : 0),
              query != QUERY_NONE && !pacer->marked);
    pacer->frames += pacer->frames < 2;
    return query;
}

void pacer_replied(Pacer *pacer, Query query, double now)
{
    pacer->answered |= query;
    if (query == QUERY_ATTRIBUTES && pacer->marked) {
        pacer->marked = false;
        pacer->mute = false;
        link_forget(&pacer->link, now);
    } else if (query == QUERY_STATUS || !(pacer->answered & QUERY_STATUS)) {
        link_replied(&pacer->link, now);
    }
}

bool pacer_is_stalled(const Pacer *pacer, double now)
{
    return now >= reply_due(pacer) + stalled_by;
}

void pacer_stop_waiting(Pacer *pacer, double now)
{
    pacer->mute = true;
    link_forget(&pacer->link, now);
}

bool pacer_awaits_reply(const Pacer *pacer, double now)
{
    return pacer->answered == QUERY_NONE ? now < pacer->began + greeting_hope
                                         : isfinite(reply_due(pacer));
}

double pacer_round_trip(const Pacer *pacer)
{
    const Link *link = &pacer->link;
    return link_is_measured(link) ? link->delay + link->excess + sending_time(pacer) * load : 0;
}

double pacer_farewell_patience(const Pacer *pacer, double now)
{
    if (pacer->answered == QUERY_NONE) {
        return now < pacer->began + greeting_hope ? greeting_patience : 0;
    }
    const Link *link = &pacer->link;
    return fmax(0, link->clear_at - now) + link->delay + link->excess + stalled_by / 2;
}
