#include "carom/canvas/draw.h"

#include "carom/canvas/write.h"
#include "fit.h"

#include <stdio.h>

/* Below this many columns across, a fitted disc changes shape as it moves; a square holds still. */
static const double smallest_round_disc = 2.5;

/* Keeps far-off points within what an int holds. */
static const double farthest_sample = 1e6;

static Vec2 to_samples(const View *view, Vec2 point)
{
    const Vec2 at = vec_scale(view_to_screen(view, point), SAMPLES);
    return (Vec2){clamp(at.x, -farthest_sample, farthest_sample),
                  clamp(at.y, -farthest_sample, farthest_sample)};
}

static int snap(double samples, int step)
{
    return round_to_int(samples / step) * step;
}

static Area cells_under(double left, double top, double right, double bottom)
{
    const int col = (int)floor(left / SAMPLES);
    const int row = (int)floor(top / SAMPLES);
    return (Area){col, row, (int)ceil(right / SAMPLES) - col, (int)ceil(bottom / SAMPLES) - row};
}

static void add_box(Canvas *canvas, Area clip, int left, int top, int width, int height,
                    Colour colour)
{
    const Shape box = {.kind = SHAPE_BOX, .box = {left, top, left + width, top + height}};
    canvas_add(canvas, box, colour, cells_under(left, top, left + width, top + height), clip);
}

/* A box that keeps its size wherever it is, and stays whole while its centre is in view. */
static void add_sprite(Canvas *canvas, const View *view, Vec2 centre, Vec2 size, Pixel step,
                       Colour colour)
{
    const Area area = view->area;
    const Vec2 at = to_samples(view, centre);
    const int width = max_int(step.width, snap(size.x, step.width));
    const int height = max_int(step.height, snap(size.y, step.height));
    int left = snap(at.x - width / 2.0, step.width);
    int top = snap(at.y - height / 2.0, step.height);
    if (centre.x >= view->low.x && centre.x <= view->high.x) {
        left = clamp_int(left, area.col * SAMPLES, (area.col + area.cols) * SAMPLES - width);
    }
    if (centre.y >= view->low.y && centre.y <= view->high.y) {
        top = clamp_int(top, area.row * SAMPLES, (area.row + area.rows) * SAMPLES - height);
    }
    add_box(canvas, area, left, top, width, height, colour);
}

static void add_round(Canvas *canvas, const View *view, ShapeKind kind, Vec2 centre, double radius,
                      Colour colour)
{
    const Vec2 at = to_samples(view, centre);
    const Vec2 reach = vec_scale(view->cells_per_unit, radius * SAMPLES);
    const Shape shape = {
        .kind = (uint16_t)kind,
        .round = {round_to_int(at.x * STEPS_PER_SAMPLE), round_to_int(at.y * STEPS_PER_SAMPLE),
                  max_int(1, round_to_int(reach.x * STEPS_PER_SAMPLE)),
                  max_int(1, round_to_int(reach.y * STEPS_PER_SAMPLE))},
    };
    const double margin = kind == SHAPE_RING ? SAMPLES / 2.0 : 0;
    const Area cells = cells_under(at.x - reach.x - margin, at.y - reach.y - margin,
                                   at.x + reach.x + margin, at.y + reach.y + margin);
    canvas_add(canvas, shape, colour, cells, view->area);
}

static Pixel pixel_of(const Canvas *canvas)
{
    return fit_pixel(canvas_style(canvas).graphics);
}

void draw_fill(Canvas *canvas, Area area, Colour colour)
{
    add_box(canvas, area, area.col * SAMPLES, area.row * SAMPLES, area.cols * SAMPLES,
            area.rows * SAMPLES, colour);
}

static bool in_view(const View *view, Vec2 point)
{
    return point.x >= view->low.x && point.x <= view->high.x && point.y >= view->low.y &&
           point.y <= view->high.y;
}

void draw_disc(Canvas *canvas, const View *view, Vec2 centre, double radius, Colour colour)
{
    const Graphics graphics = canvas_style(canvas).graphics;
    const double across = 2 * radius * view->cells_per_unit.x;
    if (across >= (graphics == GRAPHICS_BRAILLE ? 1.2 : smallest_round_disc)) {
        add_round(canvas, view, SHAPE_DISC, centre, radius, colour);
    } else if (graphics != GRAPHICS_ASCII) {
        const double side = graphics == GRAPHICS_BRAILLE ? across : fmax(1, round(across));
        add_sprite(canvas, view, centre, (Vec2){side * SAMPLES, side * SAMPLES / 2},
                   pixel_of(canvas), colour);
    } else if (in_view(view, centre)) {
        write_at(canvas, view, centre, colour, across < 1.2 ? "o" : "O");
    }
}

void draw_ring(Canvas *canvas, const View *view, Vec2 centre, double radius, Colour colour)
{
    add_round(canvas, view, SHAPE_RING, centre, radius, colour);
}

void draw_dot(Canvas *canvas, const View *view, Vec2 point, Colour colour)
{
    add_sprite(canvas, view, point, (Vec2){0, 0}, pixel_of(canvas), colour);
}

