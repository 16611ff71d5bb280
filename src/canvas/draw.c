#include "carom/canvas/draw.h"

#include "box.h"
#include "carom/canvas/write.h"
#include "snap.h"

#include <stdio.h>

/* Sizes of discs, in columns across. A fitted disc changes shape as it moves, which shows when it
 * is small. So those are sprites, and where pixels are too coarse for a round one, glyphs. */
static const double smallest_fitted_disc = 4.25;
static const double smallest_bullet = 0.6;
static const double smallest_ball[GRAPHICS_COUNT] = {
    [GRAPHICS_OCTANTS] = 1.25, [GRAPHICS_FINE] = 2,    [GRAPHICS_HALF] = 1.5,
    [GRAPHICS_BRAILLE] = 1.25, [GRAPHICS_ASCII] = 2.5,
};

/* Keeps far-off points within what an int holds. */
static const double farthest_step = 4e6;

static Vec2 to_steps(const View *view, Vec2 point)
{
    const Vec2 at = vec_scale(view_to_screen(view, point), STEPS_PER_CELL);
    return (Vec2){clamp(at.x, -farthest_step, farthest_step),
                  clamp(at.y, -farthest_step, farthest_step)};
}

/* How many steps a span of samples must move to lie within a span of cells. */
static int shift_into(int from, int to, int first_cell, int cells)
{
    const int start =
        clamp_int(from, first_cell * SAMPLES, (first_cell + cells) * SAMPLES - (to - from));
    return (start - from) * STEPS_PER_SAMPLE;
}

/* It stays whole while its centre is in view. The size is in cells. */
static void add_sprite(Canvas *canvas, const View *view, ShapeKind kind, Vec2 centre, Vec2 size,
                       Colour colour)
{
    const Area area = view->area;
    size = vec_scale(size, STEPS_PER_CELL);
    Vec2 corner = vec_advance(to_steps(view, centre), size, -0.5);
    const Shape unmoved = box_shape(kind, corner, size, colour);
    const SampleBox box = snap_box(&unmoved, canvas_style(canvas));
    if (centre.x >= view->low.x && centre.x <= view->high.x) {
        corner.x += shift_into(box.left, box.right, area.col, area.cols);
    }
    if (centre.y >= view->low.y && centre.y <= view->high.y) {
        corner.y += shift_into(box.top, box.bottom, area.row, area.rows);
    }
    box_add(canvas, box_shape(kind, corner, size, colour), area);
}

static void add_round(Canvas *canvas, const View *view, ShapeKind kind, Vec2 centre, double radius,
                      Colour colour)
{
    const Vec2 at = to_steps(view, centre);
    const Vec2 reach = vec_scale(view->cells_per_unit, radius * STEPS_PER_CELL);
    const Shape shape = {
        .kind = kind,
        .colour = colour,
        .round = {round_to_int(at.x), round_to_int(at.y), max_int(1, round_to_int(reach.x)),
                  max_int(1, round_to_int(reach.y))},
    };
    const double margin = kind == SHAPE_RING ? STEPS_PER_CELL / 2.0 : 0;
    const Area cells = box_cells(at.x - reach.x - margin, at.y - reach.y - margin,
                                 at.x + reach.x + margin, at.y + reach.y + margin, STEPS_PER_CELL);
    canvas_add(canvas, shape, cells, view->area);
}

void draw_fill(Canvas *canvas, Area area, Colour colour)
{
    box_fill(canvas, area, colour);
}

static bool in_view(const View *view, Vec2 point)
{
    return point.x >= view->low.x && point.x <= view->high.x && point.y >= view->low.y &&
           point.y <= view->high.y;
}

