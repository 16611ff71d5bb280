#include "computer.h"

typedef struct {
    double reaction;     /* seconds to notice a hit, and between looks at the ball */
    double error;        /* in judging where a ball at serving speed will arrive */
    double bounce_error; /* added for each bounce that is still to come */
    double aim;          /* how far off the paddle's middle it dares to take the ball */
} Skill;

static const Skill skills[] = {
    [LEVEL_EASY] = {.reaction = 0.36, .error = 27, .bounce_error = 80, .aim = 0},
    [LEVEL_NORMAL] = {.reaction = 0.26, .error = 16, .bounce_error = 50, .aim = 16},
    [LEVEL_HARD] = {.reaction = 0.17, .error = 8.5, .bounce_error = 25, .aim = 26},
};

/* Errors double over this many hits, so that no rally lasts for ever. */
static const double stamina = 40;

/* It eases off over this distance from its goal. */
static const double braking = 24;

Computer computer_start(Level level, Side side, uint64_t seed)
{
    return (Computer){
        .level = level,
        .side = side,
        .random = random_seeded(seed),
        .goal = PONG_HEIGHT / 2.0,
    };
}

static double read_ball(const Computer *computer, const PongMatch *match)
{
    const Skill *skill = &skills[computer->level];
    const double span = PONG_HEIGHT - 2 * PONG_BALL_RADIUS;
    const double time = fmax(0, (pong_line(computer->side) - match->ball.x) / match->velocity.x);

    /* Bounces are mirrors: follow the straight line, then fold it back into the field. */
    const double unfolded = match->ball.y - PONG_BALL_RADIUS + match->velocity.y * time;
    const double arrival = PONG_BALL_RADIUS + fabs(remainder(unfolded, 2 * span));
    const double bounces = fabs(floor(unfolded / span));
    const double haste = vec_length(match->velocity) / PONG_SERVE_SPEED;
    const double error = skill->error * haste * (1 + time / 2) + skill->bounce_error * bounces;
    return arrival + computer->misjudgement * error * (1 + match->rally / stamina);
}

static void notice_ball(Computer *computer, const PongMatch *match)
{
    const Skill *skill = &skills[computer->level];
    const double rival = match->paddles[computer->side == SIDE_LEFT ? SIDE_RIGHT : SIDE_LEFT];
    const double away = rival > PONG_HEIGHT / 2.0 ? -1 : 1;
    computer->misjudgement = random_error(&computer->random, 1);
    computer->aim = away * skill->aim * random_between(&computer->random, 0.5, 1);
}

double computer_steer(Computer *computer, const PongMatch *match)
{
    const int reaction = seconds_to_ticks(skills[computer->level].reaction);
    const bool defending = match->velocity.x != 0 && pong_defender(match) == computer->side;
    if (defending != computer->defending) {
        computer->defending = defending;
        computer->ticks_to_look = reaction;
        notice_ball(computer, match);
    }
    if (--computer->ticks_to_look <= 0) {
        computer->ticks_to_look = reaction;
        computer->goal = defending ? read_ball(computer, match) - computer->aim : PONG_HEIGHT / 2.0;
    }
    const double urge = clamp((computer->goal - match->paddles[computer->side]) / braking, -1, 1);
    return defending ? urge : urge / 3;
}
