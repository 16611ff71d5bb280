#include "sides.h"

Colour side_colour(Seat seat)
{
    /* tmux and screen turn any warmer yellow red when they reduce colours. */
    const Colour colours[MAX_SEATS] = {
        INK_OR(95, 215, 255, BASIC_CYAN),
        INK_OR(255, 255, 0, BASIC_YELLOW),
        INK_OR(255, 95, 95, BASIC_RED),
        INK_OR(175, 95, 255, BASIC_MAGENTA),
    };
    return colours[seat];
}

const char *side_mark(const Canvas *canvas, Seat seat)
{
    static const char *const shapes[MAX_SEATS] = {"●", "▲", "■", "◆"};
    static const char *const stand_ins[MAX_SEATS] = {"@", "^", "#", "*"};
    const Style style = canvas_style(canvas);
    const bool has_shapes =
        style.unicode && !style.wide_ambiguous && style.graphics != GRAPHICS_ASCII;
    return has_shapes ? shapes[seat] : stand_ins[seat];
}
