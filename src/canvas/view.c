#include "carom/canvas/view.h"

View view_filling(Area area, Vec2 low, Vec2 high)
{
    const Vec2 size = vec_sub(high, low);
    return (View){
        .area = area,
        .low = low,
        .high = high,
        .cells_per_unit = {area.cols / size.x, area.rows / size.y},
    };
}

/* Whole cells put walls exactly on cell edges. Rows are the coarser, so the columns follow them,
 * and may be squeezed by as much as the eye lets pass. */
View view_fitting(const Canvas *canvas, Area area, Vec2 low, Vec2 high)
{
    const double unnoticed_squeeze = 1.025;
    const Vec2 size = vec_sub(high, low);
    const double cols_per_row = canvas_style(canvas).cell_aspect * size.x / size.y;
    const int rows = clamp_int((int)(area.cols * unnoticed_squeeze / cols_per_row), 1, area.rows);
    const int cols = max_int(1, round_to_int(rows * cols_per_row));
    return view_filling(area_centred(area, cols, rows), low, high);
}

View view_of_area(Area area)
{
    return view_filling(area, (Vec2){0, 0},
                        (Vec2){max_int(area.cols, 1), max_int(area.rows, 1) * 2});
}

Vec2 view_to_screen(const View *view, Vec2 point)
{
    return (Vec2){
        view->area.col + (point.x - view->low.x) * view->cells_per_unit.x,
        view->area.row + (view->high.y - point.y) * view->cells_per_unit.y,
    };
}

CellPlace view_cell(const View *view, Vec2 point)
{
    const Vec2 at = view_to_screen(view, point);
    const Area area = view->area;
    return (CellPlace){
        .col = (uint16_t)clamp(at.x, area.col, area.col + area.cols - 1),
        .row = (uint16_t)clamp(at.y, area.row, area.row + area.rows - 1),
    };
}

bool area_holds(Area outer, Area inner)
{
    return inner.col >= outer.col && inner.col + inner.cols <= outer.col + outer.cols &&
           inner.row >= outer.row && inner.row + inner.rows <= outer.row + outer.rows;
}

Area area_inset(Area area, int cols, int rows)
{
    return (Area){area.col + cols, area.row + rows, max_int(0, area.cols - 2 * cols),
                  max_int(0, area.rows - 2 * rows)};
}

Area area_centred(Area within, int cols, int rows)
{
    cols = min_int(cols, within.cols);
    rows = min_int(rows, within.rows);
    return (Area){within.col + (within.cols - cols) / 2, within.row + (within.rows - rows) / 2,
                  cols, rows};
}

Area area_take_top(Area *area, int rows)
{
    const Area strip = {area->col, area->row, area->cols, clamp_int(rows, 0, area->rows)};
    area->row += strip.rows;
    area->rows -= strip.rows;
    return strip;
}

Area area_take_bottom(Area *area, int rows)
{
    Area strip = *area;
    *area = area_take_top(&strip, area->rows - rows);
    return strip;
}

Area area_take_left(Area *area, int cols)
{
    const Area strip = {area->col, area->row, clamp_int(cols, 0, area->cols), area->rows};
    area->col += strip.cols;
    area->cols -= strip.cols;
    return strip;
}

Area area_take_right(Area *area, int cols)
{
    Area strip = *area;
    *area = area_take_left(&strip, area->cols - cols);
    return strip;
}
