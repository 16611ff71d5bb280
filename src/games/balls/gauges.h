/* What the physics bench measures. */
#ifndef CAROM_GAMES_BALLS_GAUGES_H
#define CAROM_GAMES_BALLS_GAUGES_H

#include "carom/physics/discs.h"

enum { HISTOGRAM_BINS = 64 };

/* Of speed x sqrt(mass), which is spread alike for light and heavy balls. */
typedef struct {
    double bin_width;
    double weights[HISTOGRAM_BINS];
    double total_weight, total_energy;
} Histogram;

typedef struct {
    /* Readings, renewed a few times a second so that they can be read. */
    double energy;
    double collisions_per_second;
    Histogram histogram;

    double mean_radius;
    double total_mass;
    Histogram gathering;
    size_t next_sample;
    int ticks_to_reading;
    double time_at_reading, recent_time, recent_impacts;
    uint64_t impacts_at_reading;
} Gauges;

/* Starts afresh, as is needed when balls or their energy change. */
void gauges_reset(Gauges *gauges, const Discs *discs);
void gauges_tick(Gauges *gauges, const Discs *discs);

/* The share of balls between two bin edges: as seen, and by the 2D Maxwell-Boltzmann law. */
double histogram_seen(const Histogram *histogram, double from, double to);
double histogram_expected(const Histogram *histogram, double from, double to);

#endif
