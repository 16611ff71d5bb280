/* Shapes as the canvas stores them: on screen, with their own colours and exact geometry. */
#ifndef CAROM_CANVAS_SHAPE_H
#define CAROM_CANVAS_SHAPE_H

#include "carom/canvas/cell.h"

#include <stdint.h>

/* A cell's coverage is one bit for each of 8 by 8 samples: rows from the top, low bit left. */
enum { SAMPLES = 8, CELL_SAMPLES = SAMPLES * SAMPLES };
typedef uint64_t Coverage;
#define COVERAGE_FULL UINT64_MAX

/* Shapes are placed in finer steps than the samples that show them. */
enum { STEPS_PER_SAMPLE = 4, STEPS_PER_CELL = STEPS_PER_SAMPLE * SAMPLES };

typedef enum {
    SHAPE_BOX,    /* each edge goes to the nearest line that can be drawn */
    SHAPE_SPRITE, /* a box that keeps its size as it moves */
    SHAPE_BALL,   /* a sprite without its corners, which also keeps its shape */
    SHAPE_BULLET, /* half a cell, shown as a round glyph where it is alone in the cell */
    SHAPE_BAR,    /* a sprite of whole columns, which can then slide up and down finely */
    SHAPE_DISC,
    SHAPE_RING,
    SHAPE_LINE, /* one pixel thick */
    SHAPE_TRIANGLE,
    SHAPE_SLOPE, /* all that lies under a line */
    SHAPE_GLYPH,
} ShapeKind;

/* Free of padding and of floating point, so that shapes can be compared and hashed as bytes. */
typedef struct {
    int16_t left, top, right, bottom; /* the cells it may touch; right and bottom are past them */
    ShapeKind kind;
    Colour colour;
    union {
        struct {
            int32_t left, top, right, bottom; /* in steps */
        } box;
        struct {
            int32_t x, y, radius_x, radius_y; /* in steps */
        } round;
        struct {
            int32_t x, y, across, down; /* in pixels, from the upper end */
        } line;
        struct {
            int16_t x[3], y[3]; /* in steps */
            int32_t unused;
        } triangle;
        struct {
            int32_t left, left_y, right, right_y; /* in steps */
        } slope;
        Glyph glyph;
    };
} Shape;

/* A narrow glyph fills all of its shape's cells; a wide one has exactly two. */
static inline bool shape_is_wide_glyph(const Shape *shape)
{
    return shape->kind == SHAPE_GLYPH && shape->glyph.width == 2;
}

static inline int coverage_count(Coverage bits)
{
    bits -= (bits >> 1) & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + ((bits >> 2) & UINT64_C(0x3333333333333333));
    bits = (bits + (bits >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (int)((bits * UINT64_C(0x0101010101010101)) >> 56);
}

/* A rectangle of samples within one cell. */
#define COVERAGE_BOX(left, top, right, bottom)                                   \
    (((UINT64_C(1) << (right)) - (UINT64_C(1) << (left))) *                      \
     (UINT64_C(0x0101010101010101) >> (SAMPLES * (SAMPLES - ((bottom) - (top)))) \
                                          << (SAMPLES * (top))))

#endif
