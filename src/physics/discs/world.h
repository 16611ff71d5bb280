/* The solver's state, shared by its parts.
 *
 * A disc's position is stored as of its last impact and worked out when wanted, so a disc in free
 * flight costs nothing. Each has one event in the queue: meeting another disc or reaching the limit
 * of its cell, whichever comes first. */
#ifndef CAROM_PHYSICS_DISCS_WORLD_H
#define CAROM_PHYSICS_DISCS_WORLD_H

#include "axis.h"
#include "carom/base/maths.h"
#include "carom/physics/discs.h"
#include "grid.h"
#include "queue.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A gap or an overlap no larger than this is a touch, give or take rounding. */
#define TOUCHING_GAP 1e-9

/* A closing speed below this share of the discs' own speeds may be nothing but rounding. An impact
 * could not undo it, and would repeat for ever. */
#define SPEED_NOISE 1e-14

/* What neighbours read about a disc. */
typedef struct {
    Disc disc; /* as it was at the time `since` */
    double since;
    uint32_t course; /* changes whenever forecasts that involve this disc stop holding */
} DiscState;

typedef struct {
    double time; /* INFINITY for none */
    Neighbour partner;
    uint32_t partner_course;
} Meeting;

/* When, and which way, a disc reaches the limit of its cell or a wall along one axis. */
typedef struct {
    double time;
    int8_t step;
    bool at_piston;
} Exit;

/* What only a disc's own events read. */
typedef struct {
    Meeting meeting;
    GridCell cell;
    Exit exits[AXES];
    double busy_until;    /* how far its impacts have run ahead of the pace that means a jam */
    double hurried_until; /* the same, for the pace that means inelastic collapse */
    double last_jam;
    uint8_t jams;
    int8_t astride[AXES]; /* the step towards a wall that it has yet to get clear of, or 0 */
} Plan;

/* The right wall. */
typedef struct {
    double start, since; /* where it was, and when */
    double velocity;
    double goal, arrival; /* where it will stop, and when: INFINITY once it has */
    bool engaged;         /* moving, or standing short of the edge */
} Piston;

/* A disc as it was at the last look for rest. */
typedef struct {
    Vec2 position;
    uint32_t course;
} Sighting;

typedef struct {
    Sighting *sightings;
    double interval, next_look; /* INFINITY without gravity */
    uint64_t pair_impacts;      /* at the last look */
    int still_looks;            /* in a row */
    bool asleep;
    double clock; /* runs on during sleep, while the world's `now` stands */
} Rest;

struct Discs {
    Vec2 field;
    DiscRules rules;
    double now;
    size_t count;
    uint32_t forecast_count; /* discs that have had their first forecast since the last restart */
    DiscState *bodies;
    Plan *plans;
    DiscGrid grid;
    DiscQueue queue;
    Piston piston;
    Rest rest;
    double total_mass;
    double jam_burst, collapse_burst; /* impacts that one disc may have at once */
    double wall_impulse;
    uint64_t pair_impacts, wall_impacts;
};

/* fmin and fmax are library calls, for the sake of NaNs that cannot arise here. */
static inline double smaller(double a, double b)
{
    return a < b ? a : b;
}

static inline double larger(double a, double b)
{
    return a > b ? a : b;
}

static inline bool world_wraps(const Discs *world, Axis axis)
{
    return world->rules.edges == EDGES_WRAP && (axis == AXIS_X || world->rules.gravity == 0);
}

static inline double world_width(const Discs *world)
{
    return world->piston.start + world->piston.velocity * (world->now - world->piston.since);
}

/* Where a disc's centre is, along the wall's axis, when it touches that wall. */
static inline double world_wall_limit(const Discs *world, Heading wall, double radius)
{
    if (wall.step < 0) {
        return radius;
    }
    return (wall.axis == AXIS_X ? world_width(world) : world->field.y) - radius;
}

/* How fast a disc is approaching a wall. */
static inline double world_wall_closing(const Discs *world, Heading wall, Vec2 velocity)
{
    const bool is_piston = wall.axis == AXIS_X && wall.step > 0;
    return wall.step * vec_along(velocity, wall.axis) - (is_piston ? world->piston.velocity : 0);
}

static inline Disc world_disc_now(const Discs *world, size_t index)
{
    const DiscState *body = &world->bodies[index];
    const double elapsed = world->now - body->since;
    const double speed_lost = world->rules.gravity * elapsed;
    Disc disc = body->disc;
    disc.position.x += disc.velocity.x * elapsed;
    disc.position.y += (disc.velocity.y - speed_lost / 2) * elapsed;
    disc.velocity.y -= speed_lost;
    return disc;
}

/* Brings a disc up to the present and returns it to be changed, voiding others' forecasts of it. */
static inline Disc *world_redirect(Discs *world, size_t index)
{
    DiscState *body = &world->bodies[index];
    body->disc = world_disc_now(world, index);
    body->since = world->now;
    body->course++;
    return &body->disc;
}

/* From one centre to another, which is seen in the given image of the field. */
static inline Vec2 world_offset(const Discs *world, Vec2 from, Vec2 to, uint32_t image)
{
    return vec_add(vec_sub(to, from), world->grid.image_shift[image]);
}

static inline bool discs_touch(Vec2 offset, double reach)
{
    return vec_dot(offset, offset) < (reach + TOUCHING_GAP) * (reach + TOUCHING_GAP);
}

/* Sizes the storage for `capacity` discs, which must be no fewer than there are. */
void world_reserve(Discs *world, size_t capacity);

/* Adds a disc to reserved storage, but not yet to the grid or the queue. */
void world_append(Discs *world, Disc disc);

/* Sorts the discs into a new grid, with space for some that are about to be added. */
void world_lay_grid(Discs *world, const Disc *coming, size_t coming_count);

/* Derives everything else anew from the discs and the rules. The forecasts, which are most of the
 * work, are left to discs_advance and its budget. */
void world_restart(Discs *world);

#endif
