/* Decides when the link has room for a frame, so that frames are skipped and never queued.
 * It is pure: time is an argument. */
#ifndef CAROM_TERM_PACER_H
#define CAROM_TERM_PACER_H

#include "link.h"

/* A set of the two queries that terminals answer. */
typedef enum {
    QUERY_NONE = 0,
    QUERY_STATUS = 1,
    QUERY_ATTRIBUTES = 2,
    QUERY_BOTH = QUERY_STATUS | QUERY_ATTRIBUTES,
} Query;

typedef struct {
    Link link;
    double interval; /* between frames, at the frame rate asked for */
    double began;
    Query answered; /* the kinds that have been */
    int frames;     /* counted up to two */
    double slot;    /* of the last frame */
    double last_bytes, typical_bytes;
    double asked_at;
    double bytes_unasked;

    /* When replies stop, another query marks a place in the stream to start again from. */
    bool marked;
    int owed;   /* replies of the mark's kind */
    bool heard; /* one has come late enough to be the last mark's */
    double marked_at, mark_interval;
    bool mute; /* replies are not waited for until a mark is answered */

    bool thin;
    double agreed_at; /* when the link last looked as `thin` says */
    double recovery_proof;
} Pacer;

/* Starts as a bare greeting of this size, holding both queries, is sent. */
void pacer_init(Pacer *pacer, double fps, double now, size_t greeting_bytes);

/* The earliest time for the next frame. An urgent one answers a key or shows a pause. */
double pacer_next_frame(const Pacer *pacer, double now, bool urgent);

/* Records a frame that was begun at one time and is sent now, and returns the queries that must
 * follow it in the same write. A frame of no bytes uses up its turn and sends nothing. */
Query pacer_frame(Pacer *pacer, double begun, double now, size_t bytes);

void pacer_replied(Pacer *pacer, Query query, double now);

/* Whether a reply is a second later than predicted. */
bool pacer_is_stalled(const Pacer *pacer, double now);

/* Goes on without replies, for when the player has plainly seen what was sent. */
void pacer_stop_waiting(Pacer *pacer, double now);

/* Whether a reply is on its way whose exact time matters. */
bool pacer_awaits_reply(const Pacer *pacer, double now);

/* From a frame leaving to the answer to it arriving; 0 if that is not known. */
double pacer_round_trip(const Pacer *pacer);

/* How long to wait for one last reply, so that none is left for the shell to read. */
double pacer_farewell_patience(const Pacer *pacer, double now);

#endif
