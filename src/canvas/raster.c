#include "raster.h"

#include "carom/base/maths.h"
#include "snap.h"

#include <stdlib.h>

/* A run of samples on one line. */
typedef struct {
    int from, to;
} Span;

static const Span no_span = {INT16_MAX, INT16_MIN};

/* Where a convex shape starts and ends on each line of samples in a row. */
typedef struct {
    int from[SAMPLES], to[SAMPLES];
    int any_from, any_to; /* some line is covered between these */
    int all_from, all_to; /* every line is */
} Slice;

static Span span_of_disc(const Shape *disc, double y)
{
    const double rise = (y - disc->round.y) / disc->round.radius_y;
    const double reach = disc->round.radius_x * sqrt(clamp(1 - rise * rise, 0, 1));
    return (Span){round_to_int((disc->round.x - reach) / STEPS_PER_SAMPLE),
                  round_to_int((disc->round.x + reach) / STEPS_PER_SAMPLE)};
}

/* An edge gives the same crossing from either end, so triangles that share it leave no gap. */
static Span span_of_triangle(const Shape *shape, double y)
{
    const int16_t *xs = shape->triangle.x;
    const int16_t *ys = shape->triangle.y;
    Span span = no_span;
    for (int upper = 0; upper < 3; upper++) {
        for (int lower = 0; lower < 3; lower++) {
            if (ys[upper] <= y && y < ys[lower]) {
                const double x =
                    xs[upper] + (y - ys[upper]) * (xs[lower] - xs[upper]) / (ys[lower] - ys[upper]);
                const int sample = round_to_int(x / STEPS_PER_SAMPLE);
                span = (Span){min_int(span.from, sample), max_int(span.to, sample)};
            }
        }
    }
    return span;
}

static Span span_of_slope(const Shape *shape, double y)
{
    double left = shape->slope.left;
    double right = shape->slope.right;
    const int left_y = shape->slope.left_y;
    const int right_y = shape->slope.right_y;
    if (y < min_int(left_y, right_y)) {
        return no_span;
    }
    if (y < max_int(left_y, right_y)) {
        const double crossing = left + (y - left_y) * (right - left) / (right_y - left_y);
        left = left_y > right_y ? crossing : left;
        right = left_y > right_y ? right : crossing;
    }
    return (Span){round_to_int(left / STEPS_PER_SAMPLE), round_to_int(right / STEPS_PER_SAMPLE)};
}

/* Bresenham's line: one pixel for each step along the longer axis. */
static Span span_of_line(const Shape *shape, double y, Pixel pixel)
{
    const int across = abs(shape->line.across);
    const int down = shape->line.down;
    const int row = (int)(y / (STEPS_PER_SAMPLE * pixel.height)) - shape->line.y;
    if (row < 0 || row > down) {
        return no_span;
    }
    int first = 0;
    int last = across;
    if (down > across) {
        first = last = round_to_int((double)row * across / down);
    } else if (down > 0) {
        first = max_int(first, (int)ceil((row - 0.5) * across / down));
        last = min_int(last, (int)ceil((row + 0.5) * across / down) - 1);
    }
    const int left = shape->line.x + (shape->line.across < 0 ? -last : first);
    return (Span){left * pixel.width, (left + last - first + 1) * pixel.width};
}

static Slice slice_of(const Shape *shape, int row, Pixel pixel)
{
    Slice slice = {.any_from = INT32_MAX, .all_to = INT32_MAX};
    for (int line = 0; line < SAMPLES; line++) {
        const double y = (row * SAMPLES + line + 0.5) * STEPS_PER_SAMPLE;
        const Span span = shape->kind == SHAPE_DISC    ? span_of_disc(shape, y)
                          : shape->kind == SHAPE_LINE  ? span_of_line(shape, y, pixel)
                          : shape->kind == SHAPE_SLOPE ? span_of_slope(shape, y)
                                                       : span_of_triangle(shape, y);
        slice.from[line] = min_int(span.from, span.to);
        slice.to[line] = span.to;
        slice.any_from = min_int(slice.any_from, span.from);
        slice.any_to = max_int(slice.any_to, span.to);
        slice.all_from = max_int(slice.all_from, span.from);
        slice.all_to = min_int(slice.all_to, span.to);
    }
    return slice;
}

static int within_cell(int sample, int cell)
{
    return clamp_int(sample - cell * SAMPLES, 0, SAMPLES);
}

static Coverage cover_slice(const Slice *slice, int col)
{
    const int left = col * SAMPLES;
    if (left >= slice->any_to || left + SAMPLES <= slice->any_from) {
        return 0;
    }
    if (left >= slice->all_from && left + SAMPLES <= slice->all_to) {
        return COVERAGE_FULL;
    }
    Coverage coverage = 0;
    for (int line = 0; line < SAMPLES; line++) {
        coverage |= COVERAGE_BOX(within_cell(slice->from[line], col), line,
                                 within_cell(slice->to[line], col), line + 1);
    }
    return coverage;
}

