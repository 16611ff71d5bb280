/* A room outlasts slow, stopped and dead players, and its own referee. */
#include "side_by_side.h"
#include "support/court.h"

#include "carom/os/clock.h"

#include <signal.h>

#define BOB_IS_AWAITED "for Bob, whose seat is kept"

/* At 60 a second, these take longer than the referee needs to fill a socket that nobody reads. */
enum { UPDATES_TO_FILL_A_SOCKET = 360 };

static void a_stopped_watcher_holds_nobody_up_but_a_stopped_player_is_awaited(void **state)
{
    const Venue *venue = *state;
    const Pair pair = venue_start_match(venue);
    Pty *stopped = venue_admit(venue, (PtySetup){0}, "Cy");
    Pty *watching = venue_admit(venue, (PtySetup){0}, "Di");

    assert_int_equal(kill(pty_pid(stopped), SIGSTOP), 0);
    expect_updates(pair.ada, UPDATES_TO_FILL_A_SOCKET);
    expect_updates(watching, 10);
    assert_int_equal(venue_summary(venue).watchers, 2);
    assert_int_equal(venue_court(venue).phase, MATCH_RUNNING);

    assert_int_equal(kill(pty_pid(pair.bob), SIGSTOP), 0);
    expect_text(watching, BOB_IS_AWAITED);
    assert_int_equal(venue_court(venue).phase, MATCH_PAUSED);
    assert_int_equal(kill(pty_pid(stopped), SIGCONT), 0);
    expect_text(stopped, BOB_IS_AWAITED);
    assert_int_equal(kill(pty_pid(pair.bob), SIGCONT), 0);
    expect_no_text(stopped, BOB_IS_AWAITED);
    expect_phase(venue, MATCH_RUNNING);
}

/* Only under a shell with job control does Ctrl-Z stop a process. */
static void a_suspended_player_is_awaited(void **state)
{
    static const char script[] =
        "\"$0\" pong --room " ROOM " --name Bob; echo 'In the shell'; read -r go; fg";
    const Venue *venue = *state;
    Pty *ada = venue_admit(venue, (PtySetup){0}, "Ada");
    Pty *bob = pty_open(
        (PtySetup){.argv = PTY_LIST("sh", "-mc", script, CAROM_PROGRAM), .home = venue->home});
    expect_phase(venue, MATCH_RUNNING);

    pty_send(bob, "\032");
    expect_text(bob, "In the shell");
    expect_text(ada, BOB_IS_AWAITED);
    assert_int_equal(venue_court(venue).phase, MATCH_PAUSED);
    pty_send(bob, "\n");
    expect_text(bob, "Bob (you)");
    expect_phase(venue, MATCH_RUNNING);
    pty_send(bob, "q");
    expect_exit(bob, 0, "");
}

static void slow_links_slow_only_their_own_screens(void **state)
{
    const Venue *venue = *state;
    const PtySetup thin = {.link = {.kbit = 9.6, .round_trip = 0.15}};
    Pty *ada = venue_admit(venue, (PtySetup){0}, "Ada");
    Pty *bob = venue_admit(venue, thin, "Bob");
    Pty *cy = venue_admit(venue, thin, "Cy");
    expect_phase(venue, MATCH_RUNNING);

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
    expect_points(venue, points_played(venue_summary(venue)) + 2);

    pty_set_link(pair.bob, (PtyLink){.stalled = true});
    expect_text(pair.ada, BOB_IS_AWAITED);
    assert_int_equal(venue_court(venue).phase, MATCH_PAUSED);
    pty_set_link(pair.bob, (PtyLink){0});
    expect_phase(venue, MATCH_RUNNING);
}

static void assert_same_play(const PongMatch *a, const PongMatch *b)
{
    assert_memory_equal(a->scores, b->scores, sizeof a->scores);
    assert_true(a->ball.x == b->ball.x && a->ball.y == b->ball.y);
}

/* Returns the match as it stands still. */
static Court expect_wait_for(const Venue *venue, Pty *stayer, const char *name)
{
    expect_text(stayer, line_of("for %s, whose seat is kept", name).text);
    const Court left = venue_court(venue);
    assert_true(points_played(venue_summary(venue)) >= 1);
    assert_true(pty_wait_for_quiet(stayer, 0.3, PATIENCE));
    const Court later = venue_court(venue);
    assert_same_play(&later.match, &left.match);
    return left;
}

static void expect_play_to_go_on_from(const Venue *venue, const Court *left)
{
    const Court resumed = expect_phase(venue, MATCH_COUNTDOWN);
    assert_same_play(&resumed.match, &left->match);
    expect_points(venue, points_played(venue_summary(venue)) + 1);
}

/* The first arrival started the referee, which must not go with it. */
static void a_killed_player_comes_back_to_seat_and_score(void **state)
{
    const Venue *venue = *state;
    const Pair pair = venue_start_match(venue);
    expect_points(venue, 1);
    assert_int_equal(kill(-pty_pid(pair.ada), SIGKILL), 0);
    const Court left = expect_wait_for(venue, pair.bob, "Ada");
    Pty *again = venue_send(venue, (PtySetup){0}, "Ada");
    expect_play_to_go_on_from(venue, &left);
    expect_text(again, "Ada (you)");
}

