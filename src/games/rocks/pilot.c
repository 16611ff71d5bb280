#include "pilot.h"

#include "outline.h"
#include "ship.h"
#include "shot.h"
#include "space.h"

#include "carom/physics/contact.h"
#include "carom/physics/steering.h"

enum { THINK_TICKS = TICKS_PER_SECOND / 5 };
enum { CHASE_DISTANCE = 260, CHASE_SPEED = 70 }; /* it closes on what is farther, this fast */

static const double aim_error = 4;      /* the deviation, in degrees */
static const double aim_tolerance = 10; /* degrees off the plan at which it fires or thrusts */
static const double panic_seconds = 0.15;
static const double saucer_urgency = 3; /* it counts as this many times nearer */

/* Relative to the ship. */
typedef struct {
    Vec2 offset, velocity;
    double cost; /* in seconds: the lower, the more it needs shooting */
    double impact_time;
} Target;

static void consider(Target *best, const Ship *ship, Body body, double urgency)
{
    const Vec2 offset = space_between(ship->position, body.position);
    const Vec2 velocity = vec_sub(body.velocity, ship->velocity);
    const double impact_time = contact_circle_time(offset, velocity, body.radius + SHIP_RADIUS);
    const double cost = fmin(impact_time, 1 + vec_length(offset) / (urgency * CHASE_SPEED));
    if (cost < best->cost) {
        *best = (Target){offset, velocity, cost, impact_time};
    }
}

static Target choose_target(const Rocks *game, const Ship *ship)
{
    const Saucer *saucer = &game->saucer;
    Target best = {.cost = INFINITY};
    for (const Rock *rock = game->rocks; rock < game->rocks + game->rock_count; rock++) {
        consider(
            &best, ship,
            (Body){.position = rock->position, .velocity = rock->velocity, .radius = rock->radius},
            1);
    }
    if (saucer->kind != SAUCER_NONE) {
        consider(&best, ship,
                 (Body){.position = saucer->position,
                        .velocity = saucer->velocity,
                        .radius = saucer_radius(saucer->kind)},
                 saucer_urgency);
    }
    return best;
}

static double turn_needed(const Pilot *pilot, const Ship *ship)
{
    return wrapped_once(pilot->heading - ship->heading, -PI, 2 * PI);
}

static bool is_lined_up(const Pilot *pilot, const Ship *ship)
{
    return fabs(turn_needed(pilot, ship)) < radians(aim_tolerance);
}

static void think(Pilot *pilot, Rocks *game, Ship *ship)
{
    const Target target = choose_target(game, ship);
    if (isinf(target.cost)) {
        *pilot = (Pilot){.heading = ship->heading};
        return;
    }
    const double shot_seconds = SHOT_TICKS * TICK;
    const Vec2 meeting = interception_point((Vec2){0}, SHIP_SHOT_SPEED, target.offset,
                                            target.velocity, shot_seconds);
    pilot->heading = atan2(meeting.y, meeting.x) + radians(random_error(&game->random, aim_error));
    pilot->in_range = vec_length(meeting) < SHIP_SHOT_SPEED * shot_seconds;
    pilot->chasing =
        vec_length(meeting) > CHASE_DISTANCE && vec_length(ship->velocity) < CHASE_SPEED;
    if (target.impact_time < panic_seconds && !is_lined_up(pilot, ship) &&
        ship->shield_ticks == 0) {
        ship_jump(game, ship);
    }
}

Control pilot_fly(Pilot *pilot, Rocks *game, Seat seat)
{
    Ship *ship = &game->ships[seat];
    if (ship->phase == SHIP_FLYING && game->ticks % THINK_TICKS == seat) {
        think(pilot, game, ship);
    }
    const bool lined_up = is_lined_up(pilot, ship);
    const double turn = clamp(turn_needed(pilot, ship) / (radians(SHIP_TURN_RATE) * TICK), -1, 1);
    return (Control){.stick = {-turn, lined_up && pilot->chasing},
                     .button = lined_up && pilot->in_range};
}
