/* Maps a world, y up, onto an area of cells. */
#ifndef CAROM_CANVAS_VIEW_H
#define CAROM_CANVAS_VIEW_H

#include "carom/base/maths.h"
#include "carom/canvas/canvas.h"

typedef struct {
    Area area; /* shapes are clipped to it */
    Vec2 low, high;
    Vec2 cells_per_unit;
} View;

/* Stretches the world from `low` to `high` over the area. */
View view_filling(Area area, Vec2 low, Vec2 high);

/* The largest view that keeps the world's shape on this canvas, centred in the area. */
View view_fitting(const Canvas *canvas, Area area, Vec2 low, Vec2 high);

/* A view whose unit is one column across and half a row up. */
View view_of_area(Area area);

/* In columns and rows from the top left of the screen, with fractions. */
Vec2 view_to_screen(const View *view, Vec2 point);

/* The cell of the view that is nearest to a point. */
CellPlace view_cell(const View *view, Vec2 point);

/* One row or column, for a margin or a rule, if there is space for it. */
static inline int spare(bool has_space)
{
    return has_space ? 1 : 0;
}

bool area_holds(Area outer, Area inner);
Area area_inset(Area area, int cols, int rows);
Area area_centred(Area within, int cols, int rows);

/* Each cuts a strip off one side of the area and returns it. */
Area area_take_top(Area *area, int rows);
Area area_take_bottom(Area *area, int rows);
Area area_take_left(Area *area, int cols);
Area area_take_right(Area *area, int cols);

#endif
