#include "phase.h"

static const struct {
    const char *arguments;
    const char *keys;
    const char *sign; /* on the screen once they have acted */
} routes[PHASE_COUNT] = {
    [IN_MENU] = {"--seed 1", "", "Enter play"}, [IN_AIMING] = {"launcher", "", "Space fire"},
    [IN_RALLY] = {LONG_MATCH, " ", "x stop"},   [IN_PAUSE] = {LONG_MATCH, " p", "p resume"},
    [IN_HELP] = {LONG_MATCH, " ?", "redraw"},
};

const char *phase_arguments(Phase phase)
{
    return routes[phase].arguments;
}

void phase_enter(Pty *pty, Phase phase)
{
    expect(pty, sees(pty, HELP_HINT));
    pty_send(pty, routes[phase].keys);
    expect(pty, sees(pty, routes[phase].sign));
}

Pty *play_until(Phase phase, PtySetup setup)
{
    Pty *pty = start(setup, "%s", phase_arguments(phase));
    phase_enter(pty, phase);
    return pty;
}
