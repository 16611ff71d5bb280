/* Light and distance. Without canvas_has_effects each of these is flat, or is left out. */
#ifndef CAROM_CANVAS_DEPTH_H
#define CAROM_CANVAS_DEPTH_H

#include "carom/canvas/view.h"

/* A disc, lit from the upper left if it is large enough for that to show. */
void draw_ball(Canvas *canvas, const View *view, Vec2 centre, double radius, Colour colour);

/* Fills the area, graded between two backdrops. Flat, it is the colour halfway between them, and
 * with eight colours it is `top`'s. */
void draw_sky(Canvas *canvas, Area area, Colour top, Colour bottom);

/* A thin line through a body's places, newest first, that fades into what is `behind` it. */
void draw_trail(Canvas *canvas, const View *view, const Vec2 *points, int count, Colour colour,
                Colour behind);

#endif
