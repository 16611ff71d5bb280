/* Held keys, measured in the units and speed of a Pong paddle. */
#include "arcade/held.h"
#include "carom/base/random.h"
#include "games/pong/match.h"
#include "support/check.h"

/* Returns how far the seat's paddle goes, up being positive. */
static double travel(Held *held, int seat, double seconds)
{
    double distance = 0;
    for (int tick = 0; tick < seconds_to_ticks(seconds); tick++) {
        const double axis = held_tick(held).seats[seat].stick.y;
        assert_between(axis, -1, 1);
        distance += axis * PONG_PADDLE_SPEED * TICK;
    }
    return distance;
}

static void expect_axes(Held *held, double seconds, double first, double second)
{
    for (int tick = 0; tick < seconds_to_ticks(seconds); tick++) {
        const Input input = held_tick(held);
        assert_near(input.seats[0].stick.y, first, 1e-12);
        assert_near(input.seats[1].stick.y, second, 1e-12);
    }
}

static void first_tap_starts_at_full_speed_and_covers_under_90_units(void **state)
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
    assert_between(total, 30, 90);
    assert_false(held_is_active(&held));
}

static double tap(Held *held, Action action)
{
    held_key(held, action, STROKE_PRESS);
    return fabs(travel(held, 0, 2));
}

typedef struct {
    double delay, interval; /* in seconds */
} Keyboard;

static const Keyboard x11 = {0.66, 0.04};

typedef struct {
    double longest_stall; /* seconds between moves that show at 80x24 */
    double full_speed_from;
    double overrun; /* seconds of movement after the last repeat */
} Feel;

/* OpenSSH sends a key on the next 20 ms tick, and the network adds a little. */
static int arrival_tick(double time, Random *random)
{
    return (int)((ceil(time / 0.02) * 0.02 + random_between(random, 0, 0.005)) / TICK);
}

/* Holds a key for two seconds over SSH. Without releases, repeats look like presses. */
static Feel hold(Held *held, Keyboard keyboard, Random *random)
{
    static const double half_row = PONG_HEIGHT / 23.0 / 2;
    const double start = random_between(random, 0, 0.02);
    double place = random_between(random, 0, half_row);
    Feel feel = {0};
    int tick = 0;
    int still_ticks = 0;
    const int first = arrival_tick(start, random);
    held_key(held, ACTION_UP, STROKE_PRESS);
    for (int repeat = 0; tick < 2 * TICKS_PER_SECOND; repeat++) {
        const int due =
            arrival_tick(start + keyboard.delay + repeat * keyboard.interval, random) - first;
        for (; tick < due; tick++) {
            const double axis = held_tick(held).seats[0].stick.y;
            const double before = floor(place / half_row);
            place += axis * PONG_PADDLE_SPEED * TICK;
            feel.longest_stall = fmax(feel.longest_stall, ++still_ticks * TICK);
            still_ticks = floor(place / half_row) > before ? 0 : still_ticks;
            feel.full_speed_from = axis < 1 ? (tick + 1) * TICK : feel.full_speed_from;
        }
        held_key(held, ACTION_UP, STROKE_PRESS);
    }
    feel.overrun = travel(held, 0, 1) / PONG_PADDLE_SPEED;
    return feel;
}

static void hold_never_stalls_at_any_usual_setting(void **state)
{
    (void)state;
    static const double delays[] = {0.15, 0.2, 0.25, 0.4, 0.5, 0.66, 0.7};
    static const double intervals[] = {0.015, 0.033, 0.04, 0.06, 0.083, 0.1, 0.12};
    enum { PLAYERS = 20, HOLDS = 5 };
    Random random = random_seeded(1);
    for (size_t i = 0; i < COUNT_OF(delays) * COUNT_OF(intervals) * PLAYERS; i++) {
        const Keyboard keyboard = {delays[i % COUNT_OF(delays)],
                                   intervals[i / COUNT_OF(delays) % COUNT_OF(intervals)]};
        Held held = {0};
        for (int count = 0; count < HOLDS; count++) {
            const Feel feel = hold(&held, keyboard, &random);
            assert_at_most(feel.longest_stall, 0.13);
            assert_at_most(feel.full_speed_from,
                           keyboard.delay + (keyboard.interval < 0.09 ? 1 : 5) * keyboard.interval +
                               0.04);
            assert_at_most(feel.overrun, fmax(0.08, keyboard.interval + 0.055));
        }
    }
}

