/* Moves boxes onto the lines that a graphics set can draw exactly, so that they hold still. */
#ifndef CAROM_CANVAS_SNAP_H
#define CAROM_CANVAS_SNAP_H

#include "shape.h"

/* The smallest patch, in samples, that a graphics set can light anywhere. */
typedef struct {
    int width, height;
} Pixel;

typedef struct {
    int left, top, right, bottom;
} SampleBox;

Pixel pixel_of(Graphics graphics);

/* What a box, a sprite or a bar covers: never less than a pixel. */
SampleBox snap_box(const Shape *shape, Style style);

#endif
