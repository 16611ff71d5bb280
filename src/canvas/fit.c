#include "fit.h"

#include "carom/base/maths.h"
#include "pixels.h"

#define TOP_LEFT COVERAGE_BOX(0, 0, 4, 4)
#define TOP_RIGHT COVERAGE_BOX(4, 0, 8, 4)
#define BOTTOM_LEFT COVERAGE_BOX(0, 4, 4, 8)
#define BOTTOM_RIGHT COVERAGE_BOX(4, 4, 8, 8)
#define LOWER(eighths) COVERAGE_BOX(0, 8 - (eighths), 8, 8)
#define LEFT(eighths) COVERAGE_BOX(0, 0, eighths, 8)

/* A block glyph, and the one that is its negative, where Unicode has that too. */
typedef struct {
    Coverage lit;
    wchar_t glyph, negative;
} Block;

/* Each graphics set takes a longer run of these, and ties go to the earlier. */
static const Block blocks[] = {
    {0, L' ', 0},
    {LOWER(4), L'▄', L'▀'},

    {LEFT(4), L'▌', L'▐'},
    {TOP_LEFT, L'▘', L'▟'},
    {TOP_RIGHT, L'▝', L'▙'},
    {BOTTOM_LEFT, L'▖', L'▜'},
    {BOTTOM_RIGHT, L'▗', L'▛'},
    {TOP_LEFT | BOTTOM_RIGHT, L'▚', L'▞'},

    {LOWER(1), L'▁', 0},
    {LOWER(2), L'▂', 0},
    {LOWER(3), L'▃', 0},
    {LOWER(5), L'▅', 0},
    {LOWER(6), L'▆', 0},
    {LOWER(7), L'▇', 0},
    {LEFT(1), L'▏', 0},
    {LEFT(2), L'▎', 0},
    {LEFT(3), L'▍', 0},
    {LEFT(5), L'▋', 0},
    {LEFT(6), L'▊', 0},
    {LEFT(7), L'▉', 0},
};

enum { HALF_BLOCKS = 2, QUADRANT_BLOCKS = 8 };

/* A cell has only two colours. What is on top matters most, and then what it is seen against. */
static const Layer *weightiest(const Paint *paint, const Layer *other_than)
{
    const Layer *best = &paint->layers[0];
    int best_weight = -1;
    for (int i = 0; i < paint->layer_count; i++) {
        const Layer *layer = &paint->layers[i];
        const int favour =
            1 + 3 * (i == paint->layer_count - 1) + (layer->shade == paint->backdrop);
        const int weight = coverage_count(layer->visible) * favour;
        if (layer != other_than && weight > best_weight) {
            best = layer;
            best_weight = weight;
        }
    }
    return best;
}

Cell fit_blank(Shade paper, ColourDepth depth)
{
    return (Cell){{{L' '}, 1}, shade_contrast(paper, depth), paper};
}

/* A solid cell is a space, because a full block leaves seams. */
static Cell cell_of(wchar_t code, Shade ink, Shade paper, ColourDepth depth)
{
    return code == L' ' || ink == paper ? fit_blank(paper, depth) : (Cell){{{code}, 1}, ink, paper};
}

static Cell octant_cell(Pattern lit, Shade front, Shade back, ColourDepth depth)
{
    const wchar_t code = octant_glyph(lit);
    return code ? cell_of(code, front, back, depth)
                : cell_of(octant_glyph((Pattern)~lit), back, front, depth);
}

