/* Many hard discs in a box, moved from one exact time of impact to the next.
 *
 * Where ideal discs would need endless impacts, these give way. A disc at rest on the floor hops by
 * under a millionth of its radius. One that is jammed, as in a row wedged from wall to wall, is
 * turned aside at the same energy; if it stays jammed it shrinks, by 0.12% at most. */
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
    double gravity; /* downward, in units a second squared; 0 for none */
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

/* Runs on to the time `until`, or stops short and returns false after `max_events`.
 * How a span of time is split between calls never changes the motion. */
bool discs_advance(Discs *world, double until, size_t max_events);

double discs_time(const Discs *world);
size_t discs_count(const Discs *world);

/* A disc as it is now. Its centre is within the field, also when it is astride an edge. */
Disc discs_get(const Discs *world, size_t index);

/* Kinetic plus potential. */
double discs_energy(const Discs *world);

/* Impacts so far. */
uint64_t discs_pair_impacts(const Discs *world);
uint64_t discs_wall_impacts(const Discs *world);

#endif
