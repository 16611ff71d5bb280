/* Rectangles on the screen, which both shapes and text are built on. */
#ifndef CAROM_CANVAS_BOX_H
#define CAROM_CANVAS_BOX_H

#include "canvas_private.h"
#include "carom/base/maths.h"

/* The cells that a rectangle touches. Its edges are in units of which a cell has `per_cell`. */
Area box_cells(double left, double top, double right, double bottom, int per_cell);

/* The corner is the top left one, and it and the size are in steps. */
Shape box_shape(ShapeKind kind, Vec2 corner, Vec2 size, Colour colour);

void box_add(Canvas *canvas, Shape shape, Area clip);

/* The corner and the size are in cells. */
void box_add_in_cells(Canvas *canvas, Vec2 corner, Vec2 size, Colour colour, Area clip);

void box_fill(Canvas *canvas, Area area, Colour colour);

#endif
