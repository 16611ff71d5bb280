/* Ideal hard discs can need endless impacts in no time at all. These departures keep time moving:
 * - under gravity a rebound has a least speed, so what is at rest trembles, unseen;
 * - inelastic impacts that come too fast are elastic (the TC model of Luding and McNamara);
 * - a disc that jams under a load trembles harder, until it carries the load with fewer impacts;
 * - one that is wedged slips sideways at the same energy, and wears a little smaller in case there
 *   is nowhere to slip to. */
#include "impact.h"

#include "axis.h"
#include "carom/base/maths.h"
#include "carom/physics/discs.h"
#include "grid.h"
#include "piston.h"
#include "world.h"

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The least bounce, in radii. It adds energy, so elastic discs get next to none, and only from the
 * floor. Inelastic ones all end up at it, and a pile's impacts grow as its inverse square root. */
static const double elastic_hop = 5e-7;
static const double inelastic_hop = 5e-4;

/* In hop speeds. Anything slower is the trembling of a pile at rest, which need not slip. */
static const double trembling = 8;

/* Nothing else would ever stop inelastic discs that slide between walls, so the floor brakes those
 * that creep: slower than they would fall from this height, in radii. */
static const double creep_height = 0.02;
static const double creep_friction = 0.05;

/* In seconds. Impacts that keep coming faster than these are a collapse, and a jam. */
static const double collapse_interval = 1e-4;
static const double jam_interval = 5e-6;

/* Impacts that may come at once among equal discs, as in a long Newton's cradle. */
static const double least_collapse_burst = 256;
static const double least_jam_burst = 2048;

/* Enough to stop a disc ten thousand times heavier, in about a frame's work. */
static const double most_collapse_burst = 65536;

/* Impacts at once after which a disc may be jamming, and is not worth a search for its cluster. */
static const double plain_burst = 64;

/* In piston speeds. Discs that it merely sweeps along stay well below this. */
static const double cornered_speed = 16;

/* A jam is a load while its force is within this many times the weight of all the discs, and
 * trembling carries it while that takes less energy than would lift them all by this many radii. */
static const double heaviest_load = 4;
static const double load_lift = 1e-3;

/* The share of its radius that a disc loses in its first jam, its second, and so on. */
static const double wear[] = {1e-12, 1e-10, 1e-8, 1e-7, 1e-6, 1e-5, 1e-4, 1e-3};

typedef enum { JAM_NONE, JAM_LOADED, JAM_WEDGED } Jam;

typedef struct {
    Vec2 normal;
    double closing, lighter_mass;
} Hit;

void impact_set_allowances(Discs *world)
{
    double lightest = INFINITY;
    double heaviest = 0;
    world->total_mass = 0;
    for (size_t i = 0; i < world->count; i++) {
        const double mass = world->bodies[i].disc.mass;
        lightest = smaller(lightest, mass);
        heaviest = larger(heaviest, mass);
        world->total_mass += mass;
    }
    /* To turn a heavy disc back from a wall, each of n light ones takes about pi * sqrt(n * ratio)
     * elastic impacts. To stop it takes inelastic ones in proportion to the ratio. */
    const double ratio = heaviest / lightest;
    const double turning = 2 * PI * sqrt((double)world->count * ratio);
    world->collapse_burst = smaller(least_collapse_burst * ratio, most_collapse_burst);
    world->jam_burst = least_jam_burst + turning;
    if (world->rules.restitution < 1) {
        world->jam_burst += world->collapse_burst;
    }
}

static double fall_speed(const Discs *world, const Disc *disc, double radii)
{
    return sqrt(2 * world->rules.gravity * radii * disc->radius);
}

static double hop_speed(const Discs *world, const Disc *disc)
{
    return fall_speed(world, disc, world->rules.restitution < 1 ? inelastic_hop : elastic_hop);
}

static bool is_trembling(const Discs *world, const Disc *disc, double speed)
{
    return world->rules.gravity > 0 && speed < trembling * hop_speed(world, disc);
}

bool impact_is_plain(const Discs *world, uint32_t index, double closing)
{
    return world->plans[index].busy_until < world->now + plain_burst * jam_interval &&
           !is_trembling(world, &world->bodies[index].disc, closing);
}

/* Counts an impact towards collapse, and returns the restitution that the disc is to have in it. */
static double next_restitution(Discs *world, uint32_t index)
{
    double *hurried_until = &world->plans[index].hurried_until;
    const double limit = world->now + world->collapse_burst * collapse_interval;
    const bool collapsing = *hurried_until > limit;
    *hurried_until = clamp(*hurried_until, world->now, limit) + collapse_interval;
    return collapsing ? 1 : world->rules.restitution;
}

static Jam diagnose_jam(Discs *world, uint32_t index, const Hit *hit)
{
    Plan *plan = &world->plans[index];
    Disc *disc = &world->bodies[index].disc;
    const double interval = smaller((world->now - plan->last_jam) / world->jam_burst, jam_interval);
    plan->busy_until = plan->last_jam = world->now;
    if (piston_halt(world)) {
        return JAM_NONE;
    }

    const double weight = world->total_mass * world->rules.gravity * fabs(hit->normal.y);
    const double momentum = hit->lighter_mass * hit->closing;
    const bool gentle = momentum * hit->closing / 2 < load_lift * disc->radius * weight;
    if (gentle && momentum < heaviest_load * weight * interval) {
        return JAM_LOADED;
    }
    if (plan->jams < COUNT_OF(wear)) {
        disc->radius *= 1 - wear[plan->jams++];
    }
    return gentle || is_trembling(world, disc, hit->closing) ? JAM_NONE : JAM_WEDGED;
}

