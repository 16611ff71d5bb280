#include "blast.h"

/* The share of a body's velocity that its debris keeps. */
static const double debris_drift = 0.4;

void blast_add(Rocks *game, Blast blast, Vec2 position, Vec2 velocity)
{
    const Burst bursts[] = {
        [BLAST_LARGE_ROCK] = {.lifetime = 0.7, .speed = 170, .count = 14, .colour = COLOUR_ACCENT},
        [BLAST_MEDIUM_ROCK] = {.lifetime = 0.55,
                               .speed = 150,
                               .count = 10,
                               .colour = COLOUR_ACCENT},
        [BLAST_SMALL_ROCK] = {.lifetime = 0.4, .speed = 130, .count = 7, .colour = COLOUR_ACCENT},
        [BLAST_SAUCER] = {.lifetime = 0.9, .speed = 220, .count = 24, .colour = COLOUR_ALERT},
        [BLAST_SHIP] = {.lifetime = 1.3, .speed = 200, .count = 36, .colour = COLOUR_COOL},
        [BLAST_WARP] = {.lifetime = 0.3, .speed = 260, .count = 10, .colour = COLOUR_COOL},
    };
    Burst burst = bursts[blast];
    burst.born = game->ticks * TICK;
    burst.origin = position;
    burst.drift = vec_scale(velocity, debris_drift);
    particles_add(&game->particles, burst);
    game->sounds += blast != BLAST_WARP;
}
