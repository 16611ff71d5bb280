/* What hits what. Ships neither touch nor shoot each other. */
#ifndef CAROM_GAMES_ROCKS_IMPACTS_H
#define CAROM_GAMES_ROCKS_IMPACTS_H

#include "state.h"

/* Sweeps every body through the coming tick, and breaks those that would touch. */
void impacts_resolve(Rocks *game);

#endif
