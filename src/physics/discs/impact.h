/* What an impact, happening now, does to the discs in it. */
#ifndef CAROM_PHYSICS_DISCS_IMPACT_H
#define CAROM_PHYSICS_DISCS_IMPACT_H

#include "axis.h"
#include "carom/physics/discs.h"
#include "grid.h"

#include <stdbool.h>
#include <stdint.h>

/* Works out, from the masses, how many impacts at once can still be ideal physics. */
void impact_set_allowances(Discs *world);

/* Whether a disc that closes on something this fast is neither trembling nor near a jam. */
bool impact_is_plain(const Discs *world, uint32_t index, double closing);

/* Counts a disc's part in a cluster's impact, and returns the restitution that it is to have. */
double impact_join(Discs *world, uint32_t index);

/* The discs must have been brought up to the present. Returns whether the impact was plain. */
bool impact_pair(Discs *world, uint32_t index, Neighbour partner);
void impact_wall(Discs *world, uint32_t index, Heading wall);

#endif
