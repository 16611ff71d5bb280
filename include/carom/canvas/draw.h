/* Shapes, in world units. None comes out smaller than the graphics set can show. */
#ifndef CAROM_CANVAS_DRAW_H
#define CAROM_CANVAS_DRAW_H

#include "carom/canvas/view.h"

void draw_fill(Canvas *canvas, Area area, Colour colour);
void draw_disc(Canvas *canvas, const View *view, Vec2 centre, double radius, Colour colour);

/* The thinnest circle, point and line that there are. In the fine set a dot is a quadrant, but
 * rings and lines are braille, except in a cell that they share with the edge of something. */
void draw_ring(Canvas *canvas, const View *view, Vec2 centre, double radius, Colour colour);
void draw_dot(Canvas *canvas, const View *view, Vec2 point, Colour colour);
void draw_line(Canvas *canvas, const View *view, Vec2 from, Vec2 to, Colour colour);

/* Joins the points, in such lines. */
void draw_curve(Canvas *canvas, const View *view, const Vec2 *points, int count, Colour colour);

/* The outline of a closed polygon, in such lines. */
void draw_polygon(Canvas *canvas, const View *view, const Vec2 *corners, int count, Colour colour);

/* Unlike other shapes it may be too thin to show. Those that share an edge leave no gap. */
void draw_triangle(Canvas *canvas, const View *view, const Vec2 corners[3], Colour colour);

/* Fills, with triangles, a polygon whose every corner can be seen from `centre`. */
void draw_solid(Canvas *canvas, const View *view, Vec2 centre, const Vec2 *corners, int count,
                Colour colour);

/* Fills the view under two or more evenly spaced heights, which run from its left edge to its
 * right. Each pair costs a shape, and more than two to a column show nothing more. */
void draw_ground(Canvas *canvas, const View *view, const double *heights, int count, Colour colour);

/* The width and height of a dot. Lines that move by multiples of these keep their shape. */
Vec2 pixel_in_world(const Canvas *canvas, const View *view);

/* A rectangle with each edge on the nearest line that can be drawn exactly. */
void draw_box(Canvas *canvas, const View *view, Vec2 low, Vec2 high, Colour colour);

/* A rectangle of whole columns, which lets it keep its size and slide up and down finely. */
void draw_bar(Canvas *canvas, const View *view, Vec2 low, Vec2 high, Colour colour);

/* Rows of '#' and ' ', ending with NULL, as squares of side `dot` from the top left corner. */
void draw_bitmap(Canvas *canvas, const View *view, Vec2 corner, double dot, const char *const *rows,
                 Colour colour);

/* Large digits, about `height` high, hanging from the middle of their top edge. */
void draw_number(Canvas *canvas, const View *view, Vec2 top, double height, int number,
                 Colour colour);

/* A large number near the top of the area. */
void draw_countdown(Canvas *canvas, Area area, int number);

#endif