static Cell fit_block(const Paint *paint, size_t choices, Style style)
{
    const ColourDepth depth = style.depth;
    const Layer *front = weightiest(paint, NULL);
    const Layer *back = weightiest(paint, front);
    if (front < back) {
        const Layer *lower = front;
        front = back;
        back = lower;
    }
    const Block *best = &blocks[0];
    int best_error = CELL_SAMPLES;
    bool negated = false;
    for (size_t i = 0; i < choices && best_error > 0; i++) {
        const int wrong = coverage_count(blocks[i].lit ^ front->visible);
        const int error = min_int(wrong, CELL_SAMPLES - wrong);
        /* A glyph that falls short leaves a hairline of its paper, which must not be the body's.
         * A bar is allowed one, as it could not slide finely otherwise. */
        const bool hairline = style.ill_fitting && error < wrong && !blocks[i].negative && i > 0;
        if (error < best_error && (!hairline || (paint->has_bar && error == 0))) {
            best = &blocks[i];
            best_error = error;
            negated = error < wrong;
        }
    }
    if (style.graphics == GRAPHICS_OCTANTS && best_error > 0) {
        const Pattern lit = pixels_lit(front->visible, OCTANT);
        if (coverage_count(coverage_of_pixels(lit, OCTANT) ^ front->visible) < best_error) {
            return octant_cell(lit, front->shade, back->shade, depth);
        }
    }
    if (negated && !best->negative) {
        return cell_of(best->glyph, back->shade, front->shade, depth);
    }
    return cell_of(negated ? best->negative : best->glyph, front->shade, back->shade, depth);
}

/* Braille and ASCII have no negatives, so they draw everything on the backdrop in one ink. */
static Cell fit_marks(const Paint *paint, Style style)
{
    Coverage inked = 0;
    Shade ink = paint->backdrop;
    for (int i = 0; i < paint->layer_count; i++) {
        const Layer *layer = &paint->layers[i];
        if (layer->shade != paint->backdrop) {
            ink = !inked || coverage_count(layer->visible) >= SLIVER ? layer->shade : ink;
            inked |= layer->visible;
        }
    }
    const Pattern lit = inked ? pixels_lit(inked, pixel_of(style.graphics)) : 0;
    const wchar_t code =
        style.graphics == GRAPHICS_ASCII ? ascii_area_glyph(lit) : braille_glyph(lit);
    return cell_of(code, ink, paint->backdrop, style.depth);
}

/* Without octants, no block is as thin as a row of braille dots. */
static Cell fit_strokes(const Paint *paint, Shade paper, Style style)
{
    const Pattern lit = pixels_lit(paint->strokes.visible, OCTANT);
    if (style.graphics == GRAPHICS_OCTANTS) {
        return octant_cell(lit, paint->strokes.shade, paper, style.depth);
    }
    const wchar_t code =
        style.graphics == GRAPHICS_ASCII ? ascii_stroke_glyph(lit) : braille_glyph(lit);
    return cell_of(code, paint->strokes.shade, paper, style.depth);
}

static Cell fit_text(const Shape *text, Shade paper, ColourDepth depth)
{
    if (text->glyph.code[0] == L' ') {
        return fit_blank(paper, depth);
    }
    return (Cell){text->glyph, shade_for_text(colour_nearest(text->colour, depth), paper, depth),
                  paper};
}

Cell fit_cell(const Paint *paint, Style style)
{
    const bool one_ink = !graphics_are_blocks(style.graphics);
    if (paint->glyph || paint->bullet.visible || paint->strokes.visible) {
        const Shade paper = one_ink ? paint->backdrop : weightiest(paint, NULL)->shade;
        if (paint->glyph) {
            return fit_text(paint->glyph, paper, style.depth);
        }
        return paint->bullet.visible ? cell_of(L'●', paint->bullet.shade, paper, style.depth)
                                     : fit_strokes(paint, paper, style);
    }
    if (one_ink) {
        return fit_marks(paint, style);
    }
    if (paint->layer_count == 1) {
        return fit_blank(paint->layers[0].shade, style.depth);
    }
    const size_t fine_blocks = style.lean ? QUADRANT_BLOCKS : COUNT_OF(blocks);
    return fit_block(paint, style.graphics == GRAPHICS_HALF ? HALF_BLOCKS : fine_blocks, style);
}
