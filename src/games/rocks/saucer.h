/* The saucer, which crosses the field once, firing. */
#ifndef CAROM_GAMES_ROCKS_SAUCER_H
#define CAROM_GAMES_ROCKS_SAUCER_H

#include "state.h"

/* Takes it off the field, if it is there, and sets when the next one comes. */
void saucer_dismiss(Rocks *game);

/* Returns its points. */
int saucer_break(Rocks *game);

void saucer_tick(Rocks *game);

#endif
