#include "carom/physics/steering.h"
#include "games/orbit/autopilot.h"
#include "support/chase.h"
#include "support/check.h"
#include "support/trial.h"

#include <stdlib.h>
#include <string.h>

enum { TOUCH = HUNTER_RADIUS + RUNNER_RADIUS };

static void run(Chase *chase, double seconds)
{
    for (int tick = 0; tick < seconds_to_ticks(seconds); tick++) {
        chase_tick(chase);
    }
}

/* Under way, in the bottom left corner. */
static Chase cornered(void)
{
    Chase chase = new_chase(1, 1, CHASE_NORMAL, PURPOSE_PLAY);
    chase.runners[0].body.position = (Vec2){RUNNER_RADIUS, RUNNER_RADIUS};
    chase_steer(&chase, 0, ACTION_LEFT);
    return chase;
}

static void expect_clear(Vec2 centre, double radius)
{
    radius -= 1e-9;
    assert_between(centre.x, radius, 500 - radius);
    assert_between(centre.y, radius, 400 - radius);
    assert_at_least(vec_distance(centre, box_nearest(BANNER_BOX, centre)), radius);
}

static double time_to_catch(Tactic tactic, Vec2 from, Mover prey, double speed)
{
    Hunter hunter = {.tactic = tactic, .mood = MOOD_HUNTING, .body.position = from};
    for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
        if (vec_distance(hunter.body.position, prey.position) < TOUCH) {
            return tick * TICK;
        }
        hunter_move(&hunter, prey, speed);
        expect_clear(hunter.body.position, HUNTER_RADIUS);
        assert_at_most(vec_length(hunter.body.velocity), 1.5 * speed);
        prey.position = vec_advance(prey.position, prey.velocity, TICK);
    }
    return INFINITY;
}

static void interceptor_catches_a_crossing_target_sooner(void **state)
{
    (void)state;
    for (int speed = 60; speed <= 100; speed += 10) {
        const Mover prey = {{60, 20}, {speed, 0}};
        const Vec2 from = {120, 140};
        const double straight = time_to_catch(TACTIC_STRAIGHT, from, prey, 110);
        assert_at_most(straight, 5);
        assert_at_most(time_to_catch(TACTIC_INTERCEPT, from, prey, 110), straight - TICK);
    }
}

static void each_tactic_has_its_own_heading(void **state)
{
    (void)state;
    const Mover prey = {{300, 60}, {0, 30}};
    double slopes[TACTICS];
    for (Tactic tactic = 0; tactic < TACTICS; tactic++) {
        Hunter hunter = {.tactic = tactic, .mood = MOOD_HUNTING, .body.position = {200, 40}};
        hunter_move(&hunter, prey, 100);
        slopes[tactic] = hunter.body.velocity.y / hunter.body.velocity.x;
    }
    assert_near(slopes[TACTIC_GAPS], 1, 1e-9);
    assert_near(slopes[TACTIC_STRAIGHT], 0.2, 1e-9);
    assert_between(slopes[TACTIC_INTERCEPT], 0.4, 0.7);
}

static void nothing_sticks_on_the_banner_or_in_a_corner(void **state)
{
    (void)state;
    /* Corners, the middles of the banner's sides, and its own corners. */
    static const Vec2 places[] = {{0, 0},     {500, 0},   {0, 400},   {500, 400}, {250, 159},
                                  {250, 241}, {129, 200}, {371, 200}, {129, 159}, {371, 241},
                                  {129, 241}, {371, 159}, {250, 0},   {0, 200},   {140, 159}};
    for (Tactic tactic = 0; tactic < TACTICS; tactic++) {
        for (size_t i = 0; i < COUNT_OF(places) * COUNT_OF(places); i++) {
            const Vec2 from = places[i / COUNT_OF(places)];
            const Vec2 to = places[i % COUNT_OF(places)];
            const Vec2 start = place_between(ORBIT_FIELD, BANNER_BOX, from, HUNTER_RADIUS);
            const Mover prey = {place_between(ORBIT_FIELD, BANNER_BOX, to, RUNNER_RADIUS)};
            if (time_to_catch(tactic, start, prey, 100) > 8.5) {
                fail_msg("tactic %d, from %g,%g to %g,%g", tactic, from.x, from.y, to.x, to.y);
            }
        }
    }
}

