/* Moves a picture that was drawn on black onto the terminal's own background. */
#ifndef CAROM_TERM_THEME_H
#define CAROM_TERM_THEME_H

#include "palette.h"

typedef struct {
    ColourDepth depth; /* not DEPTH_MONO, which has only the terminal's colours anyway */
    bool known;        /* the terminal has told its background */
    Colour background;
} Theme;

/* SHADE_DEFAULT for the page. Any other shade keeps its hue, and shows against the background. */
Shade theme_shade(const Theme *theme, Shade shade);

#endif
