#include "field.h"

#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"

#define FRAME_RED INK(215, 0, 0)
#define BANNER_BLUE BACKDROP(0, 0, 215)

/* An odd number of rows lets one line of text stand exactly in the middle. */
View orbit_view(const Canvas *canvas, Area area)
{
    const Area fitted = view_fitting(canvas, area, ORBIT_FIELD.low, ORBIT_FIELD.high).area;
    area = area_centred(area, area.cols, fitted.rows - (fitted.rows % 2 == 0));
    return view_fitting(canvas, area, ORBIT_FIELD.low, ORBIT_FIELD.high);
}

void orbit_draw_track(Canvas *canvas, const View *view, double radius)
{
    write_ring(canvas, view, ORBIT_CENTRE, radius, 4, COLOUR_RULE);
}

void orbit_draw_banner(Canvas *canvas, const View *view, const char *text)
{
    const Vec2 size = vec_sub(BANNER_BOX.high, BANNER_BOX.low);
    const int cols = round_to_int((size.x - 2 * BANNER_FRAME) * view->cells_per_unit.x);
    const int rows = (int)((size.y - 2 * BANNER_FRAME) * view->cells_per_unit.y) | 1;
    const Area inside = area_centred(view->area, cols + (view->area.cols - cols) % 2, rows);

    const View screen = view_of_area(view->area);
    const double frame = fmax(1, round(BANNER_FRAME * view->cells_per_unit.x));
    const Vec2 middle = vec_scale(screen.high, 0.5);
    const Vec2 reach = {inside.cols / 2.0 + frame, inside.rows + frame};
    draw_box(canvas, &screen, vec_sub(middle, reach), vec_add(middle, reach), FRAME_RED);
    draw_fill(canvas, inside, BANNER_BLUE);
    write_wrapped(canvas, area_centred(inside, inside.cols, wrapped_rows(text, inside.cols)),
                  ALIGN_CENTRE, COLOUR_BRIGHT, text);
}
