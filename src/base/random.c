#include "carom/base/random.h"

Random random_seeded(uint64_t seed)
{
    return (Random){.state = seed};
}

/* SplitMix64: neighbouring seeds give unrelated streams. */
uint64_t random_bits(Random *random)
{
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

double random_between(Random *random, double low, double high)
{
    const double unit = (double)(random_bits(random) >> 11) * 0x1p-53;
    return low + (high - low) * unit;
}

int random_int(Random *random, int low, int high)
{
    const int choices = high - low + 1;
    return low + (int)(random_bits(random) % (uint64_t)choices);
}

bool random_chance(Random *random, double probability)
{
    return random_between(random, 0, 1) < probability;
}

double random_error(Random *random, double deviation)
{
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        sum += random_between(random, -deviation, deviation);
    }
    return sum;
}