void draw_disc(Canvas *canvas, const View *view, Vec2 centre, double radius, Colour colour)
{
    const Graphics graphics = canvas_style(canvas).graphics;
    const Vec2 size = vec_scale(view->cells_per_unit, 2 * radius);
    if (size.x >= smallest_fitted_disc) {
        add_round(canvas, view, SHAPE_DISC, centre, radius, colour);
    } else if (size.x >= smallest_ball[graphics]) {
        /* Quadrants are tall, so it takes six by three of them to look round. */
        const Vec2 least = graphics == GRAPHICS_FINE ? (Vec2){3, 1.5} : (Vec2){2, 1};
        add_sprite(canvas, view, SHAPE_BALL, centre,
                   (Vec2){fmax(size.x, least.x), fmax(size.y, least.y)}, colour);
    } else if (graphics == GRAPHICS_BRAILLE) {
        add_sprite(canvas, view, SHAPE_SPRITE, centre, size, colour);
    } else if (graphics != GRAPHICS_ASCII) {
        const bool is_bullet = size.x >= smallest_bullet && !colour.backdrop;
        const double side = is_bullet ? 1 : fmax(1, round(size.x));
        add_sprite(canvas, view, is_bullet ? SHAPE_BULLET : SHAPE_SPRITE, centre,
                   (Vec2){side, side / 2}, colour);
    } else if (in_view(view, centre)) {
        write_at(canvas, view, centre, colour, size.x < 1.2 ? "o" : "O");
    }
}

void draw_ring(Canvas *canvas, const View *view, Vec2 centre, double radius, Colour colour)
{
    add_round(canvas, view, SHAPE_RING, centre, radius, colour);
}

void draw_dot(Canvas *canvas, const View *view, Vec2 point, Colour colour)
{
    add_sprite(canvas, view, SHAPE_SPRITE, point, (Vec2){0, 0}, colour);
}

/* In steps. */
static Vec2 pixel_size(Pixel pixel)
{
    return (Vec2){pixel.width * STEPS_PER_SAMPLE, pixel.height * STEPS_PER_SAMPLE};
}

Vec2 pixel_in_world(const Canvas *canvas, const View *view)
{
    const Vec2 cells =
        vec_scale(pixel_size(pixel_of(canvas_style(canvas).graphics)), 1.0 / STEPS_PER_CELL);
    return (Vec2){cells.x / view->cells_per_unit.x, cells.y / view->cells_per_unit.y};
}

/* The column and row of a point's pixel. A point on the view's very edge is still within it. */
static Vec2 pixel_at(const View *view, Vec2 point, Vec2 size)
{
    const Area area = view->area;
    Vec2 at = to_steps(view, point);
    if (in_view(view, point)) {
        at.x = fmin(at.x, (area.col + area.cols) * STEPS_PER_CELL - 1);
        at.y = fmin(at.y, (area.row + area.rows) * STEPS_PER_CELL - 1);
    }
    return (Vec2){floor(at.x / size.x), floor(at.y / size.y)};
}

void draw_line(Canvas *canvas, const View *view, Vec2 from, Vec2 to, Colour colour)
{
    const Vec2 size = pixel_size(stroke_pixel_of(canvas_style(canvas).graphics));
    const Vec2 upper = pixel_at(view, from.y > to.y ? from : to, size);
    const Vec2 lower = pixel_at(view, from.y > to.y ? to : from, size);
    const Shape shape = {
        .kind = SHAPE_LINE,
        .colour = colour,
        .line = {(int)upper.x, (int)upper.y, (int)(lower.x - upper.x), (int)(lower.y - upper.y)},
    };
    const Area cells =
        box_cells(fmin(upper.x, lower.x) * size.x, upper.y * size.y,
                  (fmax(upper.x, lower.x) + 1) * size.x, (lower.y + 1) * size.y, STEPS_PER_CELL);
    canvas_add(canvas, shape, cells, view->area);
}

void draw_curve(Canvas *canvas, const View *view, const Vec2 *points, int count, Colour colour)
{
    for (int i = 1; i < count; i++) {
        draw_line(canvas, view, points[i - 1], points[i], colour);
    }
}

void draw_polygon(Canvas *canvas, const View *view, const Vec2 *corners, int count, Colour colour)
{
    for (int i = 0; i < count; i++) {
        draw_line(canvas, view, corners[i], corners[(i + 1) % count], colour);
    }
}

