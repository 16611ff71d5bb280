#include "hunter.h"

#include "carom/physics/steering.h"

static const double look_ahead = 2;       /* seconds */
static const double evading_share = 0.75; /* of its hunting speed, so that it can be caught */
static const double orbit_lead = 0.15;    /* radians */
static const double too_near = 1.8;       /* radians ahead at which an evader turns back */

Hunter hunter_start(Tactic tactic, bool awake, double seconds_to_hunt)
{
    return (Hunter){
        .tactic = tactic,
        .mood = awake ? MOOD_ORBITING : MOOD_ASLEEP,
        .body.position = orbit_point(ORBIT_RADIUS, 2 * PI * (int)tactic / (int)TACTICS - PI / 2),
        .ticks_to_hunt = seconds_to_ticks(seconds_to_hunt),
        .turning = 1,
    };
}

static double bearing(Vec2 position)
{
    return atan2(position.y - ORBIT_CENTRE.y, position.x - ORBIT_CENTRE.x);
}

/* Evaders flee along the orbit too, where there is no corner to be trapped in. */
static Vec2 next_on_orbit(Hunter *hunter, Mover prey)
{
    const double angle = bearing(hunter->body.position);
    const double prey_ahead = remainder(bearing(prey.position) - angle, 2 * PI) * hunter->turning;
    if (hunter->mood == MOOD_EVADING && prey_ahead > orbit_lead && prey_ahead < too_near) {
        hunter->turning = -hunter->turning;
    }
    return orbit_point(ORBIT_RADIUS, angle + orbit_lead * hunter->turning);
}

void hunter_move(Hunter *hunter, Mover prey, double speed)
{
    const Vec2 from = hunter->body.position;
    const bool hunting = hunter->mood == MOOD_HUNTING;
    Vec2 goal = hunting ? prey.position : next_on_orbit(hunter, prey);
    if (hunting && hunter->tactic == TACTIC_INTERCEPT) {
        goal = interception_point(from, speed, prey.position, prey.velocity, look_ahead);
    }
    goal = place_between(ORBIT_FIELD, BANNER_BOX, goal, HUNTER_RADIUS);
    goal = waypoint_round(BANNER_BOX, from, goal, HUNTER_RADIUS);

    speed *= hunter->mood == MOOD_EVADING ? evading_share : 1;
    speed = fmin(speed, vec_distance(from, goal) / TICK);
    const Vec2 wanted = hunting && hunter->tactic == TACTIC_GAPS
                            ? steer_by_gaps(from, goal, speed)
                            : steer_straight(from, goal, speed);
    const Vec2 to =
        place_between(ORBIT_FIELD, BANNER_BOX, vec_advance(from, wanted, TICK), HUNTER_RADIUS);
    hunter->body = mover_after_tick(from, to);
}
