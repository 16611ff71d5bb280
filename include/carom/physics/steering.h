/* Ways for one body to go after another. Each returns a velocity. */
#ifndef CAROM_PHYSICS_STEERING_H
#define CAROM_PHYSICS_STEERING_H

#include "carom/physics/contact.h"

/* Closes the gap in x and the gap in y separately, so it goes diagonally and then along an axis. */
Vec2 steer_by_gaps(Vec2 from, Vec2 goal, double speed);

Vec2 steer_straight(Vec2 from, Vec2 goal, double speed);

/* Where a hunter can first meet a target that holds its course, looking `horizon` seconds ahead. */
Vec2 interception_point(Vec2 from, double speed, Vec2 target, Vec2 target_velocity, double horizon);

/* The next point on a disc's shortest way to the goal round an obstacle. */
Vec2 waypoint_round(Box obstacle, Vec2 from, Vec2 goal, double radius);

/* The nearest place where a disc is inside the field and outside the obstacle. */
Vec2 place_between(Box field, Box obstacle, Vec2 centre, double radius);

#endif
