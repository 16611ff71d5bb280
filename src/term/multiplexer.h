/* Chooses who answers the pacer's queries. A multiplexer answers them itself, which says nothing
 * of the link beyond it, so where that is safe they are relayed to the player's terminal. */
#ifndef CAROM_TERM_MULTIPLEXER_H
#define CAROM_TERM_MULTIPLEXER_H

#include "carom/base/bytes.h"
#include "pacer.h"
#include "reply.h"

typedef struct {
    bool present;
    bool relayed;
    bool hidden;
    double deferred_until; /* frames wait this long to learn who will see them */

    bool checking; /* the keeper's answer is still to come */
    double checked_at;
    bool has_drawn; /* since then */

    bool heard, heard_both; /* kinds of reply, from this audience */
    double greeted_at, greeting_patience;
    double quiet_until;
} Multiplexer;

/* For when the terminal has just been taken. tty_restore undoes it. */
Multiplexer multiplexer_start(double now);

/* Keeps up with who sees the picture. Returns true if the pacer must start from a greeting. */
bool multiplexer_follow(Multiplexer *multiplexer, Pacer *pacer, double now);

/* When multiplexer_follow should be called while frames wait for it; otherwise 0. */
double multiplexer_defers_until(const Multiplexer *multiplexer, double now);

/* How the pacer should ask, given who is to answer. */
PacerSetup multiplexer_pacing(const Multiplexer *multiplexer, double fps);

/* Adds the queries that end a frame or a greeting. */
void multiplexer_ask(Multiplexer *multiplexer, Query query, double now, Bytes *output);

/* Gives a reply to the pacer, if it comes from whoever is being asked. */
void multiplexer_replied(Multiplexer *multiplexer, Pacer *pacer, const Reply *reply, double now);

#endif
