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

/* Sums over time, for the pressure. */
typedef struct {
    double time;
    double push;  /* impulse on the walls, per unit of their length */
    double ideal; /* what an ideal gas would have given: NkT/A times time */
    double impacts;
} WallSums;

typedef struct {
    /* Readings, renewed a few times a second so that they can be read. */
    double energy;
    double temperature; /* kT, which in two dimensions is the mean kinetic energy */
    double area;        /* that the centres can reach */
    bool has_pressure;  /* not without walls, under gravity, or before any time has passed */
    double pressure;
    double compressibility;       /* PA/NkT */
    double compressibility_error; /* its standard error */
    double collisions_per_second;
    Histogram histogram;

    double mean_radius;
    double total_mass;
    double height;
    DiscRules rules;
    WallSums walls;
    double width_at_reading, impulse_at_reading;
    uint64_t wall_impacts_at_reading;
    Histogram gathering;
    size_t next_sample;
    int ticks_to_reading;
    double time_at_reading, recent_time, recent_impacts;
    uint64_t impacts_at_reading;
} Gauges;

static inline double kinetic_energy(Disc ball)
{
    return ball.mass * vec_dot(ball.velocity, ball.velocity) / 2;
}

double mean_kinetic_energy(const Discs *discs);

/* Starts afresh, as is needed when balls, their energy or the rules change. */
void gauges_reset(Gauges *gauges, const Discs *discs, DiscRules rules, double height);
void gauges_tick(Gauges *gauges, const Discs *discs);

/* The share of balls between two bin edges: as seen, and by the 2D Maxwell-Boltzmann law. */
double histogram_seen(const Histogram *histogram, double from, double to);
double histogram_expected(const Histogram *histogram, double from, double to);

#endif
