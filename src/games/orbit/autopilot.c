#include "autopilot.h"

#include "carom/physics/steering.h"

enum {
    TICKS_PER_CHOICE = 14,
    START_TICKS = TICKS_PER_SECOND, /* people need this long to find their runners in a contest */
    LAPSE_PERIOD_TICKS = 2 * TICKS_PER_SECOND,
};

static const double look_ahead = 0.12; /* seconds */
static const double lost_cause = 150;  /* added to the way to a spark that a rival is nearer to */

/* The cost, as a distance, of being one unit from an orb. A stun is less to fear than a lost life.
 */
static const double solo_fear = 9000;
static const double contest_fear = 4000;

typedef struct {
    Vec2 place;
    double weight, handicap;
} Goal;

typedef struct {
    Goal of[MAX_SPARKS + 1];
    int count;
} Goals;

static double way_to(Vec2 from, Vec2 goal)
{
    const Vec2 waypoint = waypoint_round(BANNER_BOX, from, goal, RUNNER_RADIUS);
    return vec_distance(from, waypoint) + vec_distance(waypoint, goal);
}

static bool is_rival_nearer(const Chase *chase, Seat seat, Vec2 place)
{
    const double own = vec_distance(chase->runners[seat].body.position, place);
    for (const Runner *rival = chase->runners; rival < chase->runners + chase->seats; rival++) {
        if (rival->stun_ticks == 0 && vec_distance(rival->body.position, place) < own) {
            return true;
        }
    }
    return false;
}

static double cost_by(Goal goal, double way)
{
    return way * goal.weight + goal.handicap;
}

/* The likeliest comes first, so that `cost_of` seldom has to route to the others. */
static Goals goals_of(const Chase *chase, Seat seat)
{
    Goals goals = {0};
    for (int i = 0; i < chase->spark_count; i++) {
        const Vec2 spark = chase->sparks[i];
        goals.of[goals.count++] =
            (Goal){spark, 1, is_rival_nearer(chase, seat, spark) ? lost_cause : 0};
    }
    if (chase->pickup_ticks > 0) {
        goals.of[goals.count++] = (Goal){chase->pickup, 0.5, 0};
    }
    const Vec2 from = chase->runners[seat].body.position;
    for (int i = 1; i < goals.count; i++) {
        const Goal first = goals.of[0];
        const Goal other = goals.of[i];
        if (cost_by(other, vec_distance(from, other.place)) <
            cost_by(first, vec_distance(from, first.place))) {
            goals.of[0] = other;
            goals.of[i] = first;
        }
    }
    return goals;
}

static double cost_of(const Chase *chase, const Goals *goals, Vec2 place)
{
    double cheapest = INFINITY;
    for (const Goal *goal = goals->of; goal < goals->of + goals->count; goal++) {
        if (cost_by(*goal, vec_distance(place, goal->place)) < cheapest) {
            cheapest = fmin(cheapest, cost_by(*goal, way_to(place, goal->place)));
        }
    }
    const double fear = chase_is_contest(chase) ? contest_fear : solo_fear;
    double danger = 0;
    for (Tactic tactic = 0; tactic < TACTICS; tactic++) {
        const Hunter *hunter = &chase->hunters[tactic];
        if (hunter->mood == MOOD_ORBITING || hunter->mood == MOOD_HUNTING) {
            danger += fear / fmax(1, vec_distance(place, hunter->body.position) - HUNTER_RADIUS);
        }
    }
    return cheapest + danger;
}

Action autopilot_key(const Chase *chase, Seat seat)
{
    const Goals goals = goals_of(chase, seat);
    const Vec2 from = chase->runners[seat].body.position;
    Action best = ACTION_NONE;
    double lowest = INFINITY;
    for (Action key = ACTION_UP; key <= ACTION_RIGHT; key++) {
        const Vec2 place = runner_place_after(from, runner_heading(key), look_ahead);
        const double cost = cost_of(chase, &goals, place);
        if (cost < lowest && vec_distance(place, from) > RUNNER_RADIUS) {
            lowest = cost;
            best = key;
        }
    }
    return best;
}

/* The runners take their lapses in turn. */
static bool is_attentive(const Chase *chase, Seat seat)
{
    const int ticks = chase->ticks + seat * LAPSE_PERIOD_TICKS / chase->seats;
    return ticks % LAPSE_PERIOD_TICKS >= chase->difficulty.lapse * LAPSE_PERIOD_TICKS;
}

void autopilot_steer(Chase *chase)
{
    if (chase->phase != CHASE_RUNNING || chase->ticks % TICKS_PER_CHOICE != 0 ||
        (chase_is_contest(chase) && chase->ticks < START_TICKS)) {
        return;
    }
    for (Seat seat = 0; seat < chase->seats; seat++) {
        if (!has_seat(chase->people, seat) && is_attentive(chase, seat)) {
            chase_steer(chase, seat, autopilot_key(chase, seat));
        }
    }
}
