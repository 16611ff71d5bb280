#include "games/balls/state.h"
#include "support/check.h"
#include "support/trial.h"

static const Balls *balls_of(const Trial *trial)
{
    return trial->game;
}

static Disc ball(const Trial *trial, size_t index)
{
    return discs_get(balls_of(trial)->discs, index);
}

static double energy(const Trial *trial)
{
    return discs_energy(balls_of(trial)->discs);
}

static void expect_at(Vec2 actual, double x, double y)
{
    assert_near(actual.x, x, 1e-9);
    assert_near(actual.y, y, 1e-9);
}

static void expect_apart_and_inside(const Trial *trial)
{
    const Balls *game = balls_of(trial);
    for (size_t i = 0; i < discs_count(game->discs); i++) {
        const Disc one = ball(trial, i);
        const double margin = one.radius - 1e-6;
        assert_between(one.position.x, margin, game->field.x - margin);
        assert_between(one.position.y, margin, game->field.y - margin);
        for (size_t j = 0; j < i; j++) {
            const Disc other = ball(trial, j);
            assert_at_least(vec_distance(one.position, other.position), margin + other.radius);
        }
    }
}

static void single_ball_meets_floor_and_wall_on_time(void **state)
{
    (void)state;
    Trial *trial = trial_start("balls --mode single");
    expect_at(balls_of(trial)->field, 400, 300);
    expect_at(ball(trial, 0).position, 50, 250);
    expect_at(ball(trial, 0).velocity, 200, -200);
    trial_run(trial, 1.175);
    expect_at(ball(trial, 0).position, 285, 15);
    trial_run(trial, 0.5);
    expect_at(ball(trial, 0).position, 385, 115);
    trial_run(trial, 0.1);
    expect_at(ball(trial, 0).velocity, -200, 200);

    Canvas *canvas = trial_picture(trial, 80, 23);
    assert_at_least(picture_count(canvas, INK(255, 80, 0)), 4);
    int field_cells = 0;
    for (int row = 1; row < 22; row++) {
        for (int col = 1; col < 57; col++) {
            field_cells += picture_is_marked(canvas, col, row);
        }
    }
    assert_at_least(field_cells, 1000);
    canvas_destroy(canvas);
    trial_end(trial);
}

static void crowd_starts_within_its_ranges(void **state)
{
    (void)state;
    unsigned counts_seen = 0;
    for (int seed = 0; seed < 300; seed++) {
        Trial *trial = trial_start("balls --seed %d", seed);
        const size_t count = trial_bodies(trial).count;
        assert_in_range(count, 5, 15);
        counts_seen |= 1U << count;
        expect_at(balls_of(trial)->field, 500, 400);
        expect_apart_and_inside(trial);
        for (size_t i = 0; i < count; i++) {
            assert_between(2 * ball(trial, i).radius, 18, 60);
            assert_between(vec_length(ball(trial, i).velocity), 175, 350);
        }
        trial_end(trial);
    }
    assert_int_equal(counts_seen, (1U << 16) - (1U << 5));
}

static void field_widens_to_the_terminal_unless_the_scene_is_exact(void **state)
{
    (void)state;
    for (int exact = 0; exact <= 1; exact++) {
        Trial *trial = trial_start("balls %s", exact ? "--ball 50,50,1,1,10" : "");
        trial_restart(trial, PURPOSE_PLAY, (Area){0, 0, 200, 30});
        assert_int_equal(balls_of(trial)->field.x > 500, !exact);
        assert_near(balls_of(trial)->field.y, 400, 0);
        trial_end(trial);
    }
}

static void counted_balls_cover_at_most_a_fifth(void **state)
{
    (void)state;
    static const size_t counts[] = {1, 15, 29, 40, 1000, 100000};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        Trial *trial = trial_start("balls --count %zu", counts[i]);
        const Balls *game = balls_of(trial);
        assert_int_equal(discs_count(game->discs), counts[i]);
        double covered = 0;
        for (size_t j = 0; j < counts[i]; j++) {
            covered += PI * pow(ball(trial, j).radius, 2);
        }
        assert_between(covered / game->field.x / game->field.y, counts[i] > 30 ? 0.19 : 0, 0.2);
        trial_end(trial);
    }
}

