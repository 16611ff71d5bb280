#include "court.h"

#include "carom/lobby/connection.h"
#include "carom/lobby/lobby.h"
#include "carom/os/clock.h"

typedef struct {
    Replica *replica;
    Connection connection;
} Onlooker;

static bool has_caught_up(void *context)
{
    Onlooker *onlooker = context;
    connection_receive(&onlooker->connection, onlooker->replica, clock_now());
    assert_string_equal(onlooker->replica->fault.text, "");
    return replica_self(onlooker->replica) && onlooker->replica->caught_up;
}

Court venue_court(const Venue *venue)
{
    static uint64_t visits;
    assert_string_equal(venue_summary(venue).title.text, "pong");
    const Ticket ticket = {
        ++visits, {"Onlooker"}, .proposal.terms = terms_shared(game_named("pong"))};
    Replica *replica = replica_create(room_name(ROOM), &ticket);
    Onlooker onlooker = {replica, {.socket = lobby_socket(), .opened_at = clock_now()}};
    assert_true(
        lobby_connect(venue->lobby.text, replica, onlooker.connection.socket, &replica->fault));

    /* These go in one write, so that the referee has no chance to offer a seat in between. */
    replica_greet(replica);
    replica_request(replica, REQUEST_WATCH);
    connection_send(&onlooker.connection, replica, clock_now());
    assert_true(pty_wait(has_caught_up, &onlooker, PATIENCE));

    /* Pong's state begins with its match. */
    const Match *match = replica->room.match;
    const Court court = {replica->room.roster, match->phase, *(const PongMatch *)match->state};
    connection_close(&onlooker.connection);
    replica_destroy(replica);
    return court;
}

Court expect_phase(const Venue *venue, MatchPhase phase)
{
    const double deadline = clock_now() + PATIENCE;
    Court court = venue_court(venue);
    while (court.phase != phase && clock_now() < deadline) {
        court = venue_court(venue);
    }
    assert_int_equal(court.phase, phase);
    return court;
}
