/* The rules of a match in a room, as its players and watchers meet them. */
#include "side_by_side.h"
#include "support/court.h"

#include <string.h>

static void first_waits_second_starts_and_third_watches(void **state)
{
    const Venue *venue = *state;
    Pty *ada = venue_admit(venue, (PtySetup){0}, "Ada");
    expect_text(ada, "Waiting");
    assert_false(venue_summary(venue).started);

    Pty *bob = venue_admit(venue, (PtySetup){0}, "Bob");
    expect_no_text(ada, "Waiting");
    expect_text(ada, "Ada (you)");
    expect_text(ada, "Bob");
    expect_text(bob, "Bob (you)");
    expect_text(bob, "Ada");

    Pty *cy = venue_admit(venue, (PtySetup){0}, "Cy");
    expect_text(cy, "Watching: Cy");
    expect_text(ada, "Watching: Cy");
    expect_points(venue, 1);
    expect_updates(cy, 10);
    assert_false(pty_shows(cy, "(you)"));
}

typedef struct {
    const Venue *venue;
    Pty *pty;
    const char *key;
    Side side;
    double goal;
} Push;

static bool has_pushed_paddle(void *context)
{
    const Push *push = context;
    pty_send(push->pty, push->key);
    return venue_court(push->venue).match.paddles[push->side] == push->goal;
}

static void each_player_moves_only_their_own_paddle(void **state)
{
    const Venue *venue = *state;
    const double top = PONG_HEIGHT - PONG_PADDLE_LENGTH / 2.0;
    const double bottom = PONG_PADDLE_LENGTH / 2.0;
    const Pair pair = venue_start_match(venue);

    /* At one keyboard, each of these keys would move the other side's paddle. */
    Push up = {venue, pair.ada, "\033[A", SIDE_LEFT, top};
    assert_true(pty_wait(has_pushed_paddle, &up, PATIENCE));
    assert_true(venue_court(venue).match.paddles[SIDE_RIGHT] == PONG_HEIGHT / 2.0);
    Push down = {venue, pair.bob, "s", SIDE_RIGHT, bottom};
    assert_true(pty_wait(has_pushed_paddle, &down, PATIENCE));
    assert_true(venue_court(venue).match.paddles[SIDE_LEFT] == top);
}

static bool reports_releases(void *pty)
{
    return pty_key_flag_depth(pty) > 0;
}

static bool reports_no_releases(void *pty)
{
    return !reports_releases(pty);
}

static void each_terminal_has_its_own_keys(void **state)
{
    const Venue *venue = *state;
    Pty *ada = venue_run(venue, (PtySetup){.key_releases = true},
                         "pong --room " ROOM " --to 99 --name Ada --bind pause=o");
    expect_text(ada, "Waiting");
    Pty *bob = venue_admit(venue, (PtySetup){0}, "Bob");
    expect_phase(venue, MATCH_RUNNING);
    assert_true(pty_wait(reports_releases, ada, PATIENCE));

    type_in_vain(bob, "o");
    assert_int_equal(venue_court(venue).phase, MATCH_RUNNING);
    pty_send(ada, "o");
    expect_text(ada, "Press o to go on");
    expect_text(bob, "Press p to go on");
    assert_true(pty_wait(reports_no_releases, ada, PATIENCE));
}

static bool shows_code_between(const Pty *pty, uint32_t first, uint32_t last)
{
    for (int row = 0; row < pty_rows(pty); row++) {
        for (int col = 0; col < pty_cols(pty); col++) {
            const uint32_t code = pty_cell(pty, col, row).code;
            if (code >= first && code <= last) {
                return true;
            }
        }
    }
    return false;
}

static bool shows_blocks(const Pty *pty)
{
    return shows_code_between(pty, L'▀', L'▟');
}

static bool shows_braille(const Pty *pty)
{
    return shows_code_between(pty, L'⠁', L'⣿');
}

static bool has_footer_on_last_row(void *pty)
{
    const char *footer = strstr(pty_text(pty), "? help");
    int row = 0;
    for (const char *at = pty_text(pty); footer && at < footer; at++) {
        row += *at == '\n';
    }
    return row == pty_rows(pty) - 1;
}

