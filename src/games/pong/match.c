#include "match.h"

#include "ball.h"

enum { SERVE_TICKS = TICKS_PER_SECOND * 6 / 10 };

/* Round trips that earn an allowance: none for a local terminal, and never long enough to abuse. */
static const double shortest_lag = 0.02;
static const double longest_lag = 0.2;

typedef enum {
    EVENT_SERVE,
    EVENT_STOP,
    EVENT_POINT,
    EVENT_HOLD,
    EVENT_RELEASE,
} Event;

static void centre_ball(PongMatch *match)
{
    match->ball = (Vec2){PONG_WIDTH / 2.0, PONG_HEIGHT / 2.0};
    match->velocity = (Vec2){0, 0};
    match->was_held = false;
}

static void launch_ball(PongMatch *match)
{
    match->velocity = vec_polar(PONG_SERVE_SPEED, radians(random_between(&match->random, 12, 38)));
    match->velocity.x *= -pong_facing(match->receiver);
    match->rally = 0;
}

/* Every change of phase is made here. */
static void move_on(PongMatch *match, Event event)
{
    switch (event) {
    case EVENT_SERVE:
        launch_ball(match);
        match->phase = PONG_RALLY;
        break;
    case EVENT_STOP:
        centre_ball(match);
        match->phase = PONG_STOPPED;
        break;
    case EVENT_POINT:
        match->receiver = pong_defender(match) == SIDE_LEFT ? SIDE_RIGHT : SIDE_LEFT;
        match->sounds++;
        match->wait_ticks = SERVE_TICKS;
        centre_ball(match);
        match->phase =
            ++match->scores[match->receiver] < match->points_to_win ? PONG_SERVING : PONG_WON;
        break;
    case EVENT_HOLD:
        match->phase = PONG_HELD;
        break;
    case EVENT_RELEASE:
        match->phase = PONG_RALLY;
        break;
    }
}

PongMatch pong_match_start(uint64_t seed, int points_to_win)
{
    PongMatch match = {
        .random = random_seeded(seed),
        .points_to_win = points_to_win,
        .paddles = {PONG_HEIGHT / 2.0, PONG_HEIGHT / 2.0},
    };
    match.receiver = random_chance(&match.random, 0.5) ? SIDE_LEFT : SIDE_RIGHT;
    move_on(&match, EVENT_STOP);
    return match;
}

void pong_match_restart(PongMatch *match)
{
    PongMatch next = pong_match_start(random_bits(&match->random), match->points_to_win);
    next.paddles[SIDE_LEFT] = match->paddles[SIDE_LEFT];
    next.paddles[SIDE_RIGHT] = match->paddles[SIDE_RIGHT];
    next.sounds = match->sounds;
    *match = next;
}

void pong_match_serve(PongMatch *match)
{
    if (match->phase == PONG_STOPPED) {
        move_on(match, EVENT_SERVE);
    }
}

void pong_match_stop(PongMatch *match)
{
    if (match->phase != PONG_WON) {
        move_on(match, EVENT_STOP);
    }
}

/* How far the defender's paddle must move to cover the ball. */
static double gap_to_ball(const PongMatch *match)
{
    return fabs(match->ball.y - match->paddles[pong_defender(match)]) - PONG_PADDLE_LENGTH / 2.0;
}

static void play_rally(PongMatch *match, double lag)
{
    lag = lag >= shortest_lag ? fmin(lag, longest_lag) : 0;
    const double reach = PONG_PADDLE_SPEED * (lag + TICK) + PONG_BALL_RADIUS;
    const bool may_hold = lag > 0 && !match->was_held && gap_to_ball(match) <= reach;
    if (ball_fly(match, TICK, may_hold)) {
        match->wait_ticks = seconds_to_ticks(lag);
        match->was_held = true;
        move_on(match, EVENT_HOLD);
    } else if (match->ball.x < 0 || match->ball.x > PONG_WIDTH) {
        move_on(match, EVENT_POINT);
    }
}

/* The ball goes back once the paddle is as squarely behind it as it is going to be. */
static void play_hold(PongMatch *match, double gap_before)
{
    const bool time_up = --match->wait_ticks <= 0;
    const double gap = gap_to_ball(match);
    const bool covered = gap <= 0 && (time_up || gap >= gap_before);
    if (covered) {
        ball_return(match, pong_defender(match));
    }
    if (covered || time_up) {
        move_on(match, EVENT_RELEASE);
    }
}

void pong_match_tick(PongMatch *match, const Input *input)
{
    const double gap_before = gap_to_ball(match);
    match->flash_ticks = max_int(0, match->flash_ticks - 1);
    paddle_slide(match, SIDE_LEFT, input->seats[SIDE_LEFT].stick.y);
    paddle_slide(match, SIDE_RIGHT, input->seats[SIDE_RIGHT].stick.y);
    if (match->phase == PONG_RALLY) {
        play_rally(match, input->seats[pong_defender(match)].lag);
    } else if (match->phase == PONG_HELD) {
        play_hold(match, gap_before);
    } else if (match->phase == PONG_SERVING && --match->wait_ticks <= 0) {
        move_on(match, EVENT_SERVE);
    }
}
