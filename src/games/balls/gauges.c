#include "gauges.h"

enum { TICKS_PER_READING = 30, SAMPLES_PER_TICK = 128 };

/* The histogram reaches this many times sqrt(energy a ball), where the curve is all but gone. */
static const double histogram_reach = 3.6;

/* How much of what was gathered outlives a reading. A few balls need far longer than a crowd. */
static const double kept_of_few = 0.997;
static const double kept_of_many = 0.85;
static const double kept_of_impacts = 0.85;

static void gather(Gauges *gauges, const Discs *discs)
{
    Histogram *histogram = &gauges->gathering;
    const size_t count = discs_count(discs);
    for (size_t i = 0; i < count && i < SAMPLES_PER_TICK; i++) {
        const Disc ball = discs_get(discs, gauges->next_sample++ % count);
        const double twice_energy = ball.mass * vec_dot(ball.velocity, ball.velocity);
        const double bin = sqrt(twice_energy) / histogram->bin_width;
        if (bin < HISTOGRAM_BINS) {
            histogram->weights[(int)bin]++;
        }
        histogram->total_weight++;
        histogram->total_energy += twice_energy / 2;
    }
}

static void take_reading(Gauges *gauges, const Discs *discs)
{
    const double impacts = (double)(discs_pair_impacts(discs) - gauges->impacts_at_reading);
    const double time = discs_time(discs) - gauges->time_at_reading;
    gauges->impacts_at_reading = discs_pair_impacts(discs);
    gauges->time_at_reading = discs_time(discs);
    gauges->recent_impacts = gauges->recent_impacts * kept_of_impacts + impacts;
    gauges->recent_time = gauges->recent_time * kept_of_impacts + time;
    gauges->collisions_per_second = gauges->recent_impacts / fmax(gauges->recent_time, 1e-9);
    gauges->energy = discs_energy(discs);
    gauges->histogram = gauges->gathering;
    gauges->ticks_to_reading = TICKS_PER_READING;

    const double kept = fmax(kept_of_many, pow(kept_of_few, (double)discs_count(discs) / 10));
    for (int bin = 0; bin < HISTOGRAM_BINS; bin++) {
        gauges->gathering.weights[bin] *= kept;
    }
    gauges->gathering.total_weight *= kept;
    gauges->gathering.total_energy *= kept;
}

void gauges_reset(Gauges *gauges, const Discs *discs)
{
    const size_t count = discs_count(discs);
    *gauges = (Gauges){
        .time_at_reading = discs_time(discs),
        .impacts_at_reading = discs_pair_impacts(discs),
    };
    for (size_t i = 0; i < count; i++) {
        const Disc ball = discs_get(discs, i);
        gauges->mean_radius += ball.radius / (double)count;
        gauges->total_mass += ball.mass;
    }
    const double typical = sqrt(fmax(discs_energy(discs) / (double)count, 1e-9));
    gauges->gathering.bin_width = typical * histogram_reach / HISTOGRAM_BINS;
    gather(gauges, discs);
    take_reading(gauges, discs);
}

void gauges_tick(Gauges *gauges, const Discs *discs)
{
    gather(gauges, discs);
    if (--gauges->ticks_to_reading <= 0) {
        take_reading(gauges, discs);
    }
}

double histogram_seen(const Histogram *histogram, double from, double to)
{
    double weight = 0;
    for (int bin = (int)from; bin < to && bin < HISTOGRAM_BINS; bin++) {
        weight += histogram->weights[bin] * (fmin(to, bin + 1) - fmax(from, bin));
    }
    return weight / histogram->total_weight;
}

/* In two dimensions the share of balls above an energy E is exp(-E / mean energy). */
static double share_above(const Histogram *histogram, double bin_edge)
{
    const double mean_energy = fmax(histogram->total_energy / histogram->total_weight, 1e-12);
    const double value = bin_edge * histogram->bin_width;
    return exp(-value * value / 2 / mean_energy);
}

double histogram_expected(const Histogram *histogram, double from, double to)
{
    return share_above(histogram, from) - share_above(histogram, to);
}
