/* Seeded random numbers that are the same on every platform. */
#ifndef CAROM_BASE_RANDOM_H
#define CAROM_BASE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

Random random_seeded(uint64_t seed);
uint64_t random_bits(Random *random);

/* Uniform in [low, high). */
double random_between(Random *random, double low, double high);

/* Uniform in low..high, both included. */
int random_int(Random *random, int low, int high);

bool random_chance(Random *random, double probability);

/* Bell-shaped about zero, and never past three deviations. */
double random_error(Random *random, double deviation);

#endif
