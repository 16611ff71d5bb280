/* A referee and its clients' replicas, joined by links that a test controls, on a clock of its own.
 */
#ifndef CAROM_TESTS_VENUE_H
#define CAROM_TESTS_VENUE_H

#include "carom/base/random.h"
#include "carom/room/referee.h"
#include "carom/room/replica.h"

enum { MAX_CLIENTS = 8 };

typedef struct {
    Replica *replica; /* NULL in a free place */
    Visitor *visitor; /* NULL while it is not connected */
    uint32_t account;
    bool stopped; /* it neither sends nor reads */
    bool deaf;    /* it does not read */
    double next_heartbeat;
} Client;

typedef struct {
    Referee *referee;
    const Room *room; /* the referee's */
    double now;
    Ticket ticket; /* the next client's, but for its name and token */
    Client clients[MAX_CLIENTS];
    bool choppy; /* bytes come late, and in odd pieces */
    Random random;
} Venue;

Venue venue_open(Terms terms, uint64_t seed);
void venue_close(Venue *venue);

/* Starts a terminal, and runs until it has had its answer. */
Client *venue_enter(Venue *venue, const char *name, uint32_t account);

void venue_connect(Venue *venue, Client *client);
void venue_disconnect(Venue *venue, Client *client);

/* Ends the terminal without a word, or with one. */
void venue_kill(Venue *venue, Client *client);
void venue_leave(Venue *venue, Client *client);

/* Replaces the referee with one started from this client's replica. Nobody is connected to it. */
void venue_restart(Venue *venue, const Client *heir);

void venue_step(Venue *venue);
void venue_run(Venue *venue, double seconds);

/* Long enough for a word to reach the referee, and for all to hear what came of it. */
void venue_settle(Venue *venue);

/* Delivers all that is on its way while the clock stands still. */
void venue_flush(Venue *venue);

/* The client's replica has the referee's log, checksum and picture. */
void assert_in_step(const Venue *venue, const Client *client);

/* A test whose state is an empty venue, where clients propose Pong to three points. */
#define IN_VENUE(test) cmocka_unit_test_setup_teardown(test, venue_set_up, venue_tear_down)
int venue_set_up(void **state);
int venue_tear_down(void **state);

/* Seats ann of account 1, who is returned, and bob of account 2, and starts their match. */
Client *venue_seat_two(Venue *venue);

#endif
