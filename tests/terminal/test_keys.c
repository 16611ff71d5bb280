/* Keys as terminals send them, with and without releases, and what they do to a paddle. */
#include "carom/os/clock.h"
#include "games/pong/match.h"
#include "side_by_side.h"
#include "support/phase.h"
#include "support/picture.h"

#include <stdlib.h>

#define WITH_RELEASES ((PtySetup){.key_releases = true})

/* Paddles are easily told from the ball here, and move even before the serve. */
#define PLAIN_COURT LONG_MATCH " --graphics ascii"

enum { TOP_ROW = 1, BOTTOM_ROW = 21, REPORTS_RELEASES = 2 };

static const double repeat_delay = 0.5;
static const double repeat_interval = 1.0 / 30;

static bool paddle_covers(const Pty *pty, Side side, int row)
{
    const int col = (int)(pong_paddle_x(side) / PONG_WIDTH * pty_cols(pty));
    return pty_cell(pty, col, row).code == '#';
}

static int paddle_top(const Pty *pty, Side side)
{
    int row = TOP_ROW;
    while (row < BOTTOM_ROW && !paddle_covers(pty, side, row)) {
        row++;
    }
    return row;
}

typedef struct {
    const Pty *pty;
    Side side;
    int row;
    bool covered;
} Goal;

static bool is_met(void *context)
{
    const Goal *goal = context;
    return paddle_covers(goal->pty, goal->side, goal->row) == goal->covered;
}

static bool paddle_reaches(const Pty *pty, Side side, int row)
{
    return pty_wait(is_met, &(Goal){pty, side, row, true}, PATIENCE);
}

static bool paddle_leaves(const Pty *pty, Side side, int row)
{
    return pty_wait(is_met, &(Goal){pty, side, row, false}, PATIENCE);
}

/* A paddle that had not stopped would be at a wall by then. */
static bool paddle_stays_between_the_walls(const Pty *pty)
{
    pty_run(1.5 * PONG_HEIGHT / PONG_PADDLE_SPEED);
    return paddle_top(pty, SIDE_RIGHT) > TOP_ROW && !paddle_covers(pty, SIDE_RIGHT, BOTTOM_ROW);
}

static bool releases_are_on(void *pty)
{
    return pty_key_flags(pty) & REPORTS_RELEASES && pty_key_flag_depth(pty) == 1;
}

static bool releases_are_off(void *pty)
{
    return pty_key_flag_depth(pty) == 0;
}

static Pty *serve_with_releases(const char *arguments)
{
    Pty *pty = play(WITH_RELEASES, "%s", arguments);
    pty_send(pty, " ");
    expect(pty, pty_wait(releases_are_on, pty, PATIENCE));
    return pty;
}

/* With the rounding at each end, a move of 90 units can show as four rows. */
static void a_tap_moves_the_paddle_a_little(void **state)
{
    (void)state;
    Pty *pty = play(USUAL_TERMINAL, PLAIN_COURT);
    const int before = paddle_top(pty, SIDE_RIGHT);
    pty_send(pty, "w");
    expect(pty, paddle_reaches(pty, SIDE_RIGHT, before - 1) && comes_to_rest(pty));
    assert_in_range(before - paddle_top(pty, SIDE_RIGHT), 1, 4);
}

static void a_held_key_carries_the_paddle_to_the_wall(void **state)
{
    (void)state;
    Pty *pty = play(USUAL_TERMINAL, PLAIN_COURT);
    Goal wall = {pty, SIDE_RIGHT, BOTTOM_ROW, true};
    pty_send(pty, PRESS_DOWN);
    pty_run(repeat_delay);
    for (int repeats = 0; repeats < PATIENCE / repeat_interval && !is_met(&wall); repeats++) {
        pty_send(pty, PRESS_DOWN);
        pty_run(repeat_interval);
    }
    expect(pty, is_met(&wall));
}

static void one_players_key_does_not_stop_the_others_paddle(void **state)
{
    (void)state;
    Pty *pty = start(USUAL_TERMINAL, PLAIN_COURT " --players 2");
    expect(pty, sees(pty, "other key stops"));
    pty_send(pty, "www" PRESS_DOWN PRESS_DOWN PRESS_DOWN);
    expect(pty, paddle_reaches(pty, SIDE_LEFT, TOP_ROW));
    expect(pty, paddle_reaches(pty, SIDE_RIGHT, BOTTOM_ROW));
}

