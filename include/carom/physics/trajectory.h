/* A whole flight over level ground, under gravity and quadratic drag. It is solved once, so what
 * it says of a time does not depend on what else has been asked. */
#ifndef CAROM_PHYSICS_TRAJECTORY_H
#define CAROM_PHYSICS_TRAJECTORY_H

#include "carom/physics/flight.h"

#include <stdbool.h>

/* The count of steps grows with the logarithm of the ratios between a flight's speeds, and not
 * with its length. These hold ratios of 1e20. */
enum { TRAJECTORY_KNOTS = 384 };

typedef struct {
    double time;
    Vec2 place, velocity;
} Moment;

typedef struct {
    Flight launch;
    double drag; /* deceleration over the square of the speed, in 1/m */
    Moment landing;
    double apex;
    Moment knots[TRAJECTORY_KNOTS]; /* every few steps; those between are taken again */
    int knot_count;
    bool settled; /* from the last knot on, it falls at its terminal velocity */
} Trajectory;

/* The `drag` of a body with a round cross-section. All are in SI units. */
double sphere_drag(double coefficient, double mass, double diameter, double air_density);

/* The launch has no wind. Without drag, the flight is the exact parabola. */
void trajectory_solve(Trajectory *path, Flight launch, double drag);

/* Any time after the landing gives the landing. */
Moment trajectory_at(const Trajectory *path, double time);

#endif
