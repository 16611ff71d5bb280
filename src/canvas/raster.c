#include "raster.h"

#include "carom/base/maths.h"
#include "snap.h"

/* Where a convex shape starts and ends on each line of samples in a row. */
typedef struct {
    int from[SAMPLES], to[SAMPLES];
    int any_from, any_to; /* some line is covered between these */
    int all_from, all_to; /* every line is */
} Slice;

static Slice slice_disc(const Shape *disc, int row)
{
    Slice slice = {.any_from = INT32_MAX, .all_to = INT32_MAX};
    for (int line = 0; line < SAMPLES; line++) {
        const double y = (row * SAMPLES + line + 0.5) * STEPS_PER_SAMPLE;
        const double rise = (y - disc->round.y) / disc->round.radius_y;
        const double reach = disc->round.radius_x * sqrt(fmax(0, 1 - rise * rise));
        slice.from[line] = round_to_int((disc->round.x - reach) / STEPS_PER_SAMPLE);
        slice.to[line] = round_to_int((disc->round.x + reach) / STEPS_PER_SAMPLE);
        slice.any_from = min_int(slice.any_from, slice.from[line]);
        slice.any_to = max_int(slice.any_to, slice.to[line]);
        slice.all_from = max_int(slice.all_from, slice.from[line]);
        slice.all_to = min_int(slice.all_to, slice.to[line]);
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
    if (shape->kind == SHAPE_DISC) {
        slice = slice_disc(shape, row);
    }
    Layer part = {COVERAGE_FULL, colour_nearest(shape->colour, style.depth)};
    for (int i = first; i < count && cols[i] < shape->right; i++) {
        if (is_box) {
            part.visible = cover_box(box, cols[i], row);
        } else if (shape->kind == SHAPE_RING) {
            part.visible = cover_ring(shape, cols[i], row, pixel_of(style.graphics));
        } else if (shape->kind == SHAPE_DISC) {
            part.visible = cover_slice(&slice, cols[i]);
        }
        if (part.visible) {
            paint_add(&paints[i], shape, part, style.depth);
        }
    }
}
