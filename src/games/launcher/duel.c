#include "duel.h"

/* A shell moves less than a metre, the grain of the hills, in this many seconds. */
static const double contact_step = 1.0 / 160;

static void stand_on_ground(const Hills *hills, Cannon *cannon)
{
    cannon->place.y = hills_height(hills, cannon->place.x) + CANNON_RADIUS / 2.0;
}

static Seats rivals_of(const Launcher *game, Seat seat)
{
    return game->duel.standing & ~SEAT_BIT(seat);
}

/* The first of `among`, which is not empty, going round from the seat after this one. */
static Seat next_seat(Seats among, Seat seat)
{
    do {
        seat = (seat + 1) % MAX_SEATS;
    } while (!has_seat(among, seat));
    return seat;
}

/* The nearest is the easiest to hit, but one who is about to win counts as nearer. */
static void choose_rival(Launcher *game, Seat seat)
{
    const Cannon *cannon = &game->cannons[seat];
    Seat *rival = &game->duel.duellists[seat].rival;
    double least = INFINITY;
    for (Seat other = 0; other < game->seats; other++) {
        const double weight = game->duel.wins[other] == ROUNDS_TO_WIN - 1 ? 0.6 : 1;
        const double distance = weight * fabs(game->cannons[other].place.x - cannon->place.x);
        if (has_seat(rivals_of(game, seat), other) && distance < least) {
            least = distance;
            *rival = other;
        }
    }
    gunner_size_up(&game->gunners[seat], cannon, game->cannons[*rival].place, game->forces,
                   &game->random);
}

/* The x of a site, counting from the left. No blast reaches two sites. */
static int site_x(int site, int sites, Random *random)
{
    enum { LEAST_INSET = 50, PAIR_INSET = 130, CROWD_INSET = 80, STRAY = 20 }; /* metres */
    if (site == 0 || site == sites - 1) {
        const int inset = random_int(random, LEAST_INSET, sites == 2 ? PAIR_INSET : CROWD_INSET);
        return site == 0 ? inset : FIELD_WIDTH - inset;
    }
    const int usual_inset = (LEAST_INSET + CROWD_INSET) / 2;
    const int spacing = (FIELD_WIDTH - 2 * usual_inset) / (sites - 1);
    return usual_inset + site * spacing + random_int(random, -STRAY, STRAY);
}

/* An inner site is under fire from both sides, so more than two cannons move along each round. */
static void place_cannons(Launcher *game)
{
    const int shift = game->seats > 2 ? game->duel.round : 0;
    for (Seat seat = 0; seat < game->seats; seat++) {
        const int x = site_x((seat + shift) % game->seats, game->seats, &game->random);
        Cannon *cannon = &game->cannons[seat];
        hills_level(&game->duel.hills, x);
        cannon->place.x = x;
        cannon->facing = x < FIELD_WIDTH / 2 ? 1 : -1;
        cannon->max_angle = game->seats > 2 ? BACKWARDS : UPRIGHT;
        cannon->aim.angle = fmin(cannon->aim.angle, BACKWARDS - cannon->aim.angle);
        stand_on_ground(&game->duel.hills, cannon);
    }
}

static void start_round(Launcher *game, Seat first)
{
    Duel *duel = &game->duel;
    hills_raise(&duel->hills, &game->random);
    forces_change_wind(&game->forces, &game->random);
    place_cannons(game);
    duel->standing = FIRST_SEATS(game->seats);
    duel->round_winner = NO_SEAT;
    duel->round++;
    for (Seat seat = 0; seat < game->seats; seat++) {
        duel->duellists[seat] = (Duellist){.nearest_miss = INFINITY};
        choose_rival(game, seat);
    }
    game->turn = first;
    game->past_count = 0;
}

void duel_start(Launcher *game)
{
    start_round(game, 0);
}

