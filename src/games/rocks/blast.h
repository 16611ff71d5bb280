/* Explosions. */
#ifndef CAROM_GAMES_ROCKS_BLAST_H
#define CAROM_GAMES_ROCKS_BLAST_H

#include "state.h"

typedef enum {
    BLAST_LARGE_ROCK,
    BLAST_MEDIUM_ROCK,
    BLAST_SMALL_ROCK,
    BLAST_SAUCER,
    BLAST_SHIP,
    BLAST_WARP, /* a ship vanishes or appears */
} Blast;

/* For a rock or a saucer; `velocity` is that of what blew up. */
void blast_add(Rocks *game, Blast blast, Vec2 position, Vec2 velocity);

/* In the colour of its seat. `ship` is one of the game's. */
void blast_add_at_ship(Rocks *game, Blast blast, const Ship *ship);

#endif
