#include "pixels.h"

#include "carom/base/maths.h"

Pixel pixel_of(Graphics graphics)
{
    if (graphics == GRAPHICS_OCTANTS || graphics == GRAPHICS_BRAILLE) {
        return OCTANT;
    }
    return (Pixel){graphics == GRAPHICS_HALF ? SAMPLES : SAMPLES / 2, SAMPLES / 2};
}

Pixel stroke_pixel_of(Graphics graphics)
{
    return graphics == GRAPHICS_HALF ? pixel_of(graphics) : OCTANT;
}

Pattern pixels_lit(Coverage coverage, Pixel pixel)
{
    unsigned lit = 0;
    unsigned bit = 1;
    const Coverage first = COVERAGE_BOX(0, 0, pixel.width, pixel.height);
    for (int y = 0; y < SAMPLES; y += pixel.height) {
        for (int x = 0; x < SAMPLES; x += pixel.width, bit <<= 1) {
            const Coverage part = coverage >> (y * SAMPLES + x) & first;
            lit |= coverage_count(part) * 2 >= pixel.width * pixel.height ? bit : 0;
        }
    }
    return (Pattern)lit;
}

Coverage coverage_of_pixels(Pattern lit, Pixel pixel)
{
    const Coverage first = COVERAGE_BOX(0, 0, pixel.width, pixel.height);
    Coverage coverage = 0;
    for (int y = 0; y < SAMPLES; y += pixel.height) {
        for (int x = 0; x < SAMPLES; x += pixel.width, lit >>= 1) {
            coverage |= (lit & 1) * first << (y * SAMPLES + x);
        }
    }
    return coverage;
}

wchar_t ascii_area_glyph(Pattern quadrants)
{
    return L" `'\",|/P.\\|Y_bd#"[quadrants];
}

/* A steep stroke goes by its lean, and a shallow one by its height in the cell. */
wchar_t ascii_stroke_glyph(Pattern octants)
{
    enum { ROWS = 4, RIGHT = 2, BOTH = 3 };
    int top = ROWS;
    int bottom = -1;
    for (int row = 0; row < ROWS; row++) {
        if ((octants >> 2 * row) & BOTH) {
            top = min_int(top, row);
            bottom = row;
        }
    }
    if (bottom - top < 2) {
        return octants ? L"''--.._"[top + bottom] : L' ';
    }
    const int upper = (octants >> 2 * top) & BOTH;
    const int lower = (octants >> 2 * bottom) & BOTH;
    if (upper == lower) {
        return L'|';
    }
    return upper == RIGHT || (upper == BOTH && lower != RIGHT) ? L'/' : L'\\';
}

wchar_t braille_glyph(Pattern octants)
{
    static const wchar_t dots[] = {0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80};
    wchar_t glyph = 0x2800;
    for (size_t i = 0; i < COUNT_OF(dots); i++) {
        glyph |= (octants >> i) & 1 ? dots[i] : 0;
    }
    return octants ? glyph : L' ';
}

/* Unicode 16 lists the octants in the order of their patterns, but skips those that it has under
 * other names. Of those, only the old blocks are safe: kitty 0.41 lacks the single corners, and a
 * full block leaves seams. */
wchar_t octant_glyph(Pattern octants)
{
    static const struct {
        Pattern pattern;
        wchar_t glyph;
    } skipped[] = {
        {0x00, L' '}, {0x01, 0},    {0x02, 0},    {0x03, 0},    {0x05, L'▘'}, {0x0a, L'▝'},
        {0x0f, L'▀'}, {0x14, 0},    {0x28, 0},    {0x3f, 0},    {0x40, 0},    {0x50, L'▖'},
        {0x55, L'▌'}, {0x5a, L'▞'}, {0x5f, L'▛'}, {0x80, 0},    {0xa0, L'▗'}, {0xa5, L'▚'},
        {0xaa, L'▐'}, {0xaf, L'▜'}, {0xc0, L'▂'}, {0xf0, L'▄'}, {0xf5, L'▙'}, {0xfa, L'▟'},
        {0xfc, L'▆'}, {0xff, 0},
    };
    int before = 0;
    while (skipped[before].pattern < octants) {
        before++;
    }
    return skipped[before].pattern == octants ? skipped[before].glyph
                                              : FIRST_OCTANT + octants - before;
}