static double distance_to_rivals(const Launcher *game, Vec2 place)
{
    double least = INFINITY;
    for (Seat seat = 0; seat < game->seats; seat++) {
        if (has_seat(rivals_of(game, game->turn), seat)) {
            least = fmin(least, vec_distance(place, game->cannons[seat].place));
        }
    }
    return least;
}

Landing duel_landing(const Launcher *game, const Flight *flight)
{
    const Landing farthest = flight_landing(flight, FIELD_WIDTH);
    for (int step = 1; step * contact_step < farthest.time; step++) {
        const Vec2 place = flight_position(flight, step * contact_step);
        if (place.y <= hills_height(&game->duel.hills, place.x) ||
            distance_to_rivals(game, place) <= CANNON_RADIUS) {
            return (Landing){step * contact_step, place};
        }
    }
    return farthest;
}

static void teach_gunner(Launcher *game, bool left_field)
{
    const Vec2 place = game->shot.landing.place;
    const double target = game->cannons[game->duel.duellists[game->turn].rival].place.x;
    const double reach = target - game->cannons[game->turn].place.x;

    /* A shell that leaves by a side is judged by where it would have come down. */
    const double beyond = left_field ? copysign(place.y / 2, place.x - FIELD_WIDTH / 2.0) : 0;
    const double miss = (place.x + beyond - target) * copysign(1, reach);
    gunner_observe(&game->gunners[game->turn], fabs(reach), miss, &game->random);
}

static void burst(Launcher *game, Vec2 centre)
{
    Duel *duel = &game->duel;
    hills_dig(&duel->hills, centre, BLAST_RADIUS);
    for (Seat seat = 0; seat < game->seats; seat++) {
        if (has_seat(duel->standing, seat) &&
            vec_distance(centre, game->cannons[seat].place) <= BLAST_RADIUS) {
            duel->destroyed |= SEAT_BIT(seat);
        }
        stand_on_ground(&duel->hills, &game->cannons[seat]);
    }
    duel->standing &= ~duel->destroyed;
}

/* The last one standing or, once the shots have run out, the one that came nearest to a hit. */
static Seat find_round_winner(const Launcher *game)
{
    const Duel *duel = &game->duel;
    Seat best = next_seat(duel->standing, game->turn);
    if (seat_count(duel->standing) == 1) {
        return best;
    }
    if (game->purpose != PURPOSE_SHARED || duel->duellists[best].shots_taken < SHARED_ROUND_SHOTS) {
        return NO_SEAT;
    }
    for (Seat seat = 0; seat < game->seats; seat++) {
        if (has_seat(duel->standing, seat) &&
            duel->duellists[seat].nearest_miss < duel->duellists[best].nearest_miss) {
            best = seat;
        }
    }
    return best;
}

void duel_explode(Launcher *game)
{
    Duel *duel = &game->duel;
    Duellist *shooter = &duel->duellists[game->turn];
    const Vec2 place = game->shot.landing.place;
    const bool left_field = place.x <= 0 || place.x >= FIELD_WIDTH;
    shooter->shots_taken++;
    shooter->nearest_miss = fmin(shooter->nearest_miss, distance_to_rivals(game, place));
    if (game->shot.by_gunner) {
        teach_gunner(game, left_field);
    }
    if (!left_field) {
        burst(game, place);
    }
    duel->round_winner = find_round_winner(game);
    if (duel->round_winner != NO_SEAT) {
        duel->wins[duel->round_winner]++;
    }
}

bool duel_next_turn(Launcher *game)
{
    Duel *duel = &game->duel;
    duel->destroyed = 0;
    if (duel->round_winner == NO_SEAT) {
        game->turn = next_seat(duel->standing, game->turn);
        if (!has_seat(duel->standing, duel->duellists[game->turn].rival)) {
            choose_rival(game, game->turn);
        }
        return true;
    }
    if (duel->wins[duel->round_winner] == ROUNDS_TO_WIN) {
        return false;
    }
    start_round(game, next_seat(FIRST_SEATS(game->seats), duel->round_winner));
    return true;
}
