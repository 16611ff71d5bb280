/* A computer player that guesses, watches where the shot falls, and narrows a bracket. */
#ifndef CAROM_GAMES_LAUNCHER_GUNNER_H
#define CAROM_GAMES_LAUNCHER_GUNNER_H

#include "cannon.h"

typedef enum { GUNNER_EASY, GUNNER_NORMAL, GUNNER_HARD } GunnerLevel;

typedef struct {
    GunnerLevel level;
    Aim wanted;                /* its angle is up from the side that the target is on */
    bool backwards;            /* the target is behind the cannon */
    double too_slow, too_fast; /* the bracket, at the wanted angle */
    double last_miss;          /* metres past the target; infinite before a shot at it */
    Weapon weapon;
    int idle_ticks;
} Gunner;

/* Makes a first guess at a new target. */
void gunner_size_up(Gunner *gunner, const Cannon *cannon, Vec2 target, Forces forces,
                    Random *random);

/* Learns from a shot that went `miss` past a target `distance` away. */
void gunner_observe(Gunner *gunner, double distance, double miss, Random *random);

/* Spends the rare weapons once it has found the range. */
void gunner_choose_weapon(Gunner *gunner, const Arsenal *arsenal, Random *random);

/* The key that it presses this tick, if any. */
Action gunner_press(Gunner *gunner, const Cannon *cannon);

#endif
