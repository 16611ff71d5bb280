/* When a disc in straight flight first touches something, however far it travels in a step. */
#ifndef CAROM_PHYSICS_CONTACT_H
#define CAROM_PHYSICS_CONTACT_H

#include "carom/base/maths.h"

#include <stdbool.h>

typedef struct {
    Vec2 low, high;
} Box;

typedef struct {
    double time; /* INFINITY for none */
    Vec2 normal; /* unit length, from the box to the disc */
} Contact;

/* The point of the box, inside included, that is nearest to `point`. */
Vec2 box_nearest(Box box, Vec2 point);

/* Whether the way between two points stays beyond `reach` of the box, on one side of it. Most
 * ways do, and this is much cheaper to see than a sweep. */
static inline bool passes_wide(Box box, Vec2 from, Vec2 to, double reach)
{
    const Vec2 low = vec_sub(box.low, (Vec2){reach, reach});
    const Vec2 high = vec_add(box.high, (Vec2){reach, reach});
    return (from.x < low.x && to.x < low.x) || (from.x > high.x && to.x > high.x) ||
           (from.y < low.y && to.y < low.y) || (from.y > high.y && to.y > high.y);
}

/* `velocity` is relative to the box. A disc that already touches or overlaps the box makes contact
 * at time 0 if it is approaching, and never if it is not. */
Contact contact_disc_box(Vec2 position, Vec2 velocity, double radius, Box box);

/* When a point at `offset`, moving at `velocity`, comes within `reach` of the origin: for two
 * circles, their relative motion and the sum of their radii. Touching counts as above. */
static inline double contact_circle_time(Vec2 offset, Vec2 velocity, double reach)
{
    const double closing = -vec_dot(offset, velocity);
    const double clearance = vec_dot(offset, offset) - reach * reach;
    /* Keeping the sign of the square lets one test reject nearly all that miss or are parting. */
    const double discriminant = closing * fabs(closing) - vec_dot(velocity, velocity) * clearance;
    if (discriminant <= 0 || closing <= 0) {
        return INFINITY;
    }
    /* This form of the smaller root does not cancel when the circles are close. */
    return clearance > 0 ? clearance / (closing + sqrt(discriminant)) : 0;
}

#endif
