/* Gathers the shapes that fall in one cell into a few layers of colour. */
#ifndef CAROM_CANVAS_PAINT_H
#define CAROM_CANVAS_PAINT_H

#include "shape.h"

enum { MAX_LAYERS = 4 };

/* A shape that covers less of its cell than this is a sliver, which may be lost. */
enum { SLIVER = CELL_SAMPLES / 8 };

typedef struct {
    Coverage visible;
    Shade shade;
} Layer;

/* What has been painted in one cell so far. */
typedef struct {
    Layer layers[MAX_LAYERS]; /* lowest first; together they cover the cell once */
    int layer_count;
    Shade backdrop;
    Colour filling; /* of the last shape that covered most of the cell */
    bool has_edge;  /* the layers show an outline, which needs both of the cell's colours */
    bool has_bar;
    Layer strokes;      /* over the layers, in a cell without an edge */
    Layer bullet;       /* over those, likewise */
    const Shape *glyph; /* text on top of it all, or NULL */
} Paint;

void paint_start(Paint *paint, Shade page);

/* `part` is what the shape covers, in the nearest shade to its colour. */
void paint_add(Paint *paint, const Shape *shape, Layer part, Style style);

#endif
