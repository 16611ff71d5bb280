/* A room outlasts slow, stopped and dead players, and its own referee. */
#include "support/venue.h"

#include <signal.h>

/* At 60 a second, these take longer than the referee needs to fill a socket that nobody reads. */
enum { UPDATES_TO_FILL_A_SOCKET = 360 };

static void a_stopped_player_and_watcher_hold_nobody_up(void **state)
{
    const Venue *venue = *state;
    const Pair pair = venue_start_match(venue);
    Pty *stopped = venue_admit(venue, (PtySetup){0}, "Cy");
    Pty *watching = venue_admit(venue, (PtySetup){0}, "Di");

    assert_int_equal(kill(pty_pid(pair.bob), SIGSTOP), 0);
    assert_int_equal(kill(pty_pid(stopped), SIGSTOP), 0);
    expect_updates(pair.ada, UPDATES_TO_FILL_A_SOCKET);
    expect_updates(watching, 10);
    const Table table = venue_table(venue);
    assert_int_equal(table.phase, TABLE_PLAYING);
    assert_int_equal(table.watchers, 2);

    pty_send(pair.ada, "p");
    expect_text(watching, "by Ada");
    assert_int_equal(kill(pty_pid(pair.bob), SIGCONT), 0);
    assert_int_equal(kill(pty_pid(stopped), SIGCONT), 0);
    expect_text(pair.bob, "by Ada");
    expect_text(stopped, "by Ada");
}

static void slow_links_slow_only_their_own_screens(void **state)
{
    const Venue *venue = *state;
    const PtySetup thin = {.link = {.kbit = 9.6, .round_trip = 0.15}};
    Pty *ada = venue_admit(venue, (PtySetup){0}, "Ada");
    Pty *bob = venue_admit(venue, thin, "Bob");
    Pty *cy = venue_admit(venue, thin, "Cy");
    expect_phase(venue, TABLE_PLAYING);

    const size_t before[] = {update_count(ada), update_count(bob), update_count(cy)};
    expect_updates(bob, 15);
    expect_updates(cy, 1);
    const size_t local = update_count(ada) - before[0];
    assert_true(local > 2 * (update_count(bob) - before[1]));
    assert_true(local > 2 * (update_count(cy) - before[2]));
    expect_points(venue, 1);
}

static void a_stalled_link_pauses_the_match_only_if_it_is_a_players(void **state)
{
    const Venue *venue = *state;
    const Pair pair = venue_start_match(venue);
    Pty *cy = venue_admit(venue, (PtySetup){0}, "Cy");
    expect_updates(cy, 10);

    pty_set_link(cy, (PtyLink){.stalled = true});
    expect_points(venue, points_played(venue_table(venue)) + 2);

    pty_set_link(pair.bob, (PtyLink){.stalled = true});
    expect_text(pair.ada, "by Bob");
    pty_set_link(pair.bob, (PtyLink){0});
    expect_text(pair.bob, "Paused");
    pty_send(pair.bob, "p");
    expect_phase(venue, TABLE_PLAYING);
}

static void assert_same_play(const PongMatch *a, const PongMatch *b)
{
    assert_memory_equal(a->scores, b->scores, sizeof a->scores);
    assert_true(a->ball.x == b->ball.x && a->ball.y == b->ball.y);
}

static void expect_seat_to_be_retaken(const Venue *venue, Pty *stayer, Side empty)
{
    expect_text(stayer, "Waiting");
    const Table left = venue_table(venue);
    assert_true(points_played(left) >= 1);
    assert_false(left.seats[empty].taken);
    assert_true(pty_wait_for_quiet(stayer, 0.3, PATIENCE));
    const Table later = venue_table(venue);
    assert_same_play(&later.match, &left.match);

    Pty *cy = venue_send(venue, (PtySetup){0}, "Cy");
    const Table retaken = expect_phase(venue, TABLE_COUNTDOWN);
    assert_same_play(&retaken.match, &left.match);
    assert_string_equal(retaken.seats[empty].name.text, "Cy");
    expect_text(cy, "Cy (you)");
    expect_no_text(stayer, "Waiting");
    expect_points(venue, points_played(left) + 1);
}

/* The first arrival started the referee, which must not go with it. */
static void a_killed_players_seat_is_retaken_with_the_score_intact(void **state)
{
    const Venue *venue = *state;
    const Pair pair = venue_start_match(venue);
    expect_points(venue, 1);
    assert_int_equal(kill(-pty_pid(pair.ada), SIGKILL), 0);
    expect_seat_to_be_retaken(venue, pair.bob, SIDE_LEFT);
}

static void a_dropped_connections_seat_goes_to_an_arrival_and_not_a_watcher(void **state)
{
    const Venue *venue = *state;
    const Pair pair = venue_start_match(venue);
    Pty *di = venue_admit(venue, (PtySetup){0}, "Di");
    expect_points(venue, 1);
    pty_hang_up(pair.bob);
    expect_text(di, "Waiting");
    expect_seat_to_be_retaken(venue, pair.ada, SIDE_RIGHT);
    expect_text(di, "Watching");
}

static void players_meet_again_when_the_referee_is_killed(void **state)
{
    const Venue *venue = *state;
    const Pair pair = venue_start_match(venue);
    pid_t referee = venue_referee(venue);
    assert_int_equal(kill(referee, SIGKILL), 0);
    assert_true(pty_wait(process_is_gone, &referee, PATIENCE));

    expect_points(venue, 1);
    assert_int_not_equal(venue_referee(venue), referee);
    assert_int_equal(room_socket_count(venue->lobby.text, ROOM), 1);
    expect_text(pair.ada, "Ada (you)");
    expect_text(pair.bob, "Bob (you)");
    expect_updates(pair.ada, 10);
    expect_updates(pair.bob, 10);
}

static void a_player_can_leave_a_stopped_referee(void **state)
{
    const Venue *venue = *state;
    const Pair pair = venue_start_match(venue);
    const pid_t referee = venue_referee(venue);
    assert_int_equal(kill(referee, SIGSTOP), 0);
    pty_send(pair.ada, "wq");
    const bool left = pty_wait_for_exit(pair.ada, PATIENCE);
    assert_int_equal(kill(referee, SIGCONT), 0);
    assert_true(left);
    assert_int_equal(pty_exit_status(pair.ada), 0);
    expect_text(pair.bob, "Waiting");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VENUE_TEST(a_stopped_player_and_watcher_hold_nobody_up),
        VENUE_TEST(slow_links_slow_only_their_own_screens),
        VENUE_TEST(a_stalled_link_pauses_the_match_only_if_it_is_a_players),
        VENUE_TEST(a_killed_players_seat_is_retaken_with_the_score_intact),
        VENUE_TEST(a_dropped_connections_seat_goes_to_an_arrival_and_not_a_watcher),
        VENUE_TEST(players_meet_again_when_the_referee_is_killed),
        VENUE_TEST(a_player_can_leave_a_stopped_referee),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
