/* The arcade inside real GNU screen, which has a socket of its own in the test's home. */
#include "side_by_side.h"
#include "support/multiplexed.h"

#include <stdio.h>
#include <stdlib.h>

enum { EXIT_SKIPPED = 77 };

#define PREFIX "\001"
#define STATUS_REPLY "\033[9;1R"
#define TITLE_IS_AS_FOUND "test \"$(screen -p 0 -Q @title)\" = 'my shell'"

/* A shell in the first window, and in the second a witness of all that it is sent. The session ends
 * with its terminal. After a detachment, Enter attaches again. */
static const char in_session[] =
    WRITE_PLAY_SCRIPT "export SCREENDIR=\"$HOME/screen\"; mkdir -m 700 screen; "
                      "echo 'stty raw -echo; echo witness; exec cat >witnessed' >witness; "
                      "printf '%s\\n' 'startup_message off' 'autodetach off' 'screen 1 sh witness' "
                      "'screen -t \"my shell\" 0 sh -i' >screenrc; "
                      "screen -U -c screenrc; read -r line; exec screen -U -r";

static Pty *open_session(PtyLink link)
{
    const PtySetup setup = {.environment = OVER_SSH, .link = link};
    Pty *pty = start_in_script(setup, in_session, "balls --count 100");
    expect(pty, sees(pty, "ready>"));
    return pty;
}

static Pty *start_playing(Pty *pty)
{
    pty_send(pty, "./play; stty sane" PRESS_ENTER);
    expect(pty, is_playing(pty) && is_asked(pty));
    return pty;
}

static void a_thin_link_carries_no_backlog_of_frames(void **state)
{
    (void)state;
    Pty *pty = start_playing(open_session((PtyLink){.kbit = 128, .round_trip = 0.15}));
    expect(pty, keeps_up(pty) && is_playing(pty));
}

static void every_way_out_puts_the_title_and_the_keys_back(void **state)
{
    (void)state;
    static const char *const ways[] = {"screen -p 0 -X stuff q", "kill -TERM $(cat pid)",
                                       "kill -ABRT $(cat pid)", "kill -TSTP $(cat pid)"};
    Pty *pty = open_session(far_away);
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        print_message("%s\n", ways[i]);
        expect(pty, !holds(start_playing(pty), TITLE_IS_AS_FOUND));
        expect(pty, holds(pty, ways[i]) && shell_is_undisturbed(pty));
        expect(pty, holds(pty, TITLE_IS_AS_FOUND));
    }
    pty_send(pty, PREFIX "1" STATUS_REPLY);
    expect(pty, comes_to_hold(pty, "printf '" STATUS_REPLY "' | cmp - witnessed"));

    pty_send(pty, PREFIX "0");
    expect(pty, holds(start_playing(pty), "kill -KILL $(cat pid)"));
    expect(pty, comes_to_hold(pty, TITLE_IS_AS_FOUND));
}

static void the_prefix_key_works_and_no_reply_reaches_another_window(void **state)
{
    (void)state;
    Pty *pty = start_playing(open_session(far_away));
    pty_send(pty, PREFIX);
    pty_run(2 * far_away.round_trip);
    pty_send(pty, "1");
    expect(pty, sees(pty, "witness"));
    pty_run(2);
    pty_send(pty, PREFIX "0");
    expect(pty, is_playing(pty) && is_asked(pty));

    /* The two windows exchange numbers. */
    pty_send(pty, PREFIX ":number 1" PRESS_ENTER);
    expect(pty, comes_to_hold(pty, "screen -p 1 -Q @title | grep carom"));
    expect(pty, is_playing(pty) && is_asked(pty) && holds(pty, "test ! -s witnessed"));
}

static void a_game_started_out_of_sight_takes_no_other_window(void **state)
{
    (void)state;
    Pty *pty = open_session(far_away);
    pty_send(pty, PREFIX "1");
    expect(pty, sees(pty, "witness") && holds(pty, "screen -p 0 -X stuff './play^M'"));
    pty_run(2); /* screen cannot answer carom's queries and the test's at once */
    expect(pty, comes_to_hold(pty, "screen -p 0 -Q @title | grep carom"));
    pty_send(pty, PREFIX "0");
    expect(pty, is_playing(pty) && is_asked(pty) && holds(pty, "test ! -s witnessed"));
    pty_send(pty, "q");
    expect(pty, shell_is_undisturbed(pty) && comes_to_hold(pty, TITLE_IS_AS_FOUND));
}

static void displays_may_come_and_go(void **state)
{
    (void)state;
    Pty *first = start_playing(open_session(far_away));
    Pty *second = open_beside(first, "exec screen -U -x -p 0");
    expect(second, is_playing(second) && is_playing(first));
    pty_send(second, PREFIX "d");
    expect(first, ends_with(second, EXIT_SUCCESS) && is_playing(first));

    pty_send(first, PREFIX "d");
    expect(first, sees(first, "detached"));
    pty_run(2);
    pty_send(first, PRESS_ENTER);
    expect(first, is_playing(first) && is_asked(first) && holds(first, "test ! -s witnessed"));
}

int main(void)
{
    if (!succeeds(PTY_LIST("sh", "-c", "command -v screen"))) {
        puts("Skipped: GNU screen is not installed.");
        return EXIT_SKIPPED;
    }
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(a_thin_link_carries_no_backlog_of_frames),
        TERMINAL_TEST(every_way_out_puts_the_title_and_the_keys_back),
        TERMINAL_TEST(the_prefix_key_works_and_no_reply_reaches_another_window),
        TERMINAL_TEST(a_game_started_out_of_sight_takes_no_other_window),
        TERMINAL_TEST(displays_may_come_and_go),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
