/* A game's motion as CSV, from the same code as play. */
#ifndef CAROM_APP_TRACE_H
#define CAROM_APP_TRACE_H

#include "carom/games/game.h"

#include <stdio.h>

/* Stops early if the output fails, which ferror then tells. */
void trace_print(FILE *out, const GameType *type, const GameSetup *setup, double seconds,
                 double every);

#endif
