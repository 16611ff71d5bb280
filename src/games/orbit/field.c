#include "field.h"

#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"

/* A backdrop is solid in every graphics set, but is blank in monochrome. */
Colour orbit_solid(const Canvas *canvas, Colour colour)
{
    colour.backdrop = canvas_style(canvas).depth != DEPTH_MONO;
    return colour;
}

void orbit_draw_track(Canvas *canvas, const View *view, double radius)
{
    /* Where the track cannot be thin and dim, it is sparse. */
    const Style style = canvas_style(canvas);
    if (style.depth >= DEPTH_256 && style.graphics != GRAPHICS_HALF &&
        style.graphics != GRAPHICS_ASCII) {
        draw_ring(canvas, view, ORBIT_CENTRE, radius, COLOUR_RULE);
    } else {
        write_ring(canvas, view, ORBIT_CENTRE, radius, 4, COLOUR_RULE);
    }
}