static void a_burst_of_keys_is_not_queued(void **state)
{
    (void)state;
    Pty *pty = play(USUAL_TERMINAL, PLAIN_COURT);
    const int before = paddle_top(pty, SIDE_RIGHT);
    char burst[400];
    for (size_t i = 0; i < sizeof burst; i++) {
        burst[i] = 'w';
    }
    pty_send_bytes(pty, burst, sizeof burst);
    expect(pty, paddle_reaches(pty, SIDE_RIGHT, before - 1));
    expect(pty, paddle_stays_between_the_walls(pty));
}

/* Returns false if this machine was too busy to keep to the gap. */
static bool send_slowly(Pty *pty, const char *bytes, double gap)
{
    bool punctual = true;
    for (; *bytes; bytes++) {
        const double before = clock_now();
        pty_send_bytes(pty, bytes, 1);
        pty_run(gap);
        punctual &= clock_now() - before < 1.2 * gap;
    }
    return punctual;
}

static void an_arrow_that_straggles_is_still_one_arrow(void **state)
{
    (void)state;
    enum { MOST_ATTEMPTS = 20 };
    Pty *pty = play_until(IN_AIMING, USUAL_TERMINAL);
    for (int attempts = 1; !send_slowly(pty, PRESS_UP, 0.05); attempts++) {
        if (attempts == MOST_ATTEMPTS) {
            fail_msg("this machine was too busy to send an arrow on time, %d times", attempts);
        }
        pty_close(pty);
        pty = play_until(IN_AIMING, USUAL_TERMINAL);
    }
    expect(pty, sees(pty, "Speed 50 m/s  Angle 46") && comes_to_rest(pty));
}

static void capitals_and_application_arrows_are_the_same_controls(void **state)
{
    (void)state;
    Pty *pty = play_until(IN_AIMING, USUAL_TERMINAL);
    pty_send(pty, "WD\033OA\033OC");
    expect(pty, sees(pty, "Speed 52 m/s  Angle 47"));
    pty_send(pty, "Q");
    expect(pty, ends_with(pty, EXIT_SUCCESS));
}

static void two_players_hold_keys_with_caps_lock_and_num_lock_on(void **state)
{
    (void)state;
    Pty *pty = serve_with_releases(PLAIN_COURT " --players 2");
    expect(pty, stops_seeing(pty, "other key stops"));
    pty_send(pty, "\033[119;193u\033[1;193B");
    expect(pty, paddle_reaches(pty, SIDE_LEFT, TOP_ROW));
    expect(pty, paddle_reaches(pty, SIDE_RIGHT, BOTTOM_ROW));
}

static void a_paddle_moves_from_the_press_to_the_release(void **state)
{
    (void)state;
    Pty *pty = serve_with_releases(PLAIN_COURT);
    pty_send(pty, PRESS_UP "\033[1;1:3A" PRESS_DOWN "\033[1;1:3B"); /* each earns trust */
    pty_send(pty, PRESS_DOWN);
    expect(pty, paddle_reaches(pty, SIDE_RIGHT, BOTTOM_ROW));
    pty_send(pty, "\033[1;1:3B" PRESS_UP);
    expect(pty, paddle_leaves(pty, SIDE_RIGHT, BOTTOM_ROW));
    pty_send(pty, "\033[1;1:3A");
    expect(pty, paddle_stays_between_the_walls(pty));
}

static void a_tap_is_a_tap_if_promised_releases_never_come(void **state)
{
    (void)state;
    Pty *pty = serve_with_releases(PLAIN_COURT);
    const int before = paddle_top(pty, SIDE_RIGHT);
    pty_send(pty, PRESS_UP);
    expect(pty, paddle_reaches(pty, SIDE_RIGHT, before - 1));
    expect(pty, paddle_stays_between_the_walls(pty));
}

/* A connection lost on any other screen then leaves the player's own terminal sane. */
static void releases_are_on_only_in_play(void **state)
{
    (void)state;
    static const struct {
        const char *keys, *sign;
        bool playing;
    } steps[] = {
        {"", "Enter play", false},
        {PRESS_DOWN PRESS_DOWN PRESS_DOWN PRESS_ENTER, "Space serve", false},
        {" ", "x stop", true},
        {"\033[112u", "p resume", false},
        {"p", "x stop", true},
        {"\033[47:63;2u", "redraw", false},
        {"?", "x stop", true},
        {"\033[27u", "Enter play", false},
    };
    Pty *pty = play_until(IN_MENU, WITH_RELEASES);
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        pty_send(pty, steps[i].keys);
        expect(pty, sees(pty, steps[i].sign));
        expect(pty, pty_wait(steps[i].playing ? releases_are_on : releases_are_off, pty, PATIENCE));
    }
}

