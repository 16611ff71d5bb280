#include "ship.h"

#include "blast.h"
#include "outline.h"
#include "shot.h"
#include "space.h"

enum { POINTS_PER_EXTRA_SHIP = 10000 };
enum { THRUST = 300 };       /* units a second, each second */
enum { HOME_SPACING = 110 }; /* from the centre, where there are several ships */
enum { PLACES_TRIED = 40 };

enum {
    PRESS_RELOAD_TICKS = TICKS_PER_SECOND / 12,
    HELD_RELOAD_TICKS = SHOT_TICKS / SHOTS_PER_SHIP, /* an even stream */
    JUMP_TICKS = TICKS_PER_SECOND * 4 / 5,
    JUMP_REST_TICKS = TICKS_PER_SECOND / 2, /* so that a key's repeats do not jump again */
    WRECK_TICKS = TICKS_PER_SECOND * 3 / 2, /* outlasts the explosion */
    LONGEST_WAIT_TICKS = 3 * TICKS_PER_SECOND,
    LOOK_TICKS = TICKS_PER_SECOND / 10, /* between looks at whether home is safe */
};

/* The share of its speed that a coasting ship loses each second: half is left after 2.9 s. */
static const double friction = 0.239;

/* Hyperspace leaves a person time to find the ship. */
static const double landing_safe_seconds = 1;

static Vec2 home_of(const Rocks *game, Seat seat)
{
    const Vec2 centre = {FIELD_WIDTH / 2.0, FIELD_HEIGHT / 2.0};
    const double spacing = game->seats > 1 ? HOME_SPACING : 0;
    return vec_add(centre, vec_polar(spacing, PI - 2 * PI * seat / game->seats));
}

Ship ship_start(const Rocks *game, Seat seat)
{
    return (Ship){.position = home_of(game, seat),
                  .heading = PI / 2,
                  .lives = game->level->lives,
                  .phase_began = game->ticks - JUMP_REST_TICKS,
                  .fired_at = game->ticks - HELD_RELOAD_TICKS};
}

static void enter(const Rocks *game, Ship *ship, ShipPhase phase)
{
    ship->phase = phase;
    ship->phase_began = game->ticks;
    ship->velocity = (Vec2){0};
    ship->thrusting = false;
    ship->triggered = false;
    ship->shield_ticks = 0;
}

static void fire(Rocks *game, Ship *ship)
{
    const Vec2 ahead = vec_polar(1, ship->heading);
    if (shot_fire(game, ship->shots, SHOTS_PER_SHIP,
                  space_advance(ship->position, ahead, SHIP_RADIUS),
                  vec_advance(ship->velocity, ahead, SHIP_SHOT_SPEED))) {
        ship->fired_at = game->ticks;
    }
    ship->triggered = false;
}

void ship_steer(Rocks *game, Ship *ship, Control control)
{
    if (ship->phase != SHIP_FLYING) {
        return;
    }
    const double turn = clamp(control.stick.x, -1, 1) * radians(SHIP_TURN_RATE) * TICK;
    ship->heading = wrapped_once(ship->heading - turn, 0, 2 * PI);
    ship->thrusting = control.stick.y > 0;
    if (ship->thrusting) {
        const double push = THRUST * fmin(control.stick.y, 1) * TICK;
        const Vec2 pushed = vec_add(ship->velocity, vec_polar(push, ship->heading));
        ship->velocity = vec_with_length(pushed, fmin(vec_length(pushed), SHIP_TOP_SPEED));
    } else {
        ship->velocity = vec_scale(ship->velocity, 1 - friction * TICK);
    }
    const int reload = ship->triggered ? PRESS_RELOAD_TICKS : HELD_RELOAD_TICKS;
    if ((ship->triggered || control.button) && game->ticks - ship->fired_at >= reload) {
        fire(game, ship);
    }
}

/* The first place that is safe for that long, or else the safest that was tried. */
static Vec2 safe_place(Rocks *game, double seconds)
{
    const Vec2 margin = {2 * SHIP_RADIUS, 2 * SHIP_RADIUS};
    const Vec2 extent = vec_advance((Vec2){FIELD_WIDTH, FIELD_HEIGHT}, margin, -2);
    Vec2 best = {0};
    double longest = -1;
    for (int i = 0; i < PLACES_TRIED && longest < seconds; i++) {
        const Vec2 place = vec_add(margin, space_random_place(&game->random, extent));
        const double safe = space_safe_seconds(game, place, seconds);
        if (safe > longest) {
            best = place;
            longest = safe;
        }
    }
    return best;
}

static void appear(Rocks *game, Ship *ship, Vec2 place)
{
    enter(game, ship, SHIP_FLYING);
    ship->position = place;
    blast_add_at_ship(game, BLAST_WARP, ship);
}

static void land(Rocks *game, Ship *ship)
{
    appear(game, ship, safe_place(game, landing_safe_seconds));
    if (random_chance(&game->random, game->level->jump_risk)) {
        ship_lose(game, ship);
    }
}

/* The shield covers what cannot be foreseen: a rock that splits, or a saucer's next shot. */
static void replace(Rocks *game, Seat seat, int ticks_waited)
{
    Ship *ship = &game->ships[seat];
    if (ship->lives == 0) {
        enter(game, ship, SHIP_OUT);
        return;
    }
    ship->position = home_of(game, seat);
    const bool safe =
        space_safe_seconds(game, ship->position, SHIP_SAFE_SECONDS) >= SHIP_SAFE_SECONDS;
    if (safe || ticks_waited >= LONGEST_WAIT_TICKS) {
        appear(game, ship, safe ? ship->position : safe_place(game, SHIP_SAFE_SECONDS));
        ship->shield_ticks = SHIP_SAFE_SECONDS * TICKS_PER_SECOND;
    }
}

void ship_tick(Rocks *game, Seat seat)
{
    Ship *ship = &game->ships[seat];
    const int elapsed = game->ticks - ship->phase_began;
    shot_tick_all(ship->shots, SHOTS_PER_SHIP);
    if (ship->phase == SHIP_FLYING) {
        ship->position = space_advance(ship->position, ship->velocity, TICK);
        ship->shield_ticks -= ship->shield_ticks > 0;
    } else if (ship->phase == SHIP_JUMPING && elapsed >= JUMP_TICKS) {
        land(game, ship);
    } else if (ship->phase == SHIP_WAITING && elapsed >= WRECK_TICKS && elapsed % LOOK_TICKS == 0) {
        replace(game, seat, elapsed);
    }
}

void ship_jump(Rocks *game, Ship *ship)
{
    if (ship->phase == SHIP_FLYING && game->ticks - ship->phase_began >= JUMP_REST_TICKS) {
        enter(game, ship, SHIP_JUMPING);
        blast_add_at_ship(game, BLAST_WARP, ship);
    }
}

void ship_lose(Rocks *game, Ship *ship)
{
    blast_add_at_ship(game, BLAST_SHIP, ship);
    enter(game, ship, SHIP_WAITING);
    ship->lives--;
}

void ship_award(Rocks *game, Ship *ship, int points)
{
    const int earned = ship->points / POINTS_PER_EXTRA_SHIP;
    ship->points += points;
    if (ship->points / POINTS_PER_EXTRA_SHIP > earned) {
        ship->lives++;
        game->sounds++;
    }
}
