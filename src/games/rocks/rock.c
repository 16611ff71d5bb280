#include "rock.h"

#include "blast.h"
#include "space.h"

enum { FIRST_WAVE_ROCKS = 4, MORE_ROCKS_A_WAVE = 2, MOST_WAVE_ROCKS = 11 };

/* The smallest is three columns wide at 80x24. Speeds are in units, or radians, a second. */
static const struct {
    double radius, least_speed, most_speed, most_spin;
    int points;
    Blast blast;
} sizes[] = {
    [ROCK_LARGE] = {58, 25, 50, 0.5, 20, BLAST_LARGE_ROCK},
    [ROCK_MEDIUM] = {35, 35, 75, 0.9, 50, BLAST_MEDIUM_ROCK},
    [ROCK_SMALL] = {20, 45, 100, 1.5, 100, BLAST_SMALL_ROCK},
};

/* Each wave is faster than the last by this share of the first, up to a limit. */
static const double pace_a_wave = 0.06;
static const double most_pace = 1.8;

/* One corner has the full radius and one is a dent. Corners keep their order round the centre, so
 * edges never cross. */
static void carve(Rock *rock, Random *random)
{
    const int dent = random_int(random, 2, ROCK_CORNERS - 2);
    for (int i = 0; i < ROCK_CORNERS; i++) {
        const double angle = (i + random_between(random, -0.25, 0.25)) * 2 * PI / ROCK_CORNERS;
        const double depth = random_between(random, 0, 0.2) + (i == dent ? 0.3 : 0);
        rock->corners[i] = vec_polar(rock->radius * (i == 0 ? 1 : 1 - depth), angle);
    }
}

void rock_add(Rocks *game, RockSize size, Vec2 position, double course)
{
    if (game->rock_count == MAX_ROCKS) {
        return;
    }
    Random *random = &game->random;
    const double pace =
        game->level->rock_pace * fmin(1 + pace_a_wave * (game->wave - 1), most_pace);
    const double speed = random_between(random, sizes[size].least_speed, sizes[size].most_speed);
    Rock *rock = &game->rocks[game->rock_count++];
    *rock = (Rock){.number = game->rocks_made++,
                   .size = size,
                   .position = position,
                   .velocity = vec_polar(pace * speed, course),
                   .radius = sizes[size].radius};
    rock->angle = random_between(random, 0, 2 * PI);
    rock->spin = random_between(random, -1, 1) * sizes[size].most_spin;
    carve(rock, random);
}

int rock_break(Rocks *game, Rock *rock)
{
    const Rock broken = *rock;
    *rock = game->rocks[--game->rock_count];
    game->cleared_at = game->ticks;
    blast_add(game, sizes[broken.size].blast, broken.position, broken.velocity);
    if (broken.size != ROCK_SMALL) {
        /* The halves part to either side of its course. */
        const RockSize size = broken.size == ROCK_LARGE ? ROCK_MEDIUM : ROCK_SMALL;
        const double course = atan2(broken.velocity.y, broken.velocity.x);
        for (int side = -1; side <= 1; side += 2) {
            const double turn = side * radians(random_between(&game->random, 20, 80));
            rock_add(game, size, broken.position, course + turn);
        }
    }
    return sizes[broken.size].points;
}

void rock_begin_wave(Rocks *game)
{
    static const Vec2 edges[] = {{FIELD_WIDTH, 0}, {0, FIELD_HEIGHT}};
    const int count = min_int(FIRST_WAVE_ROCKS + MORE_ROCKS_A_WAVE * game->wave, MOST_WAVE_ROCKS);
    game->wave++;
    game->wave_began = game->ticks;
    for (int i = 0; i < count; i++) {
        /* A course along an edge would leave the rock cut in two for good. */
        const int quadrant = random_int(&game->random, 0, 3);
        const double course = radians(90 * quadrant + random_between(&game->random, 15, 75));
        rock_add(game, ROCK_LARGE, space_away_from_ships(game, edges[i % 2]), course);
    }
}

void rock_tick_all(Rocks *game)
{
    for (Rock *rock = game->rocks; rock < game->rocks + game->rock_count; rock++) {
        rock->position = space_advance(rock->position, rock->velocity, TICK);
        rock->angle += rock->spin * TICK;
    }
    if (game->rock_count == 0 && game->saucer.kind == SAUCER_NONE &&
        game->ticks - game->cleared_at >= WAVE_PAUSE_TICKS) {
        rock_begin_wave(game);
    }
}
