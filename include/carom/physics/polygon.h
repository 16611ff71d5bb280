/* When simple polygons in straight flight first touch, however far they travel in a step. */
#ifndef CAROM_PHYSICS_POLYGON_H
#define CAROM_PHYSICS_POLYGON_H

#include "carom/base/maths.h"

/* It borrows its corners. It may be concave, and one corner makes a point. */
typedef struct {
    const Vec2 *corners;
    int count;
} Polygon;

/* When `mover`, displaced by `shift` and travelling at `velocity`, first touches `still`:
 * 0 if they overlap already, and INFINITY if they never will. */
double contact_polygons_time(Polygon mover, Vec2 shift, Vec2 velocity, Polygon still);

#endif
