#include "impacts.h"

#include "outline.h"
#include "rock.h"
#include "saucer.h"
#include "ship.h"
#include "space.h"

#include "carom/physics/polygon.h"

/* No two bodies close by more in a tick: a ship's shot at top speed, and anything slower. */
enum { MOST_CLOSING = 2 * (SHIP_TOP_SPEED + SHIP_SHOT_SPEED) / TICKS_PER_SECOND };

/* A body as contact sees it: a shot, unless it points to one of the others. */
typedef struct {
    Vec2 position, velocity;
    double radius;
    Rock *rock;
    Ship *ship;
    const Saucer *saucer;
} Collider;

/* What a body can hit besides rocks. */
typedef enum { ONLY_ROCKS, ALSO_SHIPS, ALSO_SAUCER } Targets;

typedef struct {
    double time;
    Collider target;
} Impact;

static Collider of_shot(const Shot *shot)
{
    return (Collider){.position = shot->position, .velocity = shot->velocity};
}

static Collider of_rock(Rock *rock)
{
    return (Collider){rock->position, rock->velocity, rock->radius, .rock = rock};
}

static Collider of_ship(Ship *ship)
{
    return (Collider){ship->position, ship->velocity, SHIP_RADIUS, .ship = ship};
}

static Collider of_saucer(const Saucer *saucer)
{
    return (Collider){saucer->position, saucer->velocity, saucer_radius(saucer->kind),
                      .saucer = saucer};
}

static Outline outline_of(const Collider *body)
{
    if (body->rock) {
        return rock_outline(body->rock);
    }
    if (body->ship) {
        return ship_outline(body->ship);
    }
    return body->saucer ? saucer_outline(body->saucer) : (Outline){{body->position}, 1};
}

/* The broad phase, which nearly every pair fails. */
static bool is_near(const Collider *mover, Vec2 position, double radius)
{
    const double reach = mover->radius + radius + MOST_CLOSING;
    const double across = fabs(position.x - mover->position.x);
    if (fabs(across - FIELD_WIDTH / 2.0) < FIELD_WIDTH / 2.0 - reach) {
        return false;
    }
    const Vec2 way = space_between(mover->position, position);
    return vec_dot(way, way) <= reach * reach;
}

/* Keeps the earlier of the impact so far and that with this target. */
static void sweep(const Collider *mover, Collider target, Impact *first)
{
    const Vec2 way = space_between(mover->position, target.position);
    const Vec2 velocity = vec_sub(mover->velocity, target.velocity);
    if (vec_length(way) > mover->radius + target.radius + vec_length(velocity) * TICK) {
        return;
    }
    const Outline moving = outline_of(mover);
    const Outline still = outline_of(&target);
    const Vec2 across_edges = vec_sub(vec_sub(target.position, way), mover->position);
    const double time = contact_polygons_time((Polygon){moving.corners, moving.count}, across_edges,
                                              velocity, (Polygon){still.corners, still.count});
    if (time < first->time) {
        *first = (Impact){time, target};
    }
}

static Impact first_impact(Rocks *game, const Collider *mover, Targets targets)
{
    Impact first = {.time = INFINITY};
    for (Rock *rock = game->rocks; rock < game->rocks + game->rock_count; rock++) {
        if (is_near(mover, rock->position, rock->radius)) {
            sweep(mover, of_rock(rock), &first);
        }
    }
    if (targets == ALSO_SAUCER && game->saucer.kind != SAUCER_NONE) {
        sweep(mover, of_saucer(&game->saucer), &first);
    }
    for (Seat seat = 0; targets == ALSO_SHIPS && seat < game->seats; seat++) {
        if (game->ships[seat].phase == SHIP_FLYING) {
            sweep(mover, of_ship(&game->ships[seat]), &first);
        }
    }
    return first;
}

/* Returns the points that it was worth. */
static int damage(Rocks *game, const Collider *body)
{
    if (body->rock) {
        return rock_break(game, body->rock);
    }
    if (body->saucer) {
        return saucer_break(game);
    }
    if (body->ship && body->ship->shield_ticks == 0) {
        ship_lose(game, body->ship);
    }
    return 0;
}

/* Damages the mover and the first thing in its way. Returns whether there was one. */
static bool collide(Rocks *game, Collider mover, Targets targets, Ship *scorer)
{
    const Impact impact = first_impact(game, &mover, targets);
    if (impact.time > TICK) {
        return false;
    }
    const int points = damage(game, &impact.target);
    damage(game, &mover);
    if (scorer) {
        ship_award(game, scorer, points);
    }
    return true;
}

static void collide_shots(Rocks *game, Shot *shots, int places, Ship *owner)
{
    for (Shot *shot = shots; shot < shots + places; shot++) {
        if (shot->ticks_left > 0 &&
            collide(game, of_shot(shot), owner ? ALSO_SAUCER : ALSO_SHIPS, owner)) {
            shot->ticks_left = 0;
        }
    }
}

void impacts_resolve(Rocks *game)
{
    for (int i = 0; i < game->seats; i++) {
        /* Seats take turns to go first, so that none wins every tie. */
        Ship *ship = &game->ships[(game->ticks + i) % game->seats];
        collide_shots(game, ship->shots, SHOTS_PER_SHIP, ship);
        if (ship->phase == SHIP_FLYING) {
            collide(game, of_ship(ship), ALSO_SAUCER, ship->shield_ticks == 0 ? ship : NULL);
        }
    }
    collide_shots(game, game->saucer.shots, SHOTS_PER_SAUCER, NULL);
    if (game->saucer.kind != SAUCER_NONE) {
        collide(game, of_saucer(&game->saucer), ONLY_ROCKS, NULL);
    }
}
