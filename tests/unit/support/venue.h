/* A referee and its guests' replicas, joined by links that a test controls, on a clock of its own.
 */
#ifndef CAROM_TESTS_VENUE_H
#define CAROM_TESTS_VENUE_H

#include "carom/base/random.h"
#include "carom/room/referee.h"
#include "carom/room/replica.h"

enum { MAX_GUESTS = 8 };

typedef struct {
    Replica *replica; /* NULL in a free place */
    Visitor *visitor; /* NULL while it is not connected */
    uint32_t account;
    bool stopped; /* it neither sends nor reads */
    bool deaf;    /* it does not read */
    double next_heartbeat;
} Guest;

typedef struct {
    Referee *referee;
    const Room *room; /* the referee's */
    double now;
    Ticket ticket; /* the next guest's, but for its name and token */
    Guest guests[MAX_GUESTS];
    bool choppy; /* bytes come late, and in odd pieces */
    Random random;
} Venue;

Venue venue_open(Terms terms, uint64_t seed);
void venue_close(Venue *venue);

/* Starts a terminal, and runs until it has had its answer. */
Guest *venue_enter(Venue *venue, const char *name, uint32_t account);

void venue_connect(Venue *venue, Guest *guest);
void venue_disconnect(Venue *venue, Guest *guest);

/* Ends the terminal without a word, or with one. */
void venue_kill(Venue *venue, Guest *guest);
void venue_leave(Venue *venue, Guest *guest);

/* Replaces the referee with one started from this guest's replica. Nobody is connected to it. */
void venue_restart(Venue *venue, const Guest *heir);

void venue_step(Venue *venue);
void venue_run(Venue *venue, double seconds);

/* Long enough for a word to reach the referee, and for all to hear what came of it. */
void venue_settle(Venue *venue);

/* Delivers all that is on its way while the clock stands still. */
void venue_flush(Venue *venue);

/* The guest's replica has the referee's log, checksum and picture. */
void assert_in_step(const Venue *venue, const Guest *guest);

/* A test whose state is an empty venue, where guests propose Pong to three points. */
#define IN_VENUE(test) cmocka_unit_test_setup_teardown(test, venue_set_up, venue_tear_down)
int venue_set_up(void **state);
int venue_tear_down(void **state);

/* Seats ann of account 1, who is returned, and bob of account 2, and starts their match. */
Guest *venue_seat_two(Venue *venue);

#endif
