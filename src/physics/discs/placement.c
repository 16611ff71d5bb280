/* Finds space for new discs by trying random places. */
#include "carom/base/maths.h"
#include "carom/base/random.h"
#include "carom/physics/discs.h"
#include "grid.h"
#include "rest.h"
#include "world.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The discs of one call share their tries. An unlucky one can take many, yet a full field is given
 * up on in time proportional to the count. At 45% cover a large disc needs about 400. */
enum { TRIES_AT_START = 65536, TRIES_ADDED_PER_DISC = 32, MOST_TRIES_PER_DISC = 4096 };

static bool has_space(const Discs *world, const Disc *disc)
{
    const GridCell cell = disc_grid_locate(&world->grid, disc->position);
    GridSearch search;
    disc_grid_search_around(&world->grid, &cell, &search);
    while (!disc_grid_search_is_done(&search)) {
        const Neighbour neighbour = disc_grid_search_take(&search, &world->grid);
        const Disc other = world_disc_now(world, neighbour.disc);
        const Vec2 offset = world_offset(world, disc->position, other.position, neighbour.image);
        const double reach = disc->radius + other.radius;
        if (vec_dot(offset, offset) < reach * reach) {
            return false;
        }
    }
    return true;
}

static bool find_space(const Discs *world, Disc *disc, Random *random, size_t *tries_left)
{
    const double radius = disc->radius;
    const double width = world_width(world);
    if (2 * radius > width || 2 * radius > world->field.y) {
        return false;
    }
    for (int tries = 0; tries < MOST_TRIES_PER_DISC && *tries_left != 0; tries++) {
        --*tries_left;
        disc->position.x = random_between(random, radius, width - radius);
        disc->position.y = random_between(random, radius, world->field.y - radius);
        if (has_space(world, disc)) {
            return true;
        }
    }
    return false;
}

size_t discs_scatter(Discs *world, const Disc *discs, size_t count, Random *random)
{
    const size_t count_before = world->count;
    rest_wake(world);
    world_reserve(world, count_before + count);
    world_lay_grid(world, discs, count);

    size_t tries_left = TRIES_AT_START;
    for (size_t i = 0; i < count; i++) {
        Disc disc = discs[i];
        tries_left += TRIES_ADDED_PER_DISC;
        if (find_space(world, &disc, random, &tries_left)) {
            const GridCell cell = disc_grid_locate(&world->grid, disc.position);
            disc_grid_insert(&world->grid, &cell, (uint32_t)world->count);
            world_append(world, disc);
        }
    }
    world_restart(world);
    return world->count - count_before;
}
