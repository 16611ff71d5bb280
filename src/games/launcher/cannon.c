#include "cannon.h"

void forces_change_wind(Forces *forces, Random *random)
{
    forces->wind = forces->gravity * random_between(random, -STRONGEST_WIND, STRONGEST_WIND);
}

void cannon_adjust(Cannon *cannon, Action action)
{
    const int raise = (action == ACTION_UP) - (action == ACTION_DOWN);
    const int push = (action == ACTION_RIGHT) - (action == ACTION_LEFT);
    cannon->aim.angle = clamp(cannon->aim.angle + raise, MIN_ANGLE, cannon->max_angle);
    cannon->aim.speed = clamp(cannon->aim.speed + push, MIN_SPEED, MAX_SPEED);
}

Flight cannon_flight(const Cannon *cannon, Aim aim, Forces forces)
{
    /* Two sines, so that 0 and 90 degrees are both exact. */
    const Vec2 heading = {cannon->facing * sin(radians(UPRIGHT - aim.angle)),
                          sin(radians(aim.angle))};
    return (Flight){
        .start = cannon->place,
        .velocity = vec_scale(heading, aim.speed),
        .acceleration = {forces.wind, -forces.gravity},
    };
}
