#include "carom/canvas/depth.h"

#include "carom/canvas/draw.h"

#include <string.h>

/* In columns. A cell has two colours, so light any nearer to a ball's edge would dent it. */
static const double rim_cols = 1.7;

/* In columns across. */
static const double smallest_shiny_ball = 6.5;
static const double smallest_shaded_ball = 12;

/* Braille and ASCII have one ink in a cell, so an edge between two inks would be ragged. */
static bool shows_shading(const Canvas *canvas)
{
    const Graphics graphics = canvas_style(canvas).graphics;
    return canvas_has_effects(canvas) && graphics != GRAPHICS_ASCII && graphics != GRAPHICS_BRAILLE;
}

void draw_ball(Canvas *canvas, const View *view, Vec2 centre, double radius, Colour colour)
{
    const double across = shows_shading(canvas) ? 2 * radius * view->cells_per_unit.x : 0;
    const ColourDepth depth = canvas_style(canvas).depth;
    const Vec2 to_light = {-0.6 * radius, 0.8 * radius};
    if (across >= smallest_shaded_ball) {
        const double offset = 0.14;
        draw_disc(canvas, view, centre, radius, colour_lit(colour, -0.7, depth));
        draw_disc(canvas, view, vec_advance(centre, to_light, offset),
                  radius * (1 - offset) - rim_cols / view->cells_per_unit.x, colour);
    } else {
        draw_disc(canvas, view, centre, radius, colour);
    }
    if (across >= smallest_shiny_ball) {
        draw_disc(canvas, view, vec_advance(centre, to_light, 0.3), 0.22 * radius,
                  colour_lit(colour, 2, depth));
    }
}

static Colour sky_at(const Canvas *canvas, Area area, Colour top, Colour bottom, int row)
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

void draw_trail(Canvas *canvas, const View *view, const Vec2 *points, int count, Colour colour,
                Colour behind)
{
    for (int i = count - 1; canvas_has_effects(canvas) && i > 0; i--) {
        draw_line(canvas, view, points[i], points[i - 1],
                  colour_graded(colour, behind, 0.2 + 0.6 * i / count, canvas_style(canvas).depth));
    }
}