static void waits_for_a_key_whose_heading_then_persists(void **state)
{
    (void)state;
    Chase chase = new_chase(1, 1, CHASE_NORMAL, PURPOSE_PLAY);
    const Vec2 start = chase.runners[0].body.position;
    run(&chase, 30);
    assert_int_equal(chase.phase, CHASE_READY);
    assert_near(vec_distance(chase.runners[0].body.position, start), 0, 0);

    chase_steer(&chase, 0, ACTION_UP);
    run(&chase, 1);
    assert_near(chase.runners[0].body.position.x, start.x, 0);
    assert_at_least(chase.runners[0].body.position.y, start.y + 100);
}

static void orbs_leave_their_orbit_one_by_one(void **state)
{
    (void)state;
    Chase chase = cornered();
    int hunting = 0;
    for (int tick = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
        chase.runners[0].shield_ticks = 0;
        chase.runners[0].stun_ticks = TICKS_PER_SECOND; /* hunted, but never touched */
        chase_tick(&chase);
        int now = 0;
        for (const Hunter *hunter = chase.hunters; hunter < chase.hunters + TACTICS; hunter++) {
            now += hunter->mood == MOOD_HUNTING;
            if (hunter->mood != MOOD_HUNTING) {
                assert_near(vec_distance(hunter->body.position, ORBIT_CENTRE), ORBIT_RADIUS, 5);
            }
        }
        assert_in_range(now, hunting, hunting + (tick > TICKS_PER_SECOND));
        hunting = now;
    }
    assert_int_equal(hunting, 3);
}

static void take_a_spark(Chase *chase)
{
    chase->sparks[0] = chase->runners[0].body.position;
    chase_tick(chase);
}

static void each_catch_costs_one_life_and_the_third_ends_the_game(void **state)
{
    (void)state;
    Chase chase = cornered();
    take_a_spark(&chase);
    const int sparks = chase.spark_count;
    for (int lives = 2; lives >= 0; lives--) {
        chase_steer(&chase, 0, ACTION_LEFT);
        chase.runners[0].shield_ticks = 0;
        for (Tactic tactic = 0; tactic < TACTICS; tactic++) {
            chase.hunters[tactic].mood = MOOD_ORBITING;
            chase.hunters[tactic].body = chase.runners[0].body;
        }
        chase_tick(&chase);
        chase_steer(&chase, 0, ACTION_UP);
        assert_int_equal(chase.phase, CHASE_CAUGHT);
        run(&chase, 30);
        assert_int_equal(chase.lives, lives);
        assert_int_equal(chase.phase, lives > 0 ? CHASE_READY : CHASE_OVER);
        assert_int_equal(chase.spark_count, sparks);
        assert_int_equal(chase.runners[0].score, 10);
    }
    const Vec2 place = chase.runners[0].body.position;
    chase_steer(&chase, 0, ACTION_UP);
    run(&chase, 1);
    assert_near(vec_distance(chase.runners[0].body.position, place), 0, 0);
}

static void a_new_runner_is_safe_and_a_sleeping_orb_harmless(void **state)
{
    (void)state;
    Chase chase = cornered();
    chase.hunters[TACTIC_GAPS].body = chase.runners[0].body;
    run(&chase, 4);
    chase.hunters[TACTIC_INTERCEPT].body = chase.runners[0].body;
    chase_tick(&chase);
    assert_int_equal(chase.lives, 3);
    chase.hunters[TACTIC_GAPS].body = chase.runners[0].body;
    chase_tick(&chase);
    assert_int_equal(chase.lives, 2);
}

static void the_last_spark_brings_a_bonus_and_a_harder_board(void **state)
{
    (void)state;
    Chase chase = cornered();
    for (int board = 1; board <= 8; board++) {
        const Difficulty before = chase.difficulty;
        const int score = chase.runners[0].score;
        assert_int_equal(chase.board, board);
        chase_steer(&chase, 0, ACTION_LEFT);
        for (int left = before.sparks; left > 0; left--) {
            assert_int_equal(chase.spark_count, left);
            assert_int_equal(chase.pickup_ticks > 0, left <= before.sparks / 2);
            expect_clear(chase.sparks[0], RUNNER_RADIUS);
            take_a_spark(&chase);
        }
        assert_int_equal(chase.phase, CHASE_CLEARED);
        assert_int_equal(chase.runners[0].score - score, 10 * before.sparks + 50 * board);
        run(&chase, 30);
        assert_int_equal(chase.phase, CHASE_READY);
        assert_true(chase.difficulty.first_speed > before.first_speed);
        assert_true(chase.difficulty.seconds_to_hunt[0] < before.seconds_to_hunt[0]);
    }
}

