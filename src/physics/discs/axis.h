/* Names for the two axes, so that what holds for both is written once. */
#ifndef CAROM_PHYSICS_DISCS_AXIS_H
#define CAROM_PHYSICS_DISCS_AXIS_H

#include "carom/base/maths.h"

typedef enum { AXIS_X, AXIS_Y } Axis;
enum { AXES = 2 };

/* One of the four ways out of a cell. */
typedef struct {
    Axis axis;
    int step; /* -1 or +1 */
} Heading;

static inline Axis axis_across(Axis axis)
{
    return axis == AXIS_X ? AXIS_Y : AXIS_X;
}

static inline double vec_along(Vec2 v, Axis axis)
{
    const double parts[AXES] = {v.x, v.y};
    return parts[axis];
}

static inline double *vec_part(Vec2 *v, Axis axis)
{
    return axis == AXIS_X ? &v->x : &v->y;
}

#endif
