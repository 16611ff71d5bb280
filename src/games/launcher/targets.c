/* Ten shots, each at a new target in a new wind. */
#include "launcher.h"

enum { FULL_MARKS = 100, NEAREST = 80, FARTHEST = FIELD_WIDTH - 30, TRIES = 2000 };

static const double bullseye = 4;    /* metres */
static const double worthless = 120; /* metres */

/* A target stands where some aim on the keys' own steps lands, so it can always be hit. */
void targets_set_next(Launcher *game)
{
    Cannon *cannon = &game->cannons[0];
    game->target = 0;
    for (int i = 0; i < TRIES && (game->target < NEAREST || game->target > FARTHEST); i++) {
        Aim aim = {fmod(cannon->aim.angle, 1), fmod(cannon->aim.speed, 1)};
        aim.angle += random_int(&game->random, 20, 80);
        aim.speed += random_int(&game->random, MIN_SPEED, MAX_SPEED - 1);
        game->wind = launcher_random_wind(game);
        const Flight flight = launcher_flight(game, cannon, aim);
        game->target = flight_landing(&flight, FIELD_WIDTH).place.x;
    }
    const Vec2 mark = vec_sub((Vec2){game->target, 0}, cannon->place);
    gunner_size_up(&cannon->gunner, mark, game->gravity, game->wind, &game->random);
}

void targets_score_shot(Launcher *game)
{
    Shot *shot = &game->shot;
    const double distance = vec_distance(shot->landing.place, (Vec2){game->target, 0});
    const double closeness = clamp((worthless - distance) / (worthless - bullseye), 0, 1);
    shot->miss = copysign(distance, shot->landing.place.x - game->target);
    shot->points = round_to_int(FULL_MARKS * closeness * closeness);
    game->score += shot->points;
    game->shots_taken++;
}
