/* The launcher's practice, by its keys and its picture. */
#include "games/launcher/state.h"
#include "support/check.h"
#include "support/trial.h"

static const Practice *practice_of(const Trial *trial)
{
    return &((const Launcher *)trial->game)->practice;
}

/* Returns the seconds until all is still. */
static double play(Trial *trial, const char *keys)
{
    for (; *keys; keys++) {
        trial_press(trial, (Key)*keys, 1);
    }
    int ticks = 0;
    for (; trial_status(trial).moving; ticks++) {
        assert_true(ticks < 41 * TICKS_PER_SECOND);
        trial_step(trial, (Input){0});
    }
    return ticks * TICK;
}

static void shots_match_the_textbook(void **state)
{
    (void)state;
    static const struct {
        const char *options;
        double range, apex, time;
    } shots[] = {
        {"", 255.102, 63.776, 7.215},
        {"--speed 40 --gravity 1.62", 987.654, 246.914, 34.919},
        {"--angle 90 --speed 2000 --gravity 0.5", 0, 4e6, 8000},
        {"--angle -90 --speed 10 --height 75 --gravity 10", 0, 75, 3},
        {"--angle -30 --drag 1", 0, 0, 0},
        {"--angle 0", 0, 0, 0},
        {"--angle 0 --speed 20 --height 80 --gravity 10", 80, 80, 4},
    };
    const double printed = 0.0005;
    for (size_t i = 0; i < COUNT_OF(shots); i++) {
        Trial *trial = trial_start("launcher %s", shots[i].options);
        play(trial, " ");
        assert_int_equal(practice_of(trial)->past_count, 1);
        assert_near(practice_of(trial)->past->range, shots[i].range, printed);
        assert_near(practice_of(trial)->past->apex, shots[i].apex, printed);
        assert_near(practice_of(trial)->past->time, shots[i].time, printed);
        trial_end(trial);
    }
}

static void every_quantity_can_be_typed(void **state)
{
    (void)state;
    static const double typed[AIM_NUMBER_COUNT] = {-12.5, 1500, 0.5, 1.62, 0.33, 0.145, 0.073, 100};
    Trial *trial = trial_start("launcher");
    play(trial, "-12.5\r1500\r.5\r1,62\r0.3.3\r0.145\r0.073\r999");
    for (int number = 0; number < AIM_NUMBER_COUNT; number++) {
        assert_near(practice_of(trial)->quantities.of[number], typed[number], 0);
    }
    assert_contains(trial_text(trial, 80, 23).text, "baseball");
    assert_contains(trial_text(trial, 40, 11).text, "[100 kg/m3]");
    play(trial, "o");
    assert_contains(trial_text(trial, 80, 23).text, "golf ball");
    trial_end(trial);
}

static void ruler_and_table_follow_the_shots(void **state)
{
    (void)state;
    Trial *trial = trial_start("launcher --speed 40 --gravity 1.62");
    assert_contains(trial_text(trial, 80, 23).text, " 500 ");
    play(trial, " ");
    assert_contains(trial_text(trial, 80, 23).text, " 1200");
    assert_contains(trial_text(trial, 80, 23).text, "45    40 987.65 246.9 34.92");
    assert_contains(trial_text(trial, 80, 23).text, "x=987.");
    play(trial, "\r2 ");
    assert_contains(trial_text(trial, 80, 23).text, " 1.5 ");
    trial_end(trial);
}

static void a_flight_steps_through_round_times(void **state)
{
    (void)state;
    Trial *trial = trial_start("launcher --angle 30 --speed 40 --gravity 10");
    trial_press(trial, ' ', 1);
    trial_run(trial, 0.05);
    trial_press(trial, '.', 10);
    assert_contains(trial_text(trial, 80, 23).text, "t=1 v=36.056 vx=34.641 vy=10 ");
    trial_end(trial);
}

static void a_fall_of_hours_is_shown_in_seconds(void **state)
{
    (void)state;
    Trial *trial = trial_start("launcher --height 10000 --drag 0.47 --mass 0.01 --diameter 1");
    assert_between(play(trial, " "), 8, 20);
    assert_at_least(practice_of(trial)->past->time, 4 * 3600);
    trial_end(trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shots_match_the_textbook),
        cmocka_unit_test(every_quantity_can_be_typed),
        cmocka_unit_test(ruler_and_table_follow_the_shots),
        cmocka_unit_test(a_flight_steps_through_round_times),
        cmocka_unit_test(a_fall_of_hours_is_shown_in_seconds),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
