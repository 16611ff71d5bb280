#include "forecast.h"

#include "axis.h"
#include "carom/base/maths.h"
#include "carom/physics/contact.h"
#include "carom/physics/discs.h"
#include "grid.h"
#include "queue.h"
#include "world.h"

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Where a centre can go along one axis without an event. */
typedef struct {
    double low, high;
} Span;

static inline Span free_span(const Discs *world, uint32_t index, Axis axis)
{
    const Plan *plan = &world->plans[index];
    const double width = world->grid.lane_width[axis];
    const double start = plan->cell.lane[axis] * width;
    const Span lane = {start, (plan->cell.lane[axis] + 1) * width};
    if (world_wraps(world, axis)) {
        return lane;
    }

    const double extent = vec_along(world->field, axis);
    const double radius = world->bodies[index].disc.radius;
    if (plan->astride[axis] != 0) {
        return plan->astride[axis] < 0 ? (Span){0, radius} : (Span){extent - radius, extent};
    }
    return (Span){larger(lane.low, radius), smaller(lane.high, extent - radius)};
}

static inline Exit coasting_exit(const DiscState *body, Axis axis, Span span)
{
    const double velocity = vec_along(body->disc.velocity, axis);
    if (velocity == 0) {
        return (Exit){.time = INFINITY};
    }
    const bool forward = velocity > 0;
    const double limits[] = {span.low, span.high};
    const double distance = limits[forward] - vec_along(body->disc.position, axis);
    return (Exit){.time = body->since + distance / velocity, .step = (int8_t)(2 * forward - 1)};
}

/* A parabola crosses a level twice. The root is chosen by direction, and the way up is closed once
 * the apex has passed, so that rounding cannot send a disc to and fro across a line it grazes. */
static Exit falling_exit(const Discs *world, const DiscState *body, Span span)
{
    const double gravity = world->rules.gravity;
    const double rise = body->disc.velocity.y;
    const double headroom = span.high - body->disc.position.y;
    const double drop = body->disc.position.y - span.low;

    const double top_speed_squared = rise * rise - 2 * gravity * headroom;
    if (top_speed_squared > 0 && world->now < body->since + rise / gravity) {
        return (Exit){.time = body->since + 2 * headroom / (rise + sqrt(top_speed_squared)),
                      .step = +1};
    }
    const double bottom_speed = sqrt(larger(rise * rise + 2 * gravity * drop, 0));
    /* Two forms of one root; each cancels where the other does not. */
    const double flight =
        rise >= 0 ? (rise + bottom_speed) / gravity : 2 * drop / (bottom_speed - rise);
    return (Exit){.time = body->since + flight, .step = -1};
}

static void plan_piston(Discs *world, uint32_t index)
{
    const Heading wall = {AXIS_X, +1};
    const Disc disc = world_disc_now(world, index);
    const double closing = world_wall_closing(world, wall, disc.velocity);
    if (closing > SPEED_NOISE * fabs(world->piston.velocity)) {
        const double gap = world_wall_limit(world, wall, disc.radius) - disc.position.x;
        const double time = world->now + gap / closing;
        Exit *exit = &world->plans[index].exits[AXIS_X];
        if (time <= exit->time) {
            *exit = (Exit){.time = time, .step = +1, .at_piston = true};
        }
    }
}

static inline void plan_exit(Discs *world, uint32_t index, Axis axis)
{
    const DiscState *body = &world->bodies[index];
    const Span span = free_span(world, index, axis);
    const bool falls = world->rules.gravity > 0 && axis == AXIS_Y;
    world->plans[index].exits[axis] =
        falls ? falling_exit(world, body, span) : coasting_exit(body, axis, span);
    if (axis == AXIS_X && world->piston.engaged) {
        plan_piston(world, index);
    }
}

static bool truly_closing(const Disc *a, const Disc *b, Vec2 offset)
{
    const double speeds =
        fabs(a->velocity.x) + fabs(a->velocity.y) + fabs(b->velocity.x) + fabs(b->velocity.y);
    const double closing = vec_dot(offset, vec_sub(a->velocity, b->velocity));
    return closing > SPEED_NOISE * speeds * (a->radius + b->radius);
}

/* All discs fall alike, so even under gravity each sees the others move in straight lines. A disc
 * is among its own neighbours, but never closes on itself. Returns how many it may touch. */
static inline int plan_meeting(Discs *world, uint32_t index, GridSearch *restrict search)
{
    Meeting *meeting = &world->plans[index].meeting;
    const Disc self = world_disc_now(world, index);
    /* No less than discs_touch allows any pair, and cheaper. */
    const double touching_clearance = 4 * TOUCHING_GAP * world->field.y;
    int touching = -1;
    while (!disc_grid_search_is_done(search)) {
        const Neighbour neighbour = disc_grid_search_take(search, &world->grid);
        const Disc other = world_disc_now(world, neighbour.disc);
        const Vec2 offset = world_offset(world, self.position, other.position, neighbour.image);
        const Vec2 velocity = vec_sub(other.velocity, self.velocity);
        const double reach = self.radius + other.radius;
        const double time = world->now + contact_circle_time(offset, velocity, reach);
        touching += vec_dot(offset, offset) - reach * reach < touching_clearance;
        if (time < meeting->time && truly_closing(&self, &other, offset)) {
            *meeting = (Meeting){time, neighbour, world->bodies[neighbour.disc].course};
        }
    }
    return touching;
}

static void enqueue(Discs *world, uint32_t index)
{
    const Plan *plan = &world->plans[index];
    const double exit_time = smaller(plan->exits[AXIS_X].time, plan->exits[AXIS_Y].time);
    /* Rounding can put an exit that is due at once in the past. */
    const double time = larger(smaller(plan->meeting.time, exit_time), world->now);
    disc_queue_set(&world->queue, index, time);
}

int forecast_afresh(Discs *world, uint32_t index)
{
    Plan *plan = &world->plans[index];
    GridSearch search;
    disc_grid_search_around(&world->grid, &plan->cell, &search);
    plan_exit(world, index, AXIS_X);
    plan_exit(world, index, AXIS_Y);
    plan->meeting.time = INFINITY;
    const int touching = plan_meeting(world, index, &search);
    enqueue(world, index);
    return touching;
}

void forecast_onward(Discs *world, uint32_t index, Heading heading)
{
    GridSearch search;
    disc_grid_search_ahead(&world->grid, &world->plans[index].cell, heading, &search);
    plan_exit(world, index, heading.axis);
    plan_meeting(world, index, &search);
    enqueue(world, index);
}
