/* A computer player that guesses, watches where the shot falls, and narrows a bracket. */
#ifndef CAROM_GAMES_LAUNCHER_GUNNER_H
#define CAROM_GAMES_LAUNCHER_GUNNER_H

#include "carom/base/action.h"
#include "carom/base/maths.h"
#include "carom/base/random.h"

enum { MIN_ANGLE = 0, MAX_ANGLE = 90, MIN_SPEED = 10, MAX_SPEED = 100 };

#define ACTION_FIRE OWN_ACTION(0)

typedef struct {
    double angle; /* degrees */
    double speed; /* metres a second */
} Aim;

typedef enum { GUNNER_EASY, GUNNER_NORMAL, GUNNER_HARD } GunnerLevel;

typedef struct {
    GunnerLevel level;
    Aim wanted;
    double too_slow, too_fast; /* the bracket, at the wanted angle */
    int idle_ticks;
} Gunner;

/* Makes a first guess. `mark` is forward and up from the cannon; a tail wind is positive. */
void gunner_size_up(Gunner *gunner, Vec2 mark, double gravity, double tail_wind, Random *random);

/* Learns from a shot that went `miss` past a mark `distance` away. */
void gunner_observe(Gunner *gunner, double distance, double miss, Random *random);

/* The key that it presses this tick, if any. */
Action gunner_press(Gunner *gunner, Aim present);

#endif
