#include "pacer.h"

#include "carom/base/maths.h"

/* Times are in seconds. */

/* The share of a full link to use. Pong beside OpenSSH's pings needs nearly all of 56 kbit/s. */
static const double load = 0.99;
static const double blind_load = 0.8; /* while no reply can show that the rate is too high */

/* Frames wait once a reply is later than an OpenSSH client's tick and this many jitters. */
static const double overdue_jitters = 2.5;

/* From this lateness the link has stalled. Frames then go this far apart, and back off. */
static const double stall_time = 1;
static const double longest_stalled_interval = 8;

/* So that one lost reply cannot make all later ones look late. */
enum { QUERIES_PER_RESYNC = 32 };

/* How long a terminal's first answer might still come. */
static const double greeting_hope = 3;

/* Each reply is a wake-up, so a terminal this near is asked only after this long or this much. */
static const double local_delay = 0.005;
static const double local_query_interval = 0.3;
static const double local_query_bytes = 8192;

/* Detail goes when frames need more than the link, and returns when they need under this share. */
static const double ample_demand = 0.4;

/* How long they must need more, so that one large picture does not cost the detail. */
static const double thinning_proof = 0.3;

/* A link is named as the limit only once it has been thin for longer than a hiccup lasts. */
static const double limiting_proof = 4;

void pacer_init(Pacer *pacer, PacerSetup setup, double now, size_t greeting_bytes)
{
    *pacer = (Pacer){
        .setup = setup,
        .began = now,
        .slot = now - 1 / setup.fps,
        .agreed_at = now,
        .recovery_proof = stall_time,
    };
    link_init(&pacer->link);
    link_sent(&pacer->link, now, (double)greeting_bytes + PACKET_OVERHEAD, QUERY_BOTH);
}

/* The share of the link that frames at the full rate would take. */
static double demand(const Pacer *pacer)
{
    return pacer->typical_bytes * pacer->link.byte_time / load * pacer->setup.fps;
}

static double reply_due(const Pacer *pacer)
{
    return pacer->mute ? INFINITY : link_reply_due(&pacer->link);
}

static double next_slot(const Pacer *pacer)
{
    return pacer->slot + 1 / pacer->setup.fps;
}

/* The time `next`, or later if the link needs it. */
static double paced_frame(const Pacer *pacer, double next, bool urgent)
{
    const Link *link = &pacer->link;
    if (!pacer->has_drawn || (urgent && pacer->answered == QUERY_NONE)) {
        return next;
    }
    const double share = pacer->mute ? blind_load : load;
    const double paced =
        fmax(pacer->slot + pacer->last_bytes * link->byte_time / share, link->idle_at);
    const bool unmeasurable = pacer->answered == QUERY_NONE || (pacer->mute && !link->is_measured);
    return fmax(next,
                unmeasurable ? fmin(paced, pacer->began + pacer->setup.greeting_patience) : paced);
}

/* Since when a reply has been expected, and none has come. */
static double silent_since(const Pacer *pacer)
{
    return fmax(reply_due(pacer), pacer->link.replied_at);
}

double pacer_next_frame(const Pacer *pacer, double now, bool urgent)
{
    const bool slot_is_free = urgent && pacer->has_drawn && pacer->last_bytes == 0;
    const double next = paced_frame(pacer, slot_is_free ? pacer->slot : next_slot(pacer), urgent);
    if (fmax(next, now) <= reply_due(pacer) + CLIENT_TICK + overdue_jitters * pacer->link.jitter) {
        return next;
    }
    const double silence = pacer->slot - silent_since(pacer);
    const double gap = urgent ? stall_time : clamp(silence, stall_time, longest_stalled_interval);
    return fmax(next, fmax(pacer->slot, silent_since(pacer)) + gap);
}

/* Each return of detail must be proved for four times as long, so that it cannot flicker. */
static void judge_width(Pacer *pacer, double now)
{
    const bool disagrees = pacer->thin ? demand(pacer) < ample_demand : demand(pacer) > 1;
    if (!disagrees || !pacer->link.is_measured) {
        pacer->agreed_at = now;
    } else if (now - pacer->agreed_at >= (pacer->thin ? pacer->recovery_proof : thinning_proof)) {
        pacer->thin = !pacer->thin;
        pacer->agreed_at = pacer->thin_since = now;
        pacer->recovery_proof *= pacer->thin ? 4 : 1;
    }
}

static Query usual_query(const Pacer *pacer)
{
    return pacer->answered & QUERY_STATUS ? QUERY_STATUS : QUERY_ATTRIBUTES;
}

/* The reply to another kind than the oldest query's shows whether that one's is lost. */
static Query resync_query(const Pacer *pacer)
{
    const Link *link = &pacer->link;
    const Query oldest = link->unanswered_count > 0 ? link->unanswered[0].query : QUERY_STATUS;
    const Query other = pacer->answered & ~oldest;
    return other != QUERY_NONE ? other : usual_query(pacer);
}

