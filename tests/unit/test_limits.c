/* The pure parts of a guest's limits: the token bucket, the throttle and the idle limit. */
#include "app/idle.h"
#include "app/throttle.h"
#include "carom/base/maths.h"
#include "carom/base/random.h"
#include "support/check.h"

static const double start = 1000;

static void a_bucket_refills_up_to_its_brim(void **state)
{
    (void)state;
    Bucket bucket = bucket_capped_at(100);
    assert_near(bucket_above(&bucket, 0, start), 40, 1e-9);
    bucket_spend(&bucket, 60, start);
    assert_near(bucket_above(&bucket, 0, start), -20, 1e-9);
    assert_near(bucket_reaches(&bucket, 0), start + 0.25, 1e-9);
    assert_near(bucket_above(&bucket, 0.5, bucket_reaches(&bucket, 0.5)), 0, 1e-9);
    assert_near(bucket_above(&bucket, 0, start + 60), 40, 1e-9);
}

static void without_a_cap_nothing_waits(void **state)
{
    (void)state;
    Throttle throttle = throttle_at(INFINITY);
    throttle_charge_frame(&throttle, 1e6, start);
    throttle_note_tick(&throttle, start);
    assert_at_most(throttle_next_frame(&throttle), start);
    assert_at_most(throttle_next_tick(&throttle), start);
    assert_at_most(throttle_next_work(&throttle), start);
    assert_true(throttle_tick_allowance(&throttle, start) == INFINITY);
}

/* The spender saves up now and then, and overdraws by as much as half a bucket. */
static void no_window_averages_more_than_the_cap(void **state)
{
    (void)state;
    enum { SPENDINGS = 2000, CAP = 100, HALF_BUCKET = 20 };
    static double times[SPENDINGS];
    static double amounts[SPENDINGS];
    Random random = random_seeded(1);
    Bucket bucket = bucket_capped_at(CAP);
    double now = start;
    for (int i = 0; i < SPENDINGS; i++) {
        now = fmax(now, bucket_reaches(&bucket, 0)) + (i % 50 == 0 ? 2 : 0);
        times[i] = now;
        amounts[i] = random_between(&random, 0, HALF_BUCKET);
        bucket_spend(&bucket, amounts[i], now);
    }
    double most = 0;
    for (int first = 0; first < SPENDINGS; first++) {
        double sum = 0;
        for (int i = first; i < SPENDINGS && times[i] <= times[first] + BUCKET_WINDOW; i++) {
            sum += amounts[i];
        }
        most = fmax(most, sum / BUCKET_WINDOW);
    }
    assert_between(most, 0.9 * CAP, CAP);
}

static void frames_wait_first_then_ticks_then_keys(void **state)
{
    (void)state;
    Throttle throttle = throttle_at(0.15);
    throttle_note_tick(&throttle, start);
    throttle_charge_frame(&throttle, 0.01, start);
    assert_at_most(throttle_next_frame(&throttle), start);

    throttle_charge(&throttle, 0.03, start);
    assert_true(throttle_next_frame(&throttle) > start);
    assert_at_most(throttle_next_tick(&throttle), start);

    throttle_charge(&throttle, 0.05, start);
    assert_true(throttle_next_tick(&throttle) > start);
    assert_at_most(throttle_next_work(&throttle), start);

    throttle_charge(&throttle, 0.07, start);
    assert_true(throttle_next_work(&throttle) > start);
}

static void no_debt_stops_the_picture_or_the_game(void **state)
{
    (void)state;
    Throttle throttle = throttle_at(0.15);
    throttle_note_tick(&throttle, start);
    throttle_charge_frame(&throttle, 0.003, start);
    throttle_charge(&throttle, 10, start);
    assert_at_most(throttle_next_frame(&throttle), start + 0.1);
    assert_at_most(throttle_next_tick(&throttle), start + 0.25);
    assert_true(throttle_key_allowance(&throttle, start) > 0);
}

static void the_warning_counts_down_each_second(void **state)
{
    (void)state;
    static const struct {
        double limit;
        int warning;
    } cases[] = {{600, 30}, {10, 5}, {5, 3}, {1, 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Idle idle = idle_start(cases[i].limit, start);
        double now = idle_next_change(&idle, start);
        assert_int_equal(idle_warning(&idle, now - 0.01), 0);
        for (int left = cases[i].warning; left > 0; left--) {
            assert_int_equal(idle_warning(&idle, now), left);
            now = idle_next_change(&idle, now);
        }
        assert_near(now, start + cases[i].limit, 1e-9);
    }
    const Idle unlimited = idle_start(INFINITY, start);
    assert_int_equal(idle_warning(&unlimited, 1e9), 0);
    assert_true(idle_next_change(&unlimited, start) == INFINITY);
}

static void waiting_triples_the_limit_and_its_end_restarts_it(void **state)
{
    (void)state;
    Idle idle = idle_start(100, 0);
    idle_set_waiting(&idle, true, 90);
    assert_near(idle.deadline, 300, 0);
    idle_note_key(&idle, 100);
    assert_near(idle.deadline, 400, 0);
    idle_set_waiting(&idle, false, 399);
    assert_near(idle.deadline, 499, 0);
    assert_int_equal(idle_warning(&idle, 399), 0);
}

static void one_wait_after_another_does_not_last_for_ever(void **state)
{
    (void)state;
    Idle idle = idle_start(100, 0);
    for (int now = 10; now < 400; now += 10) {
        idle_set_waiting(&idle, now % 20 != 0, now);
        assert_between(idle.deadline, now + 10, 400);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bucket_refills_up_to_its_brim),
        cmocka_unit_test(without_a_cap_nothing_waits),
        cmocka_unit_test(no_window_averages_more_than_the_cap),
        cmocka_unit_test(frames_wait_first_then_ticks_then_keys),
        cmocka_unit_test(no_debt_stops_the_picture_or_the_game),
        cmocka_unit_test(the_warning_counts_down_each_second),
        cmocka_unit_test(waiting_triples_the_limit_and_its_end_restarts_it),
        cmocka_unit_test(one_wait_after_another_does_not_last_for_ever),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