void draw_triangle(Canvas *canvas, const View *view, const Vec2 corners[3], Colour colour)
{
    Shape shape = {.kind = SHAPE_TRIANGLE, .colour = colour};
    Vec2 low = {INFINITY, INFINITY};
    Vec2 high = {-INFINITY, -INFINITY};
    for (int i = 0; i < 3; i++) {
        const Vec2 at = to_steps(view, corners[i]);
        shape.triangle.x[i] = (int16_t)clamp_int(round_to_int(at.x), INT16_MIN, INT16_MAX);
        shape.triangle.y[i] = (int16_t)clamp_int(round_to_int(at.y), INT16_MIN, INT16_MAX);
        low = (Vec2){fmin(low.x, at.x), fmin(low.y, at.y)};
        high = (Vec2){fmax(high.x, at.x), fmax(high.y, at.y)};
    }
    canvas_add(canvas, shape, box_cells(low.x, low.y, high.x, high.y, STEPS_PER_CELL), view->area);
}

void draw_solid(Canvas *canvas, const View *view, Vec2 centre, const Vec2 *corners, int count,
                Colour colour)
{
    for (int i = 0; i < count; i++) {
        draw_triangle(canvas, view, (Vec2[]){centre, corners[i], corners[(i + 1) % count]}, colour);
    }
}

void draw_ground(Canvas *canvas, const View *view, const double *heights, int count, Colour colour)
{
    const double pitch = (view->high.x - view->low.x) / (count - 1);
    const double foot = (view->area.row + view->area.rows) * STEPS_PER_CELL;
    for (int i = 1; i < count; i++) {
        const Vec2 left = to_steps(view, (Vec2){view->low.x + (i - 1) * pitch, heights[i - 1]});
        const Vec2 right = to_steps(view, (Vec2){view->low.x + i * pitch, heights[i]});
        const Shape shape = {
            .kind = SHAPE_SLOPE,
            .colour = colour,
            .slope = {round_to_int(left.x), round_to_int(left.y), round_to_int(right.x),
                      round_to_int(right.y)},
        };
        canvas_add(canvas, shape,
                   box_cells(left.x, fmin(left.y, right.y), right.x, foot, STEPS_PER_CELL),
                   view->area);
    }
}

void draw_box(Canvas *canvas, const View *view, Vec2 low, Vec2 high, Colour colour)
{
    const Vec2 start = to_steps(view, (Vec2){low.x, high.y});
    const Vec2 end = to_steps(view, (Vec2){high.x, low.y});
    /* Each edge is rounded by itself, so that neighbouring boxes meet. */
    const Vec2 size = {round_to_int(end.x) - round_to_int(start.x),
                       round_to_int(end.y) - round_to_int(start.y)};
    box_add(canvas, box_shape(SHAPE_BOX, start, size, colour), view->area);
}

void draw_bar(Canvas *canvas, const View *view, Vec2 low, Vec2 high, Colour colour)
{
    const Vec2 size = {(high.x - low.x) * view->cells_per_unit.x,
                       (high.y - low.y) * view->cells_per_unit.y};
    add_sprite(canvas, view, SHAPE_BAR, vec_scale(vec_add(low, high), 0.5), size, colour);
}

void draw_bitmap(Canvas *canvas, const View *view, Vec2 corner, double dot, const char *const *rows,
                 Colour colour)
{
    const Vec2 at = view_to_screen(view, corner);
    const int side = max_int(1, round_to_int(dot * view->cells_per_unit.x));
    for (int y = 0; rows[y]; y++) {
        for (int x = 0; rows[y][x]; x++) {
            const int start = x;
            while (rows[y][x] == '#' && rows[y][x + 1] == '#') {
                x++;
            }
            if (rows[y][x] == '#') {
                box_add_in_cells(
                    canvas,
                    (Vec2){round_to_int(at.x) + start * side, round_to_int(at.y) + y * side / 2.0},
                    (Vec2){(x + 1 - start) * side, side / 2.0}, colour, view->area);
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
