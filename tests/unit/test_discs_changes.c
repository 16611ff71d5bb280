/* Changing a world that is under way. */
#include "carom/base/maths.h"
#include "carom/base/memory.h"
#include "carom/base/random.h"
#include "carom/physics/discs.h"
#include "support/check.h"
#include "support/discs.h"

#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

static void meddle(Discs *world, Random *random)
{
    const Disc extra = random_disc(random, 1, 70);
    switch (random_int(random, 0, 6)) {
    case 0:
        discs_scatter(world, &extra, 1, random);
        break;
    case 1:
        discs_truncate(world, (size_t)random_int(random, 10, 30));
        break;
    case 2:
        discs_scale_speeds(world, random_between(random, 0.5, 1.5));
        break;
    case 3:
        discs_move_wall(world, random_between(random, 0, 700), 200);
        break;
    default: {
        const DiscRules rules = every_rule[random_int(random, 0, COUNT_OF(every_rule) - 1)];
        discs_set_rules(world, with_restitution(rules, fmin(random_between(random, 0, 2), 1)));
    }
    }
}

static void changes_at_any_moment_cause_no_jump_or_overlap(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 16; seed++) {
        Random random = random_seeded(seed);
        Discs *world = crowd(wrapping, 15, &random);
        for (int i = 0; i < 150; i++) {
            const size_t watched = (size_t)random_int(&random, 0, 9);
            const Vec2 before = discs_get(world, watched).position;
            meddle(world, &random);
            run_for(world, 1e-12);
            assert_near(distance_across_edges(discs_get(world, watched).position, before), 0, 1e-4);
            run_for(world, random_between(&random, 0, 0.2));
            assert_apart(world);
        }
        discs_set_rules(world, falling);
        run_for(world, 30);
        assert_walled_in(world, falling);
        discs_destroy(world);
    }
}

static Discs *when_wrapping_ends(const Disc *discs, size_t count, DiscRules rules)
{
    Discs *world = discs_create(field, wrapping, discs, count);
    discs_set_rules(world, rules);
    return world;
}

static void a_disc_astride_a_corner_finishes_both_crossings(void **state)
{
    (void)state;
    const Disc disc = {{495, 395}, {100, -10}, 20, 1};
    Discs *world = when_wrapping_ends(&disc, 1, bouncing);
    run_for(world, 1);
    assert_motion(world, 0, (Vec2){95, 385}, disc.velocity);
    run_for(world, 4);
    assert_motion(world, 0, (Vec2){465, 345}, (Vec2){-100, -10});
    discs_destroy(world);
}

static void a_disc_astride_the_floor_falls_through_once(void **state)
{
    (void)state;
    const Disc disc = {{100, 10}, {0, 0}, 20, 1};
    Discs *world = when_wrapping_ends(&disc, 1, falling);
    run_for(world, 1);
    assert_motion(world, 0, (Vec2){100, 260}, (Vec2){0, -300});
    assert_near(watch(world, falling, 10), 0, 1e-12);
    discs_destroy(world);
}

static void a_disc_at_rest_astride_an_edge_is_hit_on_its_far_side(void **state)
{
    (void)state;
    const Disc discs[] = {{{5, 200}, {0, 0}, 20, 1}, {{375, 200}, {100, 0}, 10, 1}};
    Discs *world = when_wrapping_ends(discs, COUNT_OF(discs), bouncing);
    run_for(world, 2);
    assert_motion(world, 0, (Vec2){105, 200}, (Vec2){100, 0});
    assert_motion(world, 1, (Vec2){475, 200}, (Vec2){0, 0});
    discs_destroy(world);
}

static void scatter_places_all_at_a_fifth_cover(void **state)
{
    (void)state;
    const size_t count = 20000;
    Random random = random_seeded(1);
    Disc *discs = memory_new(count, sizeof *discs);
    double area = 0;
    for (size_t i = 0; i < count; i++) {
        discs[i] = random_disc(&random, 9, 30);
        area += PI * discs[i].radius * discs[i].radius;
    }
    Discs *world = discs_create((Vec2){sqrt(5 * area), sqrt(5 * area)}, bouncing, NULL, 0);
    assert_int_equal(discs_scatter(world, discs, count, &random), count);
    discs_destroy(world);
    free(discs);
}

static void scatter_keeps_order_and_skips_what_cannot_fit(void **state)
{
    (void)state;
    Random random = random_seeded(1);
    const double radii[] = {10, 201, 150, 150, 20};
    Disc discs[COUNT_OF(radii)];
    for (size_t i = 0; i < COUNT_OF(radii); i++) {
        discs[i] = (Disc){.position = {NAN, NAN}, .radius = radii[i], .mass = (double)i + 1};
    }
    Discs *world = discs_create(field, bouncing, NULL, 0);
    assert_int_equal(discs_scatter(world, discs, COUNT_OF(discs), &random), 3);
    assert_true(discs_get(world, 1).mass == 3 && discs_get(world, 2).mass == 5);
    assert_apart(world);
    assert_walled_in(world, bouncing);

    discs_truncate(world, 0);
    run_for(world, 1);
    assert_int_equal(discs_count(world), 0);
    discs_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(changes_at_any_moment_cause_no_jump_or_overlap),
        cmocka_unit_test(a_disc_astride_a_corner_finishes_both_crossings),
        cmocka_unit_test(a_disc_astride_the_floor_falls_through_once),
        cmocka_unit_test(a_disc_at_rest_astride_an_edge_is_hit_on_its_far_side),
        cmocka_unit_test(scatter_places_all_at_a_fifth_cover),
        cmocka_unit_test(scatter_keeps_order_and_skips_what_cannot_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
