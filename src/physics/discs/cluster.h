/* Impacts that happen at one instant, among discs that touch. */
#ifndef CAROM_PHYSICS_DISCS_CLUSTER_H
#define CAROM_PHYSICS_DISCS_CLUSTER_H

#include "carom/physics/discs.h"
#include "world.h"

#include <stdbool.h>
#include <stdint.h>

/* Carries out together all the impacts now due in the cluster of a disc, and forecasts anew.
 * Changes nothing and returns false if there are fewer than two, or the cluster is too large. */
bool cluster_resolve(Discs *world, uint32_t index);

/* A quick test that is true of every disc that touches a wall. */
static inline bool cluster_is_by_wall(const Discs *world, const Disc *disc)
{
    const Vec2 at = disc->position;
    const double to_far_walls = smaller(world_width(world) - at.x, world->field.y - at.y);
    return smaller(smaller(at.x, at.y), to_far_walls) < disc->radius + TOUCHING_GAP;
}

#endif
