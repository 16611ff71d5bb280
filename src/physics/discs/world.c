#include "world.h"

#include "axis.h"
#include "carom/base/maths.h"
#include "carom/base/memory.h"
#include "carom/physics/discs.h"
#include "grid.h"
#include "impact.h"
#include "piston.h"
#include "queue.h"
#include "rest.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* Records which edges a disc lies across, on the axes where it has been free to. */
static void note_astride(Discs *world, size_t index, const bool was_free[AXES])
{
    const Disc disc = world_disc_now(world, index);
    const double reach = disc.radius - TOUCHING_GAP;
    int8_t *astride = world->plans[index].astride;
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        const double centre = vec_along(disc.position, axis);
        if (world_wraps(world, axis)) {
            astride[axis] = 0;
        } else if (was_free[axis]) {
            const bool over_low = centre < reach;
            const bool over_high = centre > vec_along(world->field, axis) - reach;
            astride[axis] = (int8_t)(over_high - over_low);
        }
    }
}

void world_reserve(Discs *world, size_t capacity)
{
    world->bodies = memory_resize(world->bodies, capacity, sizeof *world->bodies);
    world->plans = memory_resize(world->plans, capacity, sizeof *world->plans);
}

void world_append(Discs *world, Disc disc)
{
    world->bodies[world->count] = (DiscState){.disc = disc, .since = world->now};
    world->plans[world->count] = (Plan){.last_jam = world->now};
    world->count++;
}

void world_lay_grid(Discs *world, const Disc *coming, size_t coming_count)
{
    DiscGridShape shape = {
        .field = world->field,
        .disc_count = world->count + coming_count,
        .joined = {world_wraps(world, AXIS_X), world_wraps(world, AXIS_Y)},
    };
    for (size_t i = 0; i < coming_count; i++) {
        shape.largest_radius = larger(shape.largest_radius, coming[i].radius);
    }
    for (size_t i = 0; i < world->count; i++) {
        shape.largest_radius = larger(shape.largest_radius, world->bodies[i].disc.radius);
        shape.joined[AXIS_X] |= world->plans[i].astride[AXIS_X] != 0;
        shape.joined[AXIS_Y] |= world->plans[i].astride[AXIS_Y] != 0;
    }
    disc_grid_reset(&world->grid, shape);

    for (uint32_t i = 0; i < world->count; i++) {
        world->plans[i].cell = disc_grid_locate(&world->grid, world_redirect(world, i)->position);
        disc_grid_insert(&world->grid, &world->plans[i].cell, i);
    }
}

void world_restart(Discs *world)
{
    impact_set_allowances(world);
    world_reserve(world, world->count);
    world_lay_grid(world, NULL, 0);
    disc_queue_reset(&world->queue, world->count);
    world->forecast_count = 0;
    rest_restart(world);
}

Discs *discs_create(Vec2 field, DiscRules rules, const Disc *discs, size_t count)
{
    Discs *world = memory_new(1, sizeof *world);
    world->field = field;
    piston_place(world, field.x);
    world->rules = rules;
    world_reserve(world, count);
    for (size_t i = 0; i < count; i++) {
        world_append(world, discs[i]);
        note_astride(world, i, (const bool[AXES]){true, true});
    }
    world_restart(world);
    return world;
}

void discs_destroy(Discs *world)
{
    free(world->rest.sightings);
    disc_queue_finish(&world->queue);
    disc_grid_finish(&world->grid);
    free(world->plans);
    free(world->bodies);
    free(world);
}

void discs_truncate(Discs *world, size_t count)
{
    if (count < world->count) {
        rest_wake(world);
        world->count = count;
        world_restart(world);
    }
}

void discs_set_rules(Discs *world, DiscRules rules)
{
    const bool wrapped[AXES] = {world_wraps(world, AXIS_X), world_wraps(world, AXIS_Y)};
    rest_wake(world);
    /* The flight so far was under the old gravity. */
    for (size_t i = 0; i < world->count; i++) {
        world_redirect(world, i);
    }
    world->rules = rules;
    if (world_wraps(world, AXIS_X)) {
        piston_place(world, world->field.x);
    }
    for (size_t i = 0; i < world->count; i++) {
        note_astride(world, i, wrapped);
    }
    world_restart(world);
}

void discs_scale_speeds(Discs *world, double factor)
{
    rest_wake(world);
    for (size_t i = 0; i < world->count; i++) {
        Disc *disc = world_redirect(world, i);
        disc->velocity = vec_scale(disc->velocity, factor);
    }
    world_restart(world);
}

double discs_time(const Discs *world)
{
    return world->rest.asleep ? world->rest.clock : world->now;
}

size_t discs_count(const Discs *world)
{
    return world->count;
}

Disc discs_get(const Discs *world, size_t index)
{
    Disc disc = world_disc_now(world, index);
    /* Rounding can put a centre that is about to wrap a hair outside. */
    disc.position.x = clamp(disc.position.x, 0, world->field.x);
    disc.position.y = clamp(disc.position.y, 0, world->field.y);
    if (world->rest.asleep) {
        disc.velocity = (Vec2){0, 0};
    }
    return disc;
}

double discs_energy(const Discs *world)
{
    double energy = 0;
    for (size_t i = 0; i < world->count; i++) {
        const Disc disc = world_disc_now(world, i);
        energy += disc.mass * (vec_dot(disc.velocity, disc.velocity) / 2 +
                               world->rules.gravity * disc.position.y);
    }
    return energy;
}

uint64_t discs_pair_impacts(const Discs *world)
{
    return world->pair_impacts;
}

double discs_wall_impulse(const Discs *world)
{
    return world->wall_impulse;
}

uint64_t discs_wall_impacts(const Discs *world)
{
    return world->wall_impacts;
}
