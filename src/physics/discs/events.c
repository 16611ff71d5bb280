/* The main loop: take the earliest event, carry it out, and forecast for the discs it changed. */
#include "axis.h"
#include "carom/base/maths.h"
#include "carom/physics/discs.h"
#include "cluster.h"
#include "forecast.h"
#include "grid.h"
#include "impact.h"
#include "piston.h"
#include "queue.h"
#include "rest.h"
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
    const uint32_t partner = meeting.partner.disc;
    /* A partner that was deflected meanwhile is only found out here, which saves searching for
     * everyone who expected it. */
    if (world->bodies[partner].course != meeting.partner_course) {
        forecast_afresh(world, index);
        return;
    }
    Disc *a = world_redirect(world, index);
    Disc *b = world_redirect(world, partner);
    const Vec2 before[] = {a->velocity, b->velocity};
    const bool plain = impact_pair(world, index, meeting.partner);
    int touches = forecast_afresh(world, partner);
    touches += forecast_afresh(world, index);

    /* Nearly every pair is alone, and the forecasts tell so without a search of its own. For the
     * rest the impact is taken back, and stands only if no other is due with it. */
    if (plain && (touches > 2 || cluster_is_by_wall(world, a) || cluster_is_by_wall(world, b))) {
        const Vec2 after[] = {a->velocity, b->velocity};
        a->velocity = before[0];
        b->velocity = before[1];
        if (cluster_resolve(world, index)) {
            world->pair_impacts--;
        } else {
            a->velocity = after[0];
            b->velocity = after[1];
        }
    }
}

static void hit_wall(Discs *world, uint32_t index, Heading wall)
{
    const Disc *disc = world_redirect(world, index);
    const double closing = world_wall_closing(world, wall, disc->velocity);
    if (!impact_is_plain(world, index, closing) || !cluster_resolve(world, index)) {
        impact_wall(world, index, wall);
    }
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
    } else if (!plan->exits[axis].at_piston && lane >= 0 && lane < world->grid.lane_count[axis]) {
        disc_grid_move(&world->grid, &plan->cell, index, axis, lane);
        forecast_onward(world, index, heading);
        return;
    } else if (*astride != 0 || world_wraps(world, axis)) {
        *astride = (int8_t)(0 - *astride);
        wrap_around(world, index, heading);
    } else {
        hit_wall(world, index, heading);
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

/* Carries out the discs' events before `until`, and before any event of the whole world. */
static bool run_discs(Discs *world, double until, size_t *events_left)
{
    for (; world->forecast_count < world->count; --*events_left) {
        if (*events_left == 0) {
            return false;
        }
        forecast_afresh(world, world->forecast_count++);
    }
    const double end = smaller(until, world->rest.next_look);
    for (; disc_queue_first_time(&world->queue) < smaller(end, world->piston.arrival);
         --*events_left) {
        if (*events_left == 0) {
            return false;
        }
        carry_out_first(world);
    }
    return true;
}

bool discs_advance(Discs *world, double until, size_t max_events)
{
    size_t events_left = max_events;
    while (!world->rest.asleep) {
        if (!run_discs(world, until, &events_left)) {
            return false;
        }
        const double next = smaller(world->piston.arrival, world->rest.next_look);
        if (next >= until) {
            /* Stopping changes nothing but the clock, which is why it cannot change the motion. */
            world->now = larger(until, world->now);
            return true;
        }
        world->now = next;
        if (next == world->piston.arrival) {
            piston_place(world, world->piston.goal);
            world_restart(world);
        } else {
            rest_look(world);
        }
    }
    world->rest.clock = larger(until, world->rest.clock);
    return true;
}
