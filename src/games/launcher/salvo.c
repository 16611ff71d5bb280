#include "salvo.h"

#include "duel.h"

/* A shot moves less than a metre, the grain of the hills, in this many seconds. */
static const double contact_step = 1.0 / 160;

static const double parting_speed = 6;  /* metres a second, between neighbouring warheads */
static const double rolling_speed = 25; /* metres a second */
static const double highest_climb = 14; /* metres that a roller can rise above its lowest point */
static const double harmless_fall = 8;  /* metres */
static const double fall_damage = 0.7;  /* for each metre more */

static bool touches_rival(const Launcher *game, Vec2 place)
{
    return duel_distance_to_rivals(game, place) <= CANNON_RADIUS;
}

Landing salvo_landing(const Launcher *game, const Flight *flight)
{
    const Landing farthest = flight_landing(flight, FIELD_WIDTH);
    for (int step = 1; step * contact_step < farthest.time; step++) {
        const Vec2 place = flight_position(flight, step * contact_step);
        if (place.y <= hills_height(&game->duel.hills, place.x) || touches_rival(game, place)) {
            return (Landing){step * contact_step, place};
        }
    }
    return farthest;
}

/* Where a warhead stops that rolls on, the way that it was flying. */
static Vec2 end_of_roll(const Launcher *game, const Warhead *warhead)
{
    const double way = copysign(1, flight_velocity(&warhead->flight, warhead->landing.time).x);
    Vec2 place = warhead->landing.place;
    double lowest = place.y;
    for (int rolled = 0; rolled < weapon_types[game->duel.salvo.weapon].roll; rolled++) {
        const Vec2 next = {place.x + way, hills_height(&game->duel.hills, place.x + way)};
        if (!is_in_field(place) || touches_rival(game, place) || next.y > lowest + highest_climb) {
            break;
        }
        place = next;
        lowest = fmin(lowest, place.y);
    }
    return place;
}

static void plot_course(const Launcher *game, Warhead *warhead)
{
    warhead->landing = salvo_landing(game, &warhead->flight);
    const Vec2 end = end_of_roll(game, warhead);
    const double rolling = fabs(end.x - warhead->landing.place.x) / rolling_speed;
    warhead->burst = (Landing){warhead->landing.time + rolling, end};
}

void salvo_launch(Launcher *game)
{
    const Flight *flight = &game->shot.flight;
    const double apex_time = flight->velocity.y / game->forces.gravity;
    Salvo *salvo = &game->duel.salvo;
    *salvo = (Salvo){.weapon = arsenal_take(&game->cannons[game->turn].arsenal)};
    salvo->count = apex_time < game->shot.landing.time ? weapon_types[salvo->weapon].warheads : 1;
    salvo->parting_time = salvo->count > 1 ? apex_time : 0;
    for (int i = 0; i < salvo->count; i++) {
        const Vec2 push = {parting_speed * (i - (salvo->count - 1) / 2.0), 0};
        salvo->warheads[i].flight = (Flight){
            .start = flight_position(flight, salvo->parting_time),
            .velocity = vec_add(flight_velocity(flight, salvo->parting_time), push),
            .acceleration = flight->acceleration,
        };
        plot_course(game, &salvo->warheads[i]);
    }
}

static double time_since_parting(const Launcher *game)
{
    return game->flight_ticks * TICK - game->duel.salvo.parting_time;
}

Vec2 salvo_warhead_place(const Launcher *game, const Warhead *warhead)
{
    const double time = time_since_parting(game);
    if (time < 0) {
        return flight_position(&game->shot.flight, game->flight_ticks * TICK);
    }
    if (time <= warhead->landing.time) {
        return flight_position(&warhead->flight, time);
    }
    const double from = warhead->landing.place.x;
    const double x = from + copysign(rolling_speed * (time - warhead->landing.time),
                                     warhead->burst.place.x - from);
    return (Vec2){x, hills_height(&game->duel.hills, x)};
}

static void throw_sparks(Duel *duel, Vec2 origin, double radius, Colour colour)
{
    particles_add(&duel->sparks, (Burst){.born = duel->clock,
                                         .lifetime = BLAST_TICKS * TICK,
                                         .origin = origin,
                                         .drift = {0, 3 * radius},
                                         .acceleration = {0, -7 * radius},
                                         .speed = 5 * radius,
                                         .count = round_to_int(radius),
                                         .colour = colour});
}

static double blast_damage(const WeaponType *type, double distance)
{
    return type->damage * clamp((type->reach - distance) / (type->reach - CANNON_RADIUS), 0, 1);
}

/* Drops a cannon onto what ground is left, and returns the damage of the fall. */
static double drop(Launcher *game, Seat seat)
{
    Cannon *cannon = &game->cannons[seat];
    const double before = cannon->place.y;
    duel_stand_on_ground(&game->duel.hills, cannon);
    if (cannon->place.y < before) {
        game->duel.duellists[seat].fall = (Fall){before, game->duel.clock};
    }
    return fall_damage * fmax(0, before - cannon->place.y - harmless_fall);
}

static void burst(Launcher *game, Vec2 centre)
{
    Duel *duel = &game->duel;
    const WeaponType *type = &weapon_types[duel->salvo.weapon];
    hills_dig(&duel->hills, centre, type->crater);
    throw_sparks(duel, centre, type->crater, type->damage ? FLAME : SOIL);
    for (Seat seat = 0; seat < game->seats; seat++) {
        const double blast = blast_damage(type, vec_distance(centre, game->cannons[seat].place));
        const int damage = round_to_int(blast + drop(game, seat));
        if (!has_seat(duel->standing, seat)) {
            continue;
        }
        duel->salvo.damage[seat] += damage;
        duel->duellists[seat].health -= damage;
        if (duel->duellists[seat].health <= 0) {
            duel->standing &= ~SEAT_BIT(seat);
            duel->salvo.destroyed |= SEAT_BIT(seat);
            throw_sparks(duel, game->cannons[seat].place, 4 * CANNON_RADIUS, FLAME);
        }
    }
}

bool salvo_advance(Launcher *game)
{
    Salvo *salvo = &game->duel.salvo;
    bool any_left = false;
    for (Warhead *warhead = salvo->warheads; warhead < salvo->warheads + salvo->count; warhead++) {
        if (!warhead->spent && time_since_parting(game) >= warhead->burst.time) {
            /* An earlier burst may have taken away what it was going to hit. */
            plot_course(game, warhead);
            if (time_since_parting(game) >= warhead->burst.time) {
                warhead->spent = true;
                warhead->spent_at = game->duel.clock;
                if (is_in_field(warhead->burst.place)) {
                    burst(game, warhead->burst.place);
                }
            }
        }
        any_left = any_left || !warhead->spent;
    }
    return any_left;
}
