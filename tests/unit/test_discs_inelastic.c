/* Restitution, and coming to rest. */
#include "carom/base/maths.h"
#include "carom/base/random.h"
#include "carom/physics/discs.h"
#include "support/check.h"
#include "support/discs.h"

#include <stddef.h>
#include <stdint.h>

static void settle(Discs *world)
{
    run_for(world, 60);
    assert_true(discs_at_rest(world));
    assert_apart(world);
    assert_walled_in(world, falling);
}

static void discs_part_at_a_share_of_their_closing_speed(void **state)
{
    (void)state;
    const Disc discs[] = {{{100, 200}, {8, 0}, 5, 1}, {{118, 200}, {0, 0}, 5, 3}};
    for (int quarters = 0; quarters <= 4; quarters++) {
        const double e = quarters / 4.0;
        Discs *world = discs_create(field, with_restitution(bouncing, e), discs, COUNT_OF(discs));
        run_for(world, 2);
        assert_motion(world, 0, (Vec2){110 - 6 * e, 200}, (Vec2){2 - 6 * e, 0});
        assert_motion(world, 1, (Vec2){120 + 2 * e, 200}, (Vec2){2 + 2 * e, 0});
        discs_destroy(world);
    }
}

/* It falls for 1 s, and bounces for 1 + 1/2 + 1/4 + ... more. */
static void a_dropped_disc_stops_when_its_bounces_sum_up(void **state)
{
    (void)state;
    const Disc disc = {{100, 160}, {0, 0}, 10, 1};
    Discs *world = discs_create(field, with_restitution(falling, 0.5), &disc, 1);
    run_for(world, 1.5);
    assert_motion(world, 0, (Vec2){100, 47.5}, (Vec2){0, 0});
    assert_false(discs_at_rest(world));
    run_for(world, 1.5);
    assert_near(discs_get(world, 0).position.y, 10, 0.006);
    run_for(world, 1);
    assert_true(discs_at_rest(world));
    discs_destroy(world);
}

static void momentum_is_kept_at_any_restitution(void **state)
{
    (void)state;
    for (int tenths = 0; tenths < 10; tenths++) {
        Random random = random_seeded((uint64_t)tenths);
        const DiscRules rules = {
            .edges = EDGES_WRAP, .gravity = 300 * (tenths % 2), .restitution = tenths / 10.0};
        Discs *world = crowd(rules, 40, &random);
        const Vec2 before = momentum(world);
        assert_at_most(watch(world, rules, 8), -0.5);
        const double tolerance = 1e-11 * vec_length(before);
        assert_near(momentum(world).x, before.x, tolerance);
        if (rules.gravity == 0) {
            assert_near(momentum(world).y, before.y, tolerance);
        }
        discs_destroy(world);
    }
}

static void a_row_that_collapses_moves_on_as_one(void **state)
{
    (void)state;
    Discs *world =
        chain(with_restitution(bouncing, 0), (Disc){{50, 200}, {80, 0}, 10, 1}, (Vec2){1, 0}, 4);
    run_for(world, 1);
    for (size_t i = 0; i < discs_count(world); i++) {
        assert_near(discs_get(world, i).velocity.x, 20, 1e-9);
    }
    discs_destroy(world);
}

static void crowds_settle_and_then_cost_nothing(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 12; seed++) {
        Random random = random_seeded(seed);
        Discs *world =
            crowd(with_restitution(falling, (double)(seed % 4) / 4), 5 + 3 * seed, &random);
        settle(world);
        const Vec2 position = discs_get(world, 0).position;
        assert_true(discs_advance(world, 1e6, 0));
        assert_true(discs_time(world) == 1e6);
        assert_motion(world, 0, position, (Vec2){0, 0});
        discs_destroy(world);
    }
}

static void an_elastic_pile_sleeps_when_cooled_and_wakes_when_heated(void **state)
{
    (void)state;
    Random random = random_seeded(1);
    Discs *world = crowd(falling, 40, &random);
    for (int i = 0; i < 300 && !discs_at_rest(world); i++) {
        discs_scale_speeds(world, 0.7);
        run_for(world, 1);
    }
    assert_true(discs_at_rest(world));
    discs_scale_speeds(world, 100);
    assert_near(watch(world, falling, 2), 0, 1e-6);
    assert_false(discs_at_rest(world));
    discs_destroy(world);
}

static void a_slow_elastic_slide_is_not_rest(void **state)
{
    (void)state;
    const Disc disc = {{100, 10}, {0.01, 0}, 10, 1};
    Discs *world = discs_create(field, falling, &disc, 1);
    run_for(world, 10);
    assert_near(discs_get(world, 0).position.x, 100.1, 1e-9);
    discs_destroy(world);
}

static void a_sleeper_wakes_to_a_push_a_newcomer_and_new_rules(void **state)
{
    (void)state;
    Random random = random_seeded(1);
    const Disc disc = {{480, 10}, {0, 0}, 10, 1};
    Discs *world = discs_create(field, with_restitution(falling, 0.5), &disc, 1);
    settle(world);
    discs_move_wall(world, 400, 100);
    run_for(world, 1.1);
    assert_near(discs_get(world, 0).position.x, 480 - 150, 1e-6);
    settle(world);
    discs_scatter(world, &disc, 1, &random);
    assert_false(discs_at_rest(world));
    settle(world);
    assert_near(discs_get(world, 1).position.y, 10, 0.01);
    discs_set_rules(world, bouncing);
    assert_false(discs_at_rest(world));
    assert_near(discs_time(world), 181.1, 1e-9);
    discs_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(discs_part_at_a_share_of_their_closing_speed),
        cmocka_unit_test(a_dropped_disc_stops_when_its_bounces_sum_up),
        cmocka_unit_test(momentum_is_kept_at_any_restitution),
        cmocka_unit_test(a_row_that_collapses_moves_on_as_one),
        cmocka_unit_test(crowds_settle_and_then_cost_nothing),
        cmocka_unit_test(an_elastic_pile_sleeps_when_cooled_and_wakes_when_heated),
        cmocka_unit_test(a_slow_elastic_slide_is_not_rest),
        cmocka_unit_test(a_sleeper_wakes_to_a_push_a_newcomer_and_new_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
