#include "duel.h"

void duel_stand_on_ground(const Hills *hills, Cannon *cannon)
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
        const double weight = game->duel.wins[other] == game->duel.rounds_to_win - 1 ? 0.6 : 1;
        const double distance = weight * fabs(game->cannons[other].place.x - cannon->place.x);
        if (has_seat(rivals_of(game, seat), other) && distance < least) {
            least = distance;
            *rival = other;
        }
    }
    gunner_size_up(&game->gunners[seat], cannon, game->cannons[*rival].place, game->forces,
                   &game->random);
}

/* The x of a site, counting from the left. */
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
        cannon->arsenal = arsenal_full();
        duel_stand_on_ground(&game->duel.hills, cannon);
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
        duel->duellists[seat] = (Duellist){.health = FULL_HEALTH, .nearest_miss = INFINITY};
        choose_rival(game, seat);
    }
    game->turn = first;
    duel->opener = first;
    game->past_count = 0;
}

void duel_start(Launcher *game)
{
    start_round(game, 0);
}

double duel_distance_to_rivals(const Launcher *game, Vec2 place)
{
    const Seats rivals = rivals_of(game, game->turn);
    double least_square = INFINITY;
    for (Seat seat = 0; seat < game->seats; seat++) {
        const Vec2 gap = vec_sub(place, game->cannons[seat].place);
        if (has_seat(rivals, seat) && vec_dot(gap, gap) < least_square) {
            least_square = vec_dot(gap, gap);
        }
    }
    return sqrt(least_square);
}

static void teach_gunner(Launcher *game)
{
    const Vec2 place = game->shot.landing.place;
    const double target = game->cannons[game->duel.duellists[game->turn].rival].place.x;
    const double reach = target - game->cannons[game->turn].place.x;

    /* A shot that leaves by a side is judged by where it would have come down. */
    const double beyond =
        is_in_field(place) ? 0 : copysign(place.y / 2, place.x - FIELD_WIDTH / 2.0);
    const double miss = (place.x + beyond - target) * copysign(1, reach);
    gunner_observe(&game->gunners[game->turn], fabs(reach), miss, &game->random);
}

static bool is_ahead(const Duellist *one, const Duellist *other)
{
    return one->health != other->health ? one->health > other->health
                                        : one->nearest_miss < other->nearest_miss;
}

/* The last one standing. If the last fell together, or the shots have run out, it is the one
 * with the most health, and of equals the one that came nearest to a hit. */
static Seat find_round_winner(const Launcher *game)
{
    const Duel *duel = &game->duel;
    const Seats contenders = duel->standing ? duel->standing : duel->salvo.destroyed;
    Seat best = next_seat(contenders, game->turn);
    const bool out_of_shots =
        game->purpose == PURPOSE_SHARED && duel->duellists[best].shots_taken >= SHARED_ROUND_SHOTS;
    if (seat_count(duel->standing) > 1 && !out_of_shots) {
        return NO_SEAT;
    }
    for (Seat seat = 0; seat < game->seats; seat++) {
        if (has_seat(contenders, seat) &&
            is_ahead(&duel->duellists[seat], &duel->duellists[best])) {
            best = seat;
        }
    }
    return best;
}

void duel_end_shot(Launcher *game)
{
    Duel *duel = &game->duel;
    Duellist *shooter = &duel->duellists[game->turn];
    shooter->shots_taken++;
    shooter->nearest_miss =
        fmin(shooter->nearest_miss, duel_distance_to_rivals(game, game->shot.landing.place));
    if (game->shot.by_gunner) {
        teach_gunner(game);
    }
    const Seat winner = find_round_winner(game);
    duel->round_winner = winner;
    if (winner != NO_SEAT) {
        duel->wins[winner]++;
        duel->health_kept[winner] += max_int(0, duel->duellists[winner].health);
    }
}

/* The wind holds until each cannon has had a shot in it. */
static void pass_turn(Launcher *game)
{
    const Duel *duel = &game->duel;
    game->turn = next_seat(duel->standing, game->turn);
    if (game->turn == next_seat(duel->standing, duel->opener + MAX_SEATS - 1)) {
        forces_veer_wind(&game->forces, &game->random);
    }
    if (!has_seat(duel->standing, duel->duellists[game->turn].rival)) {
        choose_rival(game, game->turn);
    }
    gunner_choose_weapon(&game->gunners[game->turn], &game->cannons[game->turn].arsenal,
                         &game->random);
}

bool duel_next_turn(Launcher *game)
{
    const Duel *duel = &game->duel;
    if (duel->round_winner == NO_SEAT) {
        pass_turn(game);
        return true;
    }
    if (duel->wins[duel->round_winner] == duel->rounds_to_win) {
        return false;
    }
    start_round(game, next_seat(FIRST_SEATS(game->seats), duel->round_winner));
    return true;
}

int duel_points(const Launcher *game)
{
    static const double weights[] = {[GUNNER_EASY] = 0.4, [GUNNER_NORMAL] = 0.7, [GUNNER_HARD] = 1};
    enum { FOR_ROUNDS = 300, FOR_HEALTH = 400, FOR_MATCH = 300 };
    const Duel *duel = &game->duel;
    const double rounds = max_int(duel->round, duel->rounds_to_win);
    const double points = FOR_ROUNDS * duel->wins[0] / rounds +
                          FOR_HEALTH * duel->health_kept[0] / (FULL_HEALTH * rounds) +
                          (duel->wins[0] == duel->rounds_to_win ? FOR_MATCH : 0);
    return round_to_int(points * weights[game->gunners[0].level]);
}
