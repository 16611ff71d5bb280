/* A grid of cells, kept up to date from each frame's list of shapes. */
#ifndef CAROM_CANVAS_CANVAS_H
#define CAROM_CANVAS_CANVAS_H

#include "carom/canvas/cell.h"

#include <stdbool.h>
#include <stddef.h>

enum { CANVAS_MAX_COLS = 1000, CANVAS_MAX_ROWS = 500 };

typedef struct Canvas Canvas;

Canvas *canvas_create(void);
void canvas_destroy(Canvas *canvas);

/* Blanks the grid at a new size, as a terminal is after a clear. */
void canvas_reset(Canvas *canvas, int cols, int rows, ColourDepth depth);

/* A frame is whatever is drawn between these two, later shapes on top. Only the cells under
 * shapes that differ from the last frame's are worked out again. */
void canvas_begin(Canvas *canvas, Style style);
void canvas_end(Canvas *canvas);

/* A part is a run of shapes that depends on nothing but the style and its inputs. If they are
 * as in the last frame, its shapes are used again and this returns false. Otherwise the caller
 * draws them, and then calls canvas_end_part. */
bool canvas_begin_part(Canvas *canvas, const char *name, PartInputs inputs);
void canvas_end_part(Canvas *canvas);
void part_depends_on(PartInputs *inputs, const char *text);

/* The cells that the last frame changed, in reading order. */
const CellPlace *canvas_changes(const Canvas *canvas, size_t *count);

/* A cell with nothing drawn on it. */
Cell canvas_blank(ColourDepth depth);

const Cell *canvas_cell(const Canvas *canvas, int col, int row);
Area canvas_area(const Canvas *canvas);
Style canvas_style(const Canvas *canvas);

/* Whether in-between colours can be seen, and are worth their bytes. */
bool canvas_has_effects(const Canvas *canvas);

#endif
