#include "snap.h"

#include "carom/base/maths.h"

/* From steps to the nearest multiple of `pitch` samples. */
static int snap(double steps, int pitch)
{
    return round_to_int(steps / (STEPS_PER_SAMPLE * pitch)) * pitch;
}

Pixel snap_pitch(const Shape *shape, Style style)
{
    const Pixel pixel = pixel_of(style.graphics);
    if (shape->kind != SHAPE_BAR) {
        return shape->kind == SHAPE_BULLET ? pixel_of(GRAPHICS_HALF) : pixel;
    }
    /* There is no glyph for eighths that touch neither the top nor the bottom of a cell. */
    const bool reaches_an_edge = shape->box.bottom - shape->box.top >= STEPS_PER_CELL ||
                                 shape->box.bottom % STEPS_PER_CELL == 0;
    const bool eighths = graphics_have_eighths(style.graphics) && !style.lean && reaches_an_edge;
    return (Pixel){SAMPLES, eighths ? 1 : pixel.height};
}

/* Along one axis. Returns the start. */
static int snap_span(ShapeKind kind, int from, int to, int pitch, int *end)
{
    const int size = max_int(pitch, snap(to - from, pitch));
    const int start =
        snap(kind == SHAPE_BOX ? from : (from + to - size * STEPS_PER_SAMPLE) / 2.0, pitch);
    *end = kind == SHAPE_BOX ? max_int(start + pitch, snap(to, pitch)) : start + size;
    return start;
}

SampleBox snap_box(const Shape *shape, Style style)
{
    const Pixel pitch = snap_pitch(shape, style);
    SampleBox box;
    box.left = snap_span(shape->kind, shape->box.left, shape->box.right, pitch.width, &box.right);
    box.top = snap_span(shape->kind, shape->box.top, shape->box.bottom, pitch.height, &box.bottom);
    return box;
}