static long figure_shown(const Trial *trial, int cols, int rows, const char *label)
{
    const Page page = trial_text(trial, cols, rows);
    const char *found = strstr(page.text, label);
    return found ? strtol(found + strlen(label), NULL, 10) : -1;
}

static void each_level_has_its_table_and_any_size_shows_the_lives(void **state)
{
    (void)state;
    static const char *const levels[] = {"easy", "normal", "hard"};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        Trial *trial = trial_start("orbit --mode chase --level %s", levels[i]);
        assert_string_equal(trial_status(trial).result.table->id,
                            message_of("chase-%s", levels[i]).text);
        assert_int_equal(figure_shown(trial, 40, 11, "Lives"), 3);
        assert_int_equal(figure_shown(trial, 40, 23, "Board"), 1);
        assert_int_equal(figure_shown(trial, 80, 23, "Lives"), 3);
        trial_end(trial);
    }
}

static void the_runner_shows_at_any_size_and_in_any_style(void **state)
{
    (void)state;
    static const Area sizes[] = {{0, 0, 40, 11}, {0, 0, 45, 34}, {0, 0, 80, 23}, {0, 0, 200, 54}};
    Trial *trial = trial_start("orbit --mode chase --seed 1");
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Style style = BEST_STYLE;
        for (style.graphics = 0; style.graphics < GRAPHICS_COUNT; style.graphics++) {
            for (style.depth = DEPTH_MONO; style.depth <= DEPTH_DIRECT; style.depth++) {
                Canvas *canvas = trial_draw(trial, sizes[i].cols, sizes[i].rows, sizes[i], style);
                assert_contains(picture_text(canvas).text, "(@)");
                canvas_destroy(canvas);
            }
        }
    }
    trial_end(trial);
}

static void pickup_turns_the_hunt_round_for_a_few_seconds(void **state)
{
    (void)state;
    Chase chase = cornered();
    run(&chase, chase.difficulty.seconds_to_hunt[0] + 0.1);
    Hunter *hunter = &chase.hunters[0];
    assert_int_equal(hunter->mood, MOOD_HUNTING);
    chase.pickup = chase.runners[0].body.position;
    chase.pickup_ticks = TICKS_PER_SECOND;
    run(&chase, 3);
    assert_int_equal(hunter->mood, MOOD_EVADING);
    assert_at_least(vec_distance(hunter->body.position, chase.runners[0].body.position), 100);

    Chase left_alone = chase;
    run(&left_alone, 4);
    assert_int_equal(left_alone.hunters[0].mood, MOOD_HUNTING);

    const int score = chase.runners[0].score;
    chase.runners[0].body.position = hunter->body.position;
    run(&chase, 0.2);
    assert_int_equal(hunter->mood, MOOD_ASLEEP);
    assert_int_equal(chase.phase, CHASE_RUNNING);
    assert_in_range(chase.runners[0].score - score, 1, 99);
}

static void played_games_end_with_everything_kept_clear(void **state)
{
    (void)state;
    int total = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        Chase chase = new_chase(seed, 1, CHASE_NORMAL, PURPOSE_TRACE);
        for (int tick = 0; chase.phase != CHASE_OVER; tick++) {
            assert_true(tick < 600 * TICKS_PER_SECOND);
            autopilot_steer(&chase);
            chase_tick(&chase);
            expect_clear(chase.runners[0].body.position, RUNNER_RADIUS);
            for (Tactic tactic = 0; tactic < TACTICS; tactic++) {
                expect_clear(chase.hunters[tactic].body.position, HUNTER_RADIUS);
            }
        }
        total += chase.sparks_taken;
    }
    assert_at_least(total, 10 * 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(interceptor_catches_a_crossing_target_sooner),
        cmocka_unit_test(each_tactic_has_its_own_heading),
        cmocka_unit_test(nothing_sticks_on_the_banner_or_in_a_corner),
        cmocka_unit_test(waits_for_a_key_whose_heading_then_persists),
        cmocka_unit_test(orbs_leave_their_orbit_one_by_one),
        cmocka_unit_test(each_catch_costs_one_life_and_the_third_ends_the_game),
        cmocka_unit_test(a_new_runner_is_safe_and_a_sleeping_orb_harmless),
        cmocka_unit_test(the_last_spark_brings_a_bonus_and_a_harder_board),
        cmocka_unit_test(each_level_has_its_table_and_any_size_shows_the_lives),
        cmocka_unit_test(the_runner_shows_at_any_size_and_in_any_style),
        cmocka_unit_test(pickup_turns_the_hunt_round_for_a_few_seconds),
        cmocka_unit_test(played_games_end_with_everything_kept_clear),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
