#include "carom/base/maths.h"
#include "carom/base/memory.h"
#include "carom/base/random.h"
#include "carom/physics/discs.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

/* Written so that NaN fails. */
#define assert_near(actual, expected, tolerance) \
    assert_true(fabs((actual) - (expected)) <= (tolerance))

/* Running out of events stands in for a hang, so that no test needs a clock. */
enum { EVENT_LIMIT = 20000000, MOST_DISCS = 256 };

static const Vec2 field = {500, 400};
static const double slack = 1e-7;

static const DiscRules bouncing = {.edges = EDGES_BOUNCE, .restitution = 1};
static const DiscRules wrapping = {.edges = EDGES_WRAP, .restitution = 1};
static const DiscRules falling = {.gravity = 300, .restitution = 1};

static const DiscRules every_rule[] = {
    {EDGES_BOUNCE, COLLISIONS_ELASTIC, 0, 1},    {EDGES_WRAP, COLLISIONS_ELASTIC, 0, 1},
    {EDGES_BOUNCE, COLLISIONS_REVERSE, 0, 1},    {EDGES_WRAP, COLLISIONS_REVERSE, 0, 1},
    {EDGES_BOUNCE, COLLISIONS_ELASTIC, 300, 1},  {EDGES_WRAP, COLLISIONS_ELASTIC, 2000, 1},
    {EDGES_BOUNCE, COLLISIONS_REVERSE, 2000, 1}, {EDGES_WRAP, COLLISIONS_REVERSE, 300, 1},
};

static void run_for(Discs *world, double seconds)
{
    assert_true(discs_advance(world, discs_time(world) + seconds, EVENT_LIMIT));
}

static Disc random_disc(Random *random, double least_radius, double most_radius)
{
    const double radius = random_between(random, least_radius, most_radius);
    const double speed = random_between(random, 175, 350);
    const Vec2 velocity = vec_polar(speed, random_between(random, 0, 2 * PI));
    return (Disc){.velocity = velocity, .radius = radius, .mass = radius * radius};
}

static Discs *crowd(DiscRules rules, size_t count, Random *random)
{
    Disc discs[MOST_DISCS];
    for (size_t i = 0; i < count; i++) {
        discs[i] = random_disc(random, 9, 30);
    }
    Discs *world = discs_create(field, rules, NULL, 0);
    assert_int_equal(discs_scatter(world, discs, count, random), count);
    return world;
}

/* Touching discs of equal mass, at rest but for the first. */
static Discs *chain(DiscRules rules, Disc first, Vec2 direction, size_t count)
{
    Disc discs[MOST_DISCS] = {first};
    for (size_t i = 1; i < count; i++) {
        const Vec2 position = vec_advance(first.position, direction, 2 * first.radius * (double)i);
        discs[i] = (Disc){.position = position, .radius = first.radius, .mass = first.mass};
    }
    return discs_create(field, rules, discs, count);
}

static Vec2 momentum(const Discs *world)
{
    Vec2 total = {0, 0};
    for (size_t i = 0; i < discs_count(world); i++) {
        total = vec_advance(total, discs_get(world, i).velocity, discs_get(world, i).mass);
    }
    return total;
}

static double distance_across_edges(Vec2 a, Vec2 b)
{
    return hypot(remainder(a.x - b.x, field.x), remainder(a.y - b.y, field.y));
}

static bool is_within(Vec2 point, Vec2 margin)
{
    return point.x >= margin.x && point.x <= field.x - margin.x && point.y >= margin.y &&
           point.y <= field.y - margin.y;
}

static void assert_apart(const Discs *world)
{
    for (size_t i = 0; i < discs_count(world); i++) {
        const Disc a = discs_get(world, i);
        assert_true(is_within(a.position, (Vec2){0, 0}) && isfinite(vec_length(a.velocity)));
        for (size_t j = 0; j < i; j++) {
            const Disc b = discs_get(world, j);
            assert_true(distance_across_edges(a.position, b.position) >=
                        a.radius + b.radius - slack);
        }
    }
}

