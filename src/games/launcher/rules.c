#include "rules.h"

#include "duel.h"
#include "salvo.h"
#include "targets.h"

#include <string.h>

bool rules_has_turn(const Launcher *game, Seat seat)
{
    return seat == game->turn && has_seat(game->people, seat);
}

/* People at one keyboard share its keys, which therefore work only in turn. */
static bool aims_at_any_time(const Launcher *game, Seat seat)
{
    return game->mode == MODE_DUEL && game->phase != PHASE_OVER &&
           has_seat(game->people & game->duel.standing, seat) &&
           (game->purpose == PURPOSE_SHARED || seat_count(game->people) == 1);
}

bool rules_may_aim(const Launcher *game, Seat seat)
{
    return (game->phase == PHASE_AIMING && rules_has_turn(game, seat)) ||
           aims_at_any_time(game, seat);
}

Seat rules_seat_shown(const Launcher *game, Seat viewer)
{
    return aims_at_any_time(game, viewer) ? viewer : game->turn;
}

static bool person_is_aiming(const Launcher *game)
{
    return game->phase == PHASE_AIMING && has_seat(game->people, game->turn);
}

bool rules_turn_is_timed(const Launcher *game)
{
    return game->purpose == PURPOSE_SHARED && person_is_aiming(game);
}

bool rules_need_ticks(const Launcher *game)
{
    bool editing = false;
    for (Seat seat = 0; seat < game->seats; seat++) {
        editing = editing || aim_editor_needs_ticks(&game->editors[seat]);
    }
    return game->phase != PHASE_OVER &&
           (editing || rules_turn_is_timed(game) || !person_is_aiming(game));
}

Vec2 rules_shot_place(const Launcher *game)
{
    return flight_position(&game->shot.flight,
                           fmin(game->flight_ticks * TICK, game->shot.landing.time));
}

static void enter_phase(Launcher *game, LauncherPhase phase)
{
    game->phase = phase;
    game->phase_ticks = 0;
}

static void fire(Launcher *game, bool by_gunner)
{
    const Cannon *cannon = &game->cannons[game->turn];
    const Flight flight = cannon_flight(cannon, cannon->aim, game->forces);
    game->shot = (Shot){
        .flight = flight,
        .landing = game->mode == MODE_DUEL ? salvo_landing(game, &flight)
                                           : flight_landing(&flight, FIELD_WIDTH),
        .by_gunner = by_gunner,
    };
    game->flight_ticks = 0;
    game->editors[game->turn] = (AimEditor){0};
    if (game->mode == MODE_DUEL) {
        salvo_launch(game);
    }
    enter_phase(game, PHASE_FLYING);
}

static void land(Launcher *game)
{
    game->flight_ticks = game->shot.landing.time * TICKS_PER_SECOND;
    game->sounds++;
    if (game->mode == MODE_TARGETS) {
        targets_score_shot(game);
    } else {
        duel_end_shot(game);
    }
    memmove(game->past + 1, game->past, (SHOTS_KEPT - 1) * sizeof *game->past);
    game->past[0] = game->shot;
    game->past_count = min_int(game->past_count + 1, SHOTS_KEPT);
    enter_phase(game, PHASE_LANDED);
}

/* Sets up whatever comes next, or returns false if the game has ended. */
static bool next_turn(Launcher *game)
{
    return game->mode == MODE_DUEL ? duel_next_turn(game) : targets_next_turn(game);
}

/* How long a landing stays on show: longer if there is a verdict to read. */
static int landing_ticks(const Launcher *game)
{
    const bool has_verdict = game->mode == MODE_DUEL &&
                             (game->duel.salvo.destroyed || game->duel.round_winner != NO_SEAT);
    return has_verdict ? 2 * BLAST_TICKS : BLAST_TICKS;
}

/* Returns whether the shot is still on its way. */
static bool advance_shot(Launcher *game)
{
    return game->mode == MODE_DUEL ? salvo_advance(game)
                                   : game->flight_ticks * TICK < game->shot.landing.time;
}

/* Ends each phase whose time is up. A turn's clock runs whoever has the seat, so that handing the
 * seat back and forth cannot prolong it. */
static void advance_phase(Launcher *game)
{
    if (game->phase == PHASE_AIMING && game->purpose == PURPOSE_SHARED &&
        game->phase_ticks >= SHARED_TURN_TICKS) {
        fire(game, false);
    }
    if (game->phase == PHASE_FLYING && !advance_shot(game)) {
        land(game);
    }
    if (game->phase == PHASE_LANDED && game->phase_ticks >= landing_ticks(game)) {
        enter_phase(game, next_turn(game) ? PHASE_AIMING : PHASE_OVER);
    }
}

static void work_cannon(Launcher *game, Seat seat, Action action)
{
    Cannon *cannon = &game->cannons[seat];
    if (action == ACTION_WEAPON) {
        arsenal_choose_next(&cannon->arsenal);
    } else if (action != ACTION_FIRE) {
        /* The computer taps as fast as a held key repeats, and must not speed up like one. */
        AimEditor fresh = {0};
        const AimLimits limits = {{MIN_ANGLE, MIN_SPEED}, {cannon->max_angle, MAX_SPEED}};
        aim_editor_act(has_seat(game->people, seat) ? &game->editors[seat] : &fresh, &cannon->aim,
                       limits, action);
    } else if (game->phase == PHASE_AIMING && seat == game->turn) {
        fire(game, !has_seat(game->people, seat));
    }
}

void rules_start(Launcher *game)
{
    if (game->mode == MODE_DUEL) {
        duel_start(game);
    } else {
        next_turn(game);
    }
    if (game->purpose == PURPOSE_TRACE) {
        fire(game, false);
        advance_phase(game);
    }
}

void rules_act(Launcher *game, Seat seat, Action action)
{
    const bool has_turn = rules_has_turn(game, seat);
    if (game->phase == PHASE_OVER) {
        return;
    }
    if (action == ACTION_FAST && (has_turn || game->purpose != PURPOSE_SHARED)) {
        game->fast = !game->fast;
    } else if (rules_may_aim(game, seat)) {
        work_cannon(game, seat, action);
        advance_phase(game);
    }
}

void rules_tick(Launcher *game)
{
    /* An untimed turn, like the end, can last for ever, and its count would overflow. */
    game->phase_ticks = min_int(game->phase_ticks + 1, SHARED_TURN_TICKS);
    for (Seat seat = 0; seat < game->seats; seat++) {
        aim_editor_tick(&game->editors[seat]);
    }
    if (game->phase == PHASE_FLYING || game->phase == PHASE_LANDED) {
        game->duel.clock += TICK;
    }
    if (game->phase == PHASE_FLYING) {
        game->flight_ticks += game->fast ? FAST_PACE : 1;
    } else if (game->phase == PHASE_AIMING && !person_is_aiming(game)) {
        work_cannon(game, game->turn,
                    gunner_press(&game->gunners[game->turn], &game->cannons[game->turn]));
    }
    advance_phase(game);
}
