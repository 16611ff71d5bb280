/* A room's match of Pong, as seen by a watcher who stays only long enough to replay it. */
#ifndef REMOTE_COURT_H
#define REMOTE_COURT_H

#include "games/pong/match.h"
#include "venue.h"

typedef struct {
    Roster roster; /* the watcher is in it, last */
    MatchPhase phase;
    PongMatch match;
} Court;

Court venue_court(const Venue *venue);

/* Waits, and fails the test if it waits in vain. */
Court expect_phase(const Venue *venue, MatchPhase phase);

#endif
