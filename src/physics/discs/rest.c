/* The world sleeps and wakes as one. Nothing can then hit a sleeper or leave it unsupported but a
 * call that changes the world, and all discs still fall alike, which the forecasts rely on. */
#include "rest.h"

#include "axis.h"
#include "carom/base/maths.h"
#include "carom/base/memory.h"
#include "carom/physics/discs.h"
#include "world.h"

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* One look could be deceived by a disc that went and came back. */
enum { STILL_LOOKS_TO_SLEEP = 2 };

/* Between looks: the impacts of a disc that is supported, and the mean for discs in a pile. */
enum { SUPPORTED_IMPACTS = 2, PILED_IMPACTS = 8 };

/* How far discs may move between looks, in radii. In a pile a few loose ones rattle in their cages,
 * but elsewhere a disc that moves sideways at all is on its way somewhere. */
static const double piled_rms_shift = 0.01;
static const double piled_most_shift = 0.15;
static const double loose_most_hop = 0.002;
static const double loose_most_slide = 1e-9;

/* Takes new sightings, and tells whether the discs have lain still since the last. */
static bool sight_discs(Discs *world)
{
    Rest *rest = &world->rest;
    const bool piled = world->pair_impacts - rest->pair_impacts >= PILED_IMPACTS * world->count;
    rest->pair_impacts = world->pair_impacts;

    bool still = world->piston.velocity == 0;
    double squares = 0;
    for (size_t i = 0; i < world->count; i++) {
        const Disc disc = world_disc_now(world, i);
        const Sighting last = rest->sightings[i];
        const Vec2 shift = vec_scale(vec_sub(disc.position, last.position), 1 / disc.radius);
        rest->sightings[i] = (Sighting){disc.position, world->bodies[i].course};
        squares += vec_dot(shift, shift);
        still = still && world->bodies[i].course - last.course >= SUPPORTED_IMPACTS &&
                (piled ? vec_length(shift) < piled_most_shift
                       : fabs(shift.x) < loose_most_slide && fabs(shift.y) < loose_most_hop);
    }
    return still && squares <= piled_rms_shift * piled_rms_shift * (double)world->count;
}

/* With no side walls, a pile keeps its momentum however slowly it slides. */
static bool is_adrift(const Discs *world)
{
    double slide = 0;
    for (size_t i = 0; i < world->count; i++) {
        const Disc *disc = &world->bodies[i].disc;
        slide += disc->mass / world->total_mass * disc->velocity.x * world->rest.interval;
    }
    return world_wraps(world, AXIS_X) && fabs(slide) > TOUCHING_GAP;
}

void rest_restart(Discs *world)
{
    Rest *rest = &world->rest;
    rest->still_looks = 0;
    rest->next_look = rest->interval = INFINITY;
    if (world->rules.gravity == 0 || world->count == 0) {
        return;
    }
    rest->sightings = memory_resize(rest->sightings, world->count, sizeof *rest->sightings);
    rest->pair_impacts = world->pair_impacts;
    double mean_radius = 0;
    for (size_t i = 0; i < world->count; i++) {
        const DiscState *body = &world->bodies[i];
        rest->sightings[i] = (Sighting){body->disc.position, body->course};
        mean_radius += body->disc.radius / (double)world->count;
    }
    /* Time enough for a disc without support to fall half its radius. */
    rest->interval = sqrt(mean_radius / world->rules.gravity);
    rest->next_look = world->now + rest->interval;
}

void rest_look(Discs *world)
{
    Rest *rest = &world->rest;
    rest->still_looks = sight_discs(world) && !is_adrift(world) ? rest->still_looks + 1 : 0;
    rest->next_look = world->now + rest->interval;
    rest->asleep = rest->still_looks == STILL_LOOKS_TO_SLEEP;
    rest->clock = world->now;
}

void rest_wake(Discs *world)
{
    if (!world->rest.asleep) {
        return;
    }
    for (size_t i = 0; i < world->count; i++) {
        world_redirect(world, i);
        world->bodies[i].since = world->rest.clock;
    }
    world->now = world->rest.clock;
    world->rest.asleep = false;
}

bool discs_at_rest(const Discs *world)
{
    if (world->rest.asleep) {
        return true;
    }
    for (size_t i = 0; i < world->count; i++) {
        const Vec2 velocity = world->bodies[i].disc.velocity;
        if (world->rules.gravity > 0 || velocity.x != 0 || velocity.y != 0) {
            return false;
        }
    }
    return world->piston.velocity == 0;
}