static void printed_collision_comes_out_under_each_rule(void **state)
{
    (void)state;
    for (int presses = 0; presses <= 2; presses++) {
        Trial *trial = trial_start("balls --ball 100,200,4,0,10,0.5 --ball 124,200,0,0,10,3.5");
        trial_press(trial, 'c', presses);
        trial_run(trial, 2);
        expect_at(ball(trial, 0).velocity, presses == 1 ? -4 : -3, 0);
        expect_at(ball(trial, 1).velocity, presses == 1 ? 0 : 1, 0);
        trial_end(trial);
    }
}

static void mass_goes_by_area(void **state)
{
    (void)state;
    Trial *trial = trial_start("balls --ball 100,200,50,0,10 --ball 140,200,0,0,20");
    trial_run(trial, 1);
    expect_at(ball(trial, 0).velocity, -30, 0);
    expect_at(ball(trial, 1).velocity, 20, 0);
    trial_end(trial);
}

static void ball_astride_an_edge_finishes_its_crossing(void **state)
{
    (void)state;
    Trial *trial = trial_start("balls --ball 450,200,100,0,20");
    trial_press(trial, 'e', 1);
    trial_run(trial, 0.4);
    trial_press(trial, 'e', 1);
    trial_run(trial, 0.6);
    expect_at(ball(trial, 0).position, 50, 200);
    trial_run(trial, 5);
    expect_at(ball(trial, 0).position, 410, 200);
    trial_end(trial);
}

static void under_gravity_only_the_sides_wrap(void **state)
{
    (void)state;
    Trial *trial = trial_start("balls --ball 450,200,100,0,20 --edges wrap");
    trial_press(trial, 'v', 1);
    trial_run(trial, 1.5);
    assert_near(ball(trial, 0).position.x, 100, 1e-9);
    assert_between(ball(trial, 0).position.y, 20, 200);
    assert_true(ball(trial, 0).velocity.y > 0);
    trial_end(trial);
}

static void energy_holds_and_nothing_overlaps(void **state)
{
    (void)state;
    for (int seed = 0; seed < 8; seed++) {
        const bool falling = seed % 2 != 0;
        Trial *trial = trial_start("balls --seed %d --gravity %d", seed, falling * 300);
        const double first = energy(trial);
        for (int second = 0; second < 600; second++) {
            trial_run(trial, 1);
            expect_apart_and_inside(trial);
        }
        assert_near(energy(trial) / first, 1, falling ? 1e-6 : 1e-12);
        trial_end(trial);
    }
}

static void balls_come_and_go_within_bounds(void **state)
{
    (void)state;
    Trial *trial = trial_start("balls --count 10");
    trial_press(trial, '+', 2);
    assert_int_equal(trial_bodies(trial).count, 12);
    trial_press(trial, '+', 200);
    expect_apart_and_inside(trial);
    assert_contains(trial_text(trial, 120, 30).text, "(full)");
    trial_press(trial, '-', 200);
    assert_int_equal(trial_bodies(trial).count, 1);

    trial->order.command.max_bodies = 15;
    trial_restart(trial, PURPOSE_PLAY, (Area){0});
    trial_press(trial, '+', 200);
    assert_int_equal(trial_bodies(trial).count, 15);
    trial_end(trial);
}

static void heating_and_cooling_are_opposite_and_bounded(void **state)
{
    (void)state;
    Trial *trial = trial_start("balls");
    const double first = energy(trial);
    trial_press(trial, KEYCODE_UP, 3);
    assert_at_least(energy(trial) / first, 1.5);
    trial_press(trial, KEYCODE_DOWN, 3);
    assert_near(energy(trial) / first, 1, 1e-12);
    trial_press(trial, KEYCODE_UP, 10000);
    assert_at_most(energy(trial) / first, 1e4);
    trial_press(trial, KEYCODE_DOWN, 10000);
    assert_between(energy(trial) / first, 1e-6, 1e-3);
    trial_end(trial);
}

