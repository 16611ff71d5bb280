/* Puts the world to sleep once its discs only tremble, which would cost impacts for ever. */
#ifndef CAROM_PHYSICS_DISCS_REST_H
#define CAROM_PHYSICS_DISCS_REST_H

#include "carom/physics/discs.h"

/* Starts watching anew, after a change. */
void rest_restart(Discs *world);

/* Due at `rest.next_look`. */
void rest_look(Discs *world);

/* Must come before any change to the world. The discs go on as they were when they fell asleep. */
void rest_wake(Discs *world);

#endif
