/* The pacer on links of every kind, each tried with and without the jitter of an OpenSSH client. */
#include "carom/base/maths.h"
#include "support/check.h"
#include "support/wire.h"

#include <stdlib.h>

enum { SEEDS = 12, LOCAL_KBIT = 1000000, FAST_KBIT = 10000 };

static const WireSetup pong = {.round_trip = 0.15, .least = 30, .most = 70, .first_picture = 1500};

/* Seed 0 has no jitter. */
static Wire *open_wire(WireSetup setup, double kbit, int seed)
{
    setup.kbit = kbit;
    setup.jitter = seed > 0 ? 0.023 : 0;
    return wire_open(setup, (uint64_t)seed);
}

/* The first picture, and the few round trips that measure the link, are no part of steady play. */
static Wire *settled_wire(WireSetup setup, double kbit, int seed)
{
    Wire *wire = open_wire(setup, kbit, seed);
    wire_run(wire, 0.01);
    wire_drain(wire);
    wire_run(wire, fmax(2, 10 * setup.round_trip));
    return wire;
}

/* Never behind; at the full frame rate if there is ample room, or else using most of the room. */
static void expect_good_pace(Wire *wire)
{
    const WireSetup *setup = &wire->setup;
    const double largest = (setup->most + PACKET_OVERHEAD) / (setup->kbit * 125);
    const Traffic traffic = wire_run(wire, fmax(6, 30 * largest));
    const bool ample = 60 * largest < 0.5;
    const bool busy = traffic.rate >= 60 * (ample ? 0.95 : 0.75) || traffic.used >= 0.75;
    if (!(traffic.backlog <= largest + 0.05) || !busy || traffic.stalled) {
        fail_msg("%g kbit/s, %g s, jitter %g s, %d-%d bytes: %.1f frames a second, %.0f%% used, "
                 "%.0f ms behind%s",
                 setup->kbit, setup->round_trip, setup->jitter, setup->least, setup->most,
                 traffic.rate, 100 * traffic.used, 1000 * traffic.backlog,
                 traffic.stalled ? ", stalled" : "");
    }
}

static void first_picture_waits_for_no_reply(void **state)
{
    (void)state;
    Wire *wire = open_wire(pong, 56, 0);
    assert_int_equal(wire_run(wire, 0.02).frames, 1);
    free(wire);
}

static void local_terminal_gets_the_rate_asked_for(void **state)
{
    (void)state;
    static const double rates[] = {1, 30, 60, 240};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        Wire *wire =
            settled_wire((WireSetup){.least = 80, .most = 9000, .fps = rates[i]}, LOCAL_KBIT, 0);
        assert_near(wire_run(wire, 10).rate, rates[i], 0.11);
        assert_at_most(pacer_round_trip(&wire->pacer), 0.001);
        assert_int_equal(wire->thin_changes, 0);
        free(wire);
    }
}

static void local_terminal_is_seldom_asked(void **state)
{
    (void)state;
    Wire *wire = open_wire((WireSetup){.least = 30, .most = 70}, LOCAL_KBIT, 0);
    wire_run(wire, 10);
    int queries = 0;
    for (int i = 0; i < wire->write_count; i++) {
        queries += wire->writes[i].query != QUERY_NONE;
    }
    assert_in_range(queries, 20, 40);
    free(wire);
}

static void long_fast_link_keeps_the_frame_rate(void **state)
{
    (void)state;
    WireSetup setup = pong;
    setup.round_trip = 0.3;
    for (int seed = 0; seed < SEEDS; seed++) {
        Wire *wire = settled_wire(setup, FAST_KBIT, seed);
        assert_at_least(wire_run(wire, 10).rate, 0.95 * 60);
        assert_near(pacer_round_trip(&wire->pacer), 0.3, 0.025);
        assert_int_equal(wire->thin_changes, 0);
        free(wire);
    }
}

static void pong_meets_its_targets_on_modems(void **state)
{
    (void)state;
    static const struct {
        double kbit, backlog, rate;
    } targets[] = {{56, 0.05, 40}, {9.6, 0.3, 4}};
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        for (int seed = 0; seed < SEEDS; seed++) {
            Wire *wire = settled_wire(pong, targets[i].kbit, seed);
            const Traffic traffic = wire_run(wire, 10);
            assert_at_most(traffic.backlog, targets[i].backlog);
            assert_at_least(traffic.rate, targets[i].rate);
            assert_true(wire->pacer.thin);
            free(wire);
        }
    }
}

static void any_frames_on_any_link_are_well_paced(void **state)
{
    (void)state;
    static const double kbits[] = {9.6, 56, 256, 1000, FAST_KBIT};
    static const double round_trips[] = {0.02, 0.15, 0.6};
    static const WireSetup games[] = {
        {.least = 20, .most = 20, .first_picture = 300},
        {.least = 30, .most = 250, .first_picture = 1500},
        {.least = 900, .most = 1100, .first_picture = 3000},
        {.least = 20, .most = 3000, .first_picture = 3000},
        {.least = 8000, .most = 20000, .first_picture = 20000},
    };
    for (size_t i = 0; i < COUNT_OF(kbits) * COUNT_OF(round_trips); i++) {
        for (size_t game = 0; game < COUNT_OF(games); game++) {
            WireSetup setup = games[game];
            setup.round_trip = round_trips[i % COUNT_OF(round_trips)];
            for (int seed = 0; seed < SEEDS; seed++) {
                Wire *wire = settled_wire(setup, kbits[i / COUNT_OF(round_trips)], seed);
                expect_good_pace(wire);
                free(wire);
            }
        }
    }
}