static void each_terminal_has_its_own_size_and_graphics(void **state)
{
    const Venue *venue = *state;
    Pty *large = venue_admit(venue, (PtySetup){.cols = 160, .rows = 50}, "Ada");
    Pty *small = venue_admit(
        venue, (PtySetup){.cols = 40, .rows = 12, .environment = PTY_LIST("LC_ALL=C")}, "Bob");
    Pty *dotted = venue_run(venue, (PtySetup){0}, "pong --room " ROOM " --graphics braille");
    expect_text(dotted, "Watching");
    expect_points(venue, 1);

    assert_true(pty_wait(has_footer_on_last_row, large, PATIENCE));
    assert_true(pty_wait(has_footer_on_last_row, small, PATIENCE));
    assert_true(shows_blocks(large));
    assert_true(shows_braille(dotted) && !shows_blocks(dotted));
    assert_false(shows_code_between(small, 0x80, UINT32_MAX));

    pty_resize(small, 100, 30);
    assert_true(pty_wait(has_footer_on_last_row, small, PATIENCE));
    assert_int_equal(venue_court(venue).phase, MATCH_RUNNING);
}

static void x_does_not_stop_the_ball(void **state)
{
    const Venue *venue = *state;
    const Pair pair = venue_start_match(venue);
    expect_points(venue, 1);
    type_in_vain(pair.ada, "x");
    type_in_vain(pair.bob, "x");
    assert_int_not_equal(venue_court(venue).match.phase, PONG_STOPPED);
    assert_false(pty_shows(pair.ada, "x stop"));
    expect_points(venue, points_played(venue_summary(venue)) + 1);
}

static void a_restart_needs_both_players(void **state)
{
    const Venue *venue = *state;
    const Pair pair = venue_start_match(venue);
    expect_points(venue, 1);

    type_in_vain(pair.ada, "rr");
    expect_text(pair.ada, "Asked Bob");
    expect_text(pair.bob, "Ada asks for a new match");
    assert_true(points_played(venue_summary(venue)) >= 1);

    pty_send(pair.bob, "r");
    expect_phase(venue, MATCH_COUNTDOWN);
    assert_int_equal(points_played(venue_summary(venue)), 0);
    expect_no_text(pair.bob, "asks for a new match");
}

static void everyone_sees_the_winner_and_a_rematch_needs_both(void **state)
{
    const Venue *venue = *state;
    Pty *ada = venue_run(venue, (PtySetup){0}, "pong --room " ROOM " --to 1 --seed 1 --name Ada");
    expect_text(ada, "Waiting");
    Pty *bob = venue_admit(venue, (PtySetup){0}, "Bob");
    Pty *cy = venue_admit(venue, (PtySetup){0}, "Cy");
    expect_text(cy, "Watching: Cy");
    pty_send(cy, "\t");
    expect_text(cy, "join the queue");
    const bool ada_won = expect_points(venue, 1).scores[SIDE_LEFT] == 1;
    const char *verdict = ada_won ? "Ada won, 1 to 0" : "Bob won, 1 to 0";
    expect_text(cy, verdict);
    expect_text(ada_won ? bob : ada, verdict);
    expect_text(ada_won ? ada : bob, "won, 1 to 0");

    pty_send(bob, "r");
    expect_text(ada, "Bob asks");
    assert_int_equal(venue_court(venue).match.phase, PONG_WON);
    pty_send(ada, "r");
    expect_no_text(cy, verdict);
}

static void either_player_pauses_and_resumes_for_everyone(void **state)
{
    const Venue *venue = *state;
    const Pair pair = venue_start_match(venue);
    Pty *cy = venue_admit(venue, (PtySetup){0}, "Cy");

    pty_send(pair.bob, "p");
    const Court paused = expect_phase(venue, MATCH_PAUSED);
    Pty *const everyone[] = {pair.ada, pair.bob, cy};
    for (size_t i = 0; i < COUNT_OF(everyone); i++) {
        expect_text(everyone[i], "Paused");
        expect_text(everyone[i], "by Bob");
        assert_true(pty_wait_for_quiet(everyone[i], 0.3, PATIENCE));
    }
    assert_true(venue_court(venue).match.ball.x == paused.match.ball.x);

    pty_send(pair.ada, "p");
    expect_no_text(cy, "Paused");
    expect_points(venue, paused.match.scores[SIDE_LEFT] + paused.match.scores[SIDE_RIGHT] + 1);
}

