/* Rewrites curses' output with only the colour changes that can be seen. Curses sets every
 * attribute afresh whenever one changes, which more than doubles the size of a frame.
 * It also spells out two sequences that terminals cannot be trusted with. */
#ifndef CAROM_TERM_PEN_H
#define CAROM_TERM_PEN_H

#include "carom/base/bytes.h"

#include <stdbool.h>

/* What follows the 3 or the 4 in a colour's parameters, such as "1" or "8;5;208"; "" for none. */
typedef struct {
    char text[24];
} PenColour;

typedef struct {
    PenColour ink, paper;
    bool reversed;
} Pen;

/* Starts zeroed, which stands for a terminal whose attributes have just been reset. */
typedef struct {
    Pen defaults; /* what stands in for the terminal's own colours */
    Pen wanted;   /* by curses */
    Pen actual;   /* in the terminal */
    int row, col; /* where the cursor is before the input, for the caller to keep */
} Pens;

/* Takes a sequence that sets a colour, to be used wherever curses asks for the default one. */
void pens_add_to_defaults(Pens *pens, const char *sequence);

/* The input must not end within a sequence. */
void pens_filter(Pens *pens, const char *input, size_t length, Bytes *output);

#endif
