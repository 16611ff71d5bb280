#include "carom/canvas/colour.h"

#include "carom/base/maths.h"

#include <stddef.h>

_Static_assert(sizeof(Colour) == sizeof(uint32_t), "a colour has no padding");

enum {
    ANSI_BLACK = 0,
    ANSI_GREEN = 2, /* also its bit in a colour's number */
    ANSI_WHITE = 7,
    CUBE_FIRST = 16, /* 6 x 6 x 6 colours that themes leave alone */
    CUBE_LAST_STEP = 5,
    GREY_FIRST = 232,
    CUBE_BLACK = CUBE_FIRST,
    CUBE_WHITE = GREY_FIRST - 1,
    GREY_COUNT = 24,
    GREYISH_CHROMA = 24, /* up to this, the run of greys is nearer than any hue in the cube */
};

static uint8_t blend_channel(uint8_t from, uint8_t to, double share)
{
    return (uint8_t)round_to_int(from + (to - from) * clamp(share, 0, 1));
}

Colour colour_blend(Colour from, Colour to, double share)
{
    const bool mostly_from = from.backdrop == to.backdrop ? share < 0.5 : to.backdrop;
    return (Colour){
        .red = blend_channel(from.red, to.red, share),
        .green = blend_channel(from.green, to.green, share),
        .blue = blend_channel(from.blue, to.blue, share),
        .backdrop = from.backdrop && to.backdrop,
        .basic = mostly_from ? from.basic : to.basic,
    };
}

static uint8_t hue_channel(double hue, double peak)
{
    const double distance = fabs(remainder(hue - peak, 1));
    return blend_channel(255, 70, distance * 6 - 1);
}

Colour colour_of_hue(double hue)
{
    return INK(hue_channel(hue, 0), hue_channel(hue, 1.0 / 3), hue_channel(hue, 2.0 / 3));
}

static int strongest(Colour colour)
{
    return max_int(colour.red, max_int(colour.green, colour.blue));
}

static int weakest(Colour colour)
{
    return min_int(colour.red, min_int(colour.green, colour.blue));
}

/* Eight colours are too far apart for distance to mean much, so this goes by hue. */
static Shade nearest_of_8(Colour colour)
{
    if (colour.basic != BASIC_BY_HUE) {
        return colour.basic - BASIC_BLACK;
    }
    const int high = strongest(colour);
    const int low = weakest(colour);
    if (high < 72) {
        return ANSI_BLACK;
    }
    if ((high - low) * 5 < high * 2) {
        return ANSI_WHITE;
    }
    const int middle = (high + low) / 2;
    return (colour.red > middle) + (colour.green > middle) * 2 + (colour.blue > middle) * 4;
}

static int cube_step(int channel)
{
    return channel < 115 ? channel >= 48 : (channel - 35) / 40;
}

static int cube_level(int step)
{
    return step > 0 ? 55 + step * 40 : 0;
}

/* A channel's level at a place on the cube's axis, which with 24 bits may be between steps. */
static uint8_t level_at(double step, ColourDepth depth)
{
    step = clamp(depth == DEPTH_DIRECT ? step : round(step), 0, CUBE_LAST_STEP);
    const int below = (int)step;
    return (uint8_t)round_to_int(cube_level(below) +
                                 (cube_level(below + 1) - cube_level(below)) * (step - below));
}

static double step_of(int level)
{
    return level < cube_level(1) ? (double)level / cube_level(1) : (level - 55) / 40.0;
}

static int chroma(Colour colour)
{
    return strongest(colour) - weakest(colour);
}

/* A colour's steps along the cube's red, green and blue axes. */
typedef struct {
    double of[3];
} CubePlace;

static double highest(CubePlace place)
{
    return fmax(place.of[0], fmax(place.of[1], place.of[2]));
}

static double lowest(CubePlace place)
{
    return fmin(place.of[0], fmin(place.of[1], place.of[2]));
}

/* The strongest and weakest channels go to the nearest step, and the other keeps the hue. */
static CubePlace cube_place(Colour colour)
{
    CubePlace place = {{step_of(colour.red), step_of(colour.green), step_of(colour.blue)}};
    const double high = highest(place);
    const double low = lowest(place);
    for (size_t i = 0; i < COUNT_OF(place.of); i++) {
        const double share = high > low ? (place.of[i] - low) / (high - low) : 0;
        place.of[i] = round(round(low) + (round(high) - round(low)) * share);
    }
    return place;
}

static CubePlace round_away_from_grey(CubePlace place)
{
    const double high = highest(place);
    const double low = lowest(place);
    for (size_t i = 0; i < COUNT_OF(place.of); i++) {
        if (place.of[i] >= high) {
            place.of[i] = ceil(high);
        } else {
            place.of[i] = place.of[i] > low ? round(place.of[i]) : floor(low);
        }
    }
    return place;
}

