/* The right wall, which can move. */
#ifndef CAROM_PHYSICS_DISCS_PISTON_H
#define CAROM_PHYSICS_DISCS_PISTON_H

#include "carom/physics/discs.h"

#include <stdbool.h>

/* Stands the wall at x. The caller restarts the world. */
void piston_place(Discs *world, double x);

/* Has a wall that is closing in stop before the next event. Returns whether it was. */
bool piston_halt(Discs *world);

#endif
