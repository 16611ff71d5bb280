/* Every way out leaves the terminal as it was found. */
#include "side_by_side.h"
#include "support/phase.h"
#include "support/picture.h"

#include <signal.h>
#include <stdlib.h>

/* It has every mode that could be left on. */
#define MODERN_TERMINAL ((PtySetup){.key_releases = true, .synchronized = true})

#define LEAVE_ALTERNATE_SCREEN "\033[?1049l"

static const int fatal_signals[] = {SIGINT, SIGTERM, SIGQUIT, SIGHUP, SIGSEGV, SIGABRT};

static bool has_key_flags(void *pty)
{
    return pty_key_flag_depth(pty) > 0;
}

static void enter_with_modes_on(Pty *pty, Phase phase)
{
    phase_enter(pty, phase);
    expect(pty, phase != IN_RALLY || pty_wait(has_key_flags, pty, PATIENCE));
    expect(pty, !pty_termios_is_restored(pty) && !pty_mode(pty, MODE_CURSOR) &&
                    pty_mode(pty, MODE_ALTERNATE_SCREEN));
}

static Pty *play_with_modes_on(Phase phase)
{
    Pty *pty = start(MODERN_TERMINAL, "%s", phase_arguments(phase));
    enter_with_modes_on(pty, phase);
    return pty;
}

static void quitting_brings_back_what_the_shell_showed(void **state)
{
    (void)state;
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        Pty *pty = start_in_script(MODERN_TERMINAL, "echo before && \"$@\" && echo after", "%s",
                                   phase_arguments(phase));
        enter_with_modes_on(pty, phase);
        pty_send(pty, "q");
        expect(pty, ends_with(pty, EXIT_SUCCESS) && is_restored(pty));
        expect(pty, pty_shows(pty, "before\nafter\n\n"));
    }
}

/* Some terminals have one place to save the cursor, and the alternate screen is using it. */
static void scrolling_leaves_the_shells_saved_cursor_alone(void **state)
{
    (void)state;
    Pty *pty = play(SCROLLING_WINDOW, SCROLLING_BALLS);
    expect(pty, keeps_moving(pty, 120));
    pty_send(pty, "q");
    expect(pty, ends_with(pty, EXIT_SUCCESS) && is_restored(pty));
}

static void a_signal_restores_and_then_kills_in_every_phase(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++) {
        for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
            Pty *pty = play_with_modes_on(phase);
            kill(pty_pid(pty), fatal_signals[i]);
            expect(pty, ends_with(pty, -fatal_signals[i]) && is_restored(pty));
            pty_close(pty);
        }
    }
}

static void a_signal_at_the_first_byte_does_the_same(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++) {
        Pty *pty = start(MODERN_TERMINAL, LONG_MATCH);
        expect(pty, receives(pty, "\033"));
        kill(pty_pid(pty), fatal_signals[i]);
        expect(pty, ends_with(pty, -fatal_signals[i]) && is_restored(pty));
    }
}

/* Frames far larger than a pty's buffer keep carom inside write for most of the time. */
static void a_signal_in_the_middle_of_a_frame_does_the_same(void **state)
{
    (void)state;
    PtySetup setup = MODERN_TERMINAL;
    setup.cols = 400;
    setup.rows = 120;
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++) {
        Pty *pty = play(setup, "balls --count 2000 --graphics fine");
        pty_forget_output(pty);
        expect(pty, receives(pty, "\033[?2026h"));
        kill(pty_pid(pty), fatal_signals[i]);
        expect(pty, ends_with(pty, -fatal_signals[i]) && is_restored(pty));
        pty_close(pty);
    }
}

static void control_keys_are_signals_with_or_without_releases(void **state)
{
    (void)state;
    static const struct {
        Phase phase;
        const char *key;
        int signal;
    } cases[] = {
        {IN_MENU, "\003", SIGINT},
        {IN_MENU, "\034", SIGQUIT},
        {IN_RALLY, "\033[99;5u", SIGINT},
        {IN_RALLY, "\033[92;5u", SIGQUIT},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Pty *pty = play_with_modes_on(cases[i].phase);
        pty_send(pty, cases[i].key);
        expect(pty, ends_with(pty, -cases[i].signal) && is_restored(pty));
    }
}

