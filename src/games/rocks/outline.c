#include "outline.h"

static Outline placed(const Vec2 *shape, int count, Vec2 centre, double angle, double scale)
{
    const Vec2 along = vec_polar(scale, angle);
    const Vec2 across = {-along.y, along.x};
    Outline outline = {.count = count};
    for (int i = 0; i < count; i++) {
        outline.corners[i] =
            vec_advance(vec_advance(centre, along, shape[i].x), across, shape[i].y);
    }
    return outline;
}

double saucer_radius(SaucerKind kind)
{
    return kind == SAUCER_LARGE ? 36 : 22;
}

Outline rock_outline(const Rock *rock)
{
    return placed(rock->corners, ROCK_CORNERS, rock->position, rock->angle, 1);
}

Outline ship_outline(const Ship *ship)
{
    static const Vec2 shape[] = {{1, 0}, {-0.7, 0.55}, {-0.35, 0}, {-0.7, -0.55}};
    return placed(shape, COUNT_OF(shape), ship->position, ship->heading, SHIP_RADIUS);
}

Outline saucer_outline(const Saucer *saucer)
{
    static const Vec2 shape[] = {{1, 0},       {0.4, 0.25}, {0.25, 0.55},   {-0.25, 0.55},
                                 {-0.4, 0.25}, {-1, 0},     {-0.45, -0.35}, {0.45, -0.35}};
    return placed(shape, COUNT_OF(shape), saucer->position, 0, saucer_radius(saucer->kind));
}
