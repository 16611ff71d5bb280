/* Chooses the glyph and two colours that come closest to what is painted in a cell. */
#ifndef CAROM_CANVAS_FIT_H
#define CAROM_CANVAS_FIT_H

#include "shape.h"

enum { MAX_LAYERS = 4 };

typedef struct {
    Coverage visible;
    Shade shade;
} Layer;

/* What has been painted in one cell so far. */
typedef struct {
    Layer layers[MAX_LAYERS]; /* lowest first; together they cover the cell once */
    int layer_count;
    Shade backdrop;
    const Shape *glyph; /* text on top of it all, or NULL */
} Paint;

void paint_start(Paint *paint, Shade backdrop);

/* `part` is what the shape covers, in the nearest shade to its colour. */
void paint_add(Paint *paint, const Shape *shape, Layer part, ColourDepth depth);

Cell fit_cell(const Paint *paint, Style style);

/* A cell that shows only this shade. */
Cell fit_blank(Shade paper, ColourDepth depth);

#endif
