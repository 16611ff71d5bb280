/* Rocks, played by one script with a person's limits on keyboards with and without releases. */
#include "arcade/play.h"
#include "games/rocks/ship.h"
#include "games/rocks/space.h"
#include "support/check.h"
#include "support/order.h"

typedef enum { FINGER_LEFT, FINGER_RIGHT, FINGER_THRUST, FINGER_FIRE, FINGERS } Finger;

static const Key finger_keys[FINGERS] = {KEYCODE_LEFT, KEYCODE_RIGHT, KEYCODE_UP, ' '};

typedef struct {
    double delay, rate; /* of repeats, in seconds and hertz */
    bool releases;
} KeyboardKind;

typedef struct {
    KeyboardKind kind;
    bool down[FINGERS];
    Finger last;        /* the key pressed last, which alone repeats, and only until it is let go */
    double next_repeat; /* in seconds */
} Keyboard;

static void report_key(const Keyboard *keyboard, Play *play, Finger finger, Stroke stroke)
{
    if (keyboard->kind.releases || stroke != STROKE_RELEASE) {
        const KeyEvent event = {.key = finger_keys[finger],
                                .stroke = keyboard->kind.releases ? stroke : STROKE_PRESS};
        play_act(play, keymap_action(&play->keymap, event, play_status(play).now), event.stroke);
    }
}

static void keyboard_tick(Keyboard *keyboard, Play *play, const bool down[FINGERS])
{
    const double now = play->own->ticks * TICK;
    for (Finger finger = 0; finger < FINGERS; finger++) {
        if (down[finger] != keyboard->down[finger]) {
            keyboard->down[finger] = down[finger];
            report_key(keyboard, play, finger, down[finger] ? STROKE_PRESS : STROKE_RELEASE);
            if (down[finger]) {
                keyboard->last = finger;
                keyboard->next_repeat = now + keyboard->kind.delay;
            }
        }
    }
    if (down[keyboard->last] && now >= keyboard->next_repeat) {
        keyboard->next_repeat += 1 / keyboard->kind.rate;
        report_key(keyboard, play, keyboard->last, STROKE_REPEAT);
    }
}

enum {
    REACTION_TICKS = TICKS_PER_SECOND / 4,
    GLANCE_TICKS = REACTION_TICKS / 5,
    GLANCES_DELAYED = REACTION_TICKS / GLANCE_TICKS,
    STROKE_TICKS = TICKS_PER_SECOND / 15, /* the least that a finger stays down, or up */
};

static const double reaction = REACTION_TICKS * TICK;
static const double aim_deviation = 3 * PI / 180;
static const double timing_deviation = 0.15; /* as a share of the time that a key is held */

/* In the field's units. */
static const double far_range = 250;
static const double cruising_speed = 40;

/* What the screen showed at one moment. */
typedef struct {
    bool flying, thrusting, shooting;
    double heading, spin, speed;
    double bearing, range; /* of where to shoot, a reaction later */
} Glance;

typedef struct {
    Random random;
    Glance glances[GLANCES_DELAYED];
    Glance seen; /* a reaction ago */
    bool down[FINGERS];
    int ticks_since_moved[FINGERS];
    int turn_ticks; /* for how long the present turn was meant to last */
} Player;

typedef struct {
    Vec2 offset, velocity; /* relative to the ship */
    double cost;
} Target;

/* Prefers what is near, closing, and ahead. */
static void consider(Target *best, const Ship *ship, Vec2 position, Vec2 velocity)
{
    Target target = {.velocity = vec_sub(velocity, ship->velocity)};
    const Vec2 apart = vec_advance(vec_sub(position, ship->position), target.velocity, reaction);
    target.offset = space_between((Vec2){0, 0}, apart);
    const double turn = remainder(atan2(target.offset.y, target.offset.x) - ship->heading, 2 * PI);
    const double units_per_radian = 60;
    target.cost = vec_length(vec_advance(target.offset, target.velocity, 0.5)) +
                  units_per_radian * fabs(turn);
    *best = target.cost < best->cost ? target : *best;
}