static bool shell_hears_only_what_is_typed(Pty *pty)
{
    pty_send(pty, "hello" PRESS_ENTER);
    return receives(pty, "heard <hello>"); /* on the screen, stray sequences would not show */
}

#define ASK_AND_REPEAT "echo asking; read -r line; echo \"heard <$line>\"; "

static void quitting_over_a_long_link_leaves_the_shell_no_stray_bytes(void **state)
{
    (void)state;
    PtySetup setup = MODERN_TERMINAL;
    setup.link.round_trip = 0.5;
    Pty *at_once = start_in_script(setup, "\"$@\"; " ASK_AND_REPEAT, "pong --players 0");
    pty_send(at_once, "q");
    Pty *in_play = start_in_script(setup, "\"$@\"; " ASK_AND_REPEAT, LONG_MATCH);
    enter_with_modes_on(in_play, IN_RALLY);
    pty_send(in_play, "\033[113u");
    pty_run(0.1);
    pty_send(in_play, "\033[113;1:3u");

    expect(at_once, sees(at_once, "asking") && shell_hears_only_what_is_typed(at_once));
    expect(in_play, sees(in_play, "asking") && shell_hears_only_what_is_typed(in_play));
}

static void ctrl_z_gives_a_normal_shell_and_fg_a_paused_game(void **state)
{
    (void)state;
    static const char *const keys[] = {PRESS_CTRL_Z, "\033[122;5u"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        Pty *pty = start_in_script(
            MODERN_TERMINAL, "set -m; \"$@\"; " ASK_AND_REPEAT "read -r line; fg", LONG_MATCH);
        enter_with_modes_on(pty, IN_RALLY);
        pty_send(pty, keys[i]);
        expect(pty, sees(pty, "asking") && is_restored(pty));
        expect(pty, shell_hears_only_what_is_typed(pty));

        pty_resize(pty, 100, 30);
        pty_send(pty, PRESS_ENTER);
        expect(pty, sees(pty, "Paused") && sees(pty, HELP_HINT) && !pty_shows(pty, "asking"));
        expect(pty, comes_to_rest(pty) && pty_cell(pty, 98, 29).code != ' ');
        pty_send(pty, "p");
        expect(pty, pty_wait(has_key_flags, pty, PATIENCE) && keeps_moving(pty, 3));
        pty_send(pty, "q");
        expect(pty, ends_with(pty, EXIT_SUCCESS) && is_restored(pty));
    }
}

static void in_the_background_it_leaves_the_terminal_alone(void **state)
{
    (void)state;
    Pty *pty = start_in_script(
        MODERN_TERMINAL, "set -m; \"$@\"; bg; " ASK_AND_REPEAT "read -r line; fg", LONG_MATCH);
    enter_with_modes_on(pty, IN_RALLY);
    pty_send(pty, PRESS_CTRL_Z);
    expect(pty, sees(pty, "asking") && comes_to_rest(pty) && is_restored(pty));
    expect(pty, shell_hears_only_what_is_typed(pty));
    pty_forget_output(pty);
    pty_send(pty, PRESS_ENTER);
    expect(pty, sees(pty, "Paused") && comes_to_rest(pty));
    expect(pty, !has_received(pty, LEAVE_ALTERNATE_SCREEN));
    pty_send(pty, "q");
    expect(pty, ends_with(pty, EXIT_SUCCESS) && is_restored(pty));
}

static void a_suspended_game_can_be_killed(void **state)
{
    (void)state;
    Pty *pty =
        start_in_script(MODERN_TERMINAL,
                        "set -m; \"$@\"; jobs -p > job; kill %1; bg; "
                        "while kill -0 \"$(cat job)\" 2> /dev/null; do sleep 1; done; echo gone",
                        LONG_MATCH);
    enter_with_modes_on(pty, IN_RALLY);
    pty_send(pty, PRESS_CTRL_Z);
    expect(pty, sees(pty, "gone") && is_restored(pty));
}

