/* What an impact, happening now, does to the discs in it. */
#ifndef CAROM_PHYSICS_DISCS_IMPACT_H
#define CAROM_PHYSICS_DISCS_IMPACT_H

#include "axis.h"
#include "carom/physics/discs.h"
#include "grid.h"

#include <stdint.h>

void impact_pair(Discs *world, uint32_t index, Neighbour partner);
void impact_wall(Discs *world, uint32_t index, Heading wall);

#endif
