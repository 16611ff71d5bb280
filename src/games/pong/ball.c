#include "ball.h"

#include "carom/physics/contact.h"

static const double speed_gain = 1.1;
static const double widest_angle = 55; /* degrees */

/* Only a ball pinched between a paddle's end and a wall bounces more often in a tick. */
enum { MOST_BOUNCES = 8 };

static Box paddle_box(const PongMatch *match, Side side)
{
    const Vec2 middle = {pong_paddle_x(side), match->paddles[side]};
    const Vec2 half = {PONG_PADDLE_WIDTH / 2.0, PONG_PADDLE_LENGTH / 2.0};
    return (Box){vec_sub(middle, half), vec_add(middle, half)};
}

/* A contact that is later than `seconds` may be reported as none. */
static Contact paddle_contact(const PongMatch *match, Side side, Vec2 velocity, double seconds)
{
    const Box paddle = paddle_box(match, side);
    const Vec2 end = vec_advance(match->ball, velocity, seconds);
    if (passes_wide(paddle, match->ball, end, 2 * PONG_BALL_RADIUS)) {
        return (Contact){.time = INFINITY};
    }
    return contact_disc_box(match->ball, velocity, PONG_BALL_RADIUS, paddle);
}

double paddle_in_field(double y)
{
    return clamp(y, PONG_PADDLE_LENGTH / 2.0, PONG_HEIGHT - PONG_PADDLE_LENGTH / 2.0);
}

void ball_return(PongMatch *match, Side side)
{
    const double offset = (match->ball.y - match->paddles[side]) / (PONG_PADDLE_LENGTH / 2.0);
    const double speed = fmin(vec_length(match->velocity) * speed_gain, PONG_TOP_SPEED);
    match->velocity = vec_polar(speed, radians(widest_angle) * clamp(offset, -1, 1));
    match->velocity.x *= pong_facing(side);
    match->rally++;
    match->longest_rally = max_int(match->longest_rally, match->rally);
    match->flash_ticks = PONG_FLASH_TICKS;
    match->was_held = false;
    match->sounds++;
}

/* A ball that is already leaving, or is round the back, only glances off the paddle's end. */
static void meet_paddle(PongMatch *match, Side side, Vec2 normal)
{
    if (side == pong_defender(match) && normal.x * pong_facing(side) >= 0) {
        ball_return(match, side);
    } else {
        match->velocity.y = copysign(match->velocity.y, normal.y);
    }
}

void paddle_slide(PongMatch *match, Side side, double axis)
{
    const double wanted = match->paddles[side] + clamp(axis, -1, 1) * PONG_PADDLE_SPEED * TICK;
    const double move = paddle_in_field(wanted) - match->paddles[side];
    Contact contact = {.time = INFINITY};
    if (match->phase == PONG_RALLY && move != 0) {
        contact = paddle_contact(match, side, (Vec2){0, -move}, 1);
    }
    match->paddles[side] += move * fmin(contact.time, 1);
    if (contact.time < 1) {
        meet_paddle(match, side, contact.normal);
    }
}

static double time_to_wall(const PongMatch *match)
{
    const double wall = match->velocity.y > 0 ? PONG_HEIGHT - PONG_BALL_RADIUS : PONG_BALL_RADIUS;
    return match->velocity.y != 0 ? fmax(0, (wall - match->ball.y) / match->velocity.y) : INFINITY;
}

static double time_to_line(const PongMatch *match)
{
    const double time = (pong_line(pong_defender(match)) - match->ball.x) / match->velocity.x;
    return time >= 0 ? time : INFINITY;
}

bool ball_fly(PongMatch *match, double seconds, bool may_hold)
{
    for (int bounce = 0; bounce < MOST_BOUNCES; bounce++) {
        const Side near = match->ball.x < PONG_WIDTH / 2.0 ? SIDE_LEFT : SIDE_RIGHT;
        const Contact paddle = paddle_contact(match, near, match->velocity, seconds);
        const double wall = time_to_wall(match);
        const double line = may_hold && paddle.time > seconds ? time_to_line(match) : INFINITY;
        const double time = fmin(fmin(seconds, line), fmin(wall, paddle.time));
        match->ball = vec_advance(match->ball, match->velocity, time);
        match->ball.y = clamp(match->ball.y, PONG_BALL_RADIUS, PONG_HEIGHT - PONG_BALL_RADIUS);
        seconds -= time;
        if (paddle.time <= time) {
            meet_paddle(match, near, paddle.normal);
        } else if (wall <= time) {
            match->velocity.y = -match->velocity.y;
        } else {
            return line <= time;
        }
    }
    match->ball.x += match->velocity.x * seconds;
    return false;
}