static void a_stop_that_cannot_be_caught_also_ends_in_a_pause(void **state)
{
    (void)state;
    Pty *pty = play_with_modes_on(IN_RALLY);
    kill(pty_pid(pty), SIGSTOP);
    expect(pty, comes_to_rest(pty));
    kill(pty_pid(pty), SIGCONT);
    expect(pty, sees(pty, "Paused"));
    pty_send(pty, "q");
    expect(pty, ends_with(pty, EXIT_SUCCESS) && is_restored(pty));
}

static void continued_in_the_background_after_that_it_types_nothing(void **state)
{
    (void)state;
    Pty *pty = start_in_script(
        MODERN_TERMINAL,
        "set -m; sh -c 'echo $$ > pid; exec \"$@\"' sh \"$@\"; stty sane; bg; " ASK_AND_REPEAT
        "read -r line; fg",
        "launcher");
    expect(pty, sees(pty, HELP_HINT) && comes_to_rest(pty));
    expect(pty, succeeds(PTY_LIST("sh", "-c", "kill -STOP $(cat \"$0/pid\")", pty_home(pty))));
    expect(pty, receives(pty, "asking") && comes_to_rest(pty));
    expect(pty, shell_hears_only_what_is_typed(pty));
    pty_send(pty, PRESS_ENTER);
    expect(pty, sees(pty, "Paused"));
}

static void a_dropped_connection_ends_it_even_with_sighup_ignored(void **state)
{
    (void)state;
    static const char *const scripts[] = {
        "exec \"$@\"",
        "trap '' HUP; exec \"$@\"",
        /* This shell leads the session and keeps the signal to itself. */
        "trap '' HUP; \"$@\"; exit",
    };
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
            Pty *pty = start_in_script(MODERN_TERMINAL, scripts[i], "%s", phase_arguments(phase));
            phase_enter(pty, phase);
            pty_hang_up(pty);
            expect(pty, pty_wait_for_exit(pty, PATIENCE));
            expect(pty, pty_exit_status(pty) == EXIT_FAILURE || pty_exit_status(pty) == -SIGHUP);
            pty_close(pty);
        }
    }
}

static void every_make_of_terminal_plays_and_is_left_clean(void **state)
{
    (void)state;
    const PtyMake *const makes[] = {&pty_xterm,  &pty_xterm_cjk, &pty_xterm_latin1, &pty_putty,
                                    &pty_vte,    &pty_kitty,     &pty_tmux,         &pty_screen,
                                    &pty_zellij, &pty_mosh};
    for (size_t i = 0; i < COUNT_OF(makes); i++) {
        const PtySetup setup = {.make = makes[i], .link.round_trip = 0.02};
        Pty *pty = start_in_script(setup, "\"$@\"; " ASK_AND_REPEAT, LONG_MATCH);
        phase_enter(pty, IN_RALLY);
        expect(pty, keeps_moving(pty, 10) && has_key_flags(pty) == (makes[i] == &pty_kitty));
        pty_forget_output(pty);
        pty_send(pty, "q");
        expect(pty, sees(pty, "asking") && is_restored(pty) && shell_hears_only_what_is_typed(pty));
        expect(pty, has_been_cleared(pty)); /* for those without an alternate screen */
        pty_close(pty);
    }
}

static void a_paste_does_nothing_and_never_reaches_the_shell(void **state)
{
    (void)state;
    Pty *pty = start_in_script(MODERN_TERMINAL, "\"$@\"; " ASK_AND_REPEAT, "launcher");
    expect(pty, sees(pty, HELP_HINT) && pty_mode(pty, MODE_PASTE));
    for (int paste = 0; paste < 2; paste++) {
        pty_send(pty, "\033[200~");
        for (int i = 0; i < 1000; i++) {
            pty_send(pty, "quit; 1R rm www\r");
        }
        pty_send(pty, "\033[201~");
        if (paste == 0) {
            pty_send(pty, PRESS_UP);
            expect(pty, sees(pty, "Angle 46"));
            pty_send(pty, "q");
        }
    }
    expect(pty, sees(pty, "asking") && shell_hears_only_what_is_typed(pty));
}

