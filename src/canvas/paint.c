#include "paint.h"

#include "pixels.h"

#include <stdlib.h>

/* Backdrops whose channels differ by less than this in all are steps of one gradient. */
enum { GRADIENT_STEP = 96 };

void paint_start(Paint *paint, Shade page)
{
    paint->layers[0] = (Layer){COVERAGE_FULL, page};
    paint->layer_count = 1;
    paint->backdrop = page;
    paint->filling = COLOUR_PAGE;
    paint->has_edge = paint->has_bar = false;
    paint->strokes.visible = 0;
    paint->bullet.visible = 0;
    paint->glyph = NULL;
}

static void add_layer(Paint *paint, Layer top)
{
    const Coverage coverage = top.visible;
    int kept = 0;
    for (int i = 0; i < paint->layer_count; i++) {
        const Layer layer = {paint->layers[i].visible & ~coverage, paint->layers[i].shade};
        if (layer.shade == top.shade) {
            top.visible |= layer.visible;
        } else if (layer.visible && kept == MAX_LAYERS - 1) {
            /* Not into the lowest, which would let the backdrop through. */
            paint->layers[kept - 1].visible |= layer.visible;
        } else if (layer.visible) {
            paint->layers[kept++] = layer;
        }
    }
    paint->layers[kept] = top;
    paint->layer_count = kept + 1;
}

static bool stands_out(Colour colour, Colour from)
{
    const int distance =
        abs(colour.red - from.red) + abs(colour.green - from.green) + abs(colour.blue - from.blue);
    return !colour.backdrop || distance >= GRADIENT_STEP;
}

static void add_area(Paint *paint, Colour colour, Layer part)
{
    const int covered = coverage_count(part.visible);
    if (paint->bullet.visible) {
        add_layer(paint, paint->bullet);
        paint->bullet.visible = paint->strokes.visible = 0;
        paint->has_edge = true;
    }
    add_layer(paint, part);
    paint->strokes.visible &= ~part.visible;
    if (paint->layer_count == 1 || covered > CELL_SAMPLES - SLIVER) {
        paint->has_edge = false;
    } else if (covered >= SLIVER && stands_out(colour, paint->filling)) {
        paint->has_edge = true;
        paint->strokes.visible = 0;
    }
    if (covered * 2 >= CELL_SAMPLES) {
        paint->filling = colour;
        paint->backdrop = colour.backdrop ? part.shade : paint->backdrop;
    }
}

/* A stroke has glyphs of its own, which show nothing else but one colour behind it. */
static bool has_room_for_stroke(const Paint *paint, Graphics graphics)
{
    if (graphics == GRAPHICS_ASCII) {
        return !paint->has_edge && paint->filling.backdrop; /* it would be a hole in a body */
    }
    return !paint->has_edge && graphics_have_eighths(graphics);
}

void paint_add(Paint *paint, const Shape *shape, Layer part, Style style)
{
    if (shape->kind == SHAPE_GLYPH) {
        paint->glyph = shape;
        return;
    }
    if (paint->glyph && coverage_count(part.visible) >= SLIVER) {
        paint->glyph = NULL;
    }
    if (!shape->colour.backdrop && part.shade == paint->backdrop) {
        part.shade = shade_contrast(part.shade, style.depth); /* few colours must not hide a body */
    }
    if (shape->kind == SHAPE_BULLET && !paint->has_edge && !paint->bullet.visible) {
        paint->bullet = part;
        return;
    }
    if (shape->kind == SHAPE_LINE || shape->kind == SHAPE_RING) {
        if (has_room_for_stroke(paint, style.graphics)) {
            paint->strokes = (Layer){paint->strokes.visible | part.visible, part.shade};
            return;
        }
        /* Whole pixels, because a fitted line this thin would break up. */
        const Pixel pixel = pixel_of(style.graphics);
        part.visible = coverage_of_pixels(pixels_lit(part.visible, pixel), pixel);
    }
    paint->has_bar |= shape->kind == SHAPE_BAR;
    add_area(paint, shape->colour, part);
}
