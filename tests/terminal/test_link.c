/* What carom puts on the link, and how it copes with a poor one. */
#include "side_by_side.h"
#include "support/phase.h"
#include "support/picture.h"

#include <stdlib.h>
#include <string.h>

#define BEGIN_SYNCHRONIZED "\033[?2026h"

static size_t burst_count(const Pty *pty)
{
    size_t count = 0;
    pty_bursts(pty, &count);
    return count;
}

static PtyUsage usage_or_skip(const Pty *pty)
{
    PtyUsage usage;
    if (!pty_usage(pty_pid(pty), &usage)) {
        print_message("Counting a process's writes needs Linux's /proc.\n");
        skip();
    }
    return usage;
}

static long wakeups(const Pty *pty)
{
    PtyUsage usage;
    return pty_usage(pty_pid(pty), &usage) ? usage.wakeups : 0;
}

/* Without Linux's /proc, only the bytes are counted. */
static void a_still_screen_costs_no_bytes_and_no_wakeups(void **state)
{
    (void)state;
    Pty *aiming = play_until(IN_AIMING, USUAL_TERMINAL);
    Pty *paused = play_until(IN_PAUSE, USUAL_TERMINAL);
    expect(paused, comes_to_rest(aiming) && comes_to_rest(paused));
    const size_t bursts_before = burst_count(aiming) + burst_count(paused);
    const long wakeups_before = wakeups(aiming) + wakeups(paused);
    pty_run(2);
    assert_int_equal(burst_count(aiming) + burst_count(paused), bursts_before);
    assert_int_equal(wakeups(aiming) + wakeups(paused), wakeups_before);
}

static long times_received(const Pty *pty, const char *bytes)
{
    long count = 0;
    for (const char *at = strstr(pty_output(pty, NULL), bytes); at; at = strstr(at + 1, bytes)) {
        count++;
    }
    return count;
}

static void pause_fully(Pty *pty)
{
    pty_send(pty, "p");
    expect(pty, sees(pty, "p resume") && pty_wait_for_quiet(pty, 1, PATIENCE));
}

/* The system counts curses's write into carom's scratch file too, which makes two. Each frame for a
 * distant terminal ends in a query, so frames can be counted however late they are read. */
static void a_frame_is_one_write_to_the_terminal(void **state)
{
    (void)state;
    Pty *pty = play((PtySetup){.link.round_trip = 0.05}, "pong --players 0 --level wall --fps 10");
    expect(pty, keeps_moving(pty, 5));
    pause_fully(pty);
    pty_forget_output(pty);
    const long writes_before = usage_or_skip(pty).writes;
    pty_send(pty, "p");
    expect(pty, keeps_moving(pty, 20));
    pause_fully(pty);
    const long frames = times_received(pty, "\033[5n") + times_received(pty, "\033[c");
    assert_int_equal(usage_or_skip(pty).writes - writes_before, 2 * frames);
}

static bool has_left_synchronized_output(void *pty)
{
    return !pty_mode(pty, MODE_SYNC);
}

static void redraw(Pty *pty)
{
    pty_forget_output(pty);
    pty_send(pty, PRESS_CTRL_L);
    expect(pty, is_cleared(pty) && sees(pty, HELP_HINT));
}

static void large_frames_are_synchronized_where_that_is_offered(void **state)
{
    (void)state;
    Pty *pty = play((PtySetup){.cols = 160, .rows = 50, .synchronized = true}, "launcher");
    redraw(pty);
    expect(pty, has_received(pty, BEGIN_SYNCHRONIZED));
    expect(pty, pty_wait(has_left_synchronized_output, pty, PATIENCE));

    pty_forget_output(pty);
    pty_send(pty, "f");
    expect(pty, keeps_moving(pty, 1) && !has_received(pty, BEGIN_SYNCHRONIZED));
}

static void no_frame_is_synchronized_where_it_is_not(void **state)
{
    (void)state;
    Pty *pty = play((PtySetup){.cols = 160, .rows = 50}, "launcher");
    redraw(pty);
    expect(pty, !has_received(pty, BEGIN_SYNCHRONIZED));
}

static void a_terminal_that_never_answers_plays(void **state)
{
    (void)state;
    Pty *pty = play_until(IN_RALLY, (PtySetup){.mute = true});
    expect(pty, keeps_moving(pty, 100) && !pty_shows(pty, "Paused"));
    pty_send(pty, "q");
    expect(pty, ends_with(pty, EXIT_SUCCESS) && is_restored(pty));
}

static void late_answers_hold_up_nothing_and_are_not_keys(void **state)
{
    (void)state;
    const PtySetup setup = {.link.round_trip = 2, .key_releases = true, .synchronized = true};
    Pty *pty = play_until(IN_AIMING, setup);
    size_t count = 0;
    const PtyBurst *bursts = pty_bursts(pty, &count);
    assert_true(bursts[count - 1].written < bursts[0].written + setup.link.round_trip);
    pty_send(pty, PRESS_UP);
    expect(pty, sees(pty, "Speed 50 m/s  Angle 46") && pty_shows(pty, "Space fire"));
}

static void a_stall_pauses_a_match_until_the_player_goes_on(void **state)
{
    (void)state;
    Pty *match = play_until(IN_RALLY, USUAL_TERMINAL);
    Pty *show = play(USUAL_TERMINAL, "pong --players 0");
    expect(match, keeps_moving(match, 10));
    pty_set_link(match, (PtyLink){.stalled = true});
    pty_set_link(show, (PtyLink){.stalled = true});
    pty_run(3);
    pty_set_link(match, (PtyLink){.stalled = false});
    pty_set_link(show, (PtyLink){.stalled = false});

    expect(match, sees(match, "The link stalled") && comes_to_rest(match));
    pty_send(match, "p");
    expect(match, stops_seeing(match, "Paused") && keeps_moving(match, 30));
    expect(match, !pty_shows(match, "Paused"));
    expect(show, keeps_moving(show, 10) && !pty_shows(show, "Paused"));
}

/* Sent at the full frame rate, this scene would fall many seconds behind in each second. */
static void a_thin_link_carries_no_backlog_of_frames(void **state)
{
    (void)state;
    Pty *pty = play((PtySetup){.link = {.kbit = 19.2, .round_trip = 0.15}}, "balls --count 100");
    pty_run(3);
    size_t count = 0;
    const PtyBurst *bursts = pty_bursts(pty, &count);
    assert_true(count > 2 && bursts[count - 1].delivered - bursts[count - 1].written < 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(a_still_screen_costs_no_bytes_and_no_wakeups),
        TERMINAL_TEST(a_frame_is_one_write_to_the_terminal),
        TERMINAL_TEST(large_frames_are_synchronized_where_that_is_offered),
        TERMINAL_TEST(no_frame_is_synchronized_where_it_is_not),
        TERMINAL_TEST(a_terminal_that_never_answers_plays),
        TERMINAL_TEST(late_answers_hold_up_nothing_and_are_not_keys),
        TERMINAL_TEST(a_stall_pauses_a_match_until_the_player_goes_on),
        TERMINAL_TEST(a_thin_link_carries_no_backlog_of_frames),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
