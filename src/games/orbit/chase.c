#include "chase.h"

#include "carom/physics/steering.h"

enum {
    SPARK_POINTS = 10,
    CATCH_POINTS = 50,
    SPARKS_PER_PICKUP = 7,
    PICKUP_TICKS = 9 * TICKS_PER_SECOND,
    FRIGHT_TICKS = 6 * TICKS_PER_SECOND,
    BEATEN_TICKS = 7 * TICKS_PER_SECOND,
};

static const double runner_speed = 150;
static const double first_hunter_speed = 70;
static const double top_hunter_speed = 145;
static const double hunter_acceleration = 0.45; /* each second */

/* More than a row of an 80 x 24 terminal: what looks like a touch is one. */
static const double reach = 19;

static Vec2 free_place(Chase *chase)
{
    enum { TRIES = 20, MARGIN = 22, FAR_ENOUGH = 90 };
    Vec2 place = {0, 0};
    for (int i = 0; i < TRIES; i++) {
        place.x = random_between(&chase->random, MARGIN, ORBIT_FIELD.high.x - MARGIN);
        place.y = random_between(&chase->random, MARGIN, ORBIT_FIELD.high.y - MARGIN);
        place = place_between(ORBIT_FIELD, BANNER_BOX, place, MARGIN);
        double nearest = vec_distance(place, chase->runner.position);
        for (int spark = 0; spark < SPARKS; spark++) {
            nearest = fmin(nearest, vec_distance(place, chase->sparks[spark]));
        }
        if (nearest > FAR_ENOUGH) {
            break;
        }
    }
    return place;
}

Chase chase_start(uint64_t seed, bool plays_itself)
{
    Chase chase = {
        .random = random_seeded(seed),
        .plays_itself = plays_itself,
        .runner.position = {50, 50},
    };
    for (Tactic tactic = 0; tactic < TACTICS; tactic++) {
        chase.hunters[tactic] = hunter_start(tactic);
    }
    for (int i = 0; i < SPARKS; i++) {
        chase.sparks[i] = free_place(&chase);
    }
    return chase;
}

/* Every change of phase is made here. */
static void move_on(Chase *chase, bool caught)
{
    if (chase->phase == CHASE_READY && vec_length(chase->heading) > 0) {
        chase->phase = CHASE_RUNNING;
    } else if (chase->phase == CHASE_RUNNING && caught) {
        chase->phase = CHASE_CAUGHT;
        chase->sounds++;
    }
}

Vec2 chase_heading(Action action)
{
    return (Vec2){(action == ACTION_RIGHT) - (action == ACTION_LEFT),
                  (action == ACTION_UP) - (action == ACTION_DOWN)};
}

Vec2 chase_run(Vec2 from, Vec2 heading, double seconds)
{
    const Vec2 to = vec_advance(from, heading, runner_speed * seconds);
    return place_between(ORBIT_FIELD, BANNER_BOX, to, RUNNER_RADIUS);
}

void chase_act(Chase *chase, Action action)
{
    if (vec_length(chase_heading(action)) > 0) {
        chase->heading = chase_heading(action);
        move_on(chase, false);
    }
}

static void collect(Chase *chase)
{
    const Vec2 place = chase->runner.position;
    for (int i = 0; i < SPARKS; i++) {
        if (vec_distance(place, chase->sparks[i]) < reach) {
            chase->sparks[i] = free_place(chase);
            chase->score += SPARK_POINTS;
            chase->sounds++;
            if (++chase->sparks_taken % SPARKS_PER_PICKUP == 0) {
                chase->pickup = free_place(chase);
                chase->pickup_ticks = PICKUP_TICKS;
            }
        }
    }
    if (chase->pickup_ticks > 0 && vec_distance(place, chase->pickup) < reach) {
        chase->pickup_ticks = 0;
        chase->fright_ticks = FRIGHT_TICKS;
        chase->sounds++;
    }
}

static Mood next_mood(const Chase *chase, const Hunter *hunter)
{
    if (hunter->mood == MOOD_BEATEN && hunter->ticks_to_hunt > 0) {
        return MOOD_BEATEN;
    }
    if (chase->fright_ticks > 0) {
        return MOOD_EVADING;
    }
    return hunter->ticks_to_hunt > 0 ? MOOD_ORBITING : MOOD_HUNTING;
}

/* Returns whether it has caught the runner. */
static bool run_hunter(Chase *chase, Hunter *hunter)
{
    const double speed = first_hunter_speed + hunter_acceleration * chase->ticks * TICK;
    hunter->ticks_to_hunt = max_int(0, hunter->ticks_to_hunt - 1);
    hunter->mood = next_mood(chase, hunter);
    hunter_move(hunter, chase->runner, fmin(speed, top_hunter_speed));
    const double distance = vec_distance(hunter->body.position, chase->runner.position);
    if (distance >= HUNTER_RADIUS + RUNNER_RADIUS || hunter->mood == MOOD_BEATEN) {
        return false;
    }
    if (hunter->mood == MOOD_EVADING) {
        hunter->mood = MOOD_BEATEN;
        hunter->ticks_to_hunt = BEATEN_TICKS;
        chase->score += CATCH_POINTS;
        chase->sounds++;
        return false;
    }
    return true;
}

void chase_tick(Chase *chase)
{
    if (chase->plays_itself) {
        chase_act(chase, chase_autopilot(chase));
    }
    if (chase->phase != CHASE_RUNNING) {
        return;
    }
    chase->ticks++;
    chase->pickup_ticks = max_int(0, chase->pickup_ticks - 1);
    chase->fright_ticks = max_int(0, chase->fright_ticks - 1);
    const Vec2 from = chase->runner.position;
    const Vec2 to = chase_run(from, chase->heading, TICK);
    chase->runner = (Mover){to, vec_scale(vec_sub(to, from), TICKS_PER_SECOND)};
    collect(chase);
    for (Tactic tactic = 0; tactic < TACTICS; tactic++) {
        move_on(chase, run_hunter(chase, &chase->hunters[tactic]));
    }
}

static Body body_between(const char *name, Mover now, Mover next, double ahead, double radius)
{
    const Vec2 velocity = vec_scale(vec_sub(next.position, now.position), TICKS_PER_SECOND);
    return (Body){name, vec_advance(now.position, velocity, ahead), velocity, .radius = radius};
}

void chase_bodies(const Chase *chase, double ahead, BodySink sink)
{
    static const char *const names[TACTICS] = {"green", "blue", "pink"};
    Chase next = *chase;
    chase_tick(&next);
    for (Tactic tactic = 0; tactic < TACTICS; tactic++) {
        report_body(sink, body_between(names[tactic], chase->hunters[tactic].body,
                                       next.hunters[tactic].body, ahead, HUNTER_RADIUS));
    }
    report_body(sink, body_between("player", chase->runner, next.runner, ahead, RUNNER_RADIUS));
}
