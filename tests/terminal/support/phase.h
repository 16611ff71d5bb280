/* The different things that carom can be doing when something befalls it. */
#ifndef TERMINAL_PHASE_H
#define TERMINAL_PHASE_H

#include "player.h"

typedef enum { IN_MENU, IN_AIMING, IN_RALLY, IN_PAUSE, IN_HELP, PHASE_COUNT } Phase;

/* A match that will not be over before a test is. */
#define LONG_MATCH "pong --to 99 --seed 1"

/* In a window this narrow, whole rows move up and down, which tempts curses to scroll. */
#define SCROLLING_BALLS "balls --ball 250,200,0,900,40 --ball 100,200,0,900,20 --graphics half"
#define SCROLLING_WINDOW ((PtySetup){.cols = 48, .rows = 30})

/* The arguments with which a phase is reached. */
const char *phase_arguments(Phase phase);

/* Leads a carom that was started with those arguments into the phase. */
void phase_enter(Pty *pty, Phase phase);

/* Both at once. */
Pty *play_until(Phase phase, PtySetup setup);

#endif
