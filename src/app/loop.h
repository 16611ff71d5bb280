/* The loop: read keys, run the ticks that are due, draw if the link can take it, sleep. */
#ifndef CAROM_APP_LOOP_H
#define CAROM_APP_LOOP_H

#include "arcade_io.h"
#include "carom/term/terminal.h"

typedef struct {
    Terminal *terminal;
    Arcade *arcade;
    ArcadeIo *io;
    double idle_limit; /* seconds without a key, or INFINITY */
    double cpu_share;  /* of one core, or INFINITY */
} LoopSetup;

typedef enum { ENDED_BY_PLAYER, ENDED_BY_SIGNAL, ENDED_BY_HANG_UP, ENDED_BY_IDLENESS } Ending;

Ending loop_run(const LoopSetup *setup);

#endif
