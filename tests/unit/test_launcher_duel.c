/* The duel's weapons and damage, and how it goes for a script with a person's limits. */
#include "games/launcher/duel.h"
#include "games/launcher/salvo.h"
#include "support/check.h"
#include "support/trial.h"

#include <stdlib.h>

enum { PLAIN = 100, TARGET_X = 500 }; /* metres */

static void finish_shot(Trial *trial)
{
    const Launcher *game = trial->game;
    trial_press(trial, ' ', 1);
    while (game->phase == PHASE_FLYING) {
        trial_step(trial, (Input){0});
    }
}

/* On a windless plain, fires a weapon to land `miss` metres past the second cannon. */
static Trial *fire_on_plain(Weapon weapon, double miss)
{
    Trial *trial = trial_start("launcher --mode duel --players 2 --angle 70");
    Launcher *game = trial->game;
    for (int x = 0; x <= FIELD_WIDTH; x++) {
        game->duel.hills.height[x] = PLAIN;
    }
    game->forces.wind = 0;
    game->cannons[0].place.x = 100;
    game->cannons[1].place.x = TARGET_X;
    duel_stand_on_ground(&game->duel.hills, &game->cannons[0]);
    duel_stand_on_ground(&game->duel.hills, &game->cannons[1]);
    const double range = TARGET_X + miss - game->cannons[0].place.x;
    game->cannons[0].aim.speed = sqrt(range * game->forces.gravity / sin(radians(2 * 70)));
    trial_press(trial, 'e', (int)weapon);
    finish_shot(trial);
    return trial;
}

static int damage_on_plain(Weapon weapon, double miss)
{
    Trial *trial = fire_on_plain(weapon, miss);
    const int health = ((const Launcher *)trial->game)->duel.duellists[1].health;
    trial_end(trial);
    return FULL_HEALTH - health;
}

static void damage_falls_with_distance(void **state)
{
    (void)state;
    assert_int_equal(damage_on_plain(WEAPON_SHELL, 0), weapon_types[WEAPON_SHELL].damage);
    assert_true(damage_on_plain(WEAPON_SHELL, -20) < damage_on_plain(WEAPON_SHELL, 0));
    assert_in_range(damage_on_plain(WEAPON_SHELL, -35), 1, damage_on_plain(WEAPON_SHELL, -20) - 1);
    assert_int_equal(damage_on_plain(WEAPON_SHELL, -50), 0);
}

static void each_weapon_has_its_use(void **state)
{
    (void)state;
    assert_true(damage_on_plain(WEAPON_BOMB, 0) > damage_on_plain(WEAPON_SHELL, 0));
    assert_at_least(damage_on_plain(WEAPON_BOMB, 50), 5);
    assert_at_least(damage_on_plain(WEAPON_CLUSTER, -80), 5);
    assert_at_least(damage_on_plain(WEAPON_CLUSTER, 80), 5);
    assert_at_least(damage_on_plain(WEAPON_ROLLER, -90), weapon_types[WEAPON_ROLLER].damage);
    assert_int_equal(damage_on_plain(WEAPON_ROLLER, 30), 0);
}

static void cannon_falls_when_the_ground_goes_and_is_hurt(void **state)
{
    (void)state;
    Trial *trial = fire_on_plain(WEAPON_DIGGER, -25);
    const Launcher *game = trial->game;
    const int damage = FULL_HEALTH - game->duel.duellists[1].health;
    assert_between(game->cannons[1].place.y, PLAIN - 50, PLAIN - 30);
    assert_in_range(damage, 20, 35);
    assert_contains(trial_text(trial, 80, 23).text, message_of(" -%d ", damage).text);
    trial_end(trial);
}

static void spent_weapon_is_passed_over(void **state)
{
    (void)state;
    Trial *trial = fire_on_plain(WEAPON_BOMB, -200);
    Arsenal arsenal = ((const Launcher *)trial->game)->cannons[0].arsenal;
    assert_int_equal(arsenal.chosen, WEAPON_SHELL);
    arsenal_choose_next(&arsenal);
    assert_int_equal(arsenal.chosen, WEAPON_CLUSTER);
    trial_end(trial);
}

static void last_cannons_to_fall_together_leave_a_winner(void **state)
{
    (void)state;
    Trial *trial = trial_start("launcher --mode duel --players 2 --angle 90 --speed 10 --to 1");
    Launcher *game = trial->game;
    game->cannons[1].place = vec_add(game->cannons[0].place, (Vec2){20, 0});
    game->duel.duellists[0].health = game->duel.duellists[1].health = 1;
    finish_shot(trial);
    trial_run(trial, 2);
    assert_int_equal(game->duel.standing, 0);
    assert_true(trial_status(trial).over);
    assert_int_equal(trial_status(trial).scores[1], 1);
    trial_end(trial);
}

static void no_first_shot_wins_a_round(void **state)
{
    (void)state;
    enum { MAPS = 200 };
    int worst = 0;
    for (int shot = 0; shot < MAPS * WEAPON_COUNT; shot++) {
        Trial *trial = trial_start("launcher --mode duel --seed %d --speed %d", shot / WEAPON_COUNT,
                                   60 + shot % 17);
        trial_press(trial, 'e', shot % WEAPON_COUNT);
        finish_shot(trial);
        worst = max_int(worst, ((const Launcher *)trial->game)->duel.salvo.damage[1]);
        trial_end(trial);
    }
    print_message("the best of %d first shots does %d damage\n", MAPS * WEAPON_COUNT, worst);
    assert_in_range(worst, 20, FULL_HEALTH * 2 / 3);
}