static Glance glance_at(const Rocks *rocks, const Glance *previous, Random *random)
{
    const Ship *ship = &rocks->ships[0];
    Target target = {.offset = vec_polar(1, ship->heading), .cost = INFINITY};
    for (int i = 0; i < rocks->rock_count; i++) {
        consider(&target, ship, rocks->rocks[i].position, rocks->rocks[i].velocity);
    }
    if (rocks->saucer.kind != SAUCER_NONE) {
        consider(&target, ship, rocks->saucer.position, rocks->saucer.velocity);
    }
    const Vec2 aim =
        vec_advance(target.offset, target.velocity, vec_length(target.offset) / SHIP_SHOT_SPEED);
    Glance glance = {
        .flying = ship->phase == SHIP_FLYING,
        .thrusting = ship->thrusting,
        .heading = ship->heading,
        .spin = remainder(ship->heading - previous->heading, 2 * PI) / (GLANCE_TICKS * TICK),
        .speed = vec_length(ship->velocity),
        .bearing = atan2(aim.y, aim.x) + random_error(random, aim_deviation),
        .range = vec_length(aim),
    };
    for (int i = 0; i < SHOTS_PER_SHIP; i++) {
        glance.shooting |= ship->shots[i].ticks_left > 0;
    }
    return glance;
}

static void look(Player *player, const Rocks *rocks, int tick)
{
    if (tick % GLANCE_TICKS == 0) {
        const int slot = tick / GLANCE_TICKS % GLANCES_DELAYED;
        const Glance *previous = &player->glances[(slot + GLANCES_DELAYED - 1) % GLANCES_DELAYED];
        player->seen = player->glances[slot];
        player->glances[slot] = glance_at(rocks, previous, &player->random);
    }
}

static bool has_seen_result(const Player *player, Finger finger)
{
    return player->ticks_since_moved[finger] > REACTION_TICKS + GLANCE_TICKS;
}

/* A key that is down and is seen to do nothing is lifted, to be pressed again. */
static void move_finger(Player *player, Finger finger, bool wanted, bool working)
{
    const bool dead = player->down[finger] && !working && has_seen_result(player, finger);
    const bool down = wanted && !dead;
    if (down != player->down[finger] && player->ticks_since_moved[finger] >= STROKE_TICKS) {
        player->down[finger] = down;
        player->ticks_since_moved[finger] = 0;
    }
}

/* Anticlockwise, if the ship has kept turning as it was seen to. */
static double turn_left_to_make(const Glance *seen)
{
    return remainder(seen->bearing - seen->heading, 2 * PI) - seen->spin * reaction;
}

/* A turn is timed blind at first, and by eye once it shows. The next waits for its result. */
static void steer(Player *player)
{
    const double turn = turn_left_to_make(&player->seen);
    const Finger towards = turn > 0 ? FINGER_LEFT : FINGER_RIGHT;
    const bool off_target = fabs(turn) > radians(8);
    if (player->down[FINGER_LEFT] || player->down[FINGER_RIGHT]) {
        const Finger finger = player->down[FINGER_LEFT] ? FINGER_LEFT : FINGER_RIGHT;
        const bool wanted = has_seen_result(player, finger)
                                ? off_target && finger == towards
                                : player->ticks_since_moved[finger] < player->turn_ticks;
        move_finger(player, finger, wanted, player->seen.spin != 0);
    } else if (off_target && has_seen_result(player, FINGER_LEFT) &&
               has_seen_result(player, FINGER_RIGHT)) {
        const double slip = 1 + random_error(&player->random, timing_deviation);
        player->turn_ticks = seconds_to_ticks(fabs(turn) / radians(SHIP_TURN_RATE) * slip);
        move_finger(player, towards, true, true);
    }
}