static Coverage cover_box(SampleBox box, int col, int row)
{
    const int top = within_cell(box.top, row);
    const int bottom = within_cell(box.bottom, row);
    if (top >= bottom) {
        return 0;
    }
    return COVERAGE_BOX(within_cell(box.left, col), top, within_cell(box.right, col), bottom);
}

/* The whole pixels whose middles lie within the ellipse that fills the box. */
static Coverage cover_ball(SampleBox box, int col, int row, Pixel pixel)
{
    /* Three by three has its corners just inside. */
    const double reach = box.right - box.left == 3 * pixel.width ? 0.9 : 1;
    Coverage coverage = 0;
    for (int y = 0; y < SAMPLES; y += pixel.height) {
        for (int x = 0; x < SAMPLES; x += pixel.width) {
            const Vec2 off = {(2.0 * (col * SAMPLES + x) + pixel.width - box.left - box.right) /
                                  (box.right - box.left),
                              (2.0 * (row * SAMPLES + y) + pixel.height - box.top - box.bottom) /
                                  (box.bottom - box.top)};
            if (vec_dot(off, off) <= reach * reach) {
                coverage |= COVERAGE_BOX(x, y, x + pixel.width, y + pixel.height);
            }
        }
    }
    return coverage;
}

/* How far a point, in samples, is off the ring, in units of `across` by `down` samples. */
static double off_ring(const Shape *ring, double x, double y, int across, int down)
{
    const Vec2 unit = {(x * STEPS_PER_SAMPLE - ring->round.x) / ring->round.radius_x,
                       (y * STEPS_PER_SAMPLE - ring->round.y) / ring->round.radius_y};
    const double length = vec_length(unit);
    const double slope = fmax(fabs(unit.x) * across / ring->round.radius_x,
                              fabs(unit.y) * down / ring->round.radius_y);
    return slope > 0 ? fabs(length - 1) * length / (slope * STEPS_PER_SAMPLE) : INFINITY;
}

/* Whole pixels, because a fitted line this thin would break up. */
static Coverage cover_ring(const Shape *ring, int col, int row, Pixel pixel)
{
    const int left = col * SAMPLES;
    const int top = row * SAMPLES;
    if (off_ring(ring, left + SAMPLES / 2.0, top + SAMPLES / 2.0, SAMPLES, SAMPLES) > 1.5) {
        return 0;
    }
    Coverage coverage = 0;
    for (int y = 0; y < SAMPLES; y += pixel.height) {
        for (int x = 0; x < SAMPLES; x += pixel.width) {
            if (off_ring(ring, left + x + pixel.width / 2.0, top + y + pixel.height / 2.0,
                         pixel.width, pixel.height) <= 0.5) {
                coverage |= COVERAGE_BOX(x, y, x + pixel.width, y + pixel.height);
            }
        }
    }
    return coverage;
}

static int first_from(const int *cols, int count, int col)
{
    int low = 0;
    while (low < count) {
        const int middle = (low + count) / 2;
        if (cols[middle] < col) {
            low = middle + 1;
        } else {
            count = middle;
        }
    }
    return low;
}

void raster_row(const Shape *shape, int row, const int *cols, Paint *paints, int count, Style style)
{
    const int first = first_from(cols, count, shape->left);
    if (first == count || cols[first] >= shape->right) {
        return;
    }
    const bool is_box = shape->kind <= SHAPE_BAR;
    const SampleBox box = is_box ? snap_box(shape, style) : (SampleBox){0};
    Slice slice;
    const bool is_sliced = !is_box && shape->kind != SHAPE_RING && shape->kind != SHAPE_GLYPH;
    if (is_sliced) {
        slice = slice_of(shape, row, stroke_pixel_of(style.graphics));
    }
    Layer part = {COVERAGE_FULL, colour_nearest(shape->colour, style.depth)};
    for (int i = first; i < count && cols[i] < shape->right; i++) {
        if (shape->kind == SHAPE_BALL) {
            part.visible = cover_ball(box, cols[i], row, snap_pitch(shape, style));
        } else if (is_box) {
            part.visible = cover_box(box, cols[i], row);
        } else if (shape->kind == SHAPE_RING) {
            part.visible = cover_ring(shape, cols[i], row, stroke_pixel_of(style.graphics));
        } else if (is_sliced) {
            part.visible = cover_slice(&slice, cols[i]);
        }
        if (part.visible) {
            paint_add(&paints[i], shape, part, style);
        }
    }
}
