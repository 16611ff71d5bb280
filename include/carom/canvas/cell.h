/* Cells, areas of them, and the style that they are drawn in. */
#ifndef CAROM_CANVAS_CELL_H
#define CAROM_CANVAS_CELL_H

#include "carom/base/text.h"
#include "carom/canvas/colour.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    GRAPHICS_OCTANTS,
    GRAPHICS_FINE,
    GRAPHICS_HALF,
    GRAPHICS_BRAILLE,
    GRAPHICS_ASCII,
    GRAPHICS_COUNT,
} Graphics;

/* Whether areas come out solid, with two colours to a cell. The other sets make marks in one. */
static inline bool graphics_are_blocks(Graphics graphics)
{
    return graphics <= GRAPHICS_HALF;
}

static inline bool graphics_have_eighths(Graphics graphics)
{
    return graphics <= GRAPHICS_FINE;
}

/* The first of Unicode's blocks of two by four. */
enum { FIRST_OCTANT = 0x1cd00 };

typedef struct {
    Graphics graphics;
    ColourDepth depth;
    bool unicode;        /* the terminal is known to show UTF-8 */
    bool ill_fitting;    /* block glyphs may overhang their cells, or fall short of them */
    bool lean;           /* bytes are scarce: coarser blocks and no effects */
    bool wide_ambiguous; /* glyphs of ambiguous width take two columns, and are not to be used */
    bool lacks_octants;  /* curses cannot pass them on, so the fine set stands in */
    double cell_aspect;  /* a cell's height over its width */
} Style;

#define USUAL_CELL_ASPECT 2.0

typedef struct {
    int col, row, cols, rows;
} Area;

typedef struct {
    Glyph glyph; /* of width 0 in the right half of a wide one */
    Shade ink, paper;
} Cell;

typedef struct {
    uint16_t col, row;
} CellPlace;

/* All that a part of a frame depends on, beside the style: see canvas_begin_part. */
enum { PART_INPUTS = 14 };
typedef struct {
    Area area;
    int numbers[PART_INPUTS];
    uint64_t texts; /* a digest, which part_depends_on adds to */
} PartInputs;

#endif
