/* Rewrites curses' output with only the colour changes that can be seen. Curses sets every
 * attribute afresh whenever one changes, which more than doubles the size of a frame.
 * It also spells out two sequences that terminals cannot be trusted with. */
#ifndef CAROM_TERM_PEN_H
#define CAROM_TERM_PEN_H

#include "carom/base/bytes.h"
#include "theme.h"

#define PLAIN_PEN ((Pen){.ink = SHADE_DEFAULT, .paper = SHADE_DEFAULT})

typedef struct {
    const Palette *palette; /* NULL without 24-bit colours */
    const Theme *theme;     /* NULL unless the page is to be the terminal's own background */
    Pen page;               /* what stands in for the terminal's own colours */
    Pen wanted;             /* by curses */
    Pen actual;             /* in the terminal */
    int row, col;           /* where the cursor is before the input, for the caller to keep */
} PenFilter;

/* What the default ink stands for. On other paper than the page it is the page's colour, so that
 * the inside of a body and its edges share a pair. */
static inline Shade pen_default_ink(Pen page, Shade paper)
{
    return paper == SHADE_DEFAULT ? page.ink : page.paper;
}

/* For a terminal whose attributes have just been reset. */
PenFilter pen_filter_start(Pen page, const Palette *palette);

/* The input must not end within a sequence. */
void pen_filter_run(PenFilter *filter, const char *input, size_t length, Bytes *output);

#endif
