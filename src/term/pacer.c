#include "pacer.h"

#include "carom/base/maths.h"

enum { QUERY_BYTES = 4 };

/* The share of a saturated link to use. The rest lets a queue drain. */
static const double load = 0.9;

/* Frames are spaced by their average size, within these shares for any one of them. */
static const double most_load = 0.92;
static const double least_load = 0.86;

static const double tolerated_queue = 0.004;

static const double stalled_by = 1;

/* How long a terminal has to give its first answer, and how long it might still do so. */
static const double greeting_patience = 0.75;
static const double greeting_hope = 3;

/* A link with room to spare is asked only now and then: each reply is a wake-up. */
static const double ample_share = 0.2;
static const double ample_query_interval = 0.1;
static const double local_query_interval = 0.3;
static const double local_delay = 0.005;
static const double ample_query_bytes = 8192;

static const double longest_mark_interval = 8;
static const double mark_time_per_byte = 1.0 / 250;

/* Detail goes when frames take this share of their interval, and returns well below it. */
static const double thin_above = 1.1;
static const double wide_below = 0.4;
static const double thinning_proof = 0.3;

void pacer_init(Pacer *pacer, double fps, double now, size_t greeting_bytes)
{
    *pacer = (Pacer){
        .interval = 1 / fps,
        .began = now,
        .owed = 1,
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
    const Link *link = &pacer->link;
    const double last = pacer->last_bytes * link->byte_time;
    const double gap = clamp(sending_time(pacer), last / most_load, last / least_load);
    return fmax(fmax(next, pacer->slot + gap), link->clear_at - tolerated_queue);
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
    const double overdue = reply_due(pacer) + 2 * link_jitter(&pacer->link);
    const bool held = fmax(next, now) > overdue || pacer->marked || crowded;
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

/* The two differ where the terminal answers both kinds. */
static Query usual_query(const Pacer *pacer)
{
    return pacer->answered & QUERY_STATUS ? QUERY_STATUS : QUERY_ATTRIBUTES;
}

static Query marking_query(const Pacer *pacer)
{
    return pacer->answered & QUERY_ATTRIBUTES ? QUERY_ATTRIBUTES : QUERY_STATUS;
}

static Query mark(Pacer *pacer, double now)
{
    if (pacer->mute && pacer->marked && now < pacer->marked_at + stalled_by) {
        return QUERY_NONE;
    }
    pacer->mark_interval =
        pacer->marked ? fmin(2 * pacer->mark_interval, longest_mark_interval) : stalled_by;
    /* A mark is a whole frame, which may be joining a queue on the thinnest of links. */
    pacer->mark_interval =
        clamp(pacer->last_bytes * mark_time_per_byte, pacer->mark_interval, longest_mark_interval);
    pacer->marked = true;
    pacer->marked_at = now;
    /* If replies get through again, those still missing never will. */
    pacer->owed = pacer->heard ? 0 : pacer->owed;
    pacer->heard = false;
    return marking_query(pacer);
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
        pacer->link.trust == LINK_SUSPECT || pacer->link.packet_count == MAX_PACKETS) {
        return mark(pacer, now);
    }
    const bool ample = sending_time(pacer) < ample_share * pacer->interval &&
                       pacer->link.late.count == 0 && pacer->bytes_unasked < ample_query_bytes;
    const bool local = pacer->link.delay < local_delay;
    if (ample && now < pacer->asked_at + (local ? local_query_interval : ample_query_interval)) {
        return QUERY_NONE;
    }
    return usual_query(pacer);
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
    pacer->last_bytes = size;
    pacer->bytes_unasked += size;
    judge_width(pacer, now);

    const Query query = choose_query(pacer, now);
    if (query != QUERY_NONE) {
        pacer->asked_at = now;
        pacer->bytes_unasked = 0;
        pacer->owed += (query & marking_query(pacer)) != 0;
    }
    link_sent(&pacer->link, now, bytes + (query != QUERY_NONE ? QUERY_BYTES : 0),
              query != QUERY_NONE && !pacer->marked);
    pacer->frames += pacer->frames < 2;
    return query;
}

void pacer_replied(Pacer *pacer, Query query, double now)
{
    pacer->answered |= query;
    if (query == usual_query(pacer)) {
        link_replied(&pacer->link, now);
    }
    if (query != marking_query(pacer)) {
        return;
    }
    pacer->owed = max_int(0, pacer->owed - 1);
    if (pacer->marked && pacer->owed == 0) {
        pacer->marked = pacer->mute = pacer->heard = false;
        link_forget(&pacer->link, now);
    } else if (pacer->marked) {
        const Link *link = &pacer->link;
        pacer->heard = now - pacer->asked_at >= link->shortest_delay - link_jitter(link);
        pacer->marked_at = now;
        pacer->mark_interval = stalled_by + sending_time(pacer);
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
    return link_is_measured(link) ? link->delay + sending_time(pacer) * load : 0;
}

double pacer_farewell_patience(const Pacer *pacer, double now)
{
    if (pacer->answered == QUERY_NONE) {
        return now < pacer->began + greeting_hope ? greeting_patience : 0;
    }
    const Link *link = &pacer->link;
    return fmax(0, link->clear_at - now) + link->delay + stalled_by / 2;
}
