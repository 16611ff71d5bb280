#include "box.h"

#include "snap.h"

Area box_cells(double left, double top, double right, double bottom, int per_cell)
{
    const int col = (int)floor(left / per_cell);
    const int row = (int)floor(top / per_cell);
    return (Area){col, row, (int)ceil(right / per_cell) - col, (int)ceil(bottom / per_cell) - row};
}

Shape box_shape(ShapeKind kind, Vec2 corner, Vec2 size, Colour colour)
{
    const int left = round_to_int(corner.x);
    const int top = round_to_int(corner.y);
    return (Shape){.kind = kind,
                   .colour = colour,
                   .box = {left, top, left + round_to_int(size.x), top + round_to_int(size.y)}};
}

void box_add(Canvas *canvas, Shape shape, Area clip)
{
    const SampleBox box = snap_box(&shape, canvas_style(canvas));
    canvas_add(canvas, shape, box_cells(box.left, box.top, box.right, box.bottom, SAMPLES), clip);
}

void box_add_in_cells(Canvas *canvas, Vec2 corner, Vec2 size, Colour colour, Area clip)
{
    box_add(canvas,
            box_shape(SHAPE_BOX, vec_scale(corner, STEPS_PER_CELL), vec_scale(size, STEPS_PER_CELL),
                      colour),
            clip);
}

void box_fill(Canvas *canvas, Area area, Colour colour)
{
    box_add_in_cells(canvas, (Vec2){area.col, area.row}, (Vec2){area.cols, area.rows}, colour,
                     area);
}
