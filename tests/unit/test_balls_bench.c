/* The balls as a physics bench: what the panels say, against closed forms. */
#include "games/balls/state.h"
#include "support/check.h"
#include "support/trial.h"

#include <stdlib.h>
#include <string.h>

static const Gauges *gauges_of(const Trial *trial)
{
    return &((const Balls *)trial->game)->gauges;
}

/* With each run of spaces as one, so that a row can be matched whatever the layout. */
static Page words_shown(const Trial *trial, int cols, int rows)
{
    Page page = trial_text(trial, cols, rows);
    char *end = page.text;
    for (const char *next = page.text; *next; next++) {
        if (next[0] != ' ' || next[1] != ' ') {
            *end++ = *next;
        }
    }
    *end = '\0';
    return page;
}

static double figure_shown(const Trial *trial, const char *label)
{
    const Page page = trial_text(trial, 80, 23);
    assert_contains(page.text, label);
    return strtod(strstr(page.text, label) + strlen(label), NULL);
}

/* v1 = (m1 - e m2) u / (m1 + m2) and v2 = (1 + e) m1 u / (m1 + m2). */
static void table_shows_an_inelastic_collision_at_every_size(void **state)
{
    (void)state;
    static const Area sizes[] = {{0, 0, 40, 11}, {0, 0, 80, 23}, {0, 0, 200, 54}};
    Trial *trial =
        trial_start("balls --restitution 0.5 --ball 100,200,80,0,20,1 --ball 200,200,0,0,20,3");
    assert_contains(words_shown(trial, 80, 23).text, "All 4 20 0 80 0 3200");
    trial_run(trial, 1);
    assert_contains(words_shown(trial, 80, 23).text, "All 4 20 0 80 0 1400");
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const Page page = words_shown(trial, sizes[i].cols, sizes[i].rows);
        assert_contains(page.text, "0 1 -10 0 -10 0");
        assert_contains(page.text, "1 3 30 0 90 0");
        assert_contains(page.text, "All 4 20 0 80 0");
    }
    assert_near(trial_bodies(trial).of[1].mass, 3, 0);
    trial_end(trial);
}

static void keys_set_the_restitution_within_its_range(void **state)
{
    (void)state;
    Trial *trial = trial_start("balls --ball 470,200,100,0,20");
    trial_press(trial, 'z', 15);
    assert_near(figure_shown(trial, "Restitution"), 0, 0);
    trial_press(trial, 'x', 15);
    trial_press(trial, 'z', 3);
    trial_run(trial, 0.5);
    assert_near(trial_bodies(trial).of[0].velocity.x, -70, 1e-9);
    trial_end(trial);
}

static void only_a_few_balls_get_the_table(void **state)
{
    (void)state;
    Trial *trial = trial_start("balls --count 4");
    assert_contains(words_shown(trial, 40, 11).text, "mass vx vy px py");
    trial_press(trial, '+', 1);
    trial_run(trial, 2);
    assert_null(strstr(words_shown(trial, 80, 23).text, "vx"));
    assert_null(strstr(words_shown(trial, 80, 23).text, "e+"));
    assert_contains(words_shown(trial, 40, 11).text, "PA/NkT");
    trial_end(trial);
}

/* 1.570 is from Liu's equation of state for hard discs. */
static void equal_discs_covering_a_fifth_give_the_printed_pressure(void **state)
{
    (void)state;
    Trial *trial = trial_start("balls --count 2000 --radius 10 --seed 1");
    trial_press(trial, ']', 3);
    trial_run(trial, 12);
    assert_near(figure_shown(trial, "PA/NkT") / 1.570, 1, 0.02);
    const Gauges *gauges = gauges_of(trial);
    assert_near(gauges->pressure * gauges->area / (2000 * gauges->temperature) / 1.570, 1, 0.02);
    trial_end(trial);
}

/* An ideal gas in two dimensions has PA = NkT, and keeps TA when it is compressed slowly. */
static void piston_compresses_a_thin_gas_adiabatically(void **state)
{
    (void)state;
    Trial *trial = trial_start("balls --count 100 --radius 1 --seed 1");
    trial_press(trial, KEYCODE_UP, 20);
    const Gauges before = *gauges_of(trial);
    assert_near(before.area, 498 * 398, 1e-6);
    trial_press(trial, KEYCODE_LEFT, 10);
    trial_run(trial, 30);
    const Gauges *after = gauges_of(trial);
    assert_near(after->area, 248 * 398, 1e-6);
    assert_near(after->temperature * after->area / (before.temperature * before.area), 1, 0.15);
    assert_near(after->compressibility, 1, 0.03);

    trial_press(trial, KEYCODE_RIGHT, 99);
    trial_run(trial, 5);
    assert_near(after->area, before.area, 1e-6);
    trial_end(trial);
}

