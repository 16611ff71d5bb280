/* Ideal hard discs can need endless impacts in no time at all. Three departures from the ideal keep
 * time moving: a disc at rest on the floor hops, unseen; a jammed disc slips sideways at the same
 * energy; and each jam wears it a little smaller, in case there is nowhere to slip to. */
#include "impact.h"

#include "axis.h"
#include "carom/base/maths.h"
#include "carom/physics/discs.h"
#include "grid.h"
#include "world.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

/* The least bounce off the floor, in radii: under a millionth of a resting disc's energy. */
static const double hop_height = 5e-7;

/* In hop speeds. Anything slower is the trembling of a pile at rest, which need not slip. */
static const double trembling = 8;

/* In seconds. Impacts that keep coming faster than this are a jam. */
static const double jam_interval = 5e-6;

/* Impacts that may come at once without being a jam, as in a long Newton's cradle. */
static const double jam_burst = 2048;

/* The share of its radius that a disc loses in its first jam, its second, and so on. */
static const double wear[] = {1e-12, 1e-10, 1e-8, 1e-7, 1e-6, 1e-5, 1e-4, 1e-3};

/* Counts an impact against a disc's allowance, and wears the disc if that has run out. */
static bool strike_jams(Discs *world, uint32_t index)
{
    Plan *plan = &world->plans[index];
    plan->busy_until = larger(plan->busy_until, world->now) + jam_interval;

    /* A light disc takes pi * sqrt(mass ratio) impacts to turn a heavy one back from a wall. */
    const double excess = (plan->busy_until - world->now) / jam_interval - jam_burst;
    if (excess <= 0 || excess <= 4 * sqrt(world->mass_ratio)) {
        return false;
    }
    plan->busy_until = world->now;
    if (plan->jams < COUNT_OF(wear)) {
        world->bodies[index].disc.radius *= 1 - wear[plan->jams++];
    }
    return true;
}

static double hop_speed(const Discs *world, const Disc *disc)
{
    return sqrt(2 * world->rules.gravity * hop_height * disc->radius);
}

static bool is_trembling(const Discs *world, const Disc *disc, double speed)
{
    return fabs(speed) < trembling * hop_speed(world, disc);
}

/* Turns a velocity, the shorter way, until it is square to a unit normal. */
static Vec2 slipped(Vec2 velocity, Vec2 normal)
{
    const Vec2 tangent = {-normal.y, normal.x};
    return vec_scale(tangent, copysign(vec_length(velocity), vec_dot(velocity, tangent)));
}

/* Changes b's velocity relative to a, keeping their total momentum. The lighter disc takes what the
 * heavier leaves: its own share is near 1, and would round the same way at every impact. */
static void push_apart(Disc *a, Disc *b, Vec2 change)
{
    Disc *const pair[] = {a, b};
    const bool b_is_lighter = b->mass < a->mass;
    Disc *lighter = pair[b_is_lighter];
    Disc *heavier = pair[!b_is_lighter];

    const Vec2 push = vec_scale(change, 2 * b_is_lighter - 1);
    const Vec2 recoil = vec_scale(push, lighter->mass / (a->mass + b->mass));
    heavier->velocity = vec_sub(heavier->velocity, recoil);
    lighter->velocity = vec_add(lighter->velocity, vec_sub(push, recoil));
}

void impact_pair(Discs *world, uint32_t index, Neighbour partner)
{
    Disc *a = world_redirect(world, index);
    Disc *b = world_redirect(world, partner.disc);
    const Vec2 offset = world_offset(world, a->position, b->position, partner.image);
    const Vec2 velocity = vec_sub(b->velocity, a->velocity);
    if (vec_dot(offset, velocity) >= 0) {
        return; /* a graze so fine that rounding has made it a miss */
    }

    /* Dividing makes the normal of a level impact exact, so millions of them leave no drift. */
    const double distance = vec_length(offset);
    const Vec2 normal = {offset.x / distance, offset.y / distance};
    const double closing = -vec_dot(normal, velocity);

    world->pair_impacts++;
    const bool a_jams = strike_jams(world, index);
    const bool b_jams = strike_jams(world, partner.disc);
    if ((a_jams || b_jams) && !is_trembling(world, a, closing)) {
        push_apart(a, b, vec_sub(slipped(velocity, normal), velocity));
    } else if (world->rules.collisions == COLLISIONS_REVERSE) {
        a->velocity = vec_scale(a->velocity, -1);
        b->velocity = vec_scale(b->velocity, -1);
    } else {
        push_apart(a, b, vec_scale(normal, 2 * closing));
    }
}

void impact_wall(Discs *world, uint32_t index, Heading wall)
{
    Disc *disc = world_redirect(world, index);
    const double extent = vec_along(world->field, wall.axis);
    *vec_part(&disc->position, wall.axis) = wall.step < 0 ? disc->radius : extent - disc->radius;

    world->wall_impacts++;
    double *rebound = vec_part(&disc->velocity, wall.axis);
    if (strike_jams(world, index) && !is_trembling(world, disc, *rebound)) {
        disc->velocity = slipped(disc->velocity, (Vec2){wall.axis == AXIS_X, wall.axis == AXIS_Y});
    } else {
        *rebound = copysign(*rebound, -wall.step);
    }
    if (wall.axis == AXIS_Y && wall.step < 0) {
        *rebound = larger(*rebound, hop_speed(world, disc));
    }
}
