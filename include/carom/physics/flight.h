/* Flight under constant acceleration, in closed form. */
#ifndef CAROM_PHYSICS_FLIGHT_H
#define CAROM_PHYSICS_FLIGHT_H

#include "carom/base/maths.h"

typedef struct {
    Vec2 start, velocity;
    Vec2 acceleration; /* wind across, and gravity, which must be negative, up */
} Flight;

typedef struct {
    double time;
    Vec2 place;
} Landing;

Vec2 flight_position(const Flight *flight, double time);
Vec2 flight_velocity(const Flight *flight, double time);

/* The greatest height up to that time. */
double flight_apex(const Flight *flight, double until);

double flight_time_to_ground(const Flight *flight);

/* Where it meets the ground, y = 0, or a side, x = 0 or x = width. The top is open. */
Landing flight_landing(const Flight *flight, double width);

#endif
