/* Pressure, and the piston. */
#include "carom/base/maths.h"
#include "carom/base/memory.h"
#include "carom/base/random.h"
#include "carom/physics/discs.h"
#include "support/check.h"
#include "support/discs.h"

#include <math.h>
#include <stddef.h>
#include <stdlib.h>

/* Discs of unit radius and mass, in a square that they cover the given share of. */
static Discs *gas(size_t count, double cover)
{
    Random random = random_seeded(1);
    Disc *discs = memory_new(count, sizeof *discs);
    for (size_t i = 0; i < count; i++) {
        discs[i] = random_disc(&random, 1, 1);
    }
    const double side = sqrt(PI * (double)count / cover);
    Discs *world = discs_create((Vec2){side, side}, bouncing, NULL, 0);
    assert_int_equal(discs_scatter(world, discs, count, &random), count);
    free(discs);
    return world;
}

/* In two dimensions NkT is the kinetic energy. The virial series gives 1.570 at this cover. */
static void pressure_follows_the_equation_of_state(void **state)
{
    (void)state;
    Discs *world = gas(4000, 0.2);
    run_for(world, 0.5);
    const double impulse = discs_wall_impulse(world);
    const double seconds = 4;
    run_for(world, seconds);
    const double side = discs_width(world) - 2;
    const double pressure = (discs_wall_impulse(world) - impulse) / seconds / (4 * side);
    assert_near(pressure * side * side / discs_energy(world), 1.570, 0.02 * 1.570);
    discs_destroy(world);
}

static void a_piston_adds_twice_its_speed(void **state)
{
    (void)state;
    const Disc disc = {{430, 200}, {50, 0}, 10, 2};
    Discs *world = discs_create(field, bouncing, &disc, 1);
    discs_move_wall(world, 485, 10);
    run_for(world, 2);
    assert_motion(world, 0, (Vec2){410, 200}, (Vec2){-70, 0});
    assert_near(discs_wall_impulse(world), 240, 1e-9);
    assert_true(discs_width(world) == 485);
    discs_destroy(world);
}

/* An ideal gas in two dimensions keeps its temperature times its area. */
static void slow_compression_is_adiabatic_and_reversible(void **state)
{
    (void)state;
    Discs *world = gas(200, 0.001);
    const double energy = discs_energy(world);
    const double width = discs_width(world);
    discs_move_wall(world, width / 2, width / 2000);
    run_for(world, 1001);
    assert_near(discs_energy(world) / energy, 2, 0.04);
    discs_move_wall(world, 2 * width, width / 2000);
    run_for(world, 1001);
    assert_true(discs_width(world) == width);
    assert_near(discs_energy(world) / energy, 1, 0.02);
    discs_destroy(world);
}

static void a_piston_stops_short_of_crushing(void **state)
{
    (void)state;
    for (size_t i = 0; i < 6; i++) {
        Random random = random_seeded(i);
        const DiscRules rules = with_restitution(i < 4 ? bouncing : falling, i % 2 ? 0.3 : 1);
        const Disc first = {{20, 200}, {0, 0}, 20, 1};
        Discs *world = i < 2 ? chain(rules, first, (Vec2){1, 0}, 5) : crowd(rules, 30, &random);
        const double radius = discs_get(world, 0).radius;
        discs_move_wall(world, 0, 100);
        watch(world, rules, 5);
        assert_between(discs_width(world), 80, 250);
        assert_near(discs_get(world, 0).radius, radius, 1e-6);
        for (size_t j = 0; j < discs_count(world); j++) {
            const Disc disc = discs_get(world, j);
            assert_at_most(disc.position.x + disc.radius, discs_width(world) + slack);
            assert_at_most(vec_length(disc.velocity), 3e4);
        }
        discs_destroy(world);
    }
}

static void a_piston_stops_at_a_block_that_cannot_give(void **state)
{
    (void)state;
    Disc discs[8];
    for (size_t i = 0; i < COUNT_OF(discs); i++) {
        const Vec2 position = {40 + 80 * (double)(i % 4), i < 4 ? 40 : 120};
        discs[i] = (Disc){position, .radius = 40, .mass = 1};
    }
    Discs *world = discs_create(field, bouncing, discs, COUNT_OF(discs));
    discs_move_wall(world, 0, 200);
    watch(world, bouncing, 1);
    assert_near(discs_width(world), 320, 1);
    discs_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pressure_follows_the_equation_of_state),
        cmocka_unit_test(a_piston_adds_twice_its_speed),
        cmocka_unit_test(slow_compression_is_adiabatic_and_reversible),
        cmocka_unit_test(a_piston_stops_short_of_crushing),
        cmocka_unit_test(a_piston_stops_at_a_block_that_cannot_give),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
