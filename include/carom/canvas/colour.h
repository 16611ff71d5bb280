/* Colours as games name them, and as a terminal can show them. */
#ifndef CAROM_CANVAS_COLOUR_H
#define CAROM_CANVAS_COLOUR_H

#include <stdbool.h>
#include <stdint.h>

/* What a colour becomes on a terminal that has only eight, in ANSI's order. */
typedef enum {
    BASIC_BY_HUE,
    BASIC_BLACK,
    BASIC_RED,
    BASIC_GREEN,
    BASIC_YELLOW,
    BASIC_BLUE,
    BASIC_MAGENTA,
    BASIC_CYAN,
    BASIC_WHITE,
} BasicColour;

/* The fields fill 32 bits, because shapes are compared as bytes. */
typedef struct {
    unsigned red : 8, green : 8, blue : 8;
    unsigned backdrop : 1; /* other things are seen against it; without colours it is blank */
    unsigned basic : 7;    /* a BasicColour */
} Colour;

/* INK_OR(255, 135, 0, BASIC_RED) is orange, or red where there are only eight colours. */
#define INK_OR(r, g, b, of_8) ((Colour){.red = (r), .green = (g), .blue = (b), .basic = (of_8)})
#define BACKDROP_OR(r, g, b, of_8) \
    ((Colour){.red = (r), .green = (g), .blue = (b), .backdrop = true, .basic = (of_8)})
#define INK(r, g, b) INK_OR(r, g, b, BASIC_BY_HUE)
#define BACKDROP(r, g, b) BACKDROP_OR(r, g, b, BASIC_BY_HUE)

/* The roles that every screen shares. */
#define COLOUR_PAGE BACKDROP_OR(0, 0, 0, BASIC_BLACK)
#define COLOUR_PANEL BACKDROP_OR(28, 28, 28, BASIC_BLACK)
#define COLOUR_RULE INK_OR(88, 88, 88, BASIC_WHITE)
#define COLOUR_DIM INK_OR(148, 148, 148, BASIC_WHITE)
#define COLOUR_TEXT INK_OR(208, 208, 208, BASIC_WHITE)
#define COLOUR_BRIGHT INK_OR(255, 255, 255, BASIC_WHITE)
#define COLOUR_ACCENT INK_OR(255, 215, 0, BASIC_YELLOW)
#define COLOUR_COOL INK_OR(95, 215, 255, BASIC_CYAN)
#define COLOUR_ALERT INK_OR(255, 95, 95, BASIC_RED)

typedef enum { DEPTH_MONO, DEPTH_8, DEPTH_256, DEPTH_DIRECT } ColourDepth;

/* A colour as the terminal is told it: a number in its palette, or SHADE_RGB | 0xRRGGBB. */
typedef int32_t Shade;
enum { SHADE_RGB = 1 << 24 };

/* At DEPTH_MONO these two stand for the terminal's default colours. */
enum { SHADE_PAPER = 0, SHADE_INK = 7 };

/* With eight colours an ink that fades into a backdrop stays the ink. */
Colour colour_blend(Colour from, Colour to, double share);

/* A blend for gradients: with 256 colours it goes in a few even bands that keep their hue. */
Colour colour_graded(Colour from, Colour to, double share, ColourDepth depth);

/* The same hue, lighter or (below 0) darker by steps of the 256 colours' cube. */
Colour colour_lit(Colour colour, double steps, ColourDepth depth);

/* The bright colour at a hue from 0 to 1. */
Colour colour_of_hue(double hue);

Shade colour_nearest(Colour colour, ColourDepth depth);
Shade shade_in_256(Shade shade);

/* Only for a shade beyond those that the terminal's theme defines. */
enum { THEME_SHADES = 16 };
Colour shade_colour(Shade shade);

/* Black or white: something that shows against this shade. */
Shade shade_contrast(Shade shade, ColourDepth depth);

/* The ink itself, unless it would be hard to read on this paper. */
Shade shade_for_text(Shade ink, Shade paper, ColourDepth depth);

#endif