static void thin_link_gets_evenly_spaced_frames(void **state)
{
    (void)state;
    static const double kbits[] = {9.6, 19.2, 56};
    for (size_t i = 0; i < COUNT_OF(kbits); i++) {
        for (int seed = 0; seed < SEEDS; seed++) {
            Wire *wire = settled_wire(pong, kbits[i], seed);
            const Traffic traffic = wire_run(wire, 20);
            assert_at_most(traffic.longest_gap, 2 * traffic.usual_gap);
            free(wire);
        }
    }
}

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
            wire_run(wire, 4);
            expect_good_pace(wire);
            assert_near(pacer_round_trip(&wire->pacer), delays[i], 0.05);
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
    pacer_stop_waiting(&wire->pacer, wire->now);
    expect_good_pace(wire);

    wire->setup = (WireSetup){.kbit = FAST_KBIT, .round_trip = 0.15, .least = 50, .most = 50};
    wire_run(wire, 3);
    expect_good_pace(wire);
    free(wire);
}

static void terminal_that_never_answers_plays_at_the_frame_rate(void **state)
{
    (void)state;
    WireSetup setup = pong;
    setup.ignores = QUERY_BOTH;
    setup.fps = 30;
    Wire *wire = open_wire(setup, LOCAL_KBIT, 0);
    wire_run(wire, 1);
    const Traffic traffic = wire_run(wire, 60);
    assert_near(traffic.rate, 30, 0.1);
    assert_false(traffic.stalled);
    assert_false(wire->pacer.thin);
    assert_false(pacer_awaits_reply(&wire->pacer, wire->now));
    assert_near(pacer_round_trip(&wire->pacer), 0, 0);
    assert_near(pacer_farewell_patience(&wire->pacer, wire->now), 0, 0);
    free(wire);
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

static void brief_slowdown_is_not_held_against_the_link(void **state)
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

static void detail_does_not_flicker(void **state)
{
    (void)state;
    for (int kbit = 40; kbit <= 400; kbit += 20) {
        for (int seed = 0; seed < 3; seed++) {
            const WireSetup setup = {
                .round_trip = 0.15, .least = 60, .most = 240, .lean_share = 0.5};
            Wire *wire = settled_wire(setup, kbit, seed);
            wire_run(wire, 60);
            if (wire->thin_changes > 1) {
                fail_msg("%d changes at %d kbit/s, seed %d", wire->thin_changes, kbit, seed);
            }
            free(wire);
        }
    }
}

static void detail_returns_with_the_link(void **state)
{
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        Wire *wire = settled_wire(pong, 56, seed);
        assert_true(wire->pacer.thin);
        wire->setup.kbit = FAST_KBIT;
        wire_run(wire, 3);
        assert_false(wire->pacer.thin);
        free(wire);
    }
}

static void farewell_outlasts_the_round_trip(void **state)
{
    (void)state;
    WireSetup setup = pong;
    setup.round_trip = 0.5;
    Wire *wire = open_wire(setup, FAST_KBIT, 0);
    for (int i = 0; i < 20; i++) {
        assert_between(pacer_farewell_patience(&wire->pacer, wire->now), 0.5, 2.5);
        wire_run(wire, 0.1);
    }
    free(wire);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(first_picture_waits_for_no_reply),
        cmocka_unit_test(local_terminal_gets_the_rate_asked_for),
        cmocka_unit_test(local_terminal_is_seldom_asked),
        cmocka_unit_test(long_fast_link_keeps_the_frame_rate),
        cmocka_unit_test(pong_meets_its_targets_on_modems),
        cmocka_unit_test(any_frames_on_any_link_are_well_paced),
        cmocka_unit_test(thin_link_gets_evenly_spaced_frames),
        cmocka_unit_test(change_of_rate_is_followed_within_two_seconds),
        cmocka_unit_test(longer_delay_is_not_taken_for_a_lower_rate),
        cmocka_unit_test(hiccup_leaves_no_trace),
        cmocka_unit_test(stall_is_noticed_after_a_second_and_nothing_piles_up),
        cmocka_unit_test(lost_replies_are_got_over),
        cmocka_unit_test(play_goes_on_when_told_to_stop_waiting),
        cmocka_unit_test(terminal_that_never_answers_plays_at_the_frame_rate),
        cmocka_unit_test(either_kind_of_reply_is_enough),
        cmocka_unit_test(brief_slowdown_is_not_held_against_the_link),
        cmocka_unit_test(noisy_fast_link_is_not_taken_for_a_thin_one),
        cmocka_unit_test(detail_does_not_flicker),
        cmocka_unit_test(detail_returns_with_the_link),
        cmocka_unit_test(farewell_outlasts_the_round_trip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
