#include "carom/physics/contact.h"

#include "carom/base/maths.h"

#include <math.h>
#include <stddef.h>

enum { SIDES = 4 };

/* A side of a box: from `corner`, anticlockwise for `length`. */
typedef struct {
    Vec2 corner, normal;
    double length;
} Face;

static const Contact no_contact = {.time = INFINITY};

Vec2 box_nearest(Box box, Vec2 point)
{
    return (Vec2){clamp(point.x, box.low.x, box.high.x), clamp(point.y, box.low.y, box.high.y)};
}

static double height_above(Face side, Vec2 point)
{
    return vec_dot(vec_sub(point, side.corner), side.normal);
}

static Vec2 shortest_way_out(const Face sides[SIDES], Vec2 point)
{
    Face nearest = sides[0];
    for (size_t i = 1; i < SIDES; i++) {
        if (height_above(sides[i], point) > height_above(nearest, point)) {
            nearest = sides[i];
        }
    }
    return nearest.normal;
}

static Contact meet_side(Vec2 position, Vec2 velocity, double radius, Face side)
{
    const double height = height_above(side, position);
    const double closing = -vec_dot(velocity, side.normal);
    if (height <= 0 || closing <= 0) {
        return no_contact;
    }
    const double time = fmax(height - radius, 0) / closing;
    const Vec2 arrival = vec_sub(vec_advance(position, velocity, time), side.corner);
    const double along = vec_dot(arrival, (Vec2){-side.normal.y, side.normal.x});
    return along >= 0 && along <= side.length ? (Contact){time, side.normal} : no_contact;
}

static Contact meet_corner(Vec2 position, Vec2 velocity, double radius, Vec2 corner)
{
    const Vec2 offset = vec_sub(position, corner);
    const double time = contact_circle_time(offset, velocity, radius);
    if (isinf(time)) {
        return no_contact;
    }
    return (Contact){time, vec_with_length(vec_advance(offset, velocity, time), 1)};
}

static Contact earlier(Contact a, Contact b)
{
    return b.time < a.time ? b : a;
}

Contact contact_disc_box(Vec2 position, Vec2 velocity, double radius, Box box)
{
    const Vec2 size = vec_sub(box.high, box.low);
    const Face sides[SIDES] = {
        {.corner = box.low, .normal = {0, -1}, .length = size.x},
        {.corner = {box.high.x, box.low.y}, .normal = {1, 0}, .length = size.y},
        {.corner = box.high, .normal = {0, 1}, .length = size.x},
        {.corner = {box.low.x, box.high.y}, .normal = {-1, 0}, .length = size.y},
    };

    const Vec2 offset = vec_sub(position, box_nearest(box, position));
    const double distance = vec_length(offset);
    if (distance <= radius) {
        const Vec2 normal =
            distance > 0 ? vec_with_length(offset, 1) : shortest_way_out(sides, position);
        return vec_dot(velocity, normal) < 0 ? (Contact){0, normal} : no_contact;
    }

    Contact first = no_contact;
    for (size_t i = 0; i < SIDES; i++) {
        first = earlier(first, meet_side(position, velocity, radius, sides[i]));
        first = earlier(first, meet_corner(position, velocity, radius, sides[i].corner));
    }
    return first;
}
