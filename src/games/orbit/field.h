/* The field that both of Orbit's modes share: a banner, and a circle round it. */
#ifndef CAROM_GAMES_ORBIT_FIELD_H
#define CAROM_GAMES_ORBIT_FIELD_H

#include "carom/canvas/view.h"
#include "carom/games/game.h"
#include "carom/physics/contact.h"

#define ORBIT_FIELD ((Box){{0, 0}, {500, 400}})
#define ORBIT_CENTRE ((Vec2){250, 200})
#define BANNER_BOX ((Box){{130, 160}, {370, 240}})
#define BANNER_SIZE vec_sub(BANNER_BOX.high, BANNER_BOX.low)

#define ORB_GREEN INK_OR(0, 215, 0, BASIC_GREEN)
#define ORB_BLUE INK_OR(0, 135, 255, BASIC_BLUE)

enum { ORBIT_RADIUS = 150, ORB_RADIUS = 20 };

typedef struct {
    Vec2 position, velocity;
} Mover;

static inline Mover mover_after_tick(Vec2 from, Vec2 to)
{
    return (Mover){to, vec_scale(vec_sub(to, from), TICKS_PER_SECOND)};
}

static inline Vec2 orbit_point(double radius, double angle)
{
    return vec_add(ORBIT_CENTRE, vec_polar(radius, angle));
}

/* The colour, such that even ASCII fills cells with it instead of hatching them. */
Colour orbit_solid(const Canvas *canvas, Colour colour);

void orbit_draw_track(Canvas *canvas, const View *view, double radius);

#endif
