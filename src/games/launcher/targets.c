#include "targets.h"

enum { MOST_POINTS = 100, NEAREST = 80, FARTHEST = FIELD_WIDTH - 30, TRIES = 2000 };

static const double bullseye = 4;    /* metres */
static const double worthless = 120; /* metres */

/* A flag stands where some aim on the keys' own steps lands, so it can always be hit. */
bool targets_next_turn(Launcher *game)
{
    if (game->targets.shots_taken == TARGET_SHOTS) {
        return false;
    }
    const Cannon *cannon = &game->cannons[0];
    Vec2 flag = {0, 0};
    for (int i = 0; i < TRIES && (flag.x < NEAREST || flag.x > FARTHEST); i++) {
        Aim aim = {fmod(cannon->aim.angle, 1), fmod(cannon->aim.speed, 1)};
        aim.angle += random_int(&game->random, 20, 80);
        aim.speed += random_int(&game->random, MIN_SPEED, MAX_SPEED - 1);
        forces_change_wind(&game->forces, &game->random);
        const Flight flight = cannon_flight(cannon, aim, game->forces);
        flag.x = flight_landing(&flight, FIELD_WIDTH).place.x;
    }
    game->targets.flag = flag.x;
    gunner_size_up(&game->gunners[0], cannon, flag, game->forces, &game->random);
    return true;
}

void targets_score_shot(Launcher *game)
{
    Shot *shot = &game->shot;
    const double distance = vec_distance(shot->landing.place, (Vec2){game->targets.flag, 0});
    const double closeness = clamp((worthless - distance) / (worthless - bullseye), 0, 1);
    shot->miss = copysign(distance, shot->landing.place.x - game->targets.flag);
    shot->points = round_to_int(MOST_POINTS * closeness * closeness);
    game->targets.score += shot->points;
    game->targets.shots_taken++;
}