static void a_terminal_that_stops_reading_holds_up_no_way_out(void **state)
{
    (void)state;
    const PtySetup setup = {.cols = 200,
                            .rows = 60,
                            .mute = true,
                            .link.blocked = true,
                            .environment = PTY_LIST("SSH_ORIGINAL_COMMAND=balls --count 400")};
    Pty *idle = start(setup, "kiosk --idle 2");
    Pty *killed = start(setup, "kiosk");
    Pty *dropped = start(setup, "kiosk");
    expect(idle, ends_with(idle, EXIT_FAILURE) && pty_termios_is_restored(idle));
    kill(pty_pid(killed), SIGTERM);
    pty_hang_up(dropped);
    expect(killed, ends_with(killed, -SIGTERM) && pty_termios_is_restored(killed));
    expect(dropped, pty_wait_for_exit(dropped, PATIENCE));
}

static void it_plays_with_more_descriptors_than_select_can_watch(void **state)
{
    (void)state;
    if (!succeeds(PTY_LIST("bash", "-c", "ulimit -n 2048"))) {
        print_message("This needs bash, and a limit of 2048 descriptors.\n");
        skip();
    }
    Pty *pty = start_in_script(USUAL_TERMINAL,
                               "exec bash -c 'ulimit -n 2048; for n in {3..1100}; do eval \"exec "
                               "$n</dev/null\"; done; exec \"$@\"' bash \"$@\"",
                               LONG_MATCH);
    phase_enter(pty, IN_RALLY);
    expect(pty, keeps_moving(pty, 10));
    pty_send(pty, "q");
    expect(pty, ends_with(pty, EXIT_SUCCESS) && is_restored(pty));
}

/* Each of these keys takes many milliseconds, so that acting on them all would outlast the wait. */
static void a_burst_of_costly_keys_does_not_hold_up_the_last(void **state)
{
    (void)state;
    Pty *pty = play(USUAL_TERMINAL, "balls --count 100000");
    char burst[4000] = "";
    for (size_t i = 0; i < sizeof burst - 1; i++) {
        burst[i] = i + 2 < sizeof burst ? "+-v"[i % 3] : 'q';
    }
    pty_send(pty, burst);
    expect(pty, ends_with(pty, EXIT_SUCCESS));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(quitting_brings_back_what_the_shell_showed),
        TERMINAL_TEST(scrolling_leaves_the_shells_saved_cursor_alone),
        TERMINAL_TEST(a_signal_restores_and_then_kills_in_every_phase),
        TERMINAL_TEST(a_signal_at_the_first_byte_does_the_same),
        TERMINAL_TEST(a_signal_in_the_middle_of_a_frame_does_the_same),
        TERMINAL_TEST(control_keys_are_signals_with_or_without_releases),
        TERMINAL_TEST(quitting_over_a_long_link_leaves_the_shell_no_stray_bytes),
        TERMINAL_TEST(ctrl_z_gives_a_normal_shell_and_fg_a_paused_game),
        TERMINAL_TEST(in_the_background_it_leaves_the_terminal_alone),
        TERMINAL_TEST(a_suspended_game_can_be_killed),
        TERMINAL_TEST(a_stop_that_cannot_be_caught_also_ends_in_a_pause),
        TERMINAL_TEST(every_make_of_terminal_plays_and_is_left_clean),
        TERMINAL_TEST(a_paste_does_nothing_and_never_reaches_the_shell),
        TERMINAL_TEST(a_terminal_that_stops_reading_holds_up_no_way_out),
        TERMINAL_TEST(it_plays_with_more_descriptors_than_select_can_watch),
        TERMINAL_TEST(a_burst_of_costly_keys_does_not_hold_up_the_last),
        TERMINAL_TEST(continued_in_the_background_after_that_it_types_nothing),
        TERMINAL_TEST(a_dropped_connection_ends_it_even_with_sighup_ignored),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