static void a_match_does_not_run_behind_the_help_or_a_small_window(void **state)
{
    const Venue *venue = *state;
    Pty *ada = venue_admit(venue, (PtySetup){0}, "Ada");
    pty_send(ada, "?");
    expect_text(ada, "redraw");
    Pty *bob = venue_admit(venue, (PtySetup){0}, "Bob");
    expect_no_text(ada, "redraw");

    pty_resize(ada, 30, 10);
    expect_text(bob, "for Ada");
    type_in_vain(bob, "p\r");
    assert_int_equal(venue_court(venue).phase, MATCH_PAUSED);
}

static void a_key_held_when_the_other_pauses_does_not_stick(void **state)
{
    const Venue *venue = *state;
    Pty *ada = venue_admit(venue, (PtySetup){.key_releases = true}, "Ada");
    Pty *bob = venue_admit(venue, (PtySetup){0}, "Bob");
    assert_true(pty_wait(reports_releases, ada, PATIENCE));
    pty_send(ada, "\033[120u\033[120;1:3u\033[119u");
    type_in_vain(ada, "");
    pty_send(bob, "p");
    assert_true(pty_wait(reports_no_releases, ada, PATIENCE));
    pty_send(ada, "p");
    expect_phase(venue, MATCH_RUNNING);

    /* A tap down must leave the paddle there, with no up key to carry it back. */
    Push down = {venue, ada, "\033[115u", SIDE_LEFT, PONG_PADDLE_LENGTH / 2.0};
    assert_true(pty_wait(has_pushed_paddle, &down, PATIENCE));
    pty_send(ada, "\033[115;1:3u");
    expect_points(venue, points_played(venue_summary(venue)) + 2);
    assert_true(venue_court(venue).match.paddles[SIDE_LEFT] == down.goal);
}

static void a_watcher_has_no_say_in_the_match(void **state)
{
    const Venue *venue = *state;
    const Pair pair = venue_start_match(venue);
    Pty *cy = venue_admit(venue, (PtySetup){0}, "Cy");
    expect_text(pair.ada, "Watching: Cy");

    expect_phase(venue, MATCH_RUNNING);
    type_in_vain(cy, "prx w\033[A\r");
    expect_updates(cy, 10);
    const Court court = venue_court(venue);
    assert_int_equal(court.phase, MATCH_RUNNING);
    assert_int_equal(court.roster.paused_by, NO_SEAT);
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        assert_false(roster_holder(&court.roster, (Seat)side)->wants_restart);
        assert_true(court.match.paddles[side] == PONG_HEIGHT / 2.0);
    }

    pty_send(cy, "q");
    expect_exit(cy, 0, "");
    expect_no_text(pair.ada, "Watching");
    assert_int_equal(venue_court(venue).phase, MATCH_RUNNING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VENUE_TEST(first_waits_second_starts_and_third_watches),
        VENUE_TEST(each_player_moves_only_their_own_paddle),
        VENUE_TEST(each_terminal_has_its_own_keys),
        VENUE_TEST(each_terminal_has_its_own_size_and_graphics),
        VENUE_TEST(x_does_not_stop_the_ball),
        VENUE_TEST(a_restart_needs_both_players),
        VENUE_TEST(everyone_sees_the_winner_and_a_rematch_needs_both),
        VENUE_TEST(either_player_pauses_and_resumes_for_everyone),
        VENUE_TEST(a_match_does_not_run_behind_the_help_or_a_small_window),
        VENUE_TEST(a_key_held_when_the_other_pauses_does_not_stick),
        VENUE_TEST(a_watcher_has_no_say_in_the_match),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
