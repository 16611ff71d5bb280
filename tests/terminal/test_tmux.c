/* A visit to the arcade inside real tmux, which has a socket of its own in the test's home. */
#include "support/picture.h"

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
    expect(pty, sees(pty, "► Launcher") && sees(pty, HELP_HINT));
    pty_send(pty, PRESS_ENTER PRESS_UP);
    expect(pty, sees(pty, "Angle 46"));
    pty_send(pty, PRESS_ESCAPE);
    expect(pty, sees(pty, "► Launcher"));

    pty_send(pty, PRESS_UP PRESS_UP PRESS_UP PRESS_ENTER " ");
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

int main(void)
{
    if (!succeeds(PTY_LIST("tmux", "-V"))) {
        puts("Skipped: tmux is not installed.");
        return EXIT_SKIPPED;
    }
    const struct CMUnitTest tests[] = {TERMINAL_TEST(it_plays_inside_tmux)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
