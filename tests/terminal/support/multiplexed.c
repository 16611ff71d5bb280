#include "multiplexed.h"

#include "carom/os/clock.h"

#include <stdlib.h>

const PtyLink far_away = {.round_trip = 0.15};

Pty *open_beside(const Pty *pty, const char *script)
{
    char line[512] = "export TMUX=\"$HOME/tmux,0,0\" SCREENDIR=\"$HOME/screen\"; ";
    text_append(line, sizeof line, "%s", script);
    return pty_open((PtySetup){
        .argv = PTY_LIST("sh", "-c", line), .environment = OVER_SSH, .home = pty_home(pty)});
}

bool holds(const Pty *pty, const char *script)
{
    Pty *beside = open_beside(pty, script);
    const bool succeeded = ends_with(beside, EXIT_SUCCESS);
    pty_close(beside);
    return succeeded;
}

bool comes_to_hold(const Pty *pty, const char *script)
{
    for (const double deadline = clock_now() + PATIENCE; clock_now() < deadline; pty_run(0.1)) {
        if (holds(pty, script)) {
            return true;
        }
    }
    return false;
}

bool is_asked(Pty *pty)
{
    pty_forget_output(pty);
    const bool once = receives(pty, "H\033[6n");
    pty_run(far_away.round_trip);
    pty_forget_output(pty);
    return once && receives(pty, "H\033[6n");
}

bool is_playing(Pty *pty)
{
    return sees(pty, HELP_HINT) && keeps_moving(pty, 20) && !pty_shows(pty, "Paused");
}

bool shell_is_undisturbed(Pty *pty)
{
    const bool back = stops_seeing(pty, HELP_HINT) && comes_to_rest(pty);
    pty_send(pty, "clear; echo un''disturbed" PRESS_ENTER);
    return back && sees(pty, "undisturbed") && !pty_shows(pty, "not found") &&
           stops_seeing(pty, "un''");
}

bool keeps_up(Pty *pty)
{
    pty_run(3);
    size_t count = 0;
    const PtyBurst *last = pty_bursts(pty, &count);
    last += count - 1;
    return last->delivered - last->written < 1;
}
