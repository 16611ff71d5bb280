#include "games/launcher/salvo.h"
#include "support/check.h"
#include "support/trial.h"

#include <stdlib.h>
#include <string.h>

/* Runs until a person is to aim or the game is over, and returns the seconds that it took. */
static double watch(Trial *trial)
{
    int ticks = 0;
    for (; trial_status(trial).moving; ticks++) {
        assert_true(ticks < 3600 * TICKS_PER_SECOND);
        trial_step(trial, (Input){0});
    }
    return ticks * TICK;
}

static double shoot(Trial *trial)
{
    trial_press(trial, ' ', 1);
    return watch(trial);
}

static void take_aim(Trial *trial, Aim aim)
{
    const Launcher *game = trial->game;
    const Aim now = game->cannons[game->turn].aim;
    const int turn = round_to_int(aim.angle - now.angle);
    const int push = round_to_int(aim.speed - now.speed);
    trial_press(trial, turn > 0 ? KEYCODE_UP : KEYCODE_DOWN, abs(turn));
    trial_press(trial, push > 0 ? KEYCODE_RIGHT : KEYCODE_LEFT, abs(push));
}

static void trace_ends_at_the_exact_landing(void **state)
{
    (void)state;
    Trial *trial = trial_start("launcher");
    char *trace = trial_trace(trial, 10, 0.1);
    trace[strlen(trace) - 1] = '\0';
    char *rest = NULL;
    assert_near(strtod(strrchr(trace, '\n'), &rest), 100 * sin(PI / 4) / 9.8, 1e-13);
    assert_near(strtod(rest + strlen(",shot,"), &rest), 2500 / 9.8, 1e-12);
    assert_near(strtod(rest + 1, NULL), 0, 0);
    free(trace);
    trial_end(trial);
}

static void aim_moves_by_one_within_its_limits(void **state)
{
    (void)state;
    Trial *trial = trial_start("launcher --mode targets");
    assert_contains(trial_text(trial, 80, 23).text, "Speed 50 m/s  Angle 45  x=0 m  y=0 m");
    take_aim(trial, (Aim){46, 49});
    assert_contains(trial_text(trial, 40, 11).text, "Speed 49 m/s  Angle 46  x=0 m  y=0 m");
    take_aim(trial, (Aim){200, 200});
    assert_contains(trial_text(trial, 80, 23).text, "Speed 100 m/s  Angle 90 ");
    take_aim(trial, (Aim){-50, -50});
    assert_contains(trial_text(trial, 80, 23).text, "Speed 10 m/s  Angle 0 ");
    trial_end(trial);
}

static void every_step_and_digit_shows_in_the_field(void **state)
{
    (void)state;
    for (int duel = 0; duel <= 1; duel++) {
        Trial *trial = trial_start("launcher --mode %s", duel ? "duel" : "targets");
        for (int angle = 45; angle <= UPRIGHT; angle++) {
            assert_contains(trial_text(trial, 80, 23).text, message_of("[%d°] 50", angle).text);
            trial_press(trial, KEYCODE_UP, 1);
        }
        trial_press(trial, KEYCODE_PAGE_DOWN, 9);
        for (int speed = 51; speed <= MAX_SPEED; speed++) {
            trial_press(trial, KEYCODE_RIGHT, 1);
            assert_contains(trial_text(trial, 80, 23).text, message_of("0° [%d]", speed).text);
        }
        trial_press(trial, '7', 1);
        assert_contains(trial_text(trial, 80, 23).text, "0° [7_]");
        trial_press(trial, '2', 1);
        watch(trial);
        assert_contains(trial_text(trial, 80, 23).text, "0° [72]");
        trial_end(trial);
    }
}

static void aim_is_locked_in_flight_and_kept_after(void **state)
{
    (void)state;
    Trial *trial = trial_start("launcher");
    trial_press(trial, ' ', 1);
    trial_run(trial, 1);
    trial->type->act(trial->game, 0, ACTION_UP);
    trial->type->act(trial->game, 0, ACTION_RIGHT);
    trial->type->act(trial->game, 0, ACTION_FIRE);
    assert_near(watch(trial), 6.215, TICK);
    assert_contains(trial_text(trial, 80, 23).text, "Speed 50 m/s  Angle 45  x=255.1 m");
    trial_end(trial);
}

static void fast_time_is_four_times_and_the_default_of_the_games(void **state)
{
    (void)state;
    Trial *trial = trial_start("launcher");
    trial_press(trial, 'f', 1);
    assert_near(shoot(trial), 7.215 / 4, TICK);
    trial_press(trial, 'f', 1);
    assert_near(shoot(trial), 7.215, TICK);
    trial_end(trial);

    for (int duel = 0; duel <= 1; duel++) {
        trial = trial_start("launcher --mode %s", duel ? "duel" : "targets");
        assert_true(((const Launcher *)trial->game)->fast);
        trial_end(trial);
    }
}