static void releases_stay_off_when_refused_or_of_no_use(void **state)
{
    (void)state;
    static const char *const arguments[] = {LONG_MATCH " --keyboard plain", "pong --players 0"};
    for (size_t i = 0; i < COUNT_OF(arguments); i++) {
        Pty *pty = play(WITH_RELEASES, "%s", arguments[i]);
        pty_forget_output(pty);
        pty_send(pty, " ");
        expect(pty, keeps_moving(pty, 10) && !has_received(pty, "\033[>"));
    }
}

static void odd_replies_are_not_keys(void **state)
{
    (void)state;
    static const char *const replies[] = {
        "\033[?64;1;2;6;22c",
        "\033[>41;379;0c",
        "\033[24;80R",
        "\033[3n",
        "\033[?2026;0$y",
        "\033[8;24;80t",
        "\033[?999;;;q",
        "\033P>|qterm was 2.0\033\\",
        "\033]11;rgb:dddd/aaaa/ffff\a",
    };
    Pty *pty = play(USUAL_TERMINAL, "launcher --graphics half");
    expect(pty, comes_to_rest(pty));
    Picture *before = picture_take(pty);
    for (size_t i = 0; i < COUNT_OF(replies); i++) {
        pty_send(pty, replies[i]);
    }
    pty_send(pty, PRESS_UP);
    expect(pty, sees(pty, "Angle 46"));
    pty_send(pty, PRESS_DOWN);
    expect(pty, returns_to(pty, before));
}

/* The countdown is the only large figure in the middle of the court. */
static bool counts_down(void *pty)
{
    int solid = 0;
    for (int row = 6; row < 16; row++) {
        for (int col = 34; col < 46; col++) {
            solid += pty_cell(pty, col, row).code == '#';
        }
    }
    return solid >= 5;
}

static bool has_counted_down(void *pty)
{
    return !counts_down(pty);
}

static void a_match_pauses_without_focus_and_counts_down_with_it(void **state)
{
    (void)state;
    Pty *pty = play(USUAL_TERMINAL, PLAIN_COURT);
    phase_enter(pty, IN_RALLY);
    expect(pty, pty_mode(pty, MODE_FOCUS) && !counts_down(pty));
    pty_send(pty, LOSE_FOCUS);
    expect(pty, sees(pty, "Paused") && sees(pty, "lost focus") && comes_to_rest(pty));
    pty_send(pty, GAIN_FOCUS);
    expect(pty, pty_wait(counts_down, pty, PATIENCE) && stops_seeing(pty, "Paused"));
    expect(pty, pty_wait(has_counted_down, pty, PATIENCE) && keeps_moving(pty, 10));
}

static void a_match_without_people_needs_no_focus(void **state)
{
    (void)state;
    Pty *pty = play(USUAL_TERMINAL, "pong --players 0");
    pty_send(pty, LOSE_FOCUS "m");
    expect(pty, sees(pty, "Sound on") && keeps_moving(pty, 10) && !pty_shows(pty, "Paused"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(a_tap_moves_the_paddle_a_little),
        TERMINAL_TEST(a_held_key_carries_the_paddle_to_the_wall),
        TERMINAL_TEST(one_players_key_does_not_stop_the_others_paddle),
        TERMINAL_TEST(a_burst_of_keys_is_not_queued),
        TERMINAL_TEST(an_arrow_that_straggles_is_still_one_arrow),
        TERMINAL_TEST(capitals_and_application_arrows_are_the_same_controls),
        TERMINAL_TEST(two_players_hold_keys_with_caps_lock_and_num_lock_on),
        TERMINAL_TEST(a_paddle_moves_from_the_press_to_the_release),
        TERMINAL_TEST(a_tap_is_a_tap_if_promised_releases_never_come),
        TERMINAL_TEST(releases_are_on_only_in_play),
        TERMINAL_TEST(releases_stay_off_when_refused_or_of_no_use),
        TERMINAL_TEST(odd_replies_are_not_keys),
        TERMINAL_TEST(a_match_pauses_without_focus_and_counts_down_with_it),
        TERMINAL_TEST(a_match_without_people_needs_no_focus),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
