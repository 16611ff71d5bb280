/* A chase by itself, set up as a match would do it. */
#ifndef CAROM_TESTS_CHASE_H
#define CAROM_TESTS_CHASE_H

#include "carom/match/match.h"
#include "games/orbit/chase.h"

static inline Chase new_chase(uint64_t seed, int seats, ChaseLevel level, Purpose purpose)
{
    Terms terms = terms_shared(game_named("orbit"));
    terms.seats = seats;
    const GameSetup setup = terms_setup(&terms, (GameSetup){.purpose = purpose, .seed = seed});
    return chase_start(&setup, level);
}

#endif
