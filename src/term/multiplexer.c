#include "multiplexer.h"

#include "multiplexer_keeper.h"

#include <math.h>

#define ASK_STATUS "\033[5n"
#define ASK_ATTRIBUTES "\033[c"

/* Seconds. The greeting must cross the link before the first picture, to time it while empty. */
static const double longest_deferral = 0.75;
static const double deferral_step = 0.004;

/* Seconds for the keeper to set up its relay, which takes screen a dozen commands. On a busy host
 * they are slow, and frames sent meanwhile would go unpaced and bury a thin link. */
static const double keeper_patience = 3;

/* Seconds between checks of who sees a moving picture. Each may run a command. */
static const double check_interval = 0.5;

/* Seconds. A passthrough is dropped during a redraw or a prompt, and from a hidden window. */
static const double first_greeting_patience = 2;
static const double longest_greeting_patience = 8;

/* Seconds without queries after the prefix key: a reply would dismiss what that brings up. */
static const double quiet_spell = 2;

Multiplexer multiplexer_start(double now)
{
    const bool present = keeper_start();
    return (Multiplexer){
        .present = present,
        .checking = present,
        .checked_at = now,
        .deferred_until = present ? now + keeper_patience : 0,
    };
}

/* Returns whether someone else is to be asked from now on. */
static bool take_audience(Multiplexer *multiplexer, Audience audience)
{
    multiplexer->checking = false;
    multiplexer->deferred_until = multiplexer->relayed ? multiplexer->deferred_until : 0;
    multiplexer->hidden = audience == AUDIENCE_NONE;
    if (audience != AUDIENCE_NEW && !(audience == AUDIENCE_OTHER && multiplexer->relayed)) {
        return false;
    }
    multiplexer->relayed = audience == AUDIENCE_NEW;
    multiplexer->heard = multiplexer->heard_both = false;
    multiplexer->greeting_patience = first_greeting_patience;
    multiplexer->quiet_until = 0;
    return true;
}

static bool is_greeting_lost(const Multiplexer *multiplexer, double now)
{
    return multiplexer->relayed && !multiplexer->heard && !multiplexer->hidden &&
           now >= multiplexer->greeted_at + multiplexer->greeting_patience;
}

bool multiplexer_follow(Multiplexer *multiplexer, Pacer *pacer, double now)
{
    Audience audience = AUDIENCE_OTHER;
    if (multiplexer->checking && keeper_answer(&audience) && take_audience(multiplexer, audience)) {
        multiplexer->greeted_at = now;
        multiplexer->deferred_until = multiplexer->relayed ? now + longest_deferral : 0;
        return true;
    }
    /* Turning passthrough on redraws the window, so only a second greeting finds the link empty. */
    if (multiplexer->heard_both && now < multiplexer->deferred_until) {
        multiplexer->deferred_until = 0;
        return true;
    }
    if (multiplexer->present && multiplexer->has_drawn && !multiplexer->checking &&
        now >= multiplexer->checked_at + check_interval) {
        keeper_ask();
        multiplexer->checking = true;
        multiplexer->checked_at = now;
        multiplexer->has_drawn = false;
    }
    if (is_greeting_lost(multiplexer, now)) {
        multiplexer->greeted_at = now;
        multiplexer->greeting_patience =
            fmin(2 * multiplexer->greeting_patience, longest_greeting_patience);
        return true;
    }
    /* Silence may be no more than a prompt, so play goes on at the rate that was last measured. */
    if (multiplexer->relayed && pacer_is_stalled(pacer, now)) {
        pacer_stop_waiting(pacer);
    }
    return false;
}

double multiplexer_defers_until(const Multiplexer *multiplexer, double now)
{
    return now < multiplexer->deferred_until ? now + deferral_step : 0;
}

/* tmux follows each passthrough with sequences that put the terminal in a known state again. */
PacerSetup multiplexer_pacing(const Multiplexer *multiplexer, double fps)
{
    if (!multiplexer->relayed) {
        return (PacerSetup){fps, .query_bytes = 4, .greeting_patience = GREETING_PATIENCE};
    }
    /* A flood would bury the greeting, so the first two are waited for at a modem's pace. */
    const bool hopeful = multiplexer->greeting_patience < longest_greeting_patience;
    return (PacerSetup){fps, .query_bytes = 100, .least_query_interval = 0.1,
                        .greeting_patience = hopeful ? multiplexer->greeting_patience : 0};
}

void multiplexer_ask(Multiplexer *multiplexer, Query query, double now, Bytes *output)
{
    multiplexer->has_drawn = true;
    if (now < multiplexer->quiet_until) {
        return;
    }
    if (query & QUERY_STATUS) {
        bytes_add_text(output, multiplexer->relayed ? keeper_query(RELAYED_STATUS) : ASK_STATUS);
    }
    if (query & QUERY_ATTRIBUTES) {
        bytes_add_text(output,
                       multiplexer->relayed ? keeper_query(RELAYED_ATTRIBUTES) : ASK_ATTRIBUTES);
    }
}

void multiplexer_replied(Multiplexer *multiplexer, Pacer *pacer, const Reply *reply, double now)
{
    const int32_t number = reply->numbers[0];
    const bool is_status = reply->kind == REPLY_STATUS;
    const bool relayed = is_status && number >= DELIVERED_STATUS;
    if (relayed != multiplexer->relayed || (!is_status && reply->kind != REPLY_ATTRIBUTES)) {
        return;
    }
    if (relayed && number == DELIVERED_IN_THE_WAY) {
        multiplexer->quiet_until = now + quiet_spell;
        pacer_stop_waiting(pacer);
        return;
    }
    multiplexer->heard = true;
    multiplexer->heard_both |= relayed && number == DELIVERED_ATTRIBUTES;
    pacer_replied(
        pacer, is_status && number != DELIVERED_ATTRIBUTES ? QUERY_STATUS : QUERY_ATTRIBUTES, now);
}
