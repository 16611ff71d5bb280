/* The loop: read keys, run the ticks that are due, draw if the link has room, sleep. */
#ifndef CAROM_APP_LOOP_H
#define CAROM_APP_LOOP_H

#include "carom/arcade/arcade.h"
#include "carom/term/terminal.h"
#include "outside.h"

typedef struct {
    Terminal *terminal;
    Arcade *arcade;
    const Outside *outside;
    double idle_limit; /* seconds without a key, or INFINITY */
} LoopSetup;

typedef enum { ENDED_BY_PLAYER, ENDED_BY_SIGNAL, ENDED_BY_HANG_UP, ENDED_BY_IDLENESS } Ending;

Ending loop_run(const LoopSetup *setup);

#endif
