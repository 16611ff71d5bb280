#include "theme.h"

#include "carom/base/maths.h"

/* The luma, from 0 to 1, up to which a colour still shows on white. */
static const double lightest_on_white = 0.68;

static const double middle_luma = 0.5;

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
    if (shade < THEME_SHADES) {
        return light && shade == SHADE_INK ? page : shade;
    }
    const Colour colour = shade_colour(shade);
    return colour_nearest(theme->known ? (light ? on_light : on_dark)(colour, theme->background)
                                       : on_either(colour),
                          theme->depth);
}