static void one_hold_shortens_taps_for_good(void **state)
{
    (void)state;
    Random random = random_seeded(2);
    Held held = {0};
    hold(&held, (Keyboard){0.25, 0.033}, &random);
    held_clear(&held);
    assert_between(tap(&held, ACTION_DOWN2), 30, 50);
}

static void slow_repeat_is_learnt_from_two_holds(void **state)
{
    (void)state;
    Random random = random_seeded(3);
    Held held = {0};
    const Keyboard slow = {0.3, 0.12};
    hold(&held, slow, &random);
    hold(&held, slow, &random);
    assert_at_most(hold(&held, slow, &random).full_speed_from, slow.delay + slow.interval + 0.03);
    assert_between(tap(&held, ACTION_UP), 30, 55);
}

static void longer_delay_is_learnt_at_once(void **state)
{
    (void)state;
    Random random = random_seeded(4);
    Held held = {0};
    hold(&held, (Keyboard){0.2, 0.03}, &random);
    held_key(&held, ACTION_UP, STROKE_PRESS);
    travel(&held, 0, x11.delay);
    assert_true(held_is_active(&held)); /* or the loop would sleep, and the delay go untimed */
    travel(&held, 0, 1);
    hold(&held, x11, &random);
    assert_at_most(hold(&held, x11, &random).longest_stall, 0.13);
}

