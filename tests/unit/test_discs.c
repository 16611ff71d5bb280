/* Ideal motion: exact impacts, and what they conserve. */
#include "carom/base/maths.h"
#include "carom/base/random.h"
#include "carom/physics/discs.h"
#include "support/check.h"
#include "support/discs.h"

#include <math.h>
#include <stddef.h>
#include <stdint.h>

static void walls_are_met_on_time(void **state)
{
    (void)state;
    const Disc disc = {{50, 250}, {200, -200}, 15, 1};
    Discs *world = discs_create((Vec2){400, 300}, bouncing, &disc, 1);

    while (discs_wall_impacts(world) == 0) {
        assert_false(discs_advance(world, 9, 1));
    }
    assert_near(discs_time(world), 1.175, 1e-15);
    assert_motion(world, 0, (Vec2){285, 15}, (Vec2){200, 200});

    assert_true(discs_advance(world, 1.675 - 1e-12, EVENT_LIMIT));
    assert_int_equal(discs_wall_impacts(world), 1);
    assert_true(discs_advance(world, 1.675 + 1e-12, EVENT_LIMIT));
    assert_motion(world, 0, (Vec2){385, 115}, (Vec2){-200, 200});
    discs_destroy(world);
}

static void a_dropped_disc_returns_to_its_height(void **state)
{
    (void)state;
    const Disc disc = {{100, 160}, {0, 0}, 10, 1};
    Discs *world = discs_create(field, falling, &disc, 1);
    run_for(world, 1.5);
    assert_motion(world, 0, (Vec2){100, 122.5}, (Vec2){0, 150});
    run_for(world, 18.5);
    assert_motion(world, 0, disc.position, disc.velocity);
    discs_destroy(world);
}

static void a_light_disc_rebounds_from_a_heavy_one(void **state)
{
    (void)state;
    const Disc discs[] = {{{100, 200}, {4, 0}, 5, 0.5}, {{124, 200}, {0, 0}, 15, 3.5}};
    Discs *world = discs_create(field, bouncing, discs, COUNT_OF(discs));
    run_for(world, 2);
    assert_motion(world, 0, (Vec2){101, 200}, (Vec2){-3, 0});
    assert_motion(world, 1, (Vec2){125, 200}, (Vec2){1, 0});
    discs_destroy(world);
}

static void a_glancing_blow_follows_the_rule_in_force(void **state)
{
    (void)state;
    const Disc discs[] = {{{100, 200}, {25, 0}, 4, 1}, {{133, 206}, {0, 0}, 6, 1}};
    Discs *world = discs_create(field, bouncing, discs, COUNT_OF(discs));
    run_for(world, 2);
    assert_motion(world, 0, (Vec2){134, 188}, (Vec2){9, -12});
    assert_motion(world, 1, (Vec2){149, 218}, (Vec2){16, 12});

    discs_scale_speeds(world, -1);
    discs_set_rules(world, (DiscRules){.collisions = COLLISIONS_REVERSE, .restitution = 1});
    run_for(world, 3);
    assert_motion(world, 0, (Vec2){143, 176}, (Vec2){9, -12});
    assert_motion(world, 1, (Vec2){165, 230}, (Vec2){16, 12});
    discs_destroy(world);
}

/* Galperin's billiard. */
static void impacts_spell_out_pi(void **state)
{
    (void)state;
    const struct {
        double mass_ratio;
        uint64_t impacts;
    } cases[] = {{1, 3}, {100, 31}, {1e4, 314}, {1e12, 3141592}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Disc discs[] = {{{50, 200}, {0, 0}, 10, 1},
                              {{100, 200}, {-50, 0}, 20, cases[i].mass_ratio}};
        Discs *world = discs_create((Vec2){1e5, 400}, bouncing, discs, COUNT_OF(discs));
        const double energy = discs_energy(world);
        run_for(world, 100);
        assert_int_equal(discs_pair_impacts(world) + discs_wall_impacts(world), cases[i].impacts);
        assert_near(discs_energy(world) / energy, 1, 1e-12);
        discs_destroy(world);
    }
}

