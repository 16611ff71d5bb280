#include "piston.h"

#include "axis.h"
#include "carom/base/maths.h"
#include "carom/physics/discs.h"
#include "rest.h"
#include "world.h"

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

/* Discs jam at random when they cover about 0.82 of a large box, and less of a small one. */
static const double fullest_cover = 0.7;

/* In diameters of the largest disc, which would otherwise rattle ever faster. */
static const double narrowest_width = 1.1;

void piston_place(Discs *world, double x)
{
    world->piston = (Piston){.start = x, .arrival = INFINITY, .engaged = x < world->field.x};
}

bool piston_halt(Discs *world)
{
    if (world->piston.velocity >= 0) {
        return false;
    }
    world->piston.goal = world_width(world);
    world->piston.arrival = world->now;
    return true;
}

static bool has_right_wall(const Discs *world)
{
    for (size_t i = 0; i < world->count; i++) {
        if (world->plans[i].astride[AXIS_X] != 0) {
            return false;
        }
    }
    return !world_wraps(world, AXIS_X);
}

static double least_width(const Discs *world)
{
    double covered = 0;
    double diameter = 0;
    for (size_t i = 0; i < world->count; i++) {
        const double radius = world->bodies[i].disc.radius;
        covered += PI * radius * radius;
        diameter = larger(diameter, 2 * radius);
    }
    return larger(covered / fullest_cover / world->field.y, narrowest_width * diameter);
}

void discs_move_wall(Discs *world, double width, double speed)
{
    if (!has_right_wall(world)) {
        return;
    }
    rest_wake(world);
    const double start = world_width(world);
    const double goal = clamp(width, smaller(least_width(world), start), world->field.x);
    piston_place(world, start);
    if (goal != start && speed > 0) {
        world->piston = (Piston){
            .start = start,
            .since = world->now,
            .velocity = copysign(speed, goal - start),
            .goal = goal,
            .arrival = world->now + fabs(goal - start) / speed,
            .engaged = true,
        };
    }
    world_restart(world);
}

double discs_width(const Discs *world)
{
    return world_width(world);
}
