/* Moves boxes onto the lines that a graphics set can draw exactly, so that they hold still. */
#ifndef CAROM_CANVAS_SNAP_H
#define CAROM_CANVAS_SNAP_H

#include "pixels.h"

typedef struct {
    int left, top, right, bottom;
} SampleBox;

/* The pixel that a box, a sprite, a ball, a bullet or a bar is made of. */
Pixel snap_pitch(const Shape *shape, Style style);

/* The bounds of such a shape: never less than a pixel. */
SampleBox snap_box(const Shape *shape, Style style);

#endif
