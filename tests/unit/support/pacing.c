#include "pacing.h"

#include "check.h"

const WireSetup pong = {.round_trip = 0.15, .least = 30, .most = 70, .first_picture = 1500};

Wire *open_wire(WireSetup setup, double kbit, int seed)
{
    setup.kbit = kbit;
    setup.jitter = seed > 0 ? 0.005 : 0;
    return wire_open(setup, (uint64_t)seed);
}

Wire *settled_wire(WireSetup setup, double kbit, int seed)
{
    Wire *wire = open_wire(setup, kbit, seed);
    wire_run(wire, 0.01);
    wire_drain(wire);
    wire_run(wire, fmax(2, 10 * setup.round_trip));
    return wire;
}

void expect_good_pace(Wire *wire)
{
    const WireSetup *setup = &wire->setup;
    const double largest = (setup->most + PACKET_OVERHEAD) / (setup->kbit * 125);
    const Traffic traffic = wire_run(wire, fmax(6, 30 * largest));
    const bool ample = 60 * largest < 0.5;
    const bool busy = traffic.rate >= 60 * (ample ? 0.88 : 0.75) || traffic.used >= 0.75;
    const bool prompt = traffic.backlog <= largest + 0.1 + fmin(largest / 2, 0.025);
    if (!prompt || !busy || (traffic.stalled && largest < 10)) {
        fail_msg("%g kbit/s, %g s, jitter %g s, %d-%d bytes: %.1f frames a second, %.0f%% used, "
                 "%.0f ms behind%s",
                 setup->kbit, setup->round_trip, setup->jitter, setup->least, setup->most,
                 traffic.rate, 100 * traffic.used, 1000 * traffic.backlog,
                 traffic.stalled ? ", stalled" : "");
    }
}
