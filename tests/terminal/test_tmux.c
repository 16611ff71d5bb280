/* The arcade inside real tmux, which has a socket of its own in the test's home. */
#include "side_by_side.h"
#include "support/multiplexed.h"

#include <stdio.h>
#include <stdlib.h>

enum { EXIT_SKIPPED = 77 };

/* The server ends with its only client, however the test does. */
static const char in_tmux[] =
    "exec tmux -u -S \"$HOME/tmux\" -f /dev/null new-session "
    "sh -c '\"$@\"; echo \"carom ended with $?\"; read -r line; echo \"<$line>\"; read -r line' "
    "sh \"$@\" \\; set-option -s exit-unattached on \\; set-option -s escape-time 50";

static void it_plays_inside_tmux(void **state)
{
    (void)state;
    Pty *pty = start_in_script((PtySetup){.key_releases = true}, in_tmux, "--seed 1");
    expect(pty, sees(pty, "► Duel") && sees(pty, HELP_HINT));
    pty_send(pty, PRESS_ENTER PRESS_UP);
    expect(pty, sees(pty, "Angle 46"));
    pty_send(pty, PRESS_ESCAPE);
    expect(pty, sees(pty, "► Duel"));

    pty_send(pty, PRESS_DOWN PRESS_DOWN PRESS_DOWN PRESS_ENTER " ");
    expect(pty, sees(pty, "x stop") && keeps_moving(pty, 20));
    pty_resize(pty, 30, 10);
    expect(pty, sees(pty, "Too small"));
    pty_resize(pty, 120, 40);
    expect(pty, sees(pty, "p resume"));

    pty_send(pty, "q");
    expect(pty, sees(pty, "carom ended with 0") && stops_seeing(pty, "p resume"));
    pty_send(pty, "hello" PRESS_ENTER);
    expect(pty, sees(pty, "hello\n<hello>"));
    pty_send(pty, PRESS_ENTER);
    expect(pty, ends_with(pty, EXIT_SUCCESS));
}

static void the_saver_serves_as_the_lock_command(void **state)
{
    (void)state;
    static const char idling[] =
        "exec tmux -u -S \"$HOME/tmux\" -f /dev/null set -g lock-command \"$*\" \\; "
        "set -g lock-after-time 2 \\; new-session 'sh -i' \\; set -s exit-unattached on";
    Pty *pty = start_in_script(TERMINAL_WITH("SHELL=/bin/sh", "PS1=ready>"), idling, "saver orbit");
    expect(pty, sees(pty, "ready>") && stops_seeing(pty, "ready>") && keeps_moving(pty, 10));
    pty_send(pty, "x");
    expect(pty, sees(pty, "ready>"));
    pty_send(pty, "typed");
    expect(pty, sees(pty, "ready>typed"));
}

#define PREFIX "\002"
#define PASSTHROUGH_IS_ON "test \"$(tmux show -pv -t %0 allow-passthrough)\" = on"
#define SETTINGS "{ tmux show -s; tmux show; tmux show -p -t %0; tmux list-keys; }"
#define SETTINGS_ARE_AS_FOUND SETTINGS " | cmp - found"

/* A shell in the first window, where ./play starts carom, and in the second a witness of all that
 * it is sent. After a detachment, Enter attaches again. */
static const char in_session[] =
    WRITE_PLAY_SCRIPT "tmux -u -S tmux -f /dev/null new-session 'sh -i' \\; "
                      "new-window -d 'stty raw -echo; echo witness; exec cat >witnessed' \\; "
                      "set-option -s exit-unattached on; "
                      "read -r line; tmux -u -S tmux attach";

static Pty *open_session(PtySetup setup, const char *arguments)
{
    Pty *pty = start_in_script(setup, in_session, "%s", arguments);
    expect(pty, sees(pty, "ready>") && holds(pty, SETTINGS " >found"));
    return pty;
}

static Pty *play_remotely(PtyLink link, const char *arguments)
{
    Pty *pty = open_session((PtySetup){.environment = OVER_SSH, .link = link}, arguments);
    pty_send(pty, "./play" PRESS_ENTER);
    expect(pty, sees(pty, HELP_HINT) && is_asked(pty));
    return pty;
}

static void a_thin_link_carries_no_backlog_of_frames(void **state)
{
    (void)state;
    Pty *pty = play_remotely((PtyLink){.kbit = 256, .round_trip = 0.15}, "balls --count 100");
    expect(pty, keeps_up(pty) && is_playing(pty));
}

static void a_local_client_is_left_alone(void **state)
{
    (void)state;
    Pty *pty = open_session(TERMINAL_WITH("SHELL=/bin/sh", "PS1=ready>"), "pong --players 0");
    pty_send(pty, "./play" PRESS_ENTER);
    expect(pty, is_playing(pty) && holds(pty, SETTINGS_ARE_AS_FOUND));
}

