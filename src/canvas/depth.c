#include "carom/canvas/depth.h"

#include "carom/canvas/draw.h"

#include <string.h>

/* In columns across. On a smaller ball, shading only blurs the outline. */
static const double smallest_lit_ball = 5;

/* Braille and ASCII have one ink in a cell, so an edge between two inks would be ragged. */
static bool shows_shading(const Canvas *canvas)
{
    const Graphics graphics = canvas_style(canvas).graphics;
    return canvas_has_effects(canvas) && graphics != GRAPHICS_ASCII && graphics != GRAPHICS_BRAILLE;
}

void draw_ball(Canvas *canvas, const View *view, Vec2 centre, double radius, Colour colour)
{
    if (!shows_shading(canvas) || 2 * radius * view->cells_per_unit.x < smallest_lit_ball) {
        draw_disc(canvas, view, centre, radius, colour);
        return;
    }
    const ColourDepth depth = canvas_style(canvas).depth;
    const Vec2 to_light = {-0.6 * radius, 0.8 * radius};
    draw_disc(canvas, view, centre, radius, colour_lit(colour, -1, depth));
    draw_disc(canvas, view, vec_advance(centre, to_light, 0.18), 0.8 * radius, colour);
    draw_disc(canvas, view, vec_advance(centre, to_light, 0.42), 0.28 * radius,
              colour_lit(colour, 1.5, depth));
}

Colour sky_at(const Canvas *canvas, Area area, Colour top, Colour bottom, int row)
{
    const bool graded = canvas_has_effects(canvas) && area.rows > 1;
    const double share = graded ? (double)(row - area.row) / (area.rows - 1) : 0.5;
    Colour colour =
        colour_graded(top, bottom, share, graded ? canvas_style(canvas).depth : DEPTH_256);
    colour.basic = top.basic;
    return colour;
}

void draw_sky(Canvas *canvas, Area area, Colour top, Colour bottom)
{
    for (Area rest = area; rest.rows > 0;) {
        const Colour colour = sky_at(canvas, area, top, bottom, rest.row);
        int rows = 1;
        for (; rows < rest.rows; rows++) {
            const Colour next = sky_at(canvas, area, top, bottom, rest.row + rows);
            if (memcmp(&next, &colour, sizeof colour) != 0) {
                break;
            }
        }
        draw_fill(canvas, area_take_top(&rest, rows), colour);
    }
}

void draw_glow(Canvas *canvas, const View *view, Vec2 centre, double radius, Colour colour,
               Colour behind)
{
    enum { RINGS = 3 };
    for (int ring = 1; shows_shading(canvas) && ring <= RINGS; ring++) {
        Colour light = colour_blend(behind, colour, 0.12 * ring);
        light.backdrop = true;
        draw_disc(canvas, view, centre, radius * (1 - 0.2 * (ring - 1)), light);
    }
}

void draw_trail(Canvas *canvas, const View *view, const Vec2 *points, int count, Colour colour,
                Colour behind)
{
    for (int i = count - 1; canvas_has_effects(canvas) && i > 0; i--) {
        draw_line(canvas, view, points[i], points[i - 1],
                  colour_graded(colour, behind, 0.2 + 0.6 * i / count, canvas_style(canvas).depth));
    }
}