static void pile_sleeps_until_it_is_heated(void **state)
{
    (void)state;
    Trial *trial = trial_start("balls --seed 1 --gravity 300 --restitution 0.5");
    for (int second = 0; second < 300 && trial_status(trial).moving; second++) {
        trial_run(trial, 1);
    }
    assert_false(trial_status(trial).moving);
    assert_near(figure_shown(trial, "Temperature"), 0, 0);
    trial_press(trial, KEYCODE_UP, 1);
    assert_true(trial_status(trial).moving);
    assert_at_least(gauges_of(trial)->temperature, 1);
    trial_end(trial);
}

static void heating_starts_balls_that_never_moved(void **state)
{
    (void)state;
    Trial *trial = trial_start("balls --ball 250,200,0,0,20");
    assert_false(trial_status(trial).moving);
    trial_press(trial, KEYCODE_UP, 1);
    assert_true(trial_status(trial).moving);
    trial_run(trial, 0.5);
    assert_near(vec_distance(trial_bodies(trial).of[0].position, (Vec2){250, 200}), 50, 1e-9);
    trial_end(trial);
}

/* In binary, 500 - 32.09 is less than 467.91. */
static void ball_may_touch_any_wall(void **state)
{
    (void)state;
    static const Vec2 outward[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (size_t i = 0; i < COUNT_OF(outward); i++) {
        for (int hundredths = 3200; hundredths < 3250; hundredths++) {
            const Vec2 way = outward[i];
            const double radius = hundredths / 100.0;
            Trial *trial =
                trial_start("balls --ball %.2f,%.2f,%g,%g,%.2f", 250 + way.x * (250 - radius),
                            200 + way.y * (200 - radius), 10 * way.x, 10 * way.y, radius);
            trial_run(trial, 0.1);
            assert_near(vec_dot(trial_bodies(trial).of[0].velocity, way), -10, 1e-9);
            trial_end(trial);
        }
    }
}

static void every_reading_shows_beside_or_under_the_field(void **state)
{
    (void)state;
    static const Area sizes[] = {{0, 0, 45, 34}, {0, 0, 80, 23}, {0, 0, 200, 54}};
    static const char *const labels[] = {
        "Count 30",     "Energy",       "Temperature",      "Pressure",    "Area",
        "PA/NkT",       "Collisions/s", "Restitution 1",    "Gravity off", "Rule elastic",
        "Edges bounce", "Pace 1x",      "Maxwell-Boltzmann"};
    Trial *trial = trial_start("balls --count 30 --seed 1");
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const Page page = words_shown(trial, sizes[i].cols, sizes[i].rows);
        for (size_t j = 0; j < COUNT_OF(labels); j++) {
            assert_contains(page.text, labels[j]);
        }
    }
    assert_contains(words_shown(trial, 40, 11).text, "30 balls elastic bounce 1x");
    trial_end(trial);
}

/* The first marked column of a row, from a given one on. */
static int next_marked(const Trial *trial, int col, int row)
{
    Canvas *canvas = trial_picture(trial, 45, 34);
    while (col < 45 && !picture_is_marked(canvas, col, row)) {
        col++;
    }
    canvas_destroy(canvas);
    return col;
}

static void walls_span_a_tall_screen_and_the_piston_moves_in(void **state)
{
    (void)state;
    enum { ROW_ABOVE_BALL = 6 };
    Trial *trial = trial_start("balls --ball 30,30,0,0,20");
    assert_int_equal(next_marked(trial, 0, ROW_ABOVE_BALL), 0);
    assert_int_equal(next_marked(trial, 1, ROW_ABOVE_BALL), 44);
    trial_press(trial, KEYCODE_LEFT, 10);
    trial_run(trial, 5);
    assert_int_equal(next_marked(trial, 1, ROW_ABOVE_BALL), 22);
    trial_end(trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(table_shows_an_inelastic_collision_at_every_size),
        cmocka_unit_test(keys_set_the_restitution_within_its_range),
        cmocka_unit_test(only_a_few_balls_get_the_table),
        cmocka_unit_test(equal_discs_covering_a_fifth_give_the_printed_pressure),
        cmocka_unit_test(piston_compresses_a_thin_gas_adiabatically),
        cmocka_unit_test(pile_sleeps_until_it_is_heated),
        cmocka_unit_test(heating_starts_balls_that_never_moved),
        cmocka_unit_test(ball_may_touch_any_wall),
        cmocka_unit_test(every_reading_shows_beside_or_under_the_field),
        cmocka_unit_test(walls_span_a_tall_screen_and_the_piston_moves_in),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
