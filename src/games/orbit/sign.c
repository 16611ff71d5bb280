#include "sign.h"

#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"
#include "field.h"

#define FRAME_RED INK_OR(215, 0, 0, BASIC_RED)
#define GROUND_BLUE BACKDROP_OR(0, 0, 215, BASIC_BLUE)

static const double frame_width = 9; /* in the field's units */

/* It is as many half rows thick. */
static int frame_cols(const View *view)
{
    return max_int(1, round_to_int(frame_width * view->cells_per_unit.x));
}

Lettering sign_lay_out(const Canvas *canvas, const View *view, Vec2 size, const char *text)
{
    const int cols = max_int(1, (int)(size.x * view->cells_per_unit.x) - 2 * frame_cols(view));
    const int rows = max_int(1, (int)(size.y * view->cells_per_unit.y) - frame_cols(view)) | 1;
    const Area inside = area_centred(view->area, cols + (view->area.cols - cols) % 2, rows);
    return lettering_fit(canvas, inside, text);
}

void sign_draw(const Lettering *words, Canvas *canvas, const View *view, double light)
{
    const Area inside = words->area;
    const ColourDepth depth = canvas_style(canvas).depth;
    const View screen = view_of_area(view->area);
    const Vec2 middle = {inside.col - view->area.col + inside.cols / 2.0,
                         screen.high.y - 2 * (inside.row - view->area.row) - inside.rows};
    const Vec2 reach = {inside.cols / 2.0 + frame_cols(view), inside.rows + frame_cols(view)};
    draw_box(canvas, &screen, vec_sub(middle, reach), vec_add(middle, reach),
             colour_lit(FRAME_RED, light, depth));
    draw_fill(canvas, inside, colour_lit(GROUND_BLUE, light, depth));
    const Colour ink = light < 0 ? COLOUR_TEXT : COLOUR_BRIGHT;
    if (lettering_dot_area(words) > 0) {
        const bool ascii = canvas_style(canvas).graphics == GRAPHICS_ASCII;
        lettering_draw(words, canvas, ascii ? orbit_solid(canvas, ink) : ink);
    } else {
        const int rows = wrapped_rows(words->text, inside.cols);
        write_wrapped(canvas, area_centred(inside, inside.cols, rows), ALIGN_CENTRE, ink,
                      words->text);
    }
}
