/* Plays the chase for previews and traces, with the four keys that a person has. */
#include "chase.h"

#include "carom/physics/steering.h"

enum { TICKS_PER_CHOICE = 14 };

static const double look_ahead = 0.12; /* seconds */
static const double fear = 9000;

static double way_to(Vec2 from, Vec2 goal)
{
    const Vec2 waypoint = waypoint_round(BANNER_BOX, from, goal, RUNNER_RADIUS);
    return vec_distance(from, waypoint) + vec_distance(waypoint, goal);
}

static double cost_of(const Chase *chase, Vec2 place)
{
    double nearest = chase->pickup_ticks > 0 ? way_to(place, chase->pickup) / 2 : INFINITY;
    double danger = 0;
    for (int i = 0; i < SPARKS; i++) {
        nearest = fmin(nearest, way_to(place, chase->sparks[i]));
    }
    for (Tactic tactic = 0; tactic < TACTICS; tactic++) {
        const Hunter *hunter = &chase->hunters[tactic];
        if (hunter->mood == MOOD_ORBITING || hunter->mood == MOOD_HUNTING) {
            danger += fear / fmax(1, vec_distance(place, hunter->body.position) - HUNTER_RADIUS);
        }
    }
    return nearest + danger;
}

Action chase_autopilot(const Chase *chase)
{
    Action best = ACTION_NONE;
    double lowest = INFINITY;
    for (Action key = ACTION_UP; key <= ACTION_RIGHT && chase->ticks % TICKS_PER_CHOICE == 0;
         key++) {
        const Vec2 place = chase_run(chase->runner.position, chase_heading(key), look_ahead);
        const double cost = cost_of(chase, place);
        if (cost < lowest && vec_distance(place, chase->runner.position) > RUNNER_RADIUS) {
            lowest = cost;
            best = key;
        }
    }
    return best;
}