void draw_line(Canvas *canvas, const View *view, Vec2 from, Vec2 to, Colour colour)
{
    const Pixel pixel = pixel_of(canvas);
    const Vec2 span = vec_sub(to_samples(view, to), to_samples(view, from));
    const double longest = fmax(fabs(span.x) / pixel.width, fabs(span.y) / pixel.height);
    const int steps = (int)ceil(clamp(longest, 1, 2 * CANVAS_MAX_COLS));
    for (int i = 0; i <= steps; i++) {
        draw_dot(canvas, view, vec_advance(from, vec_sub(to, from), (double)i / steps), colour);
    }
}

void draw_box(Canvas *canvas, const View *view, Vec2 low, Vec2 high, Colour colour)
{
    const Pixel pixel = pixel_of(canvas);
    const Vec2 start = to_samples(view, (Vec2){low.x, high.y});
    const Vec2 end = to_samples(view, (Vec2){high.x, low.y});
    const int left = snap(start.x, pixel.width);
    const int top = snap(start.y, pixel.height);
    add_box(canvas, view->area, left, top, max_int(pixel.width, snap(end.x, pixel.width) - left),
            max_int(pixel.height, snap(end.y, pixel.height) - top), colour);
}

void draw_bar(Canvas *canvas, const View *view, Vec2 low, Vec2 high, Colour colour)
{
    const Style style = canvas_style(canvas);

    const Vec2 size = {(high.x - low.x) * view->cells_per_unit.x * SAMPLES,
                       (high.y - low.y) * view->cells_per_unit.y * SAMPLES};
    /* There is no glyph for eighths that touch neither the top nor the bottom of a cell. */
    const bool reaches_an_edge = size.y >= SAMPLES || low.y <= view->low.y;
    const bool eighths = style.graphics == GRAPHICS_FINE && !style.lean && reaches_an_edge;
    const Pixel step = {SAMPLES, eighths ? 1 : pixel_of(canvas).height};
    add_sprite(canvas, view, vec_scale(vec_add(low, high), 0.5), size, step, colour);
}

void draw_bitmap(Canvas *canvas, const View *view, Vec2 corner, double dot, const char *const *rows,
                 Colour colour)
{
    const Vec2 at = to_samples(view, corner);
    const int side = max_int(1, round_to_int(dot * view->cells_per_unit.x));
    const int width = side * SAMPLES;
    const int height = side * SAMPLES / 2;
    for (int y = 0; rows[y]; y++) {
        for (int x = 0; rows[y][x]; x++) {
            const int start = x;
            while (rows[y][x] == '#' && rows[y][x + 1] == '#') {
                x++;
            }
            if (rows[y][x] == '#') {
                add_box(canvas, view->area, snap(at.x, SAMPLES) + start * width,
                        snap(at.y, SAMPLES) + y * height, (x + 1 - start) * width, height, colour);
            }
        }
    }
}

void draw_number(Canvas *canvas, const View *view, Vec2 top, double height, int number,
                 Colour colour)
{
    enum { DIGIT_DOTS_HIGH = 5, DIGIT_PITCH = 4 };
    static const char *const digits[10][DIGIT_DOTS_HIGH + 1] = {
        {"###", "# #", "# #", "# #", "###"}, {"## ", " # ", " # ", " # ", "###"},
        {"###", "  #", "###", "#  ", "###"}, {"###", "  #", "###", "  #", "###"},
        {"# #", "# #", "###", "  #", "  #"}, {"###", "#  ", "###", "  #", "###"},
        {"###", "#  ", "###", "# #", "###"}, {"###", "  #", "  #", "  #", "  #"},
        {"###", "# #", "###", "# #", "###"}, {"###", "# #", "###", "  #", "###"},
    };
    if (view->area.cols <= 0 || view->area.rows <= 0) {
        return;
    }
    char text[16];
    const int length = snprintf(text, sizeof text, "%d", max_int(0, number));
    int side = max_int(1, round_to_int(height / DIGIT_DOTS_HIGH * view->cells_per_unit.x));
    if (canvas_style(canvas).graphics == GRAPHICS_ASCII) {
        /* Letters make a poor half row, so ASCII digits are whole rows or plain text. */
        if (view->area.rows < 3 * DIGIT_DOTS_HIGH && side == 1) {
            write_at(canvas, view, vec_sub(top, (Vec2){0, height / 2}), colour, text);
            return;
        }
        side = max_int(2, side - side % 2);
    }
    const double dot = side / view->cells_per_unit.x;
    const double left = top.x - dot * (length * DIGIT_PITCH - 1) / 2;
    for (int i = 0; i < length; i++) {
        draw_bitmap(canvas, view, (Vec2){left + dot * DIGIT_PITCH * i, top.y}, dot,
                    digits[text[i] - '0'], colour);
    }
}

void draw_countdown(Canvas *canvas, Area area, int number)
{
    const View view = view_of_area(area);
    const double height = view.high.y / 5;
    draw_number(canvas, &view, (Vec2){view.high.x / 2, view.high.y - height / 2}, height, number,
                COLOUR_ACCENT);
}
