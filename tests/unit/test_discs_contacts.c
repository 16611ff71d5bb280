/* Discs that touch: impacts at one instant, loads and jams. */
#include "carom/base/maths.h"
#include "carom/physics/discs.h"
#include "support/check.h"
#include "support/discs.h"

#include <math.h>
#include <stddef.h>

static void a_blow_on_two_discs_at_once_is_shared(void **state)
{
    (void)state;
    const Disc discs[] = {
        {{100, 200}, {100, 0}, 20, 1}, {{250, 220}, {0, 0}, 20, 1}, {{250, 180}, {0, 0}, 20, 1}};
    for (int halves = 0; halves <= 2; halves++) {
        const double restitution = halves / 2.0;
        Discs *world =
            discs_create(field, with_restitution(bouncing, restitution), discs, COUNT_OF(discs));
        run_for(world, 2);
        const double forward = 30 * (1 + restitution);
        const Vec2 wanted[] = {
            {100 - 2 * forward, 0}, {forward, forward / sqrt(3)}, {forward, -forward / sqrt(3)}};
        for (size_t i = 0; i < COUNT_OF(discs); i++) {
            assert_near(vec_distance(discs_get(world, i).velocity, wanted[i]), 0, 1e-9);
        }
        assert_int_equal(discs_pair_impacts(world), 2);
        discs_destroy(world);
    }
}

static void a_straight_break_is_mirrored(void **state)
{
    (void)state;
    enum { ROWS = 5 };
    Disc discs[MOST_DISCS] = {{{100, 200}, {300, 0}, 10, 1}};
    size_t count = 1;
    for (int row = 0; row < ROWS; row++) {
        for (int place = 0; place <= row; place++) {
            const Vec2 position = {250 + 10 * sqrt(3) * row, 200 + 20 * place - 10 * row};
            discs[count++] = (Disc){position, .radius = 10, .mass = 1};
        }
    }
    Discs *world = discs_create(field, bouncing, discs, count);
    assert_near(watch(world, bouncing, 1), 0, 1e-12);
    for (size_t row = 0, first = 1; row < ROWS; first += ++row) {
        for (size_t place = 0; place <= row; place++) {
            const Disc twin = discs_get(world, first + row - place);
            assert_motion(world, first + place, (Vec2){twin.position.x, field.y - twin.position.y},
                          (Vec2){twin.velocity.x, -twin.velocity.y});
        }
    }
    assert_at_least(discs_get(world, count - 1).velocity.y, 10);
    discs_destroy(world);
}

static void a_wall_and_a_disc_can_strike_at_once(void **state)
{
    (void)state;
    const Disc discs[] = {{{20, 200}, {-10, 0}, 10, 1}, {{60, 200}, {-30, 0}, 10, 3}};
    Discs *world = discs_create(field, bouncing, discs, COUNT_OF(discs));
    run_for(world, 2);
    assert_motion(world, 0, discs[0].position, (Vec2){10, 0});
    assert_motion(world, 1, discs[1].position, (Vec2){30, 0});
    assert_near(discs_wall_impulse(world), 200, 1e-9);
    discs_destroy(world);
}

static void a_row_pressed_by_a_heavy_disc_stays_in_line(void **state)
{
    (void)state;
    const struct {
        size_t length;
        double ratio;
    } cases[] = {{3, 1e6}, {10, 1e6}, {5, 1e8}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const size_t length = cases[i].length;
        Disc discs[MOST_DISCS] = {{{300, 200}, {-300, 0}, 20, cases[i].ratio}};
        for (size_t j = 0; j < length; j++) {
            discs[j + 1] = (Disc){{15 + 25 * (double)j, 200}, .radius = 10, .mass = 1};
        }
        Discs *world = discs_create(field, bouncing, discs, length + 1);
        assert_near(watch(world, bouncing, 2), 0, 1e-12);
        for (size_t j = 0; j <= length; j++) {
            assert_true(discs_get(world, j).position.y == 200);
            assert_true(discs_get(world, j).radius == discs[j].radius);
        }
        if (length == 3) {
            assert_near((double)(discs_pair_impacts(world) + discs_wall_impacts(world)), 11750, 50);
        }
        discs_destroy(world);
    }
}

static void a_light_disc_carries_a_heavy_one(void **state)
{
    (void)state;
    const double ratios[] = {10, 1e3, 1e6};
    for (size_t i = 0; i < 2 * COUNT_OF(ratios); i++) {
        const DiscRules rules = with_restitution(falling, i % 2 ? 0.5 : 1);
        const Disc discs[] = {{{250, 10}, {0, 0}, 10, 1}, {{250, 60}, {0, 0}, 40, ratios[i / 2]}};
        Discs *world = discs_create(field, rules, discs, COUNT_OF(discs));
        assert_near(watch(world, rules, 5), 0, 1e-3);
        assert_true(discs_at_rest(world));
        for (size_t j = 0; j < COUNT_OF(discs); j++) {
            assert_near(vec_distance(discs_get(world, j).position, discs[j].position), 0, 0.02);
            assert_near(discs_get(world, j).radius, discs[j].radius, 1e-8);
        }
        discs_destroy(world);
    }
}

