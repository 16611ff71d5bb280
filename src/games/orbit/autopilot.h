/* The computer's runners, which have the same four keys as a person. */
#ifndef CAROM_GAMES_ORBIT_AUTOPILOT_H
#define CAROM_GAMES_ORBIT_AUTOPILOT_H

#include "chase.h"

/* The key that does this seat most good now. */
Action autopilot_key(const Chase *chase, Seat seat);

/* Steers every seat that no person has, for the coming tick. It keeps no state, so a seat can
 * change hands at any moment. */
void autopilot_steer(Chase *chase);

#endif
