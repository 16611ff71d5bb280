#include "gauges.h"

enum { TICKS_PER_READING = 30, SAMPLES_PER_TICK = 128 };

/* The histogram reaches this many times sqrt(energy a ball), where the curve is all but gone. */
static const double histogram_reach = 3.6;

/* How much of what was gathered outlives a reading. A few balls need far longer than a crowd. */
static const double kept_of_few = 0.997;
static const double kept_of_many = 0.85;
static const double kept_of_impacts = 0.85;

/* The same for the pressure, while the gas changes. That of a steady gas is never forgotten. */
static const double kept_of_changing = 0.7;

static void gather(Gauges *gauges, const Discs *discs)
{
    Histogram *histogram = &gauges->gathering;
    const size_t count = discs_count(discs);
    for (size_t i = 0; i < count && i < SAMPLES_PER_TICK; i++) {
        const Disc ball = discs_get(discs, gauges->next_sample++ % count);
        const double twice_energy = 2 * kinetic_energy(ball);
        const double bin = sqrt(twice_energy) / histogram->bin_width;
        if (bin < HISTOGRAM_BINS) {
            histogram->weights[(int)bin]++;
        }
        histogram->total_weight++;
        histogram->total_energy += twice_energy / 2;
    }
}

double mean_kinetic_energy(const Discs *discs)
{
    double sum = 0;
    for (size_t i = 0; i < discs_count(discs); i++) {
        sum += kinetic_energy(discs_get(discs, i));
    }
    return sum / (double)discs_count(discs);
}

/* The gas is measured in the box that its centres can reach, a radius in from each wall. There a
 * thin gas has PA = NkT exactly, however small the field. */
static void read_gas(Gauges *gauges, const Discs *discs, double time)
{
    const DiscRules rules = gauges->rules;
    const double width = discs_width(discs);
    const double margin = rules.edges == EDGES_BOUNCE ? 2 * gauges->mean_radius : 0;
    const Vec2 box = {width - margin, gauges->height - margin};
    const double temperature = mean_kinetic_energy(discs);
    const double mean_temperature = (temperature + gauges->temperature) / 2;
    gauges->temperature = temperature;
    gauges->area = box.x * box.y;
    if (time <= 0 || rules.edges == EDGES_WRAP || rules.gravity > 0 || gauges->area <= 0) {
        return;
    }

    const bool steady = rules.restitution == 1 && width == gauges->width_at_reading;
    const double kept = steady ? 1 : kept_of_changing;
    const double impulse = discs_wall_impulse(discs) - gauges->impulse_at_reading;
    const double impacts = (double)(discs_wall_impacts(discs) - gauges->wall_impacts_at_reading);
    const double ideal_pressure = (double)discs_count(discs) * mean_temperature / gauges->area;
    WallSums *sums = &gauges->walls;
    sums->time = sums->time * kept + time;
    sums->push = sums->push * kept + impulse / (2 * (box.x + box.y));
    sums->ideal = sums->ideal * kept + ideal_pressure * time;
    sums->impacts = sums->impacts * kept + impacts;

    gauges->has_pressure = sums->impacts >= 1 && sums->ideal > 0 && temperature > 0;
    if (gauges->has_pressure) {
        gauges->pressure = sums->push / sums->time;
        gauges->compressibility = sums->push / sums->ideal;
        /* For independent impacts, whose sizes have a Rayleigh distribution. */
        gauges->compressibility_error = gauges->compressibility * sqrt(4 / PI / sums->impacts);
    }
}

static void take_reading(Gauges *gauges, const Discs *discs)
{
    const double impacts = (double)(discs_pair_impacts(discs) - gauges->impacts_at_reading);
    const double time = discs_time(discs) - gauges->time_at_reading;
    read_gas(gauges, discs, time);
    gauges->width_at_reading = discs_width(discs);
    gauges->impulse_at_reading = discs_wall_impulse(discs);
    gauges->wall_impacts_at_reading = discs_wall_impacts(discs);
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

void gauges_reset(Gauges *gauges, const Discs *discs, DiscRules rules, double height)
{
    const size_t count = discs_count(discs);
    *gauges = (Gauges){
        .height = height,
        .rules = rules,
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