/* Fires at what is roughly ahead, and flies gently towards what is far. */
static void player_tick(Player *player, const Rocks *rocks, int tick)
{
    look(player, rocks, tick);
    steer(player);
    const Glance *seen = &player->seen;
    const bool ahead = fabs(turn_left_to_make(seen)) < radians(45);
    move_finger(player, FINGER_THRUST,
                seen->flying && ahead && seen->range > far_range && seen->speed < cruising_speed,
                seen->thrusting);
    move_finger(player, FINGER_FIRE, ahead, seen->shooting);
    for (Finger finger = 0; finger < FINGERS; finger++) {
        player->ticks_since_moved[finger]++;
    }
}

/* One game, from the keys that are down to its score. */
typedef struct {
    Order order;
    Play play;
    Keyboard keyboard;
    const Rocks *rocks;
} Desk;

static void desk_open(Desk *desk, KeyboardKind kind, uint64_t seed)
{
    *desk = (Desk){.play.held.releases_claimed = kind.releases, .keyboard.kind = kind};
    order_accept(&desk->order, "rocks");
    const Terms terms = command_terms(&desk->order.command);
    const GameSetup setup = {.purpose = PURPOSE_PLAY, .seed = seed, .restarted = true};
    desk->play.own = match_create(&terms, setup);
    desk->rocks = desk->play.own->state;
    play_begin(&desk->play, &desk->order.command.rebindings);
}

static void desk_tick(Desk *desk, const bool down[FINGERS])
{
    keyboard_tick(&desk->keyboard, &desk->play, down);
    play_tick(&desk->play, 0);
}

static void desk_close(Desk *desk)
{
    match_destroy(desk->play.own);
    order_finish(&desk->order);
}

static int points_of_game(KeyboardKind kind, uint64_t seed)
{
    Desk desk;
    desk_open(&desk, kind, seed);
    Player player = {.random = random_seeded(~seed)};
    while (desk.rocks->phase != ROCKS_OVER) {
        assert_at_most(desk.play.own->ticks * TICK, 3600);
        player_tick(&player, desk.rocks, desk.rocks->ticks);
        desk_tick(&desk, player.down);
    }
    const int points = desk.rocks->ships[0].points;
    desk_close(&desk);
    return points;
}

/* One game's score varies by about half of the mean. */
enum { FIRST_SEED = 1, GAMES = 150 };

static double mean_points(KeyboardKind kind)
{
    double total = 0;
    for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + GAMES; seed++) {
        total += points_of_game(kind, seed);
    }
    return total / GAMES;
}

static const KeyboardKind exact = {.delay = 0.5, .rate = 30, .releases = true};
static const KeyboardKind plain[] = {
    {.delay = 0.25, .rate = 30},
    {.delay = 0.5, .rate = 30},
    {.delay = 0.66, .rate = 25}, /* X11's default */
};

static void without_releases_a_player_scores_at_least_70_percent(void **state)
{
    (void)state;
    const double first_wave_points = 4 * (20 + 2 * 50 + 4 * 100);
    const double with_releases = mean_points(exact);
    assert_at_least(with_releases, 3 * first_wave_points);
    for (size_t i = 0; i < COUNT_OF(plain); i++) {
        const double share = mean_points(plain[i]) / with_releases;
        print_message("%.0f ms, %.0f Hz: %.0f%% of %.0f points\n", 1000 * plain[i].delay,
                      plain[i].rate, 100 * share, with_releases);
        assert_at_least(share, 0.7);
    }
}

static int shots_in_half_a_second_of_holding(KeyboardKind kind)
{
    Desk desk;
    desk_open(&desk, kind, 1);
    const bool down[FINGERS] = {[FINGER_FIRE] = true};
    int shots = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND / 2; tick++) {
        desk_tick(&desk, down);
        shots += desk.rocks->ships[0].fired_at == tick;
    }
    desk_close(&desk);
    return shots;
}

static void repeats_fire_no_faster_than_a_held_button(void **state)
{
    (void)state;
    assert_int_equal(shots_in_half_a_second_of_holding(exact), 2);
    assert_int_equal(shots_in_half_a_second_of_holding(plain[0]), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_releases_a_player_scores_at_least_70_percent),
        cmocka_unit_test(repeats_fire_no_faster_than_a_held_button),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
