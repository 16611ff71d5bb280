/* A screenshot as a grid of tiles, one for each cell, taken from pixels or from libvterm. */
#ifndef REAL_SHOT_H
#define REAL_SHOT_H

#include "xserver.h"

enum { MIXED_COLOURS = INT32_MIN };

typedef struct {
    uint32_t hash;        /* of all that the cell shows */
    int32_t upper, lower; /* the colour that fills each half, or MIXED_COLOURS */
} Tile;

enum { SHOT_MAX_TILES = 240 * 67 };

typedef struct {
    int cols, rows;
    Tile tiles[SHOT_MAX_TILES];
} Shot;

/* Where a terminal's cells are: in an X server's pixels, or else within a libvterm screen. */
typedef struct {
    int cols, rows;
    Pixels pixels;
    int overhang; /* columns of pixels at each side of a cell that its hash leaves out */
    const Pty *pty;
    int left, top; /* within `pty` */
} Pane;

/* Each looks for a magenta rectangle that can hold exactly the pane's `cols` and `rows`. */
bool pane_find_in_pixels(Pane *pane, Pixels screen);
bool pane_find_in_cells(Pane *pane, const Pty *pty);

void shot_take(Shot *shot, const Pane *pane);

/* Compares the rows from `first` up to, but not including, `end`. */
bool shots_match(const Shot *a, const Shot *b, int first, int end);

/* How many tiles look just like this one. */
int shot_count(const Shot *shot, Tile tile);

/* How many colours fill half a cell or more. The shades at the edges of letters do not. */
int shot_count_colours(const Shot *shot);

/* How many cells have one colour above and another below, as only a block glyph can. */
int shot_count_blocks(const Shot *shot);

/* Sketches it on standard error. */
void shot_print(const Shot *shot);

/* Lists the first few cells that differ, on standard error. */
void shot_print_changes(const Shot *before, const Shot *after);

#endif
