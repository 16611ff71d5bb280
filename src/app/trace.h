/* A game's motion as CSV, from the same code as play. */
#ifndef CAROM_APP_TRACE_H
#define CAROM_APP_TRACE_H

#include "carom/games/game.h"

#include <stdio.h>

#define USUAL_COLUMNS "t,body,x,y,vx,vy,r"

typedef struct {
    double seconds, every;
    const char *columns; /* a list that trace_columns_fault has passed */
} TraceSetup;

/* Returns what is allowed if the text is not a list of columns. */
const char *trace_columns_fault(const char *text);

/* Returns whether a body left the field, which ends a trace. It also stops early if the output
 * fails, which ferror then tells. */
bool trace_print(FILE *out, const GameType *type, const GameSetup *setup, TraceSetup wanted);

#endif
