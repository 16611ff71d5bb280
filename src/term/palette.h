/* Lends curses, which is given 256 colours, numbers for pairs that have a 24-bit colour. carom
 * draws only with colours from 16 up, so a pair whose ink is below that is free to stand for one.
 */
#ifndef CAROM_TERM_PALETTE_H
#define CAROM_TERM_PALETTE_H

#include "carom/canvas/colour.h"

#include <stddef.h>

/* The terminal's own ink or paper. */
enum { SHADE_DEFAULT = -1 };

typedef struct {
    Shade ink, paper;
    bool reversed;
} Pen;

typedef struct Palette Palette;

Palette *palette_create(size_t cells);
void palette_destroy(Palette *palette);

/* The pen for curses to draw this cell with. If every number is in use on the screen, it has the
 * nearest of the 256 colours. */
Pen palette_assign(Palette *palette, size_t cell, Shade ink, Shade paper);

/* The pen that curses' one stands for. */
Pen palette_resolve(const Palette *palette, Pen pen);

/* Numbers that cells have given up can be used again, now that curses has seen them go. */
void palette_end_frame(Palette *palette);

#endif
