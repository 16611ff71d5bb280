/* A Pong player with a person's failings: it reacts late, misreads bounces, and tires. */
#ifndef CAROM_GAMES_PONG_COMPUTER_H
#define CAROM_GAMES_PONG_COMPUTER_H

#include "match.h"

typedef enum { LEVEL_EASY, LEVEL_NORMAL, LEVEL_HARD, LEVEL_WALL } Level;

typedef struct {
    Level level; /* not LEVEL_WALL, which needs no player */
    Side side;
    Random random;
    bool defending;
    int ticks_to_look;
    double misjudgement; /* for this ball, in standard deviations */
    double aim;          /* where on the paddle it wants the ball */
    double goal;
} Computer;

Computer computer_start(Level level, Side side, uint64_t seed);

/* The axis that it holds for this tick. */
double computer_steer(Computer *computer, const PongMatch *match);

#endif
