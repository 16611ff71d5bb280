#include "fit.h"

#include "carom/base/maths.h"
#include "snap.h"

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

/* Text gives way to a shape that covers this much of its cell. */
enum { HIDES_TEXT = CELL_SAMPLES / 8 };

void paint_start(Paint *paint, Shade backdrop)
{
    paint->layers[0] = (Layer){COVERAGE_FULL, backdrop};
    paint->layer_count = 1;
    paint->backdrop = backdrop;
    paint->glyph = NULL;
}

void paint_add(Paint *paint, const Shape *shape, Layer part, ColourDepth depth)
{
    const Coverage coverage = part.visible;
    if (shape->kind == SHAPE_GLYPH) {
        paint->glyph = shape;
        return;
    }
    if (paint->glyph && coverage_count(coverage) >= HIDES_TEXT) {
        paint->glyph = NULL;
    }
    Layer top = part;
    if (!shape->colour.backdrop && top.shade == paint->backdrop) {
        top.shade = shade_contrast(top.shade, depth); /* few colours must not hide a body */
    } else if (shape->colour.backdrop && coverage_count(coverage) * 2 >= CELL_SAMPLES) {
        paint->backdrop = top.shade;
    }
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
    return code == L' ' ? fit_blank(paper, depth) : (Cell){{{code}, 1}, ink, paper};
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
        /* A glyph that falls short leaves a hairline of its paper, which must not be the body's. */
        const bool hairline = style.ill_fitting && error < wrong && !blocks[i].negative && i > 0;
        if (error < best_error && !(hairline && error > 0)) {
            best = &blocks[i];
            best_error = error;
            negated = error < wrong;
        }
    }
    if (negated && !best->negative) {
        return cell_of(best->glyph, back->shade, front->shade, depth);
    }
    return cell_of(negated ? best->negative : best->glyph, front->shade, back->shade, depth);
}

/* One bit for each pixel that is at least half covered, in reading order. */
static unsigned lit_pixels(Coverage coverage, Pixel pixel)
{
    unsigned lit = 0;
    unsigned bit = 1;
    for (int y = 0; y < SAMPLES; y += pixel.height) {
        for (int x = 0; x < SAMPLES; x += pixel.width, bit <<= 1) {
            const Coverage part = coverage & COVERAGE_BOX(x, y, x + pixel.width, y + pixel.height);
            lit |= coverage_count(part) * 2 >= pixel.width * pixel.height ? bit : 0;
        }
    }
    return lit;
}

static wchar_t braille_glyph(unsigned lit)
{
    static const wchar_t dots[] = {0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80};
    wchar_t glyph = 0x2800;
    for (size_t i = 0; i < COUNT_OF(dots); i++) {
        glyph |= (lit >> i) & 1 ? dots[i] : 0;
    }
    return lit ? glyph : L' ';
}

/* Braille and ASCII have no negatives, so they draw everything on the backdrop in one ink. */
static Cell fit_marks(const Paint *paint, Style style)
{
    static const wchar_t ascii_quadrants[] = L" `'\",|/P.\\|Y_bd#";
    Coverage inked = 0;
    Shade ink = paint->backdrop;
    for (int i = 0; i < paint->layer_count; i++) {
        const Layer *layer = &paint->layers[i];
        if (layer->shade != paint->backdrop) {
            ink = !inked || coverage_count(layer->visible) >= HIDES_TEXT ? layer->shade : ink;
            inked |= layer->visible;
        }
    }
    const unsigned lit = inked ? lit_pixels(inked, pixel_of(style.graphics)) : 0;

    const wchar_t code =
        style.graphics == GRAPHICS_ASCII ? ascii_quadrants[lit] : braille_glyph(lit);
    return cell_of(code, ink, paint->backdrop, style.depth);
}

Cell fit_cell(const Paint *paint, Style style)
{
    const bool one_ink = style.graphics == GRAPHICS_BRAILLE || style.graphics == GRAPHICS_ASCII;
    if (paint->glyph) {
        const Shade paper = one_ink ? paint->backdrop : weightiest(paint, NULL)->shade;
        if (paint->glyph->glyph.code[0] == L' ') {
            return fit_blank(paper, style.depth);
        }
        const Shade ink =
            shade_for_text(colour_nearest(paint->glyph->colour, style.depth), paper, style.depth);
        return (Cell){paint->glyph->glyph, ink, paper};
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
