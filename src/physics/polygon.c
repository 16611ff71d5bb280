#include "carom/physics/polygon.h"

#include <stdbool.h>

static double cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

typedef struct {
    double first; /* in lengths of the ray's direction; INFINITY for none */
    int count;
} Crossings;

/* A corner on the ray's line counts as right of it, so no ray slips between two edges, and the
 * count is odd just when the ray starts inside. */
static Crossings cast_ray(Vec2 origin, Vec2 direction, Polygon polygon)
{
    Crossings crossings = {.first = INFINITY};
    Vec2 from = vec_sub(polygon.corners[polygon.count - 1], origin);
    for (int i = 0; i < polygon.count; i++) {
        const Vec2 to = vec_sub(polygon.corners[i], origin);
        const double from_side = cross(direction, from);
        const double to_side = cross(direction, to);
        if ((from_side > 0) != (to_side > 0)) {
            const double along = cross(from, to) / (to_side - from_side);
            if (along >= 0) {
                crossings.first = fmin(crossings.first, along);
                crossings.count++;
            }
        }
        from = to;
    }
    return crossings;
}

static bool contains(Polygon polygon, Vec2 point)
{
    return cast_ray(point, (Vec2){1, 0}, polygon).count % 2 == 1;
}

static bool overlap(Polygon mover, Vec2 shift, Polygon still)
{
    for (int i = 0; i < mover.count; i++) {
        const Vec2 edge = vec_sub(mover.corners[(i + 1) % mover.count], mover.corners[i]);
        if (cast_ray(vec_add(mover.corners[i], shift), edge, still).first <= 1) {
            return true;
        }
    }
    return contains(still, vec_add(mover.corners[0], shift)) ||
           contains(mover, vec_sub(still.corners[0], shift));
}

static double first_corner_time(Polygon mover, Vec2 shift, Vec2 velocity, Polygon still)
{
    double time = INFINITY;
    for (int i = 0; i < mover.count; i++) {
        time = fmin(time, cast_ray(vec_add(mover.corners[i], shift), velocity, still).first);
    }
    return time;
}

/* Polygons that do not turn first touch where a corner of one meets an edge of the other. */
double contact_polygons_time(Polygon mover, Vec2 shift, Vec2 velocity, Polygon still)
{
    if (overlap(mover, shift, still)) {
        return 0;
    }
    const Polygon seen_moving = still;
    const Polygon seen_still = mover;
    return fmin(
        first_corner_time(mover, shift, velocity, still),
        first_corner_time(seen_moving, vec_scale(shift, -1), vec_scale(velocity, -1), seen_still));
}
