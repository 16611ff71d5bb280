/* The pacer on steady links of every kind. */
#include "carom/base/maths.h"
#include "support/check.h"
#include "support/pacing.h"

#include <stdlib.h>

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
    for (int i = 0; i < wire->written; i++) {
        queries += wire->packets[i].query != QUERY_NONE;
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
        int within = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Wire *wire = settled_wire(pong, targets[i].kbit, seed);
            const Traffic traffic = wire_run(wire, 10);
            within += traffic.backlog <= targets[i].backlog;
            assert_at_least(traffic.rate, targets[i].rate);
            assert_true(wire->pacer.thin);
            free(wire);
        }
        assert_at_least(within, SEEDS);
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

/* Small frames tell nothing of spare capacity, so detail is tried now and then, ever more rarely.
 */
static void detail_does_not_flicker(void **state)
{
    (void)state;
    for (int kbit = 40; kbit <= 400; kbit += 20) {
        for (int seed = 0; seed < 3; seed++) {
            const WireSetup setup = {
                .round_trip = 0.15, .least = 60, .most = 240, .lean_share = 0.5};
            Wire *wire = settled_wire(setup, kbit, seed);
            wire_run(wire, 60);
            if (wire->thin_changes > 5) {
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
        wire_run(wire, 20);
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
        assert_between(pacer_farewell_patience(&wire->pacer, wire->now), 0.5, 3);
        wire_run(wire, 0.1);
    }
    free(wire);
}

static void empty_frame_leaves_its_turn_to_a_key(void **state)
{
    (void)state;
    Wire *wire = settled_wire(pong, LOCAL_KBIT, 0);
    Pacer *pacer = &wire->pacer;
    const double now = pacer_next_frame(pacer, wire->now, false);
    pacer_frame(pacer, now, now, 0);
    assert_at_most(pacer_next_frame(pacer, now, true), now);
    assert_near(pacer_next_frame(pacer, now, false), now + 1.0 / 60, 1e-6);

    const double key = now + 0.005;
    pacer_frame(pacer, key, key, 50);
    assert_near(pacer_next_frame(pacer, key, true), key + 1.0 / 60, 1e-6);
    free(wire);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(first_picture_waits_for_no_reply),
        cmocka_unit_test(local_terminal_gets_the_rate_asked_for),
        cmocka_unit_test(local_terminal_is_seldom_asked),
        cmocka_unit_test(empty_frame_leaves_its_turn_to_a_key),
        cmocka_unit_test(long_fast_link_keeps_the_frame_rate),
        cmocka_unit_test(pong_meets_its_targets_on_modems),
        cmocka_unit_test(any_frames_on_any_link_are_well_paced),
        cmocka_unit_test(thin_link_gets_evenly_spaced_frames),
        cmocka_unit_test(terminal_that_never_answers_plays_at_the_frame_rate),
        cmocka_unit_test(detail_does_not_flicker),
        cmocka_unit_test(detail_returns_with_the_link),
        cmocka_unit_test(farewell_outlasts_the_round_trip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
