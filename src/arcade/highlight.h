/* A bar behind text, for the menu's chosen entry and for lit keys. */
#ifndef CAROM_ARCADE_HIGHLIGHT_H
#define CAROM_ARCADE_HIGHLIGHT_H

#include "carom/canvas/draw.h"

#define COLOUR_ON_HIGHLIGHT INK_OR(0, 0, 0, BASIC_BLACK)

/* Without colours only ink shows, as reverse video, which braille and ASCII do not have.
 * Returns whether the bar can be seen. */
static inline bool draw_highlight(Canvas *canvas, Area area)
{
    const Style style = canvas_style(canvas);
    Colour colour = COLOUR_ACCENT;
    colour.backdrop = style.graphics == GRAPHICS_ASCII || style.graphics == GRAPHICS_BRAILLE;
    draw_fill(canvas, area, colour);
    return !colour.backdrop || style.depth != DEPTH_MONO;
}

#endif
