/* Many hard discs in a box, moved from one exact time of impact to the next.
 *
 * Where ideal discs would need endless impacts, these give way. "Where the balls are not ideal", in
 * the man page, says when and by how much. */
#ifndef CAROM_PHYSICS_DISCS_H
#define CAROM_PHYSICS_DISCS_H

#include "carom/base/maths.h"
#include "carom/base/random.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    Vec2 position, velocity;
    double radius, mass;
} Disc;

typedef enum { EDGES_BOUNCE, EDGES_WRAP } Edges;
typedef enum { COLLISIONS_ELASTIC, COLLISIONS_REVERSE } Collisions;

typedef struct {
    Edges edges; /* under gravity only the sides wrap */
    Collisions collisions;
    double gravity;     /* downward, in units a second squared; 0 for none */
    double restitution; /* of discs and walls alike: from 0 to 1, which is elastic */
} DiscRules;

typedef struct Discs Discs;

/* The field runs from the origin, bottom left, to `field`. The discs may touch but not overlap.
 * Each has a positive mass and radius, is no wider than the field, and has its centre within it. */
Discs *discs_create(Vec2 field, DiscRules rules, const Disc *discs, size_t count);
void discs_destroy(Discs *world);

/* Adds discs at random free places, in bounded time, and returns how many found one.
 * The positions given are ignored. Those that are placed keep their order. */
size_t discs_scatter(Discs *world, const Disc *discs, size_t count, Random *random);

/* Keeps the first `count` discs. */
void discs_truncate(Discs *world, size_t count);

/* A disc astride an edge when wrapping ends finishes its crossing, whichever way and whenever it
 * moves. Under gravity, one whose centre passes between floor and ceiling changes its energy. */
void discs_set_rules(Discs *world, DiscRules rules);

void discs_scale_speeds(Discs *world, double factor);

/* Sends the right wall towards x = `width` at a positive speed, as a piston of infinite mass. It
 * stops there, at the field's edge, or where the discs would jam. Sides that wrap, or that a disc
 * is still astride, have no wall to move, and wrapping puts it back at the field's edge. */
void discs_move_wall(Discs *world, double width, double speed);

/* Where the right wall is now. */
double discs_width(const Discs *world);

/* Whether nothing will move until something is changed. */
bool discs_at_rest(const Discs *world);

/* Runs on to the time `until`, or stops short and returns false after `max_events`.
 * How a span of time is split between calls never changes the motion. */
bool discs_advance(Discs *world, double until, size_t max_events);

double discs_time(const Discs *world);
size_t discs_count(const Discs *world);

/* A disc as it is now. Its centre is within the field, also when it is astride an edge. */
Disc discs_get(const Discs *world, size_t index);

/* Kinetic plus potential. A pile at rest keeps the energy of its trembling, as heat. */
double discs_energy(const Discs *world);

/* Impacts so far. */
uint64_t discs_pair_impacts(const Discs *world);
uint64_t discs_wall_impacts(const Discs *world);

/* The normal momentum given to the walls so far. Its rate, over the perimeter of the box that the
 * centres can reach, is the pressure in that box. */
double discs_wall_impulse(const Discs *world);

#endif
