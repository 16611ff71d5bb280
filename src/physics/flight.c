#include "carom/physics/flight.h"

Vec2 flight_position(const Flight *flight, double time)
{
    const Vec2 mean_velocity = vec_advance(flight->velocity, flight->acceleration, time / 2);
    return vec_advance(flight->start, mean_velocity, time);
}

Vec2 flight_velocity(const Flight *flight, double time)
{
    return vec_advance(flight->velocity, flight->acceleration, time);
}

double flight_apex(const Flight *flight, double until)
{
    const double turn = flight->velocity.y / -flight->acceleration.y;
    return flight_position(flight, clamp(turn, 0, until)).y;
}

/* When something that closes on a line at this speed and acceleration passes through it. */
static double time_to_cross(double gap, double speed, double acceleration)
{
    const double final_squared = speed * speed + 2 * acceleration * gap;
    if (final_squared < 0 || (speed <= 0 && acceleration <= 0)) {
        return INFINITY;
    }
    /* Each form avoids subtracting nearly equal numbers. */
    const double final = sqrt(final_squared);
    return speed > 0 ? 2 * gap / (speed + final) : (final - speed) / acceleration;
}

double flight_time_to_ground(const Flight *flight)
{
    return time_to_cross(flight->start.y, -flight->velocity.y, -flight->acceleration.y);
}

Landing flight_landing(const Flight *flight, double width)
{
    const Vec2 start = flight->start;
    const Vec2 velocity = flight->velocity;
    const Vec2 pull = flight->acceleration;
    const double ground = flight_time_to_ground(flight);
    const double left = time_to_cross(start.x, -velocity.x, -pull.x);
    const double right = time_to_cross(width - start.x, velocity.x, pull.x);

    Landing landing = {.time = fmin(ground, fmin(left, right))};
    landing.place = flight_position(flight, landing.time);
    if (ground <= landing.time) {
        landing.place.y = 0;
    } else {
        landing.place.x = left < right ? 0 : width;
    }
    return landing;
}