static void computer_uses_every_weapon(void **state)
{
    (void)state;
    Trial *trial = trial_start("launcher --mode duel --players 0 --seed 1 --to 5");
    unsigned used = 0;
    while (!trial_status(trial).over) {
        trial_run(trial, 0.5);
        used |= 1U << ((const Launcher *)trial->game)->duel.salvo.weapon;
    }
    assert_int_equal(used, (1U << WEAPON_COUNT) - 1);
    assert_int_equal(max_int(trial_status(trial).scores[0], trial_status(trial).scores[1]), 5);
    assert_null(trial_status(trial).won);
    trial_end(trial);
}

/* It takes two seconds to think, and a quarter of a second for each key. It ignores the wind,
 * and judges distances to within a column of an 80x24 picture and a quarter of their size. */
typedef struct {
    Trial *trial;
    Random random;
    double seconds;
    int round;
    double miss; /* as it judged the last one */
} Person;

static void wait_for(Person *person, double seconds)
{
    trial_run(person->trial, seconds);
    person->seconds += seconds;
}

static void tap(Person *person, Key key, int times)
{
    for (int i = 0; i < times; i++) {
        wait_for(person, 0.25);
        trial_press(person->trial, key, 1);
    }
}

static double judge(Person *person, double metres)
{
    return metres * (1 + random_error(&person->random, 0.25)) + random_error(&person->random, 12);
}

static Weapon weapon_for(const Arsenal *arsenal, double miss)
{
    for (Weapon weapon = WEAPON_BOMB; (int)weapon < WEAPON_COUNT; weapon++) {
        if (fabs(miss) < 40 && arsenal_has(arsenal, weapon)) {
            return weapon;
        }
    }
    return WEAPON_SHELL;
}

static void take_turn(Person *person)
{
    const Launcher *game = person->trial->game;
    const Cannon *cannon = &game->cannons[0];
    const double distance = game->cannons[1].place.x - cannon->place.x;
    double speed = cannon->aim.speed / sqrt(clamp(1 + person->miss / distance, 0.7, 1.4));
    if (person->round != game->duel.round) {
        person->round = game->duel.round;
        person->miss = INFINITY;
        speed = sqrt(judge(person, distance) * game->forces.gravity / sin(radians(120)));
    }
    wait_for(person, 2);
    tap(person, KEYCODE_UP, max_int(0, 60 - (int)cannon->aim.angle));
    const int push = round_to_int(speed - cannon->aim.speed);
    tap(person, push > 0 ? KEYCODE_RIGHT : KEYCODE_LEFT, abs(push));
    while (cannon->arsenal.chosen != weapon_for(&cannon->arsenal, person->miss)) {
        tap(person, 'e', 1);
    }
    tap(person, ' ', 1);
    person->miss = judge(person, game->shot.landing.place.x - game->cannons[1].place.x);
}

static void match_lasts_minutes_and_a_win_is_recorded_by_level(void **state)
{
    (void)state;
    enum { MATCHES = 60 };
    static const char *const levels[] = {"easy", "normal", "hard"};
    int wins[COUNT_OF(levels)] = {0};
    for (size_t level = 0; level < COUNT_OF(levels); level++) {
        double minutes = 0;
        int in_range = 0;
        for (int seed = 0; seed < MATCHES; seed++) {
            Trial *trial =
                trial_start("launcher --mode duel --seed %d --level %s", seed, levels[level]);
            const Launcher *game = trial->game;
            Person person = {trial, random_seeded((uint64_t)seed + MATCHES)};
            while (!trial_status(trial).over) {
                assert_null(trial_status(trial).won);
                assert_at_most(person.seconds, 30 * 60);
                wait_for(&person, 0.25);
                if (game->phase == PHASE_AIMING && game->turn == 0) {
                    take_turn(&person);
                }
            }
            const GameStatus end = trial_status(trial);
            assert_int_equal(end.won != NULL, end.scores[0] == 2);
            assert_in_range(end.result.points, end.won ? 200 : 0, end.won ? 1000 : 240);
            if (end.won) {
                assert_contains(end.won->id, levels[level]);
                wins[level]++;
            }
            minutes += person.seconds / 60 / MATCHES;
            in_range += person.seconds >= 3 * 60 && person.seconds <= 6 * 60;
            trial_end(trial);
        }
        print_message("%s: %.1f minutes on average; of %d, %d take 3 to 6 and %d are won\n",
                      levels[level], minutes, MATCHES, in_range, wins[level]);
        if (level == GUNNER_NORMAL) {
            assert_between(minutes, 3, 6);
            assert_at_least(in_range, 0.7 * MATCHES);
        }
    }
    assert_true(wins[GUNNER_EASY] > wins[GUNNER_NORMAL] && wins[GUNNER_NORMAL] > wins[GUNNER_HARD]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damage_falls_with_distance),
        cmocka_unit_test(each_weapon_has_its_use),
        cmocka_unit_test(cannon_falls_when_the_ground_goes_and_is_hurt),
        cmocka_unit_test(spent_weapon_is_passed_over),
        cmocka_unit_test(last_cannons_to_fall_together_leave_a_winner),
        cmocka_unit_test(no_first_shot_wins_a_round),
        cmocka_unit_test(computer_uses_every_weapon),
        cmocka_unit_test(match_lasts_minutes_and_a_win_is_recorded_by_level),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
