/* Two cannons on hills, taking turns. */
#include "launcher.h"

/* A shell moves less than a metre, the grain of the hills, in this time. */
static const double contact_step = 1.0 / 160;

static void stand_on_ground(Launcher *game, Cannon *cannon)
{
    cannon->place.y = hills_height(&game->hills, cannon->place.x) + CANNON_RADIUS / 2.0;
}

void duel_start_round(Launcher *game)
{
    hills_raise(&game->hills, &game->random);
    game->wind = launcher_random_wind(game);
    for (int seat = 0; seat < SIDES; seat++) {
        const int inset = random_int(&game->random, 50, 130);
        const int x = seat == 0 ? inset : FIELD_WIDTH - inset;
        hills_level(&game->hills, x);
        game->cannons[seat].place.x = x;
        stand_on_ground(game, &game->cannons[seat]);
    }
    for (int seat = 0; seat < SIDES; seat++) {
        Cannon *cannon = &game->cannons[seat];
        const Vec2 gap = vec_sub(game->cannons[!seat].place, cannon->place);
        gunner_size_up(&cannon->gunner, (Vec2){fabs(gap.x), gap.y}, game->gravity,
                       game->wind * cannon->facing, &game->random);
    }
    game->turn = game->victim == NOBODY ? 0 : game->victim;
    game->victim = NOBODY;
    game->past_count = 0;
    game->round++;
}

Landing duel_landing(const Launcher *game, const Flight *flight)
{
    const Landing farthest = flight_landing(flight, FIELD_WIDTH);
    for (int step = 1; step * contact_step < farthest.time; step++) {
        const Vec2 place = flight_position(flight, step * contact_step);
        if (place.y <= hills_height(&game->hills, place.x) ||
            vec_distance(place, game->cannons[!game->turn].place) <= CANNON_RADIUS) {
            return (Landing){step * contact_step, place};
        }
    }
    return farthest;
}

void duel_explode(Launcher *game)
{
    const Vec2 blast = game->shot.landing.place;
    Cannon *shooter = &game->cannons[game->turn];
    const double mark = game->cannons[!game->turn].place.x;

    /* A shell that leaves by a side is judged by where it would have come down. */
    const bool burst = blast.x > 0 && blast.x < FIELD_WIDTH;
    const double beyond = burst ? 0 : copysign(blast.y / 2, blast.x - FIELD_WIDTH / 2.0);
    game->shot.miss = (blast.x + beyond - mark) * shooter->facing;
    if (shooter->computer) {
        gunner_observe(&shooter->gunner, fabs(mark - shooter->place.x), game->shot.miss,
                       &game->random);
    }
    if (!burst) {
        return;
    }
    hills_dig(&game->hills, blast, BLAST_RADIUS);
    for (int seat = 0; seat < SIDES; seat++) {
        if (vec_distance(blast, game->cannons[seat].place) <= BLAST_RADIUS) {
            game->victim = seat;
            game->cannons[!seat].wins++;
        }
        stand_on_ground(game, &game->cannons[seat]);
    }
}
