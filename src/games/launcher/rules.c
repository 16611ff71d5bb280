/* Aiming, firing and the order of play, for all three modes. */
#include "launcher.h"

#include <string.h>

enum { FAST_PACE = 4 };

double launcher_random_wind(Launcher *game)
{
    return game->gravity * random_between(&game->random, -STRONGEST_WIND, STRONGEST_WIND);
}

Flight launcher_flight(const Launcher *game, const Cannon *cannon, Aim aim)
{
    /* Two sines, so that 0 and 90 degrees are both exact. */
    const Vec2 heading = {cannon->facing * sin(radians(90 - aim.angle)), sin(radians(aim.angle))};
    return (Flight){
        .start = cannon->place,
        .velocity = vec_scale(heading, aim.speed),
        .acceleration = {game->wind, -game->gravity},
    };
}

static void fire(Launcher *game)
{
    const Cannon *cannon = &game->cannons[game->turn];
    const Flight flight = launcher_flight(game, cannon, cannon->aim);
    game->shot = (Shot){
        .flight = flight,
        .landing = game->mode == MODE_DUEL ? duel_landing(game, &flight)
                                           : flight_landing(&flight, FIELD_WIDTH),
    };
    game->flight_ticks = 0;
}

static void land(Launcher *game)
{
    game->flight_ticks = game->shot.landing.time * TICKS_PER_SECOND;
    game->landed_ticks = 0;
    game->sounds++;
    if (game->mode == MODE_TARGETS) {
        targets_score_shot(game);
    } else if (game->mode == MODE_DUEL) {
        duel_explode(game);
    }
    memmove(game->past + 1, game->past, (SHOTS_KEPT - 1) * sizeof *game->past);
    game->past[0] = game->shot;
    game->past_count = min_int(game->past_count + 1, SHOTS_KEPT);
}

/* Sets up whatever comes next, or returns false if the game has ended. */
static bool prepare_turn(Launcher *game)
{
    if (game->mode == MODE_DUEL) {
        if (game->victim == NOBODY) {
            game->turn = !game->turn;
        } else if (game->cannons[!game->victim].wins < ROUNDS_TO_WIN) {
            duel_start_round(game);
        } else {
            return false;
        }
    } else if (game->mode == MODE_TARGETS) {
        if (game->shots_taken == TARGET_SHOTS) {
            return false;
        }
        targets_set_next(game);
    } else if (game->cannons[0].computer) {
        const Vec2 anywhere = {random_between(&game->random, 200, FIELD_WIDTH), 0};
        gunner_size_up(&game->cannons[0].gunner, anywhere, game->gravity, 0, &game->random);
    }
    return true;
}

/* Every change of phase is made here. */
static void move_on(Launcher *game, bool firing)
{
    if (game->phase == PHASE_AIMING && firing) {
        fire(game);
        game->phase = PHASE_FLYING;
    }
    if (game->phase == PHASE_FLYING && game->flight_ticks * TICK >= game->shot.landing.time) {
        land(game);
        game->phase = PHASE_LANDED;
    }
    const int watching = game->victim == NOBODY ? BLAST_TICKS : 2 * BLAST_TICKS;
    if (game->phase == PHASE_LANDED &&
        (game->mode == MODE_PRACTICE || game->landed_ticks >= watching)) {
        game->phase = prepare_turn(game) ? PHASE_AIMING : PHASE_OVER;
    }
}

void launcher_start(Launcher *game)
{
    game->victim = NOBODY;
    if (game->mode == MODE_DUEL) {
        duel_start_round(game);
    } else {
        prepare_turn(game);
    }
    move_on(game, game->purpose == PURPOSE_TRACE);
}

void launcher_apply(Launcher *game, Action action)
{
    if (game->phase != PHASE_AIMING) {
        return;
    }
    Aim *aim = &game->cannons[game->turn].aim;
    const int turn = (action == ACTION_UP) - (action == ACTION_DOWN);
    const int push = (action == ACTION_RIGHT) - (action == ACTION_LEFT);
    aim->angle = clamp(aim->angle + turn, MIN_ANGLE, MAX_ANGLE);
    aim->speed = clamp(aim->speed + push, MIN_SPEED, MAX_SPEED);
    move_on(game, action == ACTION_FIRE);
}

void launcher_tick(Launcher *game)
{
    Cannon *cannon = &game->cannons[game->turn];
    if (game->phase == PHASE_AIMING && cannon->computer) {
        launcher_apply(game, gunner_press(&cannon->gunner, cannon->aim));
    } else if (game->phase == PHASE_FLYING) {
        game->flight_ticks += game->fast ? FAST_PACE : 1;
    } else if (game->phase == PHASE_LANDED) {
        game->landed_ticks++;
    }
    move_on(game, false);
}
