/* Decides when the link can take a frame, so that frames are skipped and never queued.
 * It is pure: time is an argument. */
#ifndef CAROM_TERM_PACER_H
#define CAROM_TERM_PACER_H

#include "link.h"

#include <stddef.h>

enum { PACKET_OVERHEAD = 88 }; /* bytes of SSH and TCP/IP round each write */

/* Seconds. Enough for a greeting to be answered over 9.6 kbit/s by satellite. */
#define GREETING_PATIENCE 1.0

typedef struct {
    double fps;
    double query_bytes;          /* what one query adds to the link's load */
    double least_query_interval; /* seconds */
    double greeting_patience;    /* seconds until a silent terminal gets the full rate */
} PacerSetup;

typedef struct {
    PacerSetup setup;
    Link link;
    double began;
    Query answered; /* the kinds that have been */
    bool awaits_second_reply;
    bool has_drawn;
    double slot; /* of the last frame */
    double last_bytes, typical_bytes;
    double asked_at;
    unsigned queries;

    bool mute;       /* frames do not wait for replies, until all queries are accounted for */
    Query ambiguous; /* the kind of reply that cannot be matched with its query */

    bool thin;
    double thin_since;
    double agreed_at; /* when the link last looked as `thin` says */
    double recovery_proof;
} Pacer;

/* Starts as a bare greeting of this size, with both queries, is sent. */
void pacer_init(Pacer *pacer, PacerSetup setup, double now, size_t greeting_bytes);

/* The earliest time for the next frame. An urgent one answers a key or shows a pause. */
double pacer_next_frame(const Pacer *pacer, double now, bool urgent);

/* Records a frame that was begun at one time and is sent now, and returns the queries that must
 * follow it in the same write. A frame of no bytes sends nothing, and leaves its turn to an
 * urgent one. */
Query pacer_frame(Pacer *pacer, double begun, double now, size_t bytes);

void pacer_replied(Pacer *pacer, Query query, double now);

/* Whether a reply is a second later than predicted. */
bool pacer_is_stalled(const Pacer *pacer, double now);

/* Goes on without replies, for when the player has plainly seen what was sent. */
void pacer_stop_waiting(Pacer *pacer);

/* Whether a reply is on its way whose exact time matters. */
bool pacer_awaits_reply(const Pacer *pacer, double now);

/* The link's rate in bits a second, if that is what limits the frame rate; else 0. */
double pacer_limiting_rate(const Pacer *pacer, double now);

/* From a frame leaving to the answer to it arriving; 0 if that is not known. */
double pacer_round_trip(const Pacer *pacer);

/* How long to wait for one last reply, so that none is left for the shell to read. */
double pacer_farewell_patience(const Pacer *pacer, double now);

#endif
