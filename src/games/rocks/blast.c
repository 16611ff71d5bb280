#include "blast.h"

#include "../sides.h"
#include "draw_field.h"

/* The share of a body's velocity that its debris keeps. */
static const double debris_drift = 0.4;

static Burst burst_of(Blast blast)
{
    const Burst bursts[] = {
        [BLAST_LARGE_ROCK] = {.lifetime = 0.7, .speed = 170, .count = 14, .colour = COLOUR_ACCENT},
        [BLAST_MEDIUM_ROCK] = {.lifetime = 0.55,
                               .speed = 150,
                               .count = 10,
                               .colour = COLOUR_ACCENT},
        [BLAST_SMALL_ROCK] = {.lifetime = 0.4, .speed = 130, .count = 7, .colour = COLOUR_ACCENT},
        [BLAST_SAUCER] = {.lifetime = 0.9, .speed = 220, .count = 24, .colour = SAUCER_COLOUR},
        [BLAST_SHIP] = {.lifetime = 1.3, .speed = 200, .count = 36},
        [BLAST_WARP] = {.lifetime = 0.3, .speed = 260, .count = 10},
    };
    return bursts[blast];
}

static void set_off(Rocks *game, Burst burst, Vec2 position, Vec2 velocity)
{
    burst.born = game->ticks * TICK;
    burst.origin = position;
    burst.drift = vec_scale(velocity, debris_drift);
    particles_add(&game->particles, burst);
}

void blast_add(Rocks *game, Blast blast, Vec2 position, Vec2 velocity)
{
    set_off(game, burst_of(blast), position, velocity);
    game->sounds++;
}

void blast_add_at_ship(Rocks *game, Blast blast, const Ship *ship)
{
    Burst burst = burst_of(blast);
    burst.colour = side_colour((Seat)(ship - game->ships));
    set_off(game, burst, ship->position, ship->velocity);
    game->sounds += blast != BLAST_WARP;
}