static void a_disc_and_a_stack_rest_on_the_floor(void **state)
{
    (void)state;
    const size_t heights[] = {1, 5, 10}; /* the last reaches the ceiling */
    for (size_t i = 0; i < COUNT_OF(heights); i++) {
        Discs *world = chain(falling, (Disc){{250, 20}, {0, 0}, 20, 1}, (Vec2){0, 1}, heights[i]);
        assert_near(watch(world, falling, 2), 0, 1e-5);
        const Vec2 top = {250, 40 * (double)heights[i] - 20};
        assert_near(vec_distance(discs_get(world, heights[i] - 1).position, top), 0, 0.01);
        discs_destroy(world);
    }
}

static void a_cradle_passes_the_blow_to_its_last_disc(void **state)
{
    (void)state;
    const Disc first = {{100, 200}, {50, 0}, 0.5, 1};
    Discs *world = chain(bouncing, first, (Vec2){1, 0}, MOST_DISCS);
    run_for(world, 1);
    assert_motion(world, 0, first.position, (Vec2){0, 0});
    assert_motion(world, MOST_DISCS - 1, (Vec2){405, 200}, first.velocity);
    assert_int_equal(discs_pair_impacts(world), MOST_DISCS - 1);
    discs_destroy(world);
}

static void rows_wedged_from_wall_to_wall_work_loose(void **state)
{
    (void)state;
    const size_t lengths[] = {2, 7, 10, 50};
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        for (size_t j = 0; j < COUNT_OF(every_rule); j++) {
            const double radius = field.x / 2 / (double)lengths[i];
            const Disc first = {{radius, radius}, {250, 0}, radius, 1};
            Discs *world = chain(every_rule[j], first, (Vec2){1, 0}, lengths[i]);
            assert_near(watch(world, every_rule[j], 0.2), 0,
                        every_rule[j].gravity > 0 ? 1e-4 : 1e-12);
            discs_destroy(world);
        }
    }
}

static void a_disc_as_tall_as_the_field_slides_along_it(void **state)
{
    (void)state;
    const Disc disc = {{250, 200}, {30, 40}, 200, 1};
    for (size_t i = 0; i < COUNT_OF(every_rule); i++) {
        Discs *world = discs_create(field, every_rule[i], &disc, 1);
        assert_near(watch(world, every_rule[i], 0.5), 0, 1e-6);
        assert_true(discs_get(world, 0).position.x >= 265 - slack);
        discs_destroy(world);
    }
}

static void a_disc_with_nowhere_to_go_shrinks_a_little(void **state)
{
    (void)state;
    const Disc disc = {{200, 200}, {300, 400}, 200, 1};
    Discs *world = discs_create((Vec2){400, 400}, bouncing, &disc, 1);
    run_for(world, 1);
    assert_near(vec_length(discs_get(world, 0).velocity), 500, 1e-9);
    assert_near(discs_get(world, 0).radius, 200, 0.01);
    discs_destroy(world);
}

static void a_crushed_disc_squirts_out(void **state)
{
    (void)state;
    const Disc discs[] = {{{250, 10}, {0, 0}, 10, 1}, {{250, 50}, {0, 0}, 30, 1e9}};
    Discs *world = discs_create(field, falling, discs, COUNT_OF(discs));
    assert_near(watch(world, falling, 1), 0, 1e-3);
    assert_true(discs_get(world, 0).velocity.x != 0);
    discs_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blow_on_two_discs_at_once_is_shared),
        cmocka_unit_test(a_straight_break_is_mirrored),
        cmocka_unit_test(a_wall_and_a_disc_can_strike_at_once),
        cmocka_unit_test(a_row_pressed_by_a_heavy_disc_stays_in_line),
        cmocka_unit_test(a_light_disc_carries_a_heavy_one),
        cmocka_unit_test(a_disc_and_a_stack_rest_on_the_floor),
        cmocka_unit_test(a_cradle_passes_the_blow_to_its_last_disc),
        cmocka_unit_test(rows_wedged_from_wall_to_wall_work_loose),
        cmocka_unit_test(a_disc_as_tall_as_the_field_slides_along_it),
        cmocka_unit_test(a_disc_with_nowhere_to_go_shrinks_a_little),
        cmocka_unit_test(a_crushed_disc_squirts_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