static void every_way_out_puts_the_settings_back(void **state)
{
    (void)state;
    static const char *const ways[] = {
        "tmux send-keys q",     "tmux send-keys C-c",    "kill -TERM $(cat pid)",
        "kill -HUP $(cat pid)", "kill -ABRT $(cat pid)", "tmux send-keys C-z",
    };
    Pty *pty = open_session((PtySetup){.environment = OVER_SSH, .link = far_away}, "balls");
    expect(pty,
           holds(pty, "tmux set -p allow-passthrough off; tmux set assume-paste-time 2; " SETTINGS
                      " >found"));
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        print_message("%s\n", ways[i]);
        pty_send(pty, "./play" PRESS_ENTER);
        expect(pty, sees(pty, HELP_HINT) && is_asked(pty) && holds(pty, PASSTHROUGH_IS_ON));
        expect(pty, holds(pty, ways[i]) && shell_is_undisturbed(pty));
        expect(pty, holds(pty, SETTINGS_ARE_AS_FOUND));
    }
    pty_send(pty, "fg; stty sane" PRESS_ENTER);
    expect(pty, comes_to_hold(pty, PASSTHROUGH_IS_ON) && holds(pty, "kill -KILL $(cat pid)"));
    expect(pty, comes_to_hold(pty, SETTINGS_ARE_AS_FOUND));
}

static void the_prefix_key_works_and_no_reply_reaches_another_window(void **state)
{
    (void)state;
    Pty *pty = play_remotely(far_away, "balls");
    pty_send(pty, PREFIX);
    pty_run(2 * far_away.round_trip);
    pty_send(pty, "n");
    expect(pty, sees(pty, "witness"));
    pty_send(pty, PREFIX "p");
    expect(pty, is_playing(pty) && is_asked(pty));

    /* This time replies are on their way, and one of them follows the Esc key. */
    expect(pty, holds(pty, "tmux next-window") && sees(pty, "witness"));
    pty_send(pty, PRESS_ESCAPE "\033[2;2R.");
    expect(pty, comes_to_hold(pty, "printf '\\033.' | cmp - witnessed"));
    pty_run(2);
    pty_send(pty, PREFIX "p");
    expect(pty, is_playing(pty) && is_asked(pty));
    expect(pty, holds(pty, "printf '\\033.' | cmp - witnessed"));
}

static void no_reply_reaches_a_pane_beside_it(void **state)
{
    (void)state;
    Pty *pty = play_remotely(far_away, "balls");
    expect(pty, holds(pty, "tmux join-pane -l 3 -s %1 -t %0") && sees(pty, "witness"));
    expect(pty, is_asked(pty) && holds(pty, "tmux set -w synchronize-panes on"));
    expect(pty, keeps_moving(pty, 60) && holds(pty, "test ! -s witnessed"));
}

static void copy_mode_and_the_prompt_pause_no_match(void **state)
{
    (void)state;
    Pty *pty = open_session((PtySetup){.environment = OVER_SSH, .link = far_away}, "pong");
    pty_send(pty, "./play" PRESS_ENTER);
    expect(pty, sees(pty, "Space serve"));
    pty_send(pty, " ");
    expect(pty, is_asked(pty) && holds(pty, "tmux copy-mode"));
    pty_run(2);
    expect(pty, holds(pty, "tmux send-keys -X cancel; tmux command-prompt -b -p Prompt"));
    expect(pty, sees(pty, "Prompt"));
    pty_run(2);
    pty_send(pty, "rename-window typed" PRESS_ENTER);
    expect(pty, sees(pty, "0:typed*") && !pty_shows(pty, "stalled") && !pty_shows(pty, "Paused"));
}

static void clients_may_come_and_go(void **state)
{
    (void)state;
    Pty *first = play_remotely(far_away, "balls");
    Pty *second = open_beside(first, "TMUX= exec tmux -u -S tmux attach");
    expect(second, is_playing(second) && is_playing(first));
    pty_send(second, PREFIX "d");
    expect(first, ends_with(second, EXIT_SUCCESS) && is_asked(first));

    expect(first, holds(first, "tmux set -s exit-unattached off; tmux detach-client -s 0"));
    expect(first, sees(first, "detached"));
    pty_run(2);
    expect(first, holds(first, "tmux capture-pane -p >before"));
    expect(first, comes_to_hold(first, "! tmux capture-pane -p | cmp - before"));
    pty_send(first, PRESS_ENTER);
    expect(first, is_playing(first) && holds(first, "tmux set -s exit-unattached on"));
    expect(first, is_asked(first) && holds(first, "test ! -s witnessed"));
}

int main(void)
{
    if (!succeeds(PTY_LIST("tmux", "-V"))) {
        puts("Skipped: tmux is not installed.");
        return EXIT_SKIPPED;
    }
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(it_plays_inside_tmux),
        TERMINAL_TEST(the_saver_serves_as_the_lock_command),
        TERMINAL_TEST(a_thin_link_carries_no_backlog_of_frames),
        TERMINAL_TEST(a_local_client_is_left_alone),
        TERMINAL_TEST(every_way_out_puts_the_settings_back),
        TERMINAL_TEST(the_prefix_key_works_and_no_reply_reaches_another_window),
        TERMINAL_TEST(no_reply_reaches_a_pane_beside_it),
        TERMINAL_TEST(copy_mode_and_the_prompt_pause_no_match),
        TERMINAL_TEST(clients_may_come_and_go),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