static Query choose_query(Pacer *pacer, double now)
{
    const Link *link = &pacer->link;
    if (pacer->answered == QUERY_NONE || !pacer->has_drawn) {
        return pacer->has_drawn ? QUERY_NONE : QUERY_BOTH;
    }
    const bool local = link_delay(link) < local_delay && demand(pacer) < ample_demand &&
                       !link->late.is_open && link->unasked.bytes < local_query_bytes;
    const double interval = local ? local_query_interval : pacer->setup.least_query_interval;
    if (now < pacer->asked_at + (pacer->mute ? stall_time : interval)) {
        return QUERY_NONE;
    }
    if (link->unanswered_count == MAX_QUERIES) {
        link_forget(&pacer->link, now);
    }
    const bool in_doubt = pacer->mute || pacer_is_stalled(pacer, now);
    return in_doubt || ++pacer->queries % QUERIES_PER_RESYNC == 0 ? resync_query(pacer)
                                                                  : usual_query(pacer);
}

Query pacer_frame(Pacer *pacer, double begun, double now, size_t bytes)
{
    /* Slots follow one another, not the clock, so that waking late does not lower the rate. */
    const double planned = paced_frame(pacer, next_slot(pacer), true);
    pacer->slot = begun >= planned && begun - planned < 1 / pacer->setup.fps ? planned : begun;
    if (bytes == 0) {
        pacer->last_bytes = 0;
        return QUERY_NONE;
    }
    const Query query = choose_query(pacer, now);
    const double size = (double)bytes + PACKET_OVERHEAD + (query ? pacer->setup.query_bytes : 0);

    /* An average, but one that a single large picture does not weigh on for long. */
    const double typical = pacer->typical_bytes > 0 ? pacer->typical_bytes : size;
    pacer->typical_bytes = fmin(typical + (size - typical) / 6, 1.5 * size);
    pacer->last_bytes = size;
    pacer->asked_at = query ? now : pacer->asked_at;
    pacer->has_drawn = true;
    judge_width(pacer, now);
    link_sent(&pacer->link, now, size, query);
    return query;
}

/* As in Karn's algorithm. After a loss, queries of the kind that showed it may be lost as well, so
 * their replies are not timed until the other kind has been answered. */
static Query ambiguous_kind(const Pacer *pacer, Query query)
{
    const Link *link = &pacer->link;
    const bool shows_loss = link->unanswered_count > 0 && !(link->unanswered[0].query & query);
    const bool in_doubt = pacer->ambiguous == QUERY_NONE ? shows_loss : pacer->ambiguous == query;
    return pacer->mute && in_doubt ? query : QUERY_NONE;
}

void pacer_replied(Pacer *pacer, Query query, double now)
{
    /* The greeting and the first picture ask both ways, and are timed by the first reply. */
    const bool repeats = query == QUERY_ATTRIBUTES && pacer->awaits_second_reply;
    pacer->awaits_second_reply = query == QUERY_STATUS && pacer->link.unanswered_count > 0 &&
                                 pacer->link.unanswered[0].query == QUERY_BOTH;
    pacer->answered |= query;
    if (pacer->ambiguous != QUERY_NONE && pacer->ambiguous != query) {
        pacer->mute = false; /* all that was lost is accounted for */
    }
    pacer->ambiguous = repeats ? QUERY_NONE : ambiguous_kind(pacer, query);
    if (pacer->ambiguous != QUERY_NONE) {
        link_replied_untimed(&pacer->link, query, now);
    } else if (!repeats) {
        /* Probing goes on until detail can return. */
        link_replied(&pacer->link, query, now, demand(pacer) > load * ample_demand);
    }
    if (pacer->mute && (pacer->link.unanswered_count == 0 || pacer->answered != QUERY_BOTH)) {
        pacer->mute = false;
        pacer->ambiguous = QUERY_NONE;
        link_forget(&pacer->link, now);
    }
}

bool pacer_is_stalled(const Pacer *pacer, double now)
{
    return now >= silent_since(pacer) + stall_time;
}

void pacer_stop_waiting(Pacer *pacer)
{
    pacer->mute = true;
}

bool pacer_awaits_reply(const Pacer *pacer, double now)
{
    return pacer->answered == QUERY_NONE ? now < pacer->began + greeting_hope
                                         : isfinite(reply_due(pacer));
}

double pacer_limiting_rate(const Pacer *pacer, double now)
{
    const bool limits =
        pacer->thin && now >= pacer->thin_since + limiting_proof && demand(pacer) > 1.5;
    return limits ? 8 / pacer->link.byte_time : 0;
}

double pacer_round_trip(const Pacer *pacer)
{
    const Link *link = &pacer->link;
    const double delay = link_delay(link) + link->drain.doubted_delay;
    return link->is_measured ? fmax(0, delay + pacer->typical_bytes * link->byte_time) : 0;
}

double pacer_farewell_patience(const Pacer *pacer, double now)
{
    if (pacer->answered == QUERY_NONE) {
        return fmax(0, pacer->began + greeting_hope - now);
    }
    const Link *link = &pacer->link;
    return fmax(0, link->idle_at - now) + link->base_rtt + 2 * link->jitter + stall_time / 2;
}
