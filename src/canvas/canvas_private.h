/* What canvas.c offers to the drawing code alone. */
#ifndef CAROM_CANVAS_CANVAS_PRIVATE_H
#define CAROM_CANVAS_CANVAS_PRIVATE_H

#include "carom/canvas/canvas.h"
#include "shape.h"

/* Adds a shape to the frame, to be seen only in those of `cells` that are within `clip`. */
void canvas_add(Canvas *canvas, Shape shape, Area cells, Area clip);

#endif
