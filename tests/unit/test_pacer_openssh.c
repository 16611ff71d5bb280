/* The pacer behind a current OpenSSH client, on named links and on others drawn at random.
 * Jitter makes single runs a lottery, so each test counts how many of its seeded runs are good. */
#include "carom/base/maths.h"
#include "support/check.h"
#include "support/pacing.h"

#include <stdlib.h>

enum { RUNS = 60 };

static const WireSetup balls = {
    .round_trip = 0.1, .least = 1000, .most = 2000, .first_picture = 4000};

static Traffic run_through_openssh(WireSetup setup, double kbit, double jitter, int seed)
{
    setup.kbit = kbit;
    setup.jitter = jitter;
    setup.pings = true;
    Wire *wire = wire_open(setup, (uint64_t)seed);
    wire_run(wire, 5);
    const Traffic traffic = wire_run(wire, 10);
    free(wire);
    return traffic;
}

static void jitter_on_a_fast_link_freezes_nothing(void **state)
{
    (void)state;
    for (int step = 1; step <= 4; step++) {
        int good = 0;
        for (int seed = 0; seed < RUNS; seed++) {
            const Traffic traffic =
                run_through_openssh(seed % 2 ? pong : balls, FAST_KBIT, 0.05 * step, seed);
            good += traffic.longest_gap < 0.25 && traffic.rate >= 30;
        }
        assert_at_least(good, (step < 4 ? 0.96 : 0.9) * RUNS);
    }
}

static void pong_shares_a_modem_with_the_pings(void **state)
{
    (void)state;
    WireSetup setup = pong;
    setup.most = 56;
    double rate = 0;
    double backlog = 0;
    for (int seed = 0; seed < RUNS; seed++) {
        const Traffic traffic = run_through_openssh(setup, 56, 0, seed);
        rate += traffic.rate / RUNS;
        backlog += traffic.backlog / RUNS;
    }
    assert_at_least(rate, 45);
    assert_at_most(backlog, 0.05);
}

static void a_full_jittery_link_is_used_without_a_queue(void **state)
{
    (void)state;
    const WireSetup large = {
        .round_trip = 0.1, .least = 2200, .most = 4500, .first_picture = 12000};
    int good = 0;
    for (int seed = 0; seed < RUNS; seed++) {
        const Traffic traffic = run_through_openssh(large, 1000, 0.1, seed);
        good += traffic.backlog <= 0.15 && traffic.used >= 0.7 && traffic.longest_gap < 0.25;
    }
    assert_at_least(good, 0.7 * RUNS);
}

static void a_drop_is_caught_up_within_two_seconds(void **state)
{
    (void)state;
    const WireSetup setup = {
        .kbit = 5000,
        .round_trip = 0.1,
        .pings = true,
        .least = 2000,
        .most = 3300,
        .first_picture = 7000,
    };
    int good = 0;
    for (int seed = 0; seed < RUNS; seed++) {
        Wire *wire = wire_open(setup, (uint64_t)seed);
        wire_run(wire, 5 + 0.01 * seed);
        wire->setup.kbit = 200;
        wire_run(wire, 2);
        const double bound = (3300 + PACKET_OVERHEAD) / 25e3 + 0.25;
        good += wire_run(wire, 1).backlog <= bound;
        wire_run(wire, 3);
        assert_at_most(wire_run(wire, 3).backlog, bound);
        free(wire);
    }
    assert_at_least(good, 0.7 * RUNS);
}

static double log_between(Random *random, double low, double high)
{
    return exp(random_between(random, log(low), log(high)));
}

static void links_drawn_at_random_are_well_paced(void **state)
{
    (void)state;
    enum { LINKS = 300 };
    Random random = random_seeded(20270104);
    int good = 0;
    for (int i = 0; i < LINKS; i++) {
        const double kbit = log_between(&random, 100, 20000);
        const double jitter = random_between(&random, 0, 0.1) * (i % 2);
        WireSetup setup = {.round_trip = log_between(&random, 0.01, 0.5)};
        setup.most = (int)log_between(&random, 40, 8000);
        setup.least = (int)(setup.most * random_between(&random, 0.4, 1));
        setup.first_picture = 1500 + 2 * setup.most;
        const Traffic traffic = run_through_openssh(setup, kbit, jitter, i);
        const double sending = (setup.most + PACKET_OVERHEAD) / (kbit * 125);
        assert_at_most(traffic.backlog, 2 * sending + 0.75);
        good += traffic.backlog <= 1.5 * (sending + jitter) + 0.05 &&
                (traffic.rate >= 50 || traffic.used >= 0.7);
    }
    assert_at_least(good, 0.95 * LINKS);
}

static void only_a_link_that_limits_the_picture_is_named(void **state)
{
    (void)state;
    Wire *slow = settled_wire(balls, 256, 1);
    Wire *fast = settled_wire(balls, FAST_KBIT, 1);
    assert_near(pacer_limiting_rate(&slow->pacer, slow->now), 0, 0);
    wire_run(slow, 5);
    wire_run(fast, 5);
    assert_near(pacer_limiting_rate(&slow->pacer, slow->now), 256e3, 30e3);
    assert_near(pacer_limiting_rate(&fast->pacer, fast->now), 0, 0);
    free(slow);
    free(fast);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jitter_on_a_fast_link_freezes_nothing),
        cmocka_unit_test(pong_shares_a_modem_with_the_pings),
        cmocka_unit_test(a_full_jittery_link_is_used_without_a_queue),
        cmocka_unit_test(a_drop_is_caught_up_within_two_seconds),
        cmocka_unit_test(links_drawn_at_random_are_well_paced),
        cmocka_unit_test(only_a_link_that_limits_the_picture_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
