/* Colours as games name them, and as a terminal can show them. */
#ifndef CAROM_CANVAS_COLOUR_H
#define CAROM_CANVAS_COLOUR_H

#include <stdbool.h>
#include <stdint.h>

/* A backdrop is what other things are seen against: without colours it is left blank. */
typedef struct {
    uint8_t red, green, blue;
    bool backdrop;
} Colour;

#define INK(r, g, b) ((Colour){.red = (r), .green = (g), .blue = (b)})
#define BACKDROP(r, g, b) ((Colour){.red = (r), .green = (g), .blue = (b), .backdrop = true})

/* The roles that every screen shares. */
#define COLOUR_PAGE BACKDROP(0, 0, 0)
#define COLOUR_PANEL BACKDROP(28, 28, 28)
#define COLOUR_RULE INK(88, 88, 88)
#define COLOUR_DIM INK(148, 148, 148)
#define COLOUR_TEXT INK(208, 208, 208)
#define COLOUR_BRIGHT INK(255, 255, 255)
#define COLOUR_ACCENT INK(255, 215, 0)
#define COLOUR_COOL INK(95, 215, 255)
#define COLOUR_ALERT INK(255, 95, 95)

typedef enum { DEPTH_MONO, DEPTH_8, DEPTH_256, DEPTH_DIRECT } ColourDepth;

/* A colour as the terminal is told it: a number in its palette, or SHADE_RGB | 0xRRGGBB. */
typedef int32_t Shade;
enum { SHADE_RGB = 1 << 24 };

/* At DEPTH_MONO these two stand for the terminal's default colours. */
enum { SHADE_PAPER = 0, SHADE_INK = 7 };

Colour colour_blend(Colour from, Colour to, double share);

/* The bright colour at a hue from 0 to 1. */
Colour colour_of_hue(double hue);

Shade colour_nearest(Colour colour, ColourDepth depth);
Shade shade_in_256(Shade shade);

/* Black or white: something that shows against this shade. */
Shade shade_contrast(Shade shade, ColourDepth depth);

/* The ink itself, unless it would be hard to read on this paper. */
Shade shade_for_text(Shade ink, Shade paper, ColourDepth depth);

#endif