static void last_five_shots_are_listed(void **state)
{
    (void)state;
    Trial *trial = trial_start("launcher");
    shoot(trial);
    trial_press(trial, KEYCODE_LEFT, 30);
    for (int later = 0; later < 5; later++) {
        const Page page = trial_text(trial, 200, 50);
        assert_contains(page.text, "255.1");
        assert_contains(page.text, "7.215");
        shoot(trial);
    }
    assert_lacks(trial_text(trial, 200, 50).text, "255.1");
    trial_end(trial);
}

static void arrow_shows_a_shot_above_the_field(void **state)
{
    (void)state;
    Trial *trial = trial_start("launcher --mode targets --seed 1 --angle 90 --speed 100");
    trial_press(trial, 'f', 1);
    trial_press(trial, ' ', 1);
    trial_run(trial, 3);
    assert_lacks(trial_text(trial, 80, 23).text, "▲");
    trial_run(trial, 7);
    assert_contains(trial_text(trial, 80, 23).text, "▲");
    trial_end(trial);
}

/* Of all that the keys can reach, the aim that lands nearest to a target. */
static Aim best_aim(const Launcher *game, Vec2 target, int step)
{
    const Cannon *cannon = &game->cannons[game->turn];
    Aim best = cannon->aim;
    double least = INFINITY;
    for (int angle = MIN_ANGLE; angle < UPRIGHT; angle += step) {
        for (int speed = MIN_SPEED; speed < MAX_SPEED; speed++) {
            const Aim aim = {angle + fmod(cannon->aim.angle, 1),
                             speed + fmod(cannon->aim.speed, 1)};
            const Flight flight = cannon_flight(cannon, aim, game->forces);
            const Landing landing = game->mode == MODE_DUEL ? salvo_landing(game, &flight)
                                                            : flight_landing(&flight, FIELD_WIDTH);
            if (vec_distance(landing.place, target) < least) {
                least = vec_distance(landing.place, target);
                best = aim;
            }
        }
    }
    return best;
}

/* Returns the number of keys pressed. */
static int type_aim(Trial *trial, Aim aim)
{
    const Message keys = message_of("%g\r%g", aim.angle, aim.speed);
    for (const char *key = keys.text; *key; key++) {
        trial_press(trial, *key, 1);
    }
    return (int)strlen(keys.text);
}

static void ten_targets_take_six_keys_each(void **state)
{
    (void)state;
    Trial *trial = trial_start("launcher --mode targets --seed 1");
    const Launcher *game = trial->game;
    int presses = 0;
    while (!trial_status(trial).over) {
        presses += type_aim(trial, best_aim(game, (Vec2){game->targets.flag, 0}, 1)) + 1;
        shoot(trial);
    }
    print_message("%d key presses\n", presses);
    assert_int_equal(trial_status(trial).result.points, 1000);
    assert_at_most(presses, 60);
    trial_end(trial);
}

static void ten_targets_can_all_be_hit(void **state)
{
    (void)state;
    static const char *const options[] = {"",
                                          "--gravity 0.5",
                                          "--gravity 30",
                                          "--height 400 --gravity 0.5",
                                          "--height 400",
                                          "--angle 44.5 --speed 33.3"};
    for (size_t seed = 0; seed < 4 * COUNT_OF(options); seed++) {
        Trial *trial = trial_start("launcher --mode targets --seed %zu %s", seed,
                                   options[seed % COUNT_OF(options)]);
        const Launcher *game = trial->game;
        for (int shot = 0; shot < 10; shot++) {
            assert_false(trial_status(trial).over);
            assert_between(game->targets.flag, 1, FIELD_WIDTH - 1);
            take_aim(trial, best_aim(game, (Vec2){game->targets.flag, 0}, 1));
            shoot(trial);
        }
        assert_true(trial_status(trial).over);
        assert_int_equal(trial_status(trial).result.points, 1000);
        trial_end(trial);
    }
}

static void closer_shots_score_more(void **state)
{
    (void)state;
    static const double misses[] = {0, 15, 40, 70};
    int last = 101;
    for (size_t i = 0; i < COUNT_OF(misses); i++) {
        Trial *trial = trial_start("launcher --mode targets --seed 1");
        const Launcher *game = trial->game;
        take_aim(trial, best_aim(game, (Vec2){game->targets.flag - misses[i], 0}, 1));
        shoot(trial);
        assert_in_range(game->targets.score, 1, last - 1);
        last = game->targets.score;
        trial_end(trial);
    }
}