static void a_second_login_takes_seat_and_score_from_a_dead_link(void **state)
{
    static const PtyLink dead_links[] = {{.stalled = true}, {.blocked = true}};
    const Venue *venue = *state;
    Pair pair = venue_start_match(venue);
    expect_points(venue, 1);
    for (size_t i = 0; i < COUNT_OF(dead_links); i++) {
        pty_set_link(pair.bob, dead_links[i]);
        const Court left = expect_wait_for(venue, pair.ada, "Bob");
        pair.bob = venue_send(venue, (PtySetup){0}, "Bob");
        expect_play_to_go_on_from(venue, &left);
        expect_text(pair.bob, "Bob (you)");
    }
}

/* The last seconds are waited out, to show that the seat does not go early. */
static void a_hung_up_players_seat_is_kept_and_then_goes_to_the_longest_watcher(void **state)
{
    enum { SKIPPED_SECONDS = SEAT_KEPT_SECONDS - 8 };
    Venue *venue = *state;
    venue_allow_skipping(venue);
    const Pair pair = venue_start_match(venue);
    Pty *cy = venue_admit(venue, (PtySetup){0}, "Cy");
    expect_points(venue, 1);
    const double hung_up_at = clock_now();
    pty_hang_up(pair.bob);
    const Court left = expect_wait_for(venue, pair.ada, "Bob");

    Pty *di = venue_admit(venue, (PtySetup){0}, "Di");
    expect_text(di, "Watching: Cy  Di");
    venue_skip(venue, SKIPPED_SECONDS);
    expect_text(cy, "Cy (you)");
    assert_true(clock_now() + SKIPPED_SECONDS - hung_up_at > SEAT_KEPT_SECONDS - 1);
    expect_play_to_go_on_from(venue, &left);
    expect_text(di, "Watching: Di");
}

static void a_seat_left_on_purpose_is_free_at_once(void **state)
{
    const Venue *venue = *state;
    const Pair pair = venue_start_match(venue);
    expect_points(venue, 1);
    pty_send(pair.bob, "q");
    expect_text(pair.ada, "for the empty seat");
    const Court left = venue_court(venue);
    Pty *cy = venue_send(venue, (PtySetup){0}, "Cy");
    expect_play_to_go_on_from(venue, &left);
    expect_text(cy, "Cy (you)");
}

static void seats_queue_and_score_outlive_a_killed_referee(void **state)
{
    const Venue *venue = *state;
    const Pair pair = venue_start_match(venue);
    Pty *cy = venue_admit(venue, (PtySetup){0}, "Cy");
    Pty *di = venue_admit(venue, (PtySetup){0}, "Di");
    Pty *const everyone[] = {pair.ada, pair.bob, cy, di};
    expect_points(venue, 1);
    pty_send(pair.ada, "p");
    for (size_t i = 0; i < COUNT_OF(everyone); i++) {
        expect_text(everyone[i], "by Ada");
    }
    const Court before = venue_court(venue);
    pid_t referee = venue_referee(venue);
    assert_int_equal(kill(referee, SIGKILL), 0);
    assert_true(pty_wait(process_is_gone, &referee, PATIENCE));

    expect_start(venue);
    assert_int_not_equal(venue_referee(venue), referee);
    assert_int_equal(room_socket_count(venue->lobby.text, ROOM), 1);
    assert_true(pty_wait_for_quiet(pair.bob, 0.3, PATIENCE));
    pty_send(pair.bob, "p");
    expect_play_to_go_on_from(venue, &before);
    assert_int_equal(venue_court(venue).match.points_to_win, before.match.points_to_win);
    for (size_t i = 0; i < COUNT_OF(everyone); i++) {
        expect_text(everyone[i], "Playing: Ada  Bob  Watching: Cy  Di");
        expect_updates(everyone[i], 10);
    }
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
        VENUE_TEST(a_hung_up_players_seat_is_kept_and_then_goes_to_the_longest_watcher),
        VENUE_TEST(a_stopped_watcher_holds_nobody_up_but_a_stopped_player_is_awaited),
        VENUE_TEST(a_suspended_player_is_awaited),
        VENUE_TEST(slow_links_slow_only_their_own_screens),
        VENUE_TEST(a_stalled_link_pauses_the_match_only_if_it_is_a_players),
        VENUE_TEST(a_killed_player_comes_back_to_seat_and_score),
        VENUE_TEST(a_second_login_takes_seat_and_score_from_a_dead_link),
        VENUE_TEST(a_seat_left_on_purpose_is_free_at_once),
        VENUE_TEST(seats_queue_and_score_outlive_a_killed_referee),
        VENUE_TEST(a_player_can_leave_a_stopped_referee),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
