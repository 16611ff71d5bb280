#include "theme.h"

#include "carom/base/maths.h"

enum { CUBE_FIRST = 16, GREY_FIRST = 232 };

/* The luma, from 0 to 1, up to which a colour still shows on white. */
static const double lightest_on_white = 0.68;

static const double middle_luma = 0.5;

static uint8_t cube_channel(int step)
{
    return (uint8_t)(step > 0 ? 55 + step * 40 : 0);
}

/* Of a shade beyond the first 16, which are the theme's to define. */
static Colour colour_of(Shade shade)
{
    if (shade & SHADE_RGB) {
        return INK((uint8_t)(shade >> 16), (uint8_t)(shade >> 8), (uint8_t)shade);
    }
    if (shade >= GREY_FIRST) {
        const uint8_t level = (uint8_t)(8 + (shade - GREY_FIRST) * 10);
        return INK(level, level, level);
    }
    const int cube = shade - CUBE_FIRST;
    return INK(cube_channel(cube / 36), cube_channel(cube / 6 % 6), cube_channel(cube % 6));
}

static double luma(Colour colour)
{
    return (0.2126 * colour.red + 0.7152 * colour.green + 0.0722 * colour.blue) / 255;
}

static Colour inverse(Colour colour)
{
    return INK(255 - colour.red, 255 - colour.green, 255 - colour.blue);
}

static Colour multiplied(Colour one, Colour other)
{
    return INK((uint8_t)(one.red * other.red / 255), (uint8_t)(one.green * other.green / 255),
               (uint8_t)(one.blue * other.blue / 255));
}

/* The "screen" blend, so that what fades to black fades into the background. */
static Colour on_dark(Colour colour, Colour background)
{
    return inverse(multiplied(inverse(colour), inverse(background)));
}

/* Inverts the lightness. That leaves pure hues as they are, so they move toward the middle. */
static Colour on_light(Colour colour, Colour background)
{
    const int high = max_int(colour.red, max_int(colour.green, colour.blue));
    const int low = min_int(colour.red, min_int(colour.green, colour.blue));
    const int shift = 255 - high - low;
    const Colour inverted = INK((uint8_t)(colour.red + shift), (uint8_t)(colour.green + shift),
                                (uint8_t)(colour.blue + shift));
    const double chroma = (high - low) / 255.0;
    const double darkening = chroma * (luma(inverted) - middle_luma);
    return multiplied(
        colour_blend(inverted, darkening > 0 ? COLOUR_PAGE : COLOUR_BRIGHT, fabs(darkening)),
        background);
}

static Colour on_either(Colour colour)
{
    return colour_blend(COLOUR_PAGE, colour,
                        lightest_on_white / fmax(lightest_on_white, luma(colour)));
}

Shade theme_shade(const Theme *theme, Shade shade)
{
    const Shade page = colour_nearest(COLOUR_PAGE, theme->depth);
    const bool light = theme->known && luma(theme->background) > middle_luma;
    if (shade == page) {
        return SHADE_DEFAULT;
    }
    if (shade < CUBE_FIRST) {
        return light && shade == SHADE_INK ? page : shade;
    }
    const Colour colour = colour_of(shade);
    return colour_nearest(theme->known ? (light ? on_light : on_dark)(colour, theme->background)
                                       : on_either(colour),
                          theme->depth);
}