/* Rounding each channel to the nearest would make the hue wander from band to band, through greys.
 * So there is one band for each step of the channel that changes most. */
static CubePlace cube_between(CubePlace from, CubePlace to, double share)
{
    double steps = 1;
    for (size_t i = 0; i < COUNT_OF(from.of); i++) {
        steps = fmax(steps, fabs(to.of[i] - from.of[i]));
    }
    const double band = clamp(floor(share * (steps + 1)), 0, steps);
    for (size_t i = 0; i < COUNT_OF(from.of); i++) {
        from.of[i] += (to.of[i] - from.of[i]) * band / steps;
    }
    return round_away_from_grey(from);
}

Colour colour_graded(Colour from, Colour to, double share, ColourDepth depth)
{
    Colour colour = colour_blend(from, to, share);
    if (depth == DEPTH_256 && max_int(chroma(from), chroma(to)) > GREYISH_CHROMA) {
        const CubePlace place = cube_between(cube_place(from), cube_place(to), share);
        colour.red = level_at(place.of[0], depth);
        colour.green = level_at(place.of[1], depth);
        colour.blue = level_at(place.of[2], depth);
    }
    return colour;
}

Colour colour_lit(Colour colour, double steps, ColourDepth depth)
{
    colour.red = level_at(step_of(colour.red) + steps, depth);
    colour.green = level_at(step_of(colour.green) + steps, depth);
    colour.blue = level_at(step_of(colour.blue) + steps, depth);
    return colour;
}

static int distance_squared(Colour colour, int red, int green, int blue)
{
    red -= colour.red;
    green -= colour.green;
    blue -= colour.blue;
    return red * red + green * green + blue * blue;
}

static Shade nearest_of_256(Colour colour)
{
    const int red = cube_step(colour.red);
    const int green = cube_step(colour.green);
    const int blue = cube_step(colour.blue);
    const int mean = (colour.red + colour.green + colour.blue) / 3;
    const int grey = clamp_int((mean - 3) / 10, 0, GREY_COUNT - 1);
    const int level = 8 + grey * 10;
    if (distance_squared(colour, level, level, level) <
        distance_squared(colour, cube_level(red), cube_level(green), cube_level(blue))) {
        return GREY_FIRST + grey;
    }
    return CUBE_FIRST + red * 36 + green * 6 + blue;
}

Colour shade_colour(Shade shade)
{
    if (shade & SHADE_RGB) {
        return INK((uint8_t)(shade >> 16), (uint8_t)(shade >> 8), (uint8_t)shade);
    }
    if (shade >= GREY_FIRST) {
        const uint8_t level = (uint8_t)(8 + (shade - GREY_FIRST) * 10);
        return INK(level, level, level);
    }
    const int cube = shade - CUBE_FIRST;
    return INK((uint8_t)cube_level(cube / 36), (uint8_t)cube_level(cube / 6 % 6),
               (uint8_t)cube_level(cube % 6));
}

Shade colour_nearest(Colour colour, ColourDepth depth)
{
    switch (depth) {
    case DEPTH_MONO:
        return colour.backdrop ? SHADE_PAPER : SHADE_INK;
    case DEPTH_8:
        return nearest_of_8(colour);
    case DEPTH_256:
        return nearest_of_256(colour);
    case DEPTH_DIRECT:
        break;
    }
    /* A colour that the palette has is told by its number, which is shorter. */
    const Shade nearest = nearest_of_256(colour);
    return distance_squared(shade_colour(nearest), colour.red, colour.green, colour.blue) == 0
               ? nearest
               : SHADE_RGB | colour.red << 16 | colour.green << 8 | colour.blue;
}

Shade shade_in_256(Shade shade)
{
    return shade & SHADE_RGB ? nearest_of_256(shade_colour(shade)) : shade;
}

Shade shade_contrast(Shade shade, ColourDepth depth)
{
    if (depth >= DEPTH_256) {
        return shade == CUBE_BLACK ? CUBE_WHITE : CUBE_BLACK;
    }
    const bool dark = depth == DEPTH_8 ? !(shade & ANSI_GREEN) : shade == SHADE_PAPER;
    return colour_nearest(dark ? COLOUR_BRIGHT : COLOUR_PAGE, depth);
}

Shade shade_for_text(Shade ink, Shade paper, ColourDepth depth)
{
    /* Of eight colours, those with green in them are light. Black is dark enough for any other. */
    const bool alike = depth == DEPTH_8 && paper != ANSI_BLACK && !((ink ^ paper) & ANSI_GREEN);
    return ink == paper || alike ? shade_contrast(paper, depth) : ink;
}
