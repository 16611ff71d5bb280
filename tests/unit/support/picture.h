/* Reads a canvas back as a player would see it. */
#ifndef CAROM_TESTS_PICTURE_H
#define CAROM_TESTS_PICTURE_H

#include "carom/canvas/canvas.h"

#define BEST_STYLE                      \
    ((Style){.graphics = GRAPHICS_FINE, \
             .depth = DEPTH_256,        \
             .unicode = true,           \
             .cell_aspect = USUAL_CELL_ASPECT})

/* A screen as UTF-8, with a newline after each row. */
typedef struct {
    char text[1 << 15];
} Page;

/* A new canvas with a frame begun on it. */
Canvas *picture_begin(int cols, int rows, Style style);

Page picture_text(const Canvas *canvas);

/* Whether the cell shows anything but the empty page. */
bool picture_is_marked(const Canvas *canvas, int col, int row);

/* The smallest area that holds every marked cell. */
Area picture_extent(const Canvas *canvas);

/* How many cells show this colour. */
int picture_count(const Canvas *canvas, Colour colour);

void assert_same_cells(const Canvas *one, const Canvas *other, Area area);

#endif
