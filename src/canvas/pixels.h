/* The grids of pixels that graphics sets divide a cell into, and the glyph for each pattern. */
#ifndef CAROM_CANVAS_PIXELS_H
#define CAROM_CANVAS_PIXELS_H

#include "shape.h"

/* The smallest patch, in samples, that can be lit anywhere. */
typedef struct {
    int width, height;
} Pixel;

/* One bit for each of a cell's pixels, in reading order from the lowest. */
typedef uint8_t Pattern;

#define OCTANT ((Pixel){SAMPLES / 2, SAMPLES / 4})

/* That of areas. */
Pixel pixel_of(Graphics graphics);

/* That of strokes, which are lines and rings. It may be finer. */
Pixel stroke_pixel_of(Graphics graphics);

/* The pixels that are at least half covered. */
Pattern pixels_lit(Coverage coverage, Pixel pixel);
Coverage coverage_of_pixels(Pattern lit, Pixel pixel);

wchar_t ascii_area_glyph(Pattern quadrants);
wchar_t ascii_stroke_glyph(Pattern octants);
wchar_t braille_glyph(Pattern octants);

/* Returns 0 for a few patterns, whose negatives must be drawn instead. */
wchar_t octant_glyph(Pattern octants);

#endif
