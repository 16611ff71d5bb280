#include "saucer.h"

#include "blast.h"
#include "outline.h"
#include "shot.h"
#include "space.h"

enum {
    RELOAD_TICKS = TICKS_PER_SECOND * 2 / 3,
    HOLD_FIRE_TICKS = TICKS_PER_SECOND, /* so that it is seen before it shoots */
    SWERVE_TICKS = TICKS_PER_SECOND * 3 / 2,
};

/* The share of small ones grows with the best score, until they all are. */
enum { ONLY_SMALL_FROM_POINTS = 30000 };

static const struct {
    double speed; /* across the field, in units a second */
    int points;
} kinds[] = {[SAUCER_LARGE] = {100, 200}, [SAUCER_SMALL] = {140, 1000}};

/* The wait for a saucer shrinks by this share of the first each wave, down to a limit. */
static const double haste_a_wave = 0.08;
static const double least_wait = 0.4;

/* Its vertical speed in a swerve, as a share of its speed across. */
static const double swerve_slope = 0.6;

void saucer_dismiss(Rocks *game)
{
    const double share = fmax(1 - haste_a_wave * (game->wave - 1), least_wait);
    const double seconds = game->level->saucer_seconds * share;
    game->saucer.kind = SAUCER_NONE;
    game->saucer.due_at =
        game->ticks + seconds_to_ticks(seconds * random_between(&game->random, 0.8, 1.2));
}

int saucer_break(Rocks *game)
{
    const int points = kinds[game->saucer.kind].points;
    blast_add(game, BLAST_SAUCER, game->saucer.position, game->saucer.velocity);
    saucer_dismiss(game);
    return points;
}

static void arrive(Rocks *game)
{
    Saucer *saucer = &game->saucer;
    int best = 0;
    for (Seat seat = 0; seat < game->seats; seat++) {
        best = max_int(best, game->ships[seat].points);
    }
    const bool small = random_chance(&game->random, (double)best / ONLY_SMALL_FROM_POINTS);
    saucer->kind = small ? SAUCER_SMALL : SAUCER_LARGE;
    saucer->position = space_away_from_ships(game, (Vec2){0, FIELD_HEIGHT});
    const double direction = random_chance(&game->random, 0.5) ? 1 : -1;
    saucer->velocity = (Vec2){direction * kinds[saucer->kind].speed, 0};
    saucer->ticks_flown = 0;
    game->sounds++;
}

/* The small one aims at the nearest ship; otherwise the shot goes anywhere. */
static double aim(Rocks *game)
{
    const Saucer *saucer = &game->saucer;
    double bearing = random_between(&game->random, 0, 2 * PI);
    double nearest = INFINITY;
    for (const Ship *ship = game->ships; ship < game->ships + game->seats; ship++) {
        const Vec2 way = space_between(saucer->position, ship->position);
        if (saucer->kind == SAUCER_SMALL && ship->phase == SHIP_FLYING &&
            vec_length(way) < nearest) {
            nearest = vec_length(way);
            bearing = atan2(way.y, way.x);
        }
    }
    return bearing + radians(random_error(&game->random, game->level->saucer_aim_error));
}

static void fly(Rocks *game)
{
    Saucer *saucer = &game->saucer;
    const double speed = kinds[saucer->kind].speed;
    saucer->position = space_advance(saucer->position, saucer->velocity, TICK);
    saucer->ticks_flown++;
    if (saucer->ticks_flown * TICK * speed >= FIELD_WIDTH) {
        saucer_dismiss(game);
        return;
    }
    if (saucer->ticks_flown % SWERVE_TICKS == 0) {
        saucer->velocity.y = random_int(&game->random, -1, 1) * swerve_slope * speed;
    }
    const int armed_ticks = saucer->ticks_flown - HOLD_FIRE_TICKS;
    if (armed_ticks >= 0 && armed_ticks % RELOAD_TICKS == 0) {
        const Vec2 way = vec_polar(1, aim(game));
        shot_fire(game, saucer->shots, SHOTS_PER_SAUCER,
                  space_advance(saucer->position, way, saucer_radius(saucer->kind)),
                  vec_scale(way, game->level->saucer_shot_speed));
    }
}

void saucer_tick(Rocks *game)
{
    shot_tick_all(game->saucer.shots, SHOTS_PER_SAUCER);
    if (game->saucer.kind != SAUCER_NONE) {
        fly(game);
    } else if (game->ticks >= game->saucer.due_at && game->rock_count > 0) {
        arrive(game);
    }
}
