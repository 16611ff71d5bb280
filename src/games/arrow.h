/* The arrow that shows a vector. */
#ifndef CAROM_GAMES_ARROW_H
#define CAROM_GAMES_ARROW_H

#include "carom/canvas/draw.h"

/* One too short to show its direction is left out. */
static inline void draw_arrow(Canvas *canvas, const View *view, Vec2 tail, Vec2 arrow,
                              Colour colour)
{
    const double barb_cols = 2.5;
    const double barb = barb_cols / view->cells_per_unit.x;
    const double length = vec_length(arrow);
    if (length < barb / 8) {
        return;
    }
    const double angle = atan2(arrow.y, arrow.x);
    const Vec2 tip = vec_add(tail, arrow);
    draw_line(canvas, view, tail, tip, colour);
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 back = vec_polar(fmin(barb, length / 3), angle + side * PI / 5);
        draw_line(canvas, view, tip, vec_sub(tip, back), colour);
    }
}

#endif
