/* The pacer on links that change, stall or lose replies. */
#include "carom/base/maths.h"
#include "support/check.h"
#include "support/pacing.h"

#include <stdlib.h>

static void change_of_rate_is_followed_within_two_seconds(void **state)
{
    (void)state;
    static const double changes[][2] = {
        {FAST_KBIT, 56}, {FAST_KBIT, 9.6}, {56, 9.6}, {56, 40}, {256, 128},
    };
    static const WireSetup large = {
        .round_trip = 0.15, .least = 500, .most = 1500, .first_picture = 3000};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        for (int seed = 0; seed < 2 * SEEDS; seed++) {
            Wire *wire = settled_wire(seed < SEEDS ? pong : large, changes[i][0], seed % SEEDS);
            for (int change = 1; change <= 4; change++) {
                wire->setup.kbit = changes[i][change % 2];
                /* No pacer can know of it until a reply is plainly late. */
                wire_run(wire, wire->setup.round_trip + 0.2);
                wire_drain(wire);
                wire_run(wire, 2);
                expect_good_pace(wire);
            }
            free(wire);
        }
    }
}

static void longer_delay_is_not_taken_for_a_lower_rate(void **state)
{
    (void)state;
    static const double delays[] = {0.19, 0.4, 0.15, 0.05};
    for (int seed = 0; seed < 2 * SEEDS; seed++) {
        Wire *wire = settled_wire(pong, seed < SEEDS ? FAST_KBIT : 56, seed % SEEDS);
        for (size_t i = 0; i < COUNT_OF(delays); i++) {
            wire->setup.round_trip = delays[i];
            wire_run(wire, 8);
            expect_good_pace(wire);
            assert_near(pacer_round_trip(&wire->pacer), delays[i], 0.075);
        }
        free(wire);
    }
}

/* Lets nothing through for a time. */
static Traffic block(Wire *wire, double seconds)
{
    const double kbit = wire->setup.kbit;
    wire->setup.kbit = 0;
    const Traffic traffic = wire_run(wire, seconds);
    wire->setup.kbit = kbit;
    return traffic;
}

static void hiccup_leaves_no_trace(void **state)
{
    (void)state;
    for (int seed = 0; seed < 2 * SEEDS; seed++) {
        Wire *wire = settled_wire(pong, seed < SEEDS ? FAST_KBIT : 56, seed % SEEDS);
        const int thin_changes = wire->thin_changes;
        assert_false(block(wire, 0.3).stalled);
        assert_false(wire_run(wire, 1).stalled);
        expect_good_pace(wire);
        assert_int_equal(wire->thin_changes, thin_changes);
        free(wire);
    }
}

static void stall_is_noticed_after_a_second_and_nothing_piles_up(void **state)
{
    (void)state;
    for (int seed = 0; seed < 2 * SEEDS; seed++) {
        Wire *wire = settled_wire(pong, seed < SEEDS ? FAST_KBIT : 56, seed % SEEDS);
        assert_false(block(wire, 1.1).stalled);
        assert_true(block(wire, 0.25).stalled);
        assert_in_range(block(wire, 60).frames, 1, 12);

        wire_drain(wire);
        wire_run(wire, 2);
        expect_good_pace(wire);
        free(wire);
    }
}

static void lost_replies_are_got_over(void **state)
{
    (void)state;
    static const double losses[] = {0.03, 0.12, 0.5, 3};
    for (size_t i = 0; i < COUNT_OF(losses); i++) {
        for (int seed = 0; seed < 2 * SEEDS; seed++) {
            Wire *wire = settled_wire(pong, seed < SEEDS ? FAST_KBIT : 56, seed % SEEDS);
            wire->setup.ignores = QUERY_BOTH;
            wire_run(wire, losses[i]);
            wire->setup.ignores = QUERY_NONE;
            wire_run(wire, 4 + losses[i]);
            expect_good_pace(wire);
            free(wire);
        }
    }
}