static void pace_and_step_keys_govern_time(void **state)
{
    (void)state;
    Trial *trial = trial_start("balls");
    const Discs *discs = balls_of(trial)->discs;
    trial_press(trial, ']', 1);
    trial_run(trial, 1);
    assert_near(discs_time(discs), 2, 1e-12);
    trial_press(trial, '[', 2);
    trial_run(trial, 1);
    assert_near(discs_time(discs), 2.5, 1e-12);
    trial_press(trial, '.', 1);
    assert_between(discs_time(discs), 2.501, 2.52);
    trial_end(trial);
}

static void time_slows_when_a_tick_holds_too_much(void **state)
{
    (void)state;
    Trial *trial = trial_start("balls --count 5000");
    trial_step(trial, (Input){0});
    assert_false(trial_status(trial).slowed);
    trial_press(trial, KEYCODE_UP, 40);
    trial_press(trial, ']', 3);
    trial_step(trial, (Input){0});
    assert_true(trial_status(trial).slowed);
    assert_at_most(discs_time(balls_of(trial)->discs), 8 * TICK);
    trial_end(trial);
}

/* Half the total difference between the histogram and the 2D Maxwell-Boltzmann law. */
static double distance_from_equilibrium(const Trial *trial)
{
    enum { BINS_AT_ONCE = 4 };
    const Histogram *histogram = &balls_of(trial)->gauges.histogram;
    const double mean_energy = energy(trial) / (double)trial_bodies(trial).count;
    double distance = 0;
    for (int bin = 0; bin < HISTOGRAM_BINS; bin += BINS_AT_ONCE) {
        const double law =
            exp(-pow(bin * histogram->bin_width, 2) / 2 / mean_energy) -
            exp(-pow((bin + BINS_AT_ONCE) * histogram->bin_width, 2) / 2 / mean_energy);
        assert_near(histogram_expected(histogram, bin, bin + BINS_AT_ONCE), law, 0.01);
        distance += fabs(histogram_seen(histogram, bin, bin + BINS_AT_ONCE) - law) / 2;
    }
    return distance;
}

static void histogram_tends_to_maxwell_boltzmann(void **state)
{
    (void)state;
    Trial *trial = trial_start("balls --count 500");
    assert_at_least(distance_from_equilibrium(trial), 0.1);
    trial_run(trial, 15);
    assert_at_most(distance_from_equilibrium(trial), 0.03);

    const Balls *game = balls_of(trial);
    const double rate = (double)discs_pair_impacts(game->discs) / 15;
    assert_near(game->gauges.collisions_per_second / rate, 1, 0.15);
    assert_near(game->gauges.energy / energy(trial), 1, 1e-12);
    assert_contains(trial_text(trial, 80, 23).text, "Maxwell-Boltzmann");
    trial_end(trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(single_ball_meets_floor_and_wall_on_time),
        cmocka_unit_test(crowd_starts_within_its_ranges),
        cmocka_unit_test(field_widens_to_the_terminal_unless_the_scene_is_exact),
        cmocka_unit_test(counted_balls_cover_at_most_a_fifth),
        cmocka_unit_test(printed_collision_comes_out_under_each_rule),
        cmocka_unit_test(mass_goes_by_area),
        cmocka_unit_test(ball_astride_an_edge_finishes_its_crossing),
        cmocka_unit_test(under_gravity_only_the_sides_wrap),
        cmocka_unit_test(energy_holds_and_nothing_overlaps),
        cmocka_unit_test(balls_come_and_go_within_bounds),
        cmocka_unit_test(heating_and_cooling_are_opposite_and_bounded),
        cmocka_unit_test(pace_and_step_keys_govern_time),
        cmocka_unit_test(time_slows_when_a_tick_holds_too_much),
        cmocka_unit_test(histogram_tends_to_maxwell_boltzmann),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