static inline void count_towards_jam(Plan *plan, double now)
{
    plan->busy_until = larger(plan->busy_until, now) + jam_interval;
}

double impact_join(Discs *world, uint32_t index)
{
    count_towards_jam(&world->plans[index], world->now);
    return next_restitution(world, index);
}

/* Counts an impact against a disc's allowance. */
static inline Jam strike(Discs *world, uint32_t index, const Hit *hit)
{
    Plan *plan = &world->plans[index];
    count_towards_jam(plan, world->now);
    const bool allowed = plan->busy_until <= world->now + world->jam_burst * jam_interval;
    return allowed ? JAM_NONE : diagnose_jam(world, index, hit);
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

/* The speed at which inelastic discs part. Only a contact that bears weight needs the hop. */
static double inelastic_rebound(Discs *world, uint32_t a, uint32_t b, Vec2 normal, double closing)
{
    const double restitution = larger(next_restitution(world, a), next_restitution(world, b));
    const double hop =
        smaller(hop_speed(world, &world->bodies[a].disc), hop_speed(world, &world->bodies[b].disc));
    return larger(restitution * closing, hop * fabs(normal.y));
}

bool impact_pair(Discs *world, uint32_t index, Neighbour partner)
{
    Disc *a = &world->bodies[index].disc;
    Disc *b = &world->bodies[partner.disc].disc;
    const Vec2 offset = world_offset(world, a->position, b->position, partner.image);
    const Vec2 velocity = vec_sub(b->velocity, a->velocity);
    if (vec_dot(offset, velocity) >= 0) {
        return false; /* a graze so fine that rounding has made it a miss */
    }

    /* Dividing makes the normal of a level impact exact, so millions of them leave no drift. */
    const double distance = vec_length(offset);
    const Vec2 normal = {offset.x / distance, offset.y / distance};
    const double closing = -vec_dot(normal, velocity);

    world->pair_impacts++;
    const Hit hit = {normal, closing, smaller(a->mass, b->mass)};
    const Jam a_jam = strike(world, index, &hit);
    const Jam b_jam = strike(world, partner.disc, &hit);
    if (a_jam == JAM_WEDGED || b_jam == JAM_WEDGED) {
        push_apart(a, b, vec_sub(slipped(velocity, normal), velocity));
        return false;
    }

    const bool loaded = a_jam == JAM_LOADED || b_jam == JAM_LOADED;
    double rebound = closing;
    if (loaded) {
        rebound = 2 * closing;
    } else if (world->rules.restitution < 1) {
        rebound = inelastic_rebound(world, index, partner.disc, normal, closing);
    }
    if (world->rules.collisions == COLLISIONS_REVERSE) {
        a->velocity = vec_scale(a->velocity, -1);
        b->velocity = vec_scale(b->velocity, -1);
        push_apart(a, b, vec_scale(normal, rebound - closing));
        return false;
    }
    push_apart(a, b, vec_scale(normal, rebound + closing));
    return !loaded && impact_is_plain(world, index, closing);
}

static void bounce_off_floor(const Discs *world, Disc *disc)
{
    const double hop = hop_speed(world, disc);
    if (disc->velocity.y > hop) {
        return;
    }
    disc->velocity.y = hop;
    const double slide = fabs(disc->velocity.x);
    if (world->rules.restitution < 1 && !world_wraps(world, AXIS_X) &&
        slide < fall_speed(world, disc, creep_height)) {
        disc->velocity.x -= copysign(smaller(slide, creep_friction * 2 * hop), disc->velocity.x);
    }
}

/* Each rebound from the piston adds twice its speed, so a disc that it has cornered would
 * be absurdly fast by the time it jammed. The allowance grows as the root of the mass ratio. */
static bool is_cornered(const Discs *world, uint32_t index, double closing)
{
    return closing > cornered_speed * fabs(world->piston.velocity) &&
           world->plans[index].hurried_until >
               world->now + sqrt(world->collapse_burst) * collapse_interval;
}

void impact_wall(Discs *world, uint32_t index, Heading wall)
{
    Disc *disc = &world->bodies[index].disc;
    *vec_part(&disc->position, wall.axis) = world_wall_limit(world, wall, disc->radius);
    const double closing = world_wall_closing(world, wall, disc->velocity);
    const double speed = fabs(closing);
    const Vec2 normal = {wall.axis == AXIS_X, wall.axis == AXIS_Y};

    world->wall_impacts++;
    const Jam jam = strike(world, index, &(Hit){normal, speed, disc->mass});
    if (jam == JAM_WEDGED) {
        disc->velocity = slipped(disc->velocity, normal);
    } else {
        const double rebound = speed * (jam == JAM_LOADED ? 2 : next_restitution(world, index));
        double *velocity = vec_part(&disc->velocity, wall.axis);
        const double wall_velocity = *velocity - wall.step * closing;
        *velocity = wall_velocity - wall.step * rebound;
    }
    if (wall.axis == AXIS_Y && wall.step < 0) {
        bounce_off_floor(world, disc);
    }
    if (world->plans[index].exits[wall.axis].at_piston && is_cornered(world, index, closing)) {
        piston_halt(world);
    }
    world->wall_impulse += disc->mass * (closing - world_wall_closing(world, wall, disc->velocity));
}
