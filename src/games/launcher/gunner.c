#include "gunner.h"

enum { THINKING_TICKS = 50, TICKS_PER_PRESS = 4, FLATTEST = 48, STEEPEST = 76, STEEPER_BY = 5 };

typedef struct {
    double guess_error;   /* share of the first speed */
    double wind_allowed;  /* share of the wind that it thinks of */
    double correction;    /* share of a miss that it dares to take out */
    double reading_error; /* share of a miss */
} Skill;

static const Skill skills[] = {
    [GUNNER_EASY] = {.guess_error = 0.2,
                     .wind_allowed = 0,
                     .correction = 0.4,
                     .reading_error = 0.5},
    [GUNNER_NORMAL] = {.guess_error = 0.13,
                       .wind_allowed = 0.4,
                       .correction = 0.7,
                       .reading_error = 0.35},
    [GUNNER_HARD] = {.guess_error = 0.06,
                     .wind_allowed = 0.9,
                     .correction = 1,
                     .reading_error = 0.12},
};

static void open_bracket(Gunner *gunner)
{
    gunner->too_slow = MIN_SPEED - 1;
    gunner->too_fast = MAX_SPEED + 1;
}

static void settle_on(Gunner *gunner, double speed)
{
    gunner->wanted.speed = clamp(round(speed), gunner->too_slow + 1, gunner->too_fast - 1);
    gunner->idle_ticks = THINKING_TICKS;
}

void gunner_size_up(Gunner *gunner, const Cannon *cannon, Vec2 target, Forces forces,
                    Random *random)
{
    const Skill *skill = &skills[gunner->level];
    const double side = target.x < cannon->place.x ? -1 : 1;
    const Vec2 gap = {fabs(target.x - cannon->place.x), target.y - cannon->place.y};
    gunner->backwards = side * cannon->facing < 0;
    gunner->wanted.angle = random_int(random, 52, 64);
    const double angle = radians(gunner->wanted.angle);
    const double tail_wind = side * forces.wind * skill->wind_allowed;

    /* Solves gap = velocity t + acceleration t^2 / 2 for t and the speed. */
    const double drop = fmax(1, gap.x * sin(angle) - gap.y * cos(angle));
    const double time = sqrt(2 * drop / (forces.gravity * cos(angle) + tail_wind * sin(angle)));
    const double speed = (gap.y / time + forces.gravity * time / 2) / sin(angle);
    open_bracket(gunner);
    settle_on(gunner, speed * (1 + random_error(random, skill->guess_error)));
}

void gunner_observe(Gunner *gunner, double distance, double miss, Random *random)
{
    const Skill *skill = &skills[gunner->level];
    const double speed = gunner->wanted.speed;
    if (miss < 0) {
        gunner->too_slow = speed;
    } else {
        gunner->too_fast = speed;
    }
    if (gunner->too_fast - gunner->too_slow < 2) {
        /* No speed is left to try, so a hill is in the way. */
        const double steeper = gunner->wanted.angle + STEEPER_BY;
        gunner->wanted.angle = steeper <= STEEPEST ? steeper : FLATTEST;
        open_bracket(gunner);
        settle_on(gunner, speed + STEEPER_BY);
        return;
    }
    const double seen = miss * skill->correction * (1 + random_error(random, skill->reading_error));
    settle_on(gunner, speed / sqrt(clamp(1 + seen / distance, 0.6, 2)));
}

Action gunner_press(Gunner *gunner, Aim present)
{
    if (gunner->idle_ticks > 0) {
        gunner->idle_ticks--;
        return ACTION_NONE;
    }
    gunner->idle_ticks = TICKS_PER_PRESS - 1;
    const double angle =
        gunner->backwards ? BACKWARDS - gunner->wanted.angle : gunner->wanted.angle;
    const double raise = angle - present.angle;
    const double push = gunner->wanted.speed - present.speed;
    if (fabs(raise) > 0.5) {
        return raise > 0 ? ACTION_UP : ACTION_DOWN;
    }
    if (fabs(push) > 0.5) {
        return push > 0 ? ACTION_RIGHT : ACTION_LEFT;
    }
    return ACTION_FIRE;
}
