/* The main loop: take the earliest event, carry it out, and forecast for the discs it changed. */
#include "axis.h"
#include "carom/physics/discs.h"
#include "forecast.h"
#include "grid.h"
#include "impact.h"
#include "queue.h"
#include "world.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) ((void)(address))
#endif

static void meet(Discs *world, uint32_t index)
{
    const Meeting meeting = world->plans[index].meeting;
    /* A partner that was deflected meanwhile is only found out here, which saves searching for
     * everyone who expected it. */
    if (world->bodies[meeting.partner.disc].course == meeting.partner_course) {
        impact_pair(world, index, meeting.partner);
        forecast_afresh(world, meeting.partner.disc);
    }
    forecast_afresh(world, index);
}

static void wrap_around(Discs *world, uint32_t index, Heading edge)
{
    Disc *disc = world_redirect(world, index);
    *vec_part(&disc->position, edge.axis) -= edge.step * vec_along(world->field, edge.axis);
    const int lane = edge.step > 0 ? 0 : world->grid.lane_count[edge.axis] - 1;
    disc_grid_move(&world->grid, &world->plans[index].cell, index, edge.axis, lane);
}

/* The limit that a disc has reached is a cell's side, an open edge, a wall, or the point where it
 * is no longer astride. */
static void reach_limit(Discs *world, uint32_t index)
{
    Plan *plan = &world->plans[index];
    const Axis axis = plan->exits[AXIS_Y].time < plan->exits[AXIS_X].time ? AXIS_Y : AXIS_X;
    const Heading heading = {axis, plan->exits[axis].step};
    const int lane = plan->cell.lane[axis] + heading.step;
    int8_t *astride = &plan->astride[axis];

    if (*astride == -heading.step) {
        *astride = 0;
    } else if (lane >= 0 && lane < world->grid.lane_count[axis]) {
        disc_grid_move(&world->grid, &plan->cell, index, axis, lane);
        forecast_onward(world, index, heading);
        return;
    } else if (*astride != 0 || world_wraps(world, axis)) {
        *astride = (int8_t)(0 - *astride);
        wrap_around(world, index, heading);
    } else {
        impact_wall(world, index, heading);
    }
    forecast_afresh(world, index);
}

static void carry_out_first(Discs *world)
{
    const uint32_t index = disc_queue_first(&world->queue);
    world->now = disc_queue_first_time(&world->queue);
    if (world->plans[index].meeting.time == world->now) {
        meet(world, index);
    } else {
        reach_limit(world, index);
    }

    /* In a large world each event would otherwise start with a wait for memory. */
    const uint32_t upcoming = disc_queue_upcoming(&world->queue, index);
    PREFETCH(&world->bodies[upcoming].disc);
    PREFETCH(&world->bodies[upcoming].course);
    PREFETCH(&world->plans[upcoming].meeting);
    PREFETCH(&world->plans[upcoming].astride);
    PREFETCH(&world->grid.next[upcoming]);
}

bool discs_advance(Discs *world, double until, size_t max_events)
{
    size_t done = 0;
    for (; world->forecast_count < world->count; done++) {
        if (done == max_events) {
            return false;
        }
        forecast_afresh(world, world->forecast_count++);
    }
    for (; disc_queue_first_time(&world->queue) < until; done++) {
        if (done == max_events) {
            return false;
        }
        carry_out_first(world);
    }
    /* Stopping changes nothing but the clock, which is why it cannot change the motion. */
    world->now = larger(until, world->now);
    return true;
}