static void assert_walled_in(const Discs *world, DiscRules rules)
{
    const bool sides = rules.edges == EDGES_BOUNCE;
    const bool ends = sides || rules.gravity > 0;
    for (size_t i = 0; i < discs_count(world); i++) {
        const Disc disc = discs_get(world, i);
        const double margin = disc.radius - slack;
        assert_true(is_within(disc.position, (Vec2){sides ? margin : 0, ends ? margin : 0}));
    }
}

static void assert_motion(const Discs *world, size_t index, Vec2 position, Vec2 velocity)
{
    assert_near(vec_distance(discs_get(world, index).position, position), 0, 1e-9);
    assert_near(vec_distance(discs_get(world, index).velocity, velocity), 0, 1e-9);
}

/* Checks the geometry all along, and returns the relative change in energy. */
static double watch(Discs *world, DiscRules rules, double seconds)
{
    const int looks = 100;
    const double energy = discs_energy(world);
    for (int i = 0; i < looks; i++) {
        run_for(world, seconds / looks);
        assert_apart(world);
        assert_walled_in(world, rules);
    }
    return discs_energy(world) / energy - 1;
}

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
    for (size_t i = 0; i < COUNT_OF(every_rule); i++) {
        Random random = random_seeded(i);
        Random same = random;
        Discs *whole = crowd(every_rule[i], 30, &random);
        Discs *split = crowd(every_rule[i], 30, &same);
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

static void meddle(Discs *world, Random *random)
{
    const Disc extra = random_disc(random, 1, 70);
    switch (random_int(random, 0, 5)) {
    case 0:
        discs_scatter(world, &extra, 1, random);
        break;
    case 1:
        discs_truncate(world, (size_t)random_int(random, 10, 30));
        break;
    case 2:
        discs_scale_speeds(world, random_between(random, 0.5, 1.5));
        break;
    default:
        discs_set_rules(world, every_rule[random_int(random, 0, COUNT_OF(every_rule) - 1)]);
    }
}

static void changes_at_any_moment_cause_no_jump_or_overlap(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 40; seed++) {
        Random random = random_seeded(seed);
        Discs *world = crowd(wrapping, 15, &random);
        for (int i = 0; i < 150; i++) {
            const size_t watched = (size_t)random_int(&random, 0, 9);
            const Vec2 before = discs_get(world, watched).position;
            meddle(world, &random);
            run_for(world, 1e-9);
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
        cmocka_unit_test(walls_are_met_on_time),
        cmocka_unit_test(a_dropped_disc_returns_to_its_height),
        cmocka_unit_test(a_light_disc_rebounds_from_a_heavy_one),
        cmocka_unit_test(a_glancing_blow_follows_the_rule_in_force),
        cmocka_unit_test(impacts_spell_out_pi),
        cmocka_unit_test(crowds_keep_apart_and_keep_their_energy),
        cmocka_unit_test(energy_holds_for_ten_minutes),
        cmocka_unit_test(wrapping_keeps_momentum_in_any_grid),
        cmocka_unit_test(splitting_time_changes_nothing),
        cmocka_unit_test(changes_at_any_moment_cause_no_jump_or_overlap),
        cmocka_unit_test(a_disc_astride_a_corner_finishes_both_crossings),
        cmocka_unit_test(a_disc_astride_the_floor_falls_through_once),
        cmocka_unit_test(a_disc_at_rest_astride_an_edge_is_hit_on_its_far_side),
        cmocka_unit_test(a_disc_and_a_stack_rest_on_the_floor),
        cmocka_unit_test(a_cradle_passes_the_blow_to_its_last_disc),
        cmocka_unit_test(rows_wedged_from_wall_to_wall_work_loose),
        cmocka_unit_test(a_disc_as_tall_as_the_field_slides_along_it),
        cmocka_unit_test(a_disc_with_nowhere_to_go_shrinks_a_little),
        cmocka_unit_test(a_crushed_disc_squirts_out),
        cmocka_unit_test(scatter_places_all_at_a_fifth_cover),
        cmocka_unit_test(scatter_keeps_order_and_skips_what_cannot_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
