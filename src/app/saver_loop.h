/* The screensaver's loop: one wake-up a frame, and as many frames as its share of a core buys. */
#ifndef CAROM_APP_SAVER_LOOP_H
#define CAROM_APP_SAVER_LOOP_H

#include "carom/arcade/saver.h"
#include "loop.h"

enum { SAVER_FPS = 30 }; /* unless --fps is given */

typedef struct {
    Terminal *terminal;
    Saver *saver;
    Graphics graphics;
    bool graphics_chosen; /* or else they follow the terminal */
} SaverLoopSetup;

Ending saver_loop_run(const SaverLoopSetup *setup);

#endif
