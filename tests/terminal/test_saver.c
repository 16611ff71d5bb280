/* The screensaver. */
#include "carom/games/game.h"
#include "side_by_side.h"
#include "support/picture.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#define ON_WHITE "\033]11;rgb:ffff/ffff/ffff\033\\"
#define ON_BLACK "\033]11;rgb:00/00/00\a"

enum { BLACK_OF_256 = 16, WHITE_OF_256 = 231 };

static Pty *watch(PtySetup setup, const char *arguments)
{
    Pty *pty = start(setup, "saver %s", arguments);
    expect(pty, keeps_moving(pty, 3));
    return pty;
}

static void every_mode_plays_itself_without_a_footer(void **state)
{
    (void)state;
    for (size_t i = 0; game_list[i]; i++) {
        for (const GameMode *mode = game_list[i]->modes; mode->name; mode++) {
            Pty *pty = watch(USUAL_TERMINAL,
                             message_of("%s --mode %s", game_list[i]->name, mode->name).text);
            expect(pty, !pty_shows(pty, HELP_HINT) && !pty_shows(pty, "Press"));
            pty_send(pty, " ");
            expect(pty, ends_with(pty, EXIT_SUCCESS));
            expect(pty, access(message_of("%s/state", pty_home(pty)).text, F_OK) != 0);
            pty_close(pty);
        }
    }
}

static void any_key_ends_it_and_none_reaches_the_shell(void **state)
{
    (void)state;
    static const char *const keys[] = {
        "p",       PRESS_ESCAPE, PRESS_UP, "\003",     PRESS_CTRL_Z, "\034",
        "\023",    "\033x",      "\033[",  "\033\033", "\033OP",     "\033[15;5~",
        "\033[[A", "\033[H",     "\033[Z", "\033[2$",  "é",          "\033[200~ls\r\033[201~",
        "" /* NUL */
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        Pty *pty = watch(USUAL_TERMINAL, "pong");
        print_message("key %zu\n", i);
        if (keys[i][0]) {
            pty_send(pty, keys[i]);
        } else {
            pty_send_bytes(pty, keys[i], 1);
        }
        char unread[64];
        expect(pty, ends_with(pty, EXIT_SUCCESS) && is_restored(pty));
        expect(pty, pty_take_unread(pty, unread, sizeof unread) == 0);
        pty_close(pty);
    }
}

static void replies_focus_and_releases_are_not_keys(void **state)
{
    (void)state;
    Pty *pty = watch((PtySetup){.make = &pty_kitty}, "orbit");
    pty_send(pty, LOSE_FOCUS GAIN_FOCUS "\033[0n\033[?62;4c\033[3;4R\033[?997;1n\033[8;24;80t"
                                        "\033[13;1:3u\033[15;1:3~\033P>|x\033\\" ON_BLACK);
    expect(pty, keeps_moving(pty, 20));
}

static void it_goes_on_after_a_stop_and_restores_after_a_signal(void **state)
{
    (void)state;
    Pty *pty = watch(USUAL_TERMINAL, "");
    kill(pty_pid(pty), SIGSTOP);
    expect(pty, comes_to_rest(pty));
    pty_forget_output(pty);
    kill(pty_pid(pty), SIGCONT);
    expect(pty, is_cleared(pty) && keeps_moving(pty, 3));
    kill(pty_pid(pty), SIGTERM);
    expect(pty, ends_with(pty, -SIGTERM) && is_restored(pty));
}

static bool is_drawn(Look look)
{
    return look.code != ' ' || look.paper != THEME_PAPER;
}

static bool reaches_past_usual_width(void *pty)
{
    bool drawn = false;
    for (int i = 0; i < pty_cols(pty) * pty_rows(pty); i++) {
        const int col = i % pty_cols(pty);
        drawn |= col > USUAL_TERMINAL.cols && is_drawn(look_at(pty, col, i / pty_cols(pty)));
    }
    return drawn;
}

