#include "cannon.h"

void forces_change_wind(Forces *forces, Random *random)
{
    forces->wind = forces->gravity * random_between(random, -STRONGEST_WIND, STRONGEST_WIND);
}

void forces_veer_wind(Forces *forces, Random *random)
{
    const double strongest = forces->gravity * STRONGEST_WIND;
    forces->wind = clamp(forces->wind + random_error(random, strongest / 6), -strongest, strongest);
}

static Vec2 heading(const Cannon *cannon, Aim aim)
{
    /* Two sines, so that -90, 0 and 90 degrees are all exact. */
    return (Vec2){cannon->facing * sin(radians(UPRIGHT - fabs(aim.angle))),
                  sin(radians(aim.angle))};
}

Vec2 cannon_along_aim(const Cannon *cannon, double distance)
{
    return vec_advance(cannon->place, heading(cannon, cannon->aim), distance);
}

Flight cannon_flight(const Cannon *cannon, Aim aim, Forces forces)
{
    return (Flight){
        .start = cannon->place,
        .velocity = vec_scale(heading(cannon, aim), aim.speed),
        .acceleration = {forces.wind, -forces.gravity},
    };
}