static void play_goes_on_when_told_to_stop_waiting(void **state)
{
    (void)state;
    Wire *wire = settled_wire(pong, 56, 0);
    wire->setup.ignores = QUERY_BOTH;
    assert_true(wire_run(wire, 2).stalled);
    pacer_stop_waiting(&wire->pacer);
    expect_good_pace(wire);

    wire->setup = (WireSetup){.kbit = FAST_KBIT, .round_trip = 0.15, .least = 50, .most = 50};
    wire_run(wire, 3);
    expect_good_pace(wire);
    free(wire);
}

/* As when a pane of tmux is hidden, and shown again. */
static void replies_that_resume_are_not_timed_against_lost_queries(void **state)
{
    (void)state;
    const WireSetup setup = {
        .round_trip = 0.15,
        .least = 300,
        .most = 700,
        .first_picture = 3000,
        .query_bytes = 100,
        .least_query_interval = 0.1,
    };
    for (int seed = 0; seed < SEEDS; seed++) {
        Wire *wire = settled_wire(setup, 56, seed);
        wire->setup.ignores = QUERY_BOTH;
        pacer_stop_waiting(&wire->pacer);
        wire_run(wire, 2 + seed);
        wire->setup.ignores = QUERY_NONE;
        block(wire, 1); /* as the redraw does */
        for (int step = 0; step < 100; step++) {
            wire_run(wire, 0.1);
            assert_at_most(pacer_round_trip(&wire->pacer), 2);
        }
        assert_false(wire->pacer.mute);
        const Traffic traffic = wire_run(wire, 6);
        assert_at_most(traffic.backlog, (700 + 100 + PACKET_OVERHEAD) / 7e3 + 0.25);
        assert_at_least(traffic.used, 0.75);
        free(wire);
    }
}

static void either_kind_of_reply_is_enough(void **state)
{
    (void)state;
    for (int seed = 0; seed < 2 * SEEDS; seed++) {
        WireSetup setup = pong;
        setup.ignores = seed < SEEDS ? QUERY_STATUS : QUERY_ATTRIBUTES;
        Wire *wire = settled_wire(setup, 56, seed % SEEDS);
        expect_good_pace(wire);
        block(wire, 3);
        wire_run(wire, 3);
        expect_good_pace(wire);
        free(wire);
    }
}

static void brief_slowdown_is_soon_forgotten(void **state)
{
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        Wire *wire = settled_wire(pong, FAST_KBIT, seed);
        wire->setup.kbit = 30;
        wire_run(wire, 0.4 + 0.1 * seed);
        wire->setup.kbit = FAST_KBIT;
        wire_run(wire, 2);
        expect_good_pace(wire);
        free(wire);
    }
}

static void noisy_fast_link_is_not_taken_for_a_thin_one(void **state)
{
    (void)state;
    for (int seed = 1; seed < SEEDS; seed++) {
        Wire *wire = settled_wire(pong, FAST_KBIT, seed);
        wire->setup.jitter = 0.07;
        assert_at_least(wire_run(wire, 60).rate, 45);
        wire->setup.jitter = 0;
        wire_run(wire, 2);
        expect_good_pace(wire);
        free(wire);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(change_of_rate_is_followed_within_two_seconds),
        cmocka_unit_test(longer_delay_is_not_taken_for_a_lower_rate),
        cmocka_unit_test(hiccup_leaves_no_trace),
        cmocka_unit_test(stall_is_noticed_after_a_second_and_nothing_piles_up),
        cmocka_unit_test(lost_replies_are_got_over),
        cmocka_unit_test(play_goes_on_when_told_to_stop_waiting),
        cmocka_unit_test(replies_that_resume_are_not_timed_against_lost_queries),
        cmocka_unit_test(either_kind_of_reply_is_enough),
        cmocka_unit_test(brief_slowdown_is_soon_forgotten),
        cmocka_unit_test(noisy_fast_link_is_not_taken_for_a_thin_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
