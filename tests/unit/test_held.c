/* Held keys, measured in the units and speed of a Pong paddle. */
#include "carom/arcade/held.h"
#include "carom/games/pong.h"
#include "support/check.h"

/* Returns how far the seat's paddle goes, up being positive. */
static double travel(Held *held, int seat, double seconds)
{
    double distance = 0;
    for (int tick = 0; tick < seconds_to_ticks(seconds); tick++) {
        const double axis = held_tick(held).seats[seat].axis;
        assert_between(axis, -1, 1);
        distance += axis * PONG_PADDLE_SPEED * TICK;
    }
    return distance;
}

static void expect_axes(Held *held, double seconds, double first, double second)
{
    for (int tick = 0; tick < seconds_to_ticks(seconds); tick++) {
        const Input input = held_tick(held);
        assert_near(input.seats[0].axis, first, 1e-12);
        assert_near(input.seats[1].axis, second, 1e-12);
    }
}

static void tap_starts_at_full_speed_and_covers_at_most_70_units(void **state)
{
    (void)state;
    Held held = {0};
    held_key(&held, ACTION_UP, STROKE_PRESS);
    double last = travel(&held, 0, TICK);
    double total = last;
    assert_near(last, PONG_PADDLE_SPEED * TICK, 1e-9);
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        const double next = travel(&held, 0, TICK);
        assert_between(next, 0, last);
        total += next;
        last = next;
    }
    assert_between(total, 30, 70);
    assert_false(held_is_active(&held));
}

/* Without releases, repeats look like presses. */
static void hold_never_stands_still_and_stops_within_150_ms(void **state)
{
    (void)state;
    static const double half_row = PONG_HEIGHT / 23.0 / 2; /* the least that shows at 80x24 */
    static const double repeat_rates[] = {10, 25, 30, 100};
    for (size_t i = 0; i < 3 * COUNT_OF(repeat_rates); i++) {
        const double delay = 0.5 - 0.125 * (double)(i % 3);
        const double period = 1 / repeat_rates[i / 3];
        enum { TICKS = 2 * TICKS_PER_SECOND, WINDOW = 15 }; /* 120 ms, in whole ticks */
        double places[TICKS + 1] = {0};
        Held held = {0};
        held_key(&held, ACTION_DOWN2, STROKE_PRESS);
        for (int tick = 0, repeats = 0; tick < TICKS; tick++) {
            for (; delay + repeats * period <= tick * TICK; repeats++) {
                held_key(&held, ACTION_DOWN2, STROKE_PRESS);
            }
            places[tick + 1] = places[tick] - travel(&held, 0, TICK);
            assert_true(tick < WINDOW || places[tick] - places[tick - WINDOW] >= half_row);
        }
        assert_near(places[TICKS] - places[TICKS / 2], PONG_PADDLE_SPEED, 1e-6);
        held_key(&held, ACTION_DOWN2, STROKE_PRESS);
        travel(&held, 0, 0.15 - TICK);
        expect_axes(&held, 1, 0, 0);
    }
}

static void burst_of_keys_queues_nothing(void **state)
{
    (void)state;
    Held held = {0};
    for (int i = 0; i < 400; i++) {
        held_key(&held, ACTION_UP, STROKE_PRESS);
    }
    assert_true(travel(&held, 0, 0.15 - TICK) > 0);
    expect_axes(&held, 1, 0, 0);
}

static void opposite_key_turns_at_once(void **state)
{
    (void)state;
    Held held = {0};
    held_key(&held, ACTION_UP, STROKE_PRESS);
    travel(&held, 0, 0.05);
    held_key(&held, ACTION_DOWN2, STROKE_PRESS);
    expect_axes(&held, TICK, -1, 0);
}

static void two_without_releases_move_until_their_other_key(void **state)
{
    (void)state;
    Held held = {.versus = true};
    held_key(&held, ACTION_UP, STROKE_PRESS);
    expect_axes(&held, 0.1, 1, 0);
    for (int repeat = 0; repeat < 20; repeat++) {
        held_key(&held, ACTION_DOWN2, STROKE_PRESS);
        expect_axes(&held, 1.0 / 30, 1, -1);
    }
    held_key(&held, ACTION_DOWN, STROKE_PRESS);
    expect_axes(&held, 0.5, 0, -1);
    held_key(&held, ACTION_UP2, STROKE_PRESS);
    expect_axes(&held, 0.5, 0, 0);
    held_key(&held, ACTION_UP2, STROKE_PRESS);
    expect_axes(&held, 0.7, 0, 1);
}

static void with_releases_each_paddle_follows_its_keys(void **state)
{
    (void)state;
    Held held = {.versus = true, .releases_claimed = true};
    held_key(&held, ACTION_UP, STROKE_PRESS);
    expect_axes(&held, 0.6, 1, 0);
    held_key(&held, ACTION_DOWN2, STROKE_PRESS);
    expect_axes(&held, 0.2, 1, -1);
    held_key(&held, ACTION_DOWN2, STROKE_RELEASE);
    /* The second key ended the first one's repeats for good. */
    expect_axes(&held, 10, 1, 0);
    held_key(&held, ACTION_DOWN, STROKE_PRESS);
    expect_axes(&held, 0.2, -1, 0);
    held_key(&held, ACTION_DOWN, STROKE_RELEASE);
    expect_axes(&held, 0.2, 1, 0);
    held_key(&held, ACTION_UP, STROKE_RELEASE);
    expect_axes(&held, 0.2, 0, 0);
    assert_false(held_is_active(&held));
}

static void promised_releases_that_never_come_leave_no_key_stuck(void **state)
{
    (void)state;
    Held held = {.releases_claimed = true};
    held_key(&held, ACTION_UP, STROKE_PRESS);
    held_key(&held, ACTION_DOWN2, STROKE_PRESS);
    travel(&held, 0, 1.5);
    expect_axes(&held, 1, 0, 0);
    assert_false(held_uses_releases(&held));
    held_key(&held, ACTION_UP, STROKE_PRESS);
    assert_between(travel(&held, 0, 2), 30, 70);

    held_key(&held, ACTION_UP, STROKE_RELEASE);
    assert_true(held_uses_releases(&held));
}

static void clearing_lets_go_until_the_next_repeat(void **state)
{
    (void)state;
    Held held = {.releases_claimed = true};
    held_key(&held, ACTION_UP, STROKE_PRESS);
    held_clear(&held);
    expect_axes(&held, 0.1, 0, 0);
    held_key(&held, ACTION_UP, STROKE_REPEAT);
    expect_axes(&held, 0.1, 1, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tap_starts_at_full_speed_and_covers_at_most_70_units),
        cmocka_unit_test(hold_never_stands_still_and_stops_within_150_ms),
        cmocka_unit_test(burst_of_keys_queues_nothing),
        cmocka_unit_test(opposite_key_turns_at_once),
        cmocka_unit_test(two_without_releases_move_until_their_other_key),
        cmocka_unit_test(with_releases_each_paddle_follows_its_keys),
        cmocka_unit_test(promised_releases_that_never_come_leave_no_key_stuck),
        cmocka_unit_test(clearing_lets_go_until_the_next_repeat),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