static void quick_tapping_is_not_taken_for_a_setting(void **state)
{
    (void)state;
    Random random = random_seeded(5);
    for (int player = 0; player < 100; player++) {
        Held held = {0};
        const double pace = random_between(&random, 0.11, 0.25);
        for (int taps = 0; taps < 100; taps++) {
            held_key(&held, ACTION_UP, STROKE_PRESS);
            travel(&held, 0, taps % 10 == 9 ? 1 : pace + random_between(&random, -0.02, 0.02));
        }
        assert_at_most(hold(&held, x11, &random).longest_stall, 0.13);

        /* Not even tapping that has the very rhythm of a slow hold displaces a real one. */
        hold(&held, (Keyboard){0.25, 0.1}, &random);
        hold(&held, (Keyboard){0.25, 0.1}, &random);
        assert_at_most(hold(&held, x11, &random).longest_stall, 0.13);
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

static Held after_releases_of(Action one, Action other, bool versus)
{
    Held held = {.versus = versus, .releases_claimed = true};
    held_key(&held, one, STROKE_RELEASE);
    held_key(&held, other, STROKE_RELEASE);
    return held;
}

static void with_releases_each_paddle_follows_its_keys(void **state)
{
    (void)state;
    Held held = after_releases_of(ACTION_UP, ACTION_DOWN, true);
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

static void tap_is_a_tap_if_promised_releases_never_come(void **state)
{
    (void)state;
    Held held = {.releases_claimed = true};
    assert_between(tap(&held, ACTION_UP), 30, 90);
    assert_false(held_uses_releases(&held) || held_is_active(&held));
    assert_between(tap(&held, ACTION_UP), 30, 90);
    held_key(&held, ACTION_UP, STROKE_RELEASE);
    assert_true(held_uses_releases(&held));
}

static void tap_is_a_tap_if_only_other_keys_have_releases(void **state)
{
    (void)state;
    Held held = after_releases_of(ACTION_UP2, ACTION_DOWN2, false);
    assert_between(tap(&held, ACTION_UP), 30, 90);
    held_key(&held, ACTION_DOWN2, STROKE_PRESS);
    expect_axes(&held, 0.9, -1, 0);
    held_key(&held, ACTION_DOWN2, STROKE_RELEASE);
    expect_axes(&held, 0.1, 0, 0);
    assert_between(tap(&held, ACTION_DOWN), 30, 90);
}

static void first_release_stops_the_paddle_at_once(void **state)
{
    (void)state;
    Held held = {.releases_claimed = true};
    held_key(&held, ACTION_UP, STROKE_PRESS);
    assert_true(travel(&held, 0, 0.1) > 0);
    held_key(&held, ACTION_UP, STROKE_RELEASE);
    assert_false(held_is_active(&held));
}

static void lost_release_leaves_no_key_stuck(void **state)
{
    (void)state;
    Held held = after_releases_of(ACTION_UP, ACTION_DOWN, false);
    held_key(&held, ACTION_UP, STROKE_PRESS);
    expect_axes(&held, 1, 1, 0);
    expect_axes(&held, 1, 0, 0);
    assert_between(tap(&held, ACTION_UP), 30, 90);
}

static void clearing_lets_go_until_the_next_repeat(void **state)
{
    (void)state;
    Held held = after_releases_of(ACTION_UP, ACTION_DOWN, false);
    held_key(&held, ACTION_UP, STROKE_PRESS);
    held_clear(&held);
    expect_axes(&held, 0.1, 0, 0);
    held_key(&held, ACTION_UP, STROKE_REPEAT);
    expect_axes(&held, 0.1, 1, 0);
}

static void each_axis_follows_its_own_keys(void **state)
{
    (void)state;
    Held held = {0};
    held_key(&held, ACTION_UP, STROKE_PRESS);
    held_key(&held, ACTION_RIGHT2, STROKE_PRESS);
    assert_near(vec_distance(held_tick(&held).seats[0].stick, (Vec2){1, 1}), 0, 1e-12);
    held_key(&held, ACTION_LEFT, STROKE_PRESS);
    const Vec2 stick = held_tick(&held).seats[0].stick;
    assert_near(stick.x, -1, 1e-12);
    assert_at_least(stick.y, 0.5);
}

static void button_is_down_while_held_and_not_for_a_tap(void **state)
{
    (void)state;
    Held held = {.button = OWN_ACTION(0)};
    held_key(&held, OWN_ACTION(1), STROKE_REPEAT);
    assert_false(held_tick(&held).seats[0].button);
    held_key(&held, held.button, STROKE_PRESS);
    assert_false(held_tick(&held).seats[0].button);
    held_key(&held, held.button, STROKE_REPEAT);
    assert_true(held_tick(&held).seats[0].button);
    expect_axes(&held, 1, 0, 0);
    assert_false(held_tick(&held).seats[0].button);
}

static void with_releases_the_button_outlasts_steering(void **state)
{
    (void)state;
    Held held = {.button = OWN_ACTION(0), .releases_claimed = true};
    held_key(&held, held.button, STROKE_PRESS);
    held_key(&held, held.button, STROKE_RELEASE);
    held_key(&held, held.button, STROKE_PRESS);
    held_key(&held, ACTION_LEFT, STROKE_PRESS);
    held_key(&held, ACTION_LEFT, STROKE_RELEASE);
    expect_axes(&held, 3, 0, 0);
    assert_true(held_tick(&held).seats[0].button);
    held_key(&held, held.button, STROKE_RELEASE);
    assert_false(held_tick(&held).seats[0].button);
}

#define FIRE OWN_ACTION(0)

/* The control at the end of that time. */
static Control after(Held *held, double seconds)
{
    travel(held, 0, seconds - TICK);
    return held_tick(held).seats[0];
}

/* Holds a key without releases, through its delay and then for that long. */
static Control after_repeats(Held *held, Action action, double seconds)
{
    held_key(held, action, STROKE_PRESS);
    Control control = after(held, 0.25);
    for (int repeat = 0; repeat < round_to_int(seconds / x11.interval); repeat++) {
        held_key(held, action, STROKE_PRESS);
        control = after(held, x11.interval);
    }
    return control;
}

static void silenced_keys_carry_on_and_fade(void **state)
{
    (void)state;
    Held held = {.button = FIRE};
    after_repeats(&held, FIRE, 0.3);
    after_repeats(&held, ACTION_UP, 0.3);
    const Control all = after_repeats(&held, ACTION_LEFT, 0.2);
    assert_near(all.stick.x, -1, 1e-12);
    assert_between(all.stick.y, 0.4, 0.7);
    assert_true(all.button);

    const Control later = after_repeats(&held, ACTION_RIGHT, 5);
    assert_near(later.stick.y, 0, 1e-12);
    assert_true(later.button);
    assert_false(after(&held, 2).button || held_is_active(&held));
}

static void keys_pressed_together_count_as_held(void **state)
{
    (void)state;
    Held held = {.button = FIRE};
    held_key(&held, FIRE, STROKE_PRESS);
    held_key(&held, ACTION_UP, STROKE_PRESS);
    assert_at_least(after_repeats(&held, ACTION_LEFT, 0.2).stick.y, 0.4);
    assert_true(after_repeats(&held, ACTION_LEFT, 3).button);
}

static void shot_does_not_lengthen_a_tapped_turn(void **state)
{
    (void)state;
    Held alone = {.button = FIRE};
    held_key(&alone, ACTION_LEFT, STROKE_PRESS);
    Held firing = alone;
    held_key(&firing, FIRE, STROKE_PRESS);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        assert_near(after(&firing, TICK).stick.x, after(&alone, TICK).stick.x, 1e-12);
    }
}

static void tap_ends_a_silenced_button(void **state)
{
    (void)state;
    Held held = {.button = FIRE};
    after_repeats(&held, FIRE, 0.3);
    assert_true(after_repeats(&held, ACTION_LEFT, 0.3).button);
    held_key(&held, FIRE, STROKE_PRESS);
    assert_false(after(&held, TICK).button);
}

static Held after_first_chord_with_releases_claimed(void)
{
    Held held = {.button = FIRE, .releases_claimed = true};
    held_key(&held, ACTION_LEFT, STROKE_PRESS);
    held_key(&held, ACTION_UP, STROKE_PRESS);
    held_key(&held, FIRE, STROKE_PRESS);
    return held;
}

static void with_releases_the_first_chord_is_exact(void **state)
{
    (void)state;
    Held held = after_first_chord_with_releases_claimed();
    for (int repeat = 0; repeat < 10; repeat++) {
        assert_true(control_equals(after(&held, 0.5), (Control){.stick = {-1, 1}, .button = true}));
        held_key(&held, FIRE, STROKE_REPEAT);
    }
    held_key(&held, ACTION_UP, STROKE_RELEASE);
    assert_true(control_equals(after(&held, TICK), (Control){.stick = {-1, 0}, .button = true}));
}

static void chord_ends_if_promised_releases_never_come(void **state)
{
    (void)state;
    Held held = after_first_chord_with_releases_claimed();
    assert_true(control_equals(after(&held, 1.1), (Control){0}));
    assert_false(held_uses_releases(&held));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(first_tap_starts_at_full_speed_and_covers_under_90_units),
        cmocka_unit_test(hold_never_stalls_at_any_usual_setting),
        cmocka_unit_test(one_hold_shortens_taps_for_good),
        cmocka_unit_test(slow_repeat_is_learnt_from_two_holds),
        cmocka_unit_test(longer_delay_is_learnt_at_once),
        cmocka_unit_test(quick_tapping_is_not_taken_for_a_setting),
        cmocka_unit_test(burst_of_keys_queues_nothing),
        cmocka_unit_test(opposite_key_turns_at_once),
        cmocka_unit_test(two_without_releases_move_until_their_other_key),
        cmocka_unit_test(with_releases_each_paddle_follows_its_keys),
        cmocka_unit_test(tap_is_a_tap_if_promised_releases_never_come),
        cmocka_unit_test(tap_is_a_tap_if_only_other_keys_have_releases),
        cmocka_unit_test(first_release_stops_the_paddle_at_once),
        cmocka_unit_test(lost_release_leaves_no_key_stuck),
        cmocka_unit_test(clearing_lets_go_until_the_next_repeat),
        cmocka_unit_test(each_axis_follows_its_own_keys),
        cmocka_unit_test(button_is_down_while_held_and_not_for_a_tap),
        cmocka_unit_test(with_releases_the_button_outlasts_steering),
        cmocka_unit_test(silenced_keys_carry_on_and_fade),
        cmocka_unit_test(keys_pressed_together_count_as_held),
        cmocka_unit_test(shot_does_not_lengthen_a_tapped_turn),
        cmocka_unit_test(tap_ends_a_silenced_button),
        cmocka_unit_test(with_releases_the_first_chord_is_exact),
        cmocka_unit_test(chord_ends_if_promised_releases_never_come),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
