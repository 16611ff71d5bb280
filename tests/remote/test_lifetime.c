/* A referee stays while anyone is in its room, and for a minute after. This is a program of its
 * own, so that its minute passes beside the other tests. */
#include "support/venue.h"

#include "carom/os/clock.h"

enum { MINUTE = 60 };

static void a_referee_leaves_after_a_minute_empty(void **state)
{
    const Venue *venue = *state;
    const char *lobby = venue->lobby.text;
    Pty *patient = venue_run(venue, (PtySetup){0}, "pong --room occupied");
    expect_text(patient, "Waiting");
    const pid_t stayer = room_peek(lobby, "occupied").referee;

    Pty *ada = venue_admit(venue, (PtySetup){0}, "Ada");
    pid_t leaver = venue_referee(venue);
    pty_run(2); /* so that a minute counted from the start would be too short */
    const double emptied = clock_now();
    pty_send(ada, "q");
    expect_exit(ada, 0, "");

    /* The menu's look into a room is not a visit. */
    pty_run(MINUTE - PATIENCE / 2.0);
    assert_int_equal(venue_referee(venue), leaver);

    assert_true(pty_wait(process_is_gone, &leaver, 1.5 * PATIENCE));
    assert_true(clock_now() - emptied >= MINUTE);
    assert_int_equal(room_socket_count(lobby, ROOM), 0);
    assert_int_equal(room_peek(lobby, "occupied").referee, stayer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {VENUE_TEST(a_referee_leaves_after_a_minute_empty)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