static void crowds_keep_apart_and_keep_their_energy(void **state)
{
    (void)state;
    for (size_t seed = 0; seed < 8 * COUNT_OF(every_rule); seed++) {
        Random random = random_seeded(seed);
        const DiscRules rules = every_rule[seed % COUNT_OF(every_rule)];
        const double tolerance = rules.gravity > 0 ? 1e-6 : 1e-12;
        Discs *world = crowd(rules, (size_t)random_int(&random, 5, 40), &random);
        assert_near(watch(world, rules, 5), 0, tolerance);
        discs_scale_speeds(world, 100);
        assert_near(watch(world, rules, 0.2), 0, tolerance);
        assert_true(discs_pair_impacts(world) > 0);
        discs_destroy(world);
    }
}

static void energy_holds_for_ten_minutes(void **state)
{
    (void)state;
    Random random = random_seeded(1);
    Discs *world = crowd(bouncing, 15, &random);
    assert_near(watch(world, bouncing, 600), 0, 1e-12);
    discs_set_rules(world, falling);
    assert_near(watch(world, falling, 600), 0, 1e-6);
    discs_destroy(world);
}

/* The largest disc makes the grid from one to five cells wide. */
static void wrapping_keeps_momentum_in_any_grid(void **state)
{
    (void)state;
    const double radii[] = {200, 120, 100, 80, 45};
    for (size_t i = 0; i < COUNT_OF(radii); i++) {
        Random random = random_seeded(i);
        Disc discs[20] = {random_disc(&random, radii[i], radii[i])};
        for (size_t j = 1; j < COUNT_OF(discs); j++) {
            discs[j] = random_disc(&random, 0.5, 20);
        }
        Discs *world = discs_create(field, wrapping, NULL, 0);
        assert_int_equal(discs_scatter(world, discs, COUNT_OF(discs), &random), COUNT_OF(discs));
        const Vec2 before = momentum(world);
        assert_near(watch(world, wrapping, 20), 0, 1e-12);
        assert_near(vec_distance(momentum(world), before), 0, 1e-12 * vec_length(before));
        assert_int_equal(discs_wall_impacts(world), 0);
        discs_destroy(world);
    }
}

static void splitting_time_changes_nothing(void **state)
{
    (void)state;
    for (size_t i = 0; i < 2 * COUNT_OF(every_rule); i++) {
        const DiscRules rules = with_restitution(every_rule[i / 2], i % 2 ? 0.5 : 1);
        Random random = random_seeded(i);
        Random same = random;
        Discs *whole = crowd(rules, 30, &random);
        Discs *split = crowd(rules, 30, &same);
        discs_move_wall(whole, 450, 20);
        discs_move_wall(split, 450, 20);
        run_for(whole, 10);
        while (discs_time(split) < 10) {
            const double until = fmin(discs_time(split) + random_between(&random, 0, 0.05), 10);
            discs_advance(split, until, (size_t)random_int(&random, 0, 20));
        }
        for (size_t j = 0; j < discs_count(whole); j++) {
            const Disc expected = discs_get(whole, j);
            const Disc actual = discs_get(split, j);
            assert_memory_equal(&actual, &expected, sizeof actual);
        }
        discs_destroy(whole);
        discs_destroy(split);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_are_met_on_time),
        cmocka_unit_test(a_dropped_disc_returns_to_its_height),
        cmocka_unit_test(a_light_disc_rebounds_from_a_heavy_one),
        cmocka_unit_test(a_glancing_blow_follows_the_rule_in_force),
        cmocka_unit_test(impacts_spell_out_pi),
        cmocka_unit_test(crowds_keep_apart_and_keep_their_energy),
        cmocka_unit_test(energy_holds_for_ten_minutes),
        cmocka_unit_test(wrapping_keeps_momentum_in_any_grid),
        cmocka_unit_test(splitting_time_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
