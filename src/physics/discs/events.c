/* The main loop: take the earliest event, carry it out, and forecast for the discs it changed. */
#include "axis.h"
#include "carom/physics/discs.h"
#include "forecast.h"
#include "grid.h"
#include "impact.h"
#include "queue.h"
#include "world.h"

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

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

static void change_lane(Discs *world, uint32_t index, Axis axis, int lane)
{
    GridCell *cell = &world->plans[index].cell;
    disc_grid_remove(&world->grid, *cell, index);
    cell->lane[axis] = lane;
    disc_grid_insert(&world->grid, *cell, index);
}

static void wrap_around(Discs *world, uint32_t index, Heading edge)
{
    const bool forward = edge.step > 0;
    Disc *disc = world_redirect(world, index);
    *vec_part(&disc->position, edge.axis) -= edge.step * vec_along(world->field, edge.axis);
    change_lane(world, index, edge.axis, forward ? 0 : world->grid.lane_count[edge.axis] - 1);
}

static void leave_span(Discs *world, uint32_t index)
{
    Plan *plan = &world->plans[index];
    const Heading exit = plan->exit;
    const int lane = plan->cell.lane[exit.axis] + exit.step;
    int8_t *astride = &plan->astride[exit.axis];

    if (*astride == -exit.step) {
        *astride = 0;
    } else if (lane >= 0 && lane < world->grid.lane_count[exit.axis]) {
        change_lane(world, index, exit.axis, lane);
        forecast_onward(world, index, exit);
        return;
    } else if (*astride != 0 || world_wraps(world, exit.axis)) {
        *astride = (int8_t)(0 - *astride);
        wrap_around(world, index, exit);
    } else {
        impact_wall(world, index, exit);
    }
    forecast_afresh(world, index);
}

bool discs_advance(Discs *world, double until, size_t max_events)
{
    /* Stopping changes nothing but the clock, which is why it cannot change the motion. */
    for (size_t done = 0; disc_queue_first(&world->queue).time < until; done++) {
        if (done == max_events) {
            return false;
        }
        const Appointment due = disc_queue_first(&world->queue);
        world->now = due.time;
        if (world->plans[due.disc].meeting.time == due.time) {
            meet(world, due.disc);
        } else {
            leave_span(world, due.disc);
        }
    }
    world->now = fmax(world->now, until);
    return true;
}