static void miss_digs_a_crater_and_passes_the_turn(void **state)
{
    (void)state;
    Trial *trial = trial_start("launcher --mode duel --players 2 --seed 1");
    const Launcher *game = trial->game;
    const Launcher before = *game;
    take_aim(trial, best_aim(game, (Vec2){300, hills_height(&game->duel.hills, 300)}, 15));
    shoot(trial);
    const double x = game->past[0].landing.place.x;
    assert_at_least(hills_height(&before.duel.hills, x) - hills_height(&game->duel.hills, x), 12);
    assert_near(hills_height(&game->duel.hills, x + 30), hills_height(&before.duel.hills, x + 30),
                0);
    assert_near(game->forces.wind, before.forces.wind, 0);
    assert_int_equal(game->turn, 1);
    assert_int_equal(game->duel.wins[0] + game->duel.wins[1], 0);
    trial_end(trial);
}

static void kills_and_own_goals_score_until_one_side_has_two(void **state)
{
    (void)state;
    static const struct {
        int victim, left_wins, right_wins;
    } rounds[] = {{0, 0, 1}, {1, 1, 1}, {1, 2, 1}};
    Trial *trial = trial_start("launcher --mode duel --players 2 --seed 1");
    Launcher *game = trial->game;
    for (size_t i = 0; i < COUNT_OF(rounds); i++) {
        game->duel.duellists[rounds[i].victim].health = 1;
        const Launcher before = *game;
        assert_false(trial_status(trial).over);
        take_aim(trial, best_aim(game, game->cannons[rounds[i].victim].place, 10));
        shoot(trial);
        assert_int_equal(game->duel.wins[0], rounds[i].left_wins);
        assert_int_equal(game->duel.wins[1], rounds[i].right_wins);
        assert_int_equal(game->forces.wind != before.forces.wind, !trial_status(trial).over);
    }
    assert_contains(trial_text(trial, 80, 23).text, "Left won");
    assert_null(trial_status(trial).won);
    trial_end(trial);
}

static void keys_do_nothing_on_the_computers_turn(void **state)
{
    (void)state;
    Trial *trial = trial_start("launcher --mode duel --players 0");
    const Launcher *game = trial->game;
    trial->type->act(trial->game, 0, ACTION_UP);
    trial->type->act(trial->game, 0, ACTION_FIRE);
    assert_near(game->cannons[0].aim.angle, 45, 0);
    assert_int_equal(game->phase, PHASE_AIMING);
    trial_end(trial);
}

/* Returns the winning seat. */
static int duel_of_gunners(int seed, const char *left, GunnerLevel right)
{
    Trial *trial = trial_start("launcher --mode duel --players 0 --seed %d --level %s", seed, left);
    Launcher *game = trial->game;
    game->gunners[1].level = right;
    assert_at_most(watch(trial), 30 * 60);
    assert_true(trial_status(trial).over);
    const int winner = game->duel.wins[1] == 2;
    trial_end(trial);
    return winner;
}

static void gunners_always_finish_and_each_level_beats_the_one_below(void **state)
{
    (void)state;
    enum { DUELS = 100 };
    static const char *const levels[] = {"easy", "normal", "hard"};
    for (GunnerLevel level = GUNNER_EASY; level <= GUNNER_HARD; level++) {
        int wins = 0;
        for (int seed = 0; seed < DUELS; seed++) {
            duel_of_gunners(seed, levels[level], level);
            /* The weaker side has the first shot. */
            wins += level > GUNNER_EASY && duel_of_gunners(seed, levels[level - 1], level);
        }
        if (level > GUNNER_EASY) {
            print_message("%s beats %s in %d of %d\n", levels[level], levels[level - 1], wins,
                          DUELS);
            assert_in_range(wins, DUELS * 55 / 100, DUELS);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trace_ends_at_the_exact_landing),
        cmocka_unit_test(aim_moves_by_one_within_its_limits),
        cmocka_unit_test(every_step_and_digit_shows_in_the_field),
        cmocka_unit_test(aim_is_locked_in_flight_and_kept_after),
        cmocka_unit_test(fast_time_is_four_times_and_the_default_of_the_games),
        cmocka_unit_test(last_five_shots_are_listed),
        cmocka_unit_test(arrow_shows_a_shot_above_the_field),
        cmocka_unit_test(ten_targets_take_six_keys_each),
        cmocka_unit_test(ten_targets_can_all_be_hit),
        cmocka_unit_test(closer_shots_score_more),
        cmocka_unit_test(miss_digs_a_crater_and_passes_the_turn),
        cmocka_unit_test(kills_and_own_goals_score_until_one_side_has_two),
        cmocka_unit_test(keys_do_nothing_on_the_computers_turn),
        cmocka_unit_test(gunners_always_finish_and_each_level_beats_the_one_below),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