static void it_follows_the_window_to_any_size(void **state)
{
    (void)state;
    Pty *pty = watch((PtySetup){.cols = 20, .rows = 6}, "balls");
    expect(pty, !pty_shows(pty, "Too small"));
    pty_forget_output(pty);
    pty_resize(pty, 2, 1);
    expect(pty, is_cleared(pty));
    pty_resize(pty, 200, 55);
    expect(pty, pty_wait(reaches_past_usual_width, pty, PATIENCE) && keeps_moving(pty, 3));
}

static bool is_black(Look look)
{
    return look.paper == BLACK_OF_256 || look.ink == BLACK_OF_256;
}

static bool is_white(Look look)
{
    return look.paper == WHITE_OF_256 || look.ink == WHITE_OF_256;
}

static bool has_theme_ink(Look look)
{
    return look.paper == THEME_INK || look.ink == THEME_INK;
}

static bool has_page_as_ink(Look look)
{
    return look.code != ' ' && look.ink == THEME_PAPER;
}

static bool shows_page_as_ink(void *pty)
{
    return count_looks(pty, has_page_as_ink) > 0;
}

static void black_is_the_terminals_own_background(void **state)
{
    (void)state;
    static const char *const terms[] = {"TERM=xterm-256color", "TERM=screen-256color"};
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        Pty *pty = watch(TERMINAL_WITH(terms[i]), "balls --count 10 --graphics fine");
        expect(pty, pty_wait(shows_page_as_ink, pty, PATIENCE));
        expect(pty, count_looks(pty, is_black) == 0 && count_looks(pty, has_theme_ink) == 0);
        expect(pty, count_looks(pty, is_drawn) < pty_cols(pty) * pty_rows(pty) / 2);
    }
}

static bool shows_white(void *pty)
{
    return count_looks(pty, is_white) > 0;
}

static bool shows_black_for_white(void *pty)
{
    return count_looks(pty, is_black) > 0 && !shows_white(pty);
}

static void white_is_used_only_on_a_dark_theme(void **state)
{
    (void)state;
    Pty *pty = watch(USUAL_TERMINAL, "pong --seed 1");
    expect(pty, has_received(pty, "\033]11;?") && !shows_white(pty));
    pty_send(pty, ON_BLACK);
    expect(pty, pty_wait(shows_white, pty, PATIENCE));
    pty_send(pty, ON_WHITE);
    expect(pty, pty_wait(shows_black_for_white, pty, PATIENCE));
}

/* The cap is on CPU time, so a slow or busy machine changes only the frame rate. */
static void a_heavy_scene_keeps_under_three_percent_of_a_core(void **state)
{
    (void)state;
    const double seconds = 4;
    Pty *pty = watch((PtySetup){.cols = 200, .rows = 55}, "balls --count 300 --fps 240");
    PtyUsage before;
    PtyUsage after;
    if (!pty_usage(pty_pid(pty), &before)) {
        skip();
    }
    pty_run(seconds);
    assert_true(pty_usage(pty_pid(pty), &after));
    const double share = (after.cpu - before.cpu) / seconds;
    print_message("%.2f%% of a core\n", 100 * share);
    expect(pty, share < 0.03 && keeps_moving(pty, 2));
}

static void a_guest_cannot_have_it(void **state)
{
    (void)state;
    Pty *pty = start(TERMINAL_WITH("SSH_ORIGINAL_COMMAND=saver pong"), "kiosk");
    expect(pty, ends_with(pty, 2) && is_refusal(pty, "'saver' is not allowed for guests"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(every_mode_plays_itself_without_a_footer),
        TERMINAL_TEST(any_key_ends_it_and_none_reaches_the_shell),
        TERMINAL_TEST(replies_focus_and_releases_are_not_keys),
        TERMINAL_TEST(it_goes_on_after_a_stop_and_restores_after_a_signal),
        TERMINAL_TEST(it_follows_the_window_to_any_size),
        TERMINAL_TEST(black_is_the_terminals_own_background),
        TERMINAL_TEST(white_is_used_only_on_a_dark_theme),
        TERMINAL_TEST(a_heavy_scene_keeps_under_three_percent_of_a_core),
        TERMINAL_TEST(a_guest_cannot_have_it),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
