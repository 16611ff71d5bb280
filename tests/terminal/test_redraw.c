/* A picture built up from many small changes is exactly the one that a redraw gives. */
#include "side_by_side.h"
#include "support/phase.h"
#include "support/picture.h"

#include <stdio.h>

enum { FRAMES = 60 };

static const char *const terms[] = {
    "COLORTERM=truecolor", "TERM=xterm-256color", "TERM=xterm", "TERM=xterm-direct",
    "TERM=tmux-256color",  "TERM=screen",         "TERM=linux", "TERM=vt100",
};

/* The terminals play side by side, to save time. */
static void expect_exact_pictures(PtySetup setup, const char *arguments)
{
    Pty *ptys[COUNT_OF(terms)];
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        setup.environment = PTY_LIST(terms[i]);
        ptys[i] = play(setup, "%s", arguments);
    }
    expect(ptys[0], keeps_moving(ptys[0], FRAMES));
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        pty_send(ptys[i], "p");
        expect(ptys[i], sees(ptys[i], "Paused"));
    }
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        print_message("redrawing under %s\n", terms[i]);
        expect(ptys[i], comes_to_rest(ptys[i]));
        Picture *built_up = picture_take(ptys[i]);
        pty_forget_output(ptys[i]);
        pty_send(ptys[i], PRESS_CTRL_L);
        expect(ptys[i], is_cleared(ptys[i]) && returns_to(ptys[i], built_up));
    }
}

static void pong_stays_exact(void **state)
{
    (void)state;
    expect_exact_pictures(USUAL_TERMINAL, "pong --players 0 --seed 1 --graphics fine");
}

static void a_crowd_of_balls_stays_exact(void **state)
{
    (void)state;
    expect_exact_pictures(USUAL_TERMINAL, "balls --count 40 --edges wrap --seed 1 --graphics half");
}

static void wide_glyphs_in_orbit_stay_exact(void **state)
{
    (void)state;
    expect_exact_pictures(USUAL_TERMINAL, "orbit --text 世界 --orb 月 --graphics braille");
}

static void a_duel_stays_exact(void **state)
{
    (void)state;
    expect_exact_pictures(USUAL_TERMINAL,
                          "launcher --mode duel --players 0 --seed 1 --graphics ascii");
}

static void scrolled_rows_stay_exact(void **state)
{
    (void)state;
    expect_exact_pictures(SCROLLING_WINDOW, SCROLLING_BALLS);
}

static void ctrl_l_mends_what_another_program_wrote(void **state)
{
    (void)state;
    Pty *pty = start_in_script(USUAL_TERMINAL, "tty > name; exec \"$@\"", "launcher");
    expect(pty, sees(pty, HELP_HINT) && comes_to_rest(pty));
    Picture *before = picture_take(pty);
    char command[256];
    snprintf(command, sizeof command, "printf '\\033[5;5H\\033[7;41mBroadcast' > $(cat %s/name)",
             pty_home(pty));
    expect(pty, succeeds(PTY_LIST("sh", "-c", command)) && sees(pty, "Broadcast"));
    pty_send(pty, PRESS_CTRL_L);
    expect(pty, returns_to(pty, before));
}

/* In xterm, curses also repaints the blanks beside each block, which makes the largest frames. */
static void no_frame_is_too_large_for_curses(void **state)
{
    (void)state;
    const PtySetup setup = {.cols = 240, .rows = 67, .make = &pty_xterm};
    Pty *pty = play(setup, "balls --count 400 --seed 1");
    expect(pty, keeps_moving(pty, 20));
    pty_send(pty, "q");
    expect(pty, ends_with(pty, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(pong_stays_exact),
        TERMINAL_TEST(a_crowd_of_balls_stays_exact),
        TERMINAL_TEST(wide_glyphs_in_orbit_stay_exact),
        TERMINAL_TEST(a_duel_stays_exact),
        TERMINAL_TEST(scrolled_rows_stay_exact),
        TERMINAL_TEST(no_frame_is_too_large_for_curses),
        TERMINAL_TEST(ctrl_l_mends_what_another_program_wrote),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
