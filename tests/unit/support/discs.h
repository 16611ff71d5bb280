/* Scenes and checks for the tests of the disc solver. */
#ifndef CAROM_TESTS_DISCS_H
#define CAROM_TESTS_DISCS_H

#include "carom/base/maths.h"
#include "carom/base/random.h"
#include "carom/physics/discs.h"

#include <stddef.h>

/* Running out of events stands in for a hang, so that no test needs a clock. */
enum { EVENT_LIMIT = 20000000, MOST_DISCS = 256 };

static const Vec2 field = {500, 400};
static const double slack = 1e-7;

static const DiscRules bouncing = {.edges = EDGES_BOUNCE, .restitution = 1};
static const DiscRules wrapping = {.edges = EDGES_WRAP, .restitution = 1};
static const DiscRules falling = {.gravity = 300, .restitution = 1};

static const DiscRules every_rule[] = {
    {EDGES_BOUNCE, COLLISIONS_ELASTIC, 0, 1},    {EDGES_WRAP, COLLISIONS_ELASTIC, 0, 1},
    {EDGES_BOUNCE, COLLISIONS_REVERSE, 0, 1},    {EDGES_WRAP, COLLISIONS_REVERSE, 0, 1},
    {EDGES_BOUNCE, COLLISIONS_ELASTIC, 300, 1},  {EDGES_WRAP, COLLISIONS_ELASTIC, 2000, 1},
    {EDGES_BOUNCE, COLLISIONS_REVERSE, 2000, 1}, {EDGES_WRAP, COLLISIONS_REVERSE, 300, 1},
};

DiscRules with_restitution(DiscRules rules, double restitution);
void run_for(Discs *world, double seconds);
Disc random_disc(Random *random, double least_radius, double most_radius);
Discs *crowd(DiscRules rules, size_t count, Random *random);

/* Touching discs of equal mass, at rest but for the first. */
Discs *chain(DiscRules rules, Disc first, Vec2 direction, size_t count);

Vec2 momentum(const Discs *world);
double distance_across_edges(Vec2 a, Vec2 b);
void assert_apart(const Discs *world);
void assert_walled_in(const Discs *world, DiscRules rules);
void assert_motion(const Discs *world, size_t index, Vec2 position, Vec2 velocity);

/* Checks the geometry all along, and returns the relative change in energy. */
double watch(Discs *world, DiscRules rules, double seconds);

#endif
