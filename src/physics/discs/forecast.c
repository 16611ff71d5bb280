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

/* A closing speed below this share of the discs' own speeds may be nothing but rounding. An impact
 * could not undo it, and would repeat for ever. */
static const double speed_noise = 1e-14;

/* Where a centre can go along one axis without an event. */
typedef struct {
    double low, high;
} Span;

typedef struct {
    double time;
    int step;
} Exit;

static Span free_span(const Discs *world, uint32_t index, Axis axis)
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
    return (Span){clamp(lane.low, radius, INFINITY), clamp(lane.high, 0, extent - radius)};
}

static Exit coasting_exit(const Body *body, Axis axis, Span span)
{
    const double velocity = vec_along(body->disc.velocity, axis);
    if (velocity == 0) {
        return (Exit){.time = INFINITY};
    }
    const bool forward = velocity > 0;
    const double limits[] = {span.low, span.high};
    const double distance = limits[forward] - vec_along(body->disc.position, axis);
    return (Exit){body->since + distance / velocity, 2 * forward - 1};
}

/* A parabola crosses a level twice. The root is chosen by direction, and the way up is closed once
 * the apex has passed, so that rounding cannot send a disc to and fro across a line it grazes. */
static Exit falling_exit(const Discs *world, const Body *body, Span span)
{
    const double gravity = world->rules.gravity;
    const double rise = body->disc.velocity.y;
    const double headroom = span.high - body->disc.position.y;
    const double drop = body->disc.position.y - span.low;

    const double top_speed_squared = rise * rise - 2 * gravity * headroom;
    if (top_speed_squared > 0 && world->now < body->since + rise / gravity) {
        return (Exit){body->since + 2 * headroom / (rise + sqrt(top_speed_squared)), +1};
    }
    const double bottom_speed = sqrt(clamp(rise * rise + 2 * gravity * drop, 0, INFINITY));
    /* Two forms of one root; each cancels where the other does not. */
    const double flight =
        rise >= 0 ? (rise + bottom_speed) / gravity : 2 * drop / (bottom_speed - rise);
    return (Exit){body->since + flight, -1};
}

static void plan_exit(Discs *world, uint32_t index)
{
    const Body *body = &world->bodies[index];
    const Span columns = free_span(world, index, AXIS_X);
    const Span rows = free_span(world, index, AXIS_Y);
    const Exit exits[AXES] = {
        coasting_exit(body, AXIS_X, columns),
        world->rules.gravity > 0 ? falling_exit(world, body, rows)
                                 : coasting_exit(body, AXIS_Y, rows),
    };
    const Axis axis = exits[AXIS_Y].time < exits[AXIS_X].time ? AXIS_Y : AXIS_X;

    Plan *plan = &world->plans[index];
    plan->exit = (Heading){axis, exits[axis].step};
    plan->exit_time = clamp(exits[axis].time, world->now, INFINITY);
}

static bool truly_closing(const Disc *a, const Disc *b, Vec2 offset)
{
    const double speeds =
        fabs(a->velocity.x) + fabs(a->velocity.y) + fabs(b->velocity.x) + fabs(b->velocity.y);
    const double closing = vec_dot(offset, vec_sub(a->velocity, b->velocity));
    return closing > speed_noise * speeds * (a->radius + b->radius);
}

/* All discs fall alike, so even under gravity each sees the others move in straight lines. A disc
 * is among its own neighbours, but never closes on itself. */
static void plan_meeting(Discs *world, uint32_t index, Neighbours neighbours)
{
    Meeting *meeting = &world->plans[index].meeting;
    const Disc self = world_disc_now(world, index);
    for (size_t i = 0; i < neighbours.count; i++) {
        const Neighbour neighbour = neighbours.items[i];
        const Disc other = world_disc_now(world, neighbour.disc);
        const Vec2 offset = world_offset(world, self.position, other.position, neighbour.image);
        const Vec2 velocity = vec_sub(other.velocity, self.velocity);
        const double time =
            world->now + contact_circle_time(offset, velocity, self.radius + other.radius);
        if (time < meeting->time && truly_closing(&self, &other, offset)) {
            *meeting = (Meeting){time, neighbour, world->bodies[neighbour.disc].course};
        }
    }
}

static void forecast(Discs *world, uint32_t index, Neighbours neighbours)
{
    plan_exit(world, index);
    plan_meeting(world, index, neighbours);
    const Plan *plan = &world->plans[index];
    const double first =
        plan->meeting.time < plan->exit_time ? plan->meeting.time : plan->exit_time;
    disc_queue_set(&world->queue, index, first);
}

void forecast_afresh(Discs *world, uint32_t index)
{
    Plan *plan = &world->plans[index];
    plan->meeting.time = INFINITY;
    forecast(world, index, disc_grid_around(&world->grid, plan->cell));
}

void forecast_onward(Discs *world, uint32_t index, Heading heading)
{
    forecast(world, index, disc_grid_ahead(&world->grid, world->plans[index].cell, heading));
}
