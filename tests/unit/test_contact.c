#include "carom/base/maths.h"
#include "carom/base/random.h"
#include "carom/physics/contact.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

static const Box box = {.low = {10, 20}, .high = {30, 60}};
static const double radius = 5;
static const double tolerance = 1e-9;

static double distance_to_box(Vec2 point)
{
    return vec_distance(point, box_nearest(box, point));
}

static void expect_contact(Vec2 position, Vec2 velocity, double time, Vec2 normal)
{
    const Contact contact = contact_disc_box(position, velocity, radius, box);
    assert_true(fabs(contact.time - time) < tolerance);
    assert_true(vec_distance(contact.normal, normal) < tolerance);
}

static void expect_none(Vec2 position, Vec2 velocity)
{
    assert_true(contact_disc_box(position, velocity, radius, box).time == INFINITY);
}

static void nearest_point_is_a_corner_on_a_side_or_inside(void **state)
{
    (void)state;
    assert_true(vec_distance(box_nearest(box, (Vec2){0, 99}), (Vec2){10, 60}) == 0);
    assert_true(vec_distance(box_nearest(box, (Vec2){40, 25}), (Vec2){30, 25}) == 0);
    assert_true(vec_distance(box_nearest(box, (Vec2){12, 25}), (Vec2){12, 25}) == 0);
}

static void each_side_is_met_at_any_speed(void **state)
{
    (void)state;
    expect_contact((Vec2){0, 30}, (Vec2){10, 10}, 0.5, (Vec2){-1, 0});
    expect_contact((Vec2){45, 30}, (Vec2){-5, 0}, 2, (Vec2){1, 0});
    expect_contact((Vec2){20, 0}, (Vec2){0, 1e6}, 15e-6, (Vec2){0, -1});
    expect_contact((Vec2){0, 85}, (Vec2){1, -1}, 20, (Vec2){0, 1});
}

static void corners_are_round(void **state)
{
    (void)state;
    expect_contact((Vec2){0, 63}, (Vec2){2, 0}, 3, (Vec2){-0.8, 0.6});
    /* This path cuts the corner of the box grown by a radius, but not the rounded one. */
    expect_none((Vec2){0, 58}, (Vec2){1, 1});
}

static void touching_or_overlapping_counts_only_when_approaching(void **state)
{
    (void)state;
    const double depths[] = {0, 2, 5, 7};
    for (size_t i = 0; i < COUNT_OF(depths); i++) {
        const Vec2 position = {box.low.x - radius + depths[i], 40};
        expect_contact(position, (Vec2){1, 3}, 0, (Vec2){-1, 0});
        expect_none(position, (Vec2){-1, 3});
        expect_none(position, (Vec2){0, 3});
    }
}

static void circles_meet_only_when_closing(void **state)
{
    (void)state;
    assert_true(contact_circle_time((Vec2){10, 3}, (Vec2){-2, 0}, 5) == 3);
    assert_true(contact_circle_time((Vec2){4, 0}, (Vec2){-2, 0}, 5) == 0);
    assert_true(contact_circle_time((Vec2){4, 0}, (Vec2){0.1, 2}, 5) == INFINITY);
    assert_true(contact_circle_time((Vec2){10, 3}, (Vec2){2, 0}, 5) == INFINITY);
    assert_true(contact_circle_time((Vec2){10, 5}, (Vec2){-2, 0}, 5) == INFINITY);
    assert_true(contact_circle_time((Vec2){10, 0}, (Vec2){0, 0}, 5) == INFINITY);
}

/* Creeps up on the box by steps that cannot overshoot, so it shares no formula with the sweep. */
static double time_by_creeping(Vec2 position, Vec2 direction)
{
    double time = 0;
    while (time < 1000) {
        const double gap = distance_to_box(vec_advance(position, direction, time)) - radius;
        if (gap < 1e-12) {
            return time;
        }
        time += gap;
    }
    return INFINITY;
}

static void sweep_agrees_with_creeping(void **state)
{
    (void)state;
    Random random = random_seeded(1);
    int hits = 0;
    for (int i = 0; i < 5000; i++) {
        const Vec2 start = vec_add((Vec2){20, 40}, vec_polar(35, random_between(&random, -PI, PI)));
        const Vec2 direction = vec_polar(1, random_between(&random, -PI, PI));
        const double time = time_by_creeping(start, direction);
        if (isinf(time)) {
            expect_none(start, direction);
            continue;
        }
        const Vec2 centre = vec_advance(start, direction, time);
        const Vec2 normal = vec_with_length(vec_sub(centre, box_nearest(box, centre)), 1);
        expect_contact(start, direction, time, normal);
        hits++;
    }
    assert_in_range(hits, 500, 4500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nearest_point_is_a_corner_on_a_side_or_inside),
        cmocka_unit_test(each_side_is_met_at_any_speed),
        cmocka_unit_test(corners_are_round),
        cmocka_unit_test(touching_or_overlapping_counts_only_when_approaching),
        cmocka_unit_test(circles_meet_only_when_closing),
        cmocka_unit_test(sweep_agrees_with_creeping),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
