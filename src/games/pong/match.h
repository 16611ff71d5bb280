/* Pong's court and order of play. */
#ifndef CAROM_GAMES_PONG_MATCH_H
#define CAROM_GAMES_PONG_MATCH_H

#include "carom/base/random.h"
#include "carom/games/game.h"

enum {
    PONG_WIDTH = 960,
    PONG_HEIGHT = 540,
    PONG_BALL_RADIUS = 10,
    PONG_PADDLE_WIDTH = 10,
    PONG_PADDLE_LENGTH = 100,
    PONG_PADDLE_INSET = 30, /* from the end of the field to a paddle's middle */
    PONG_PADDLE_SPEED = 630,
    PONG_SERVE_SPEED = 420,
    PONG_TOP_SPEED = 1100,
    PONG_MOST_POINTS = 99,
    PONG_FLASH_TICKS = 12,
};

typedef enum { SIDE_LEFT, SIDE_RIGHT } Side;
enum { SIDES = 2 };

typedef enum {
    PONG_STOPPED,
    PONG_SERVING, /* a breath before the ball leaves the centre */
    PONG_RALLY,
    PONG_HELD, /* the ball waits at a paddle's line for a distant player to be heard */
    PONG_WON,
} PongPhase;

typedef struct {
    PongPhase phase;
    Random random;
    int points_to_win;
    int scores[SIDES];
    double paddles[SIDES]; /* the y of each middle */
    Vec2 ball, velocity;
    Side receiver;  /* of the next serve */
    int wait_ticks; /* left in PONG_SERVING or PONG_HELD */
    bool was_held;  /* on this approach */
    int rally, longest_rally;
    int flash_ticks;
    unsigned sounds;
} PongMatch;

PongMatch pong_match_start(uint64_t seed, int points_to_win);

/* A new match to the same score, with the paddles where they are. */
void pong_match_restart(PongMatch *match);

void pong_match_serve(PongMatch *match);
void pong_match_stop(PongMatch *match);

/* The seats of the input are the sides. */
void pong_match_tick(PongMatch *match, const Input *input);

/* The side that the ball is going to. */
static inline Side pong_defender(const PongMatch *match)
{
    return match->velocity.x < 0 ? SIDE_LEFT : SIDE_RIGHT;
}

static inline double pong_paddle_x(Side side)
{
    return side == SIDE_LEFT ? PONG_PADDLE_INSET : PONG_WIDTH - PONG_PADDLE_INSET;
}

/* 1 for the side that hits to the right, and -1 for the other. */
static inline double pong_facing(Side side)
{
    return side == SIDE_LEFT ? 1 : -1;
}

/* The x of the ball's centre when it touches that paddle's face. */
static inline double pong_line(Side side)
{
    return pong_paddle_x(side) + pong_facing(side) * (PONG_PADDLE_WIDTH / 2.0 + PONG_BALL_RADIUS);
}

#endif
