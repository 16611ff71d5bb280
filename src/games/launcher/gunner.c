#include "gunner.h"

#include <stddef.h>

enum { THINKING_TICKS = 50, TICKS_PER_PRESS = 4, FLATTEST = 48, STEEPEST = 76, STEEPER_BY = 5 };
enum { CLOSE_MISS = 30, WIDE_MISS = 90 }; /* metres */

typedef struct {
    double guess_error;   /* share of the first speed */
    double wind_allowed;  /* share of the wind that it thinks of */
    double correction;    /* share of a miss that it dares to take out */
    double reading_error; /* share of a miss */
    double cunning;       /* share of its chances to use a rare weapon that it takes */
    double tremor;        /* metres by which it misreads even a close miss */
} Skill;

static const Skill skills[] = {
    [GUNNER_EASY] = {.guess_error = 0.2,
                     .wind_allowed = 0,
                     .correction = 0.4,
                     .reading_error = 0.5,
                     .cunning = 0.3,
                     .tremor = 45},
    [GUNNER_NORMAL] = {.guess_error = 0.13,
                       .wind_allowed = 0.4,
                       .correction = 0.7,
                       .reading_error = 0.35,
                       .cunning = 0.6,
                       .tremor = 22},
    [GUNNER_HARD] = {.guess_error = 0.06,
                     .wind_allowed = 0.9,
                     .correction = 1,
                     .reading_error = 0.12,
                     .cunning = 1,
                     .tremor = 0},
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
    gunner->last_miss = INFINITY;
    gunner->weapon = WEAPON_SHELL;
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
    gunner->last_miss = miss;
    if (fabs(miss) < CLOSE_MISS) {
        /* The wind will veer and the target sink, so the same speed may be right next time. */
        open_bracket(gunner);
    } else if (miss < 0) {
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
    const double seen =
        miss * skill->correction * (1 + random_error(random, skill->reading_error)) +
        random_error(random, skill->tremor);
    settle_on(gunner, speed / sqrt(clamp(1 + seen / distance, 0.6, 2)));
}

void gunner_choose_weapon(Gunner *gunner, const Arsenal *arsenal, Random *random)
{
    /* The first that suits the last miss is taken. */
    static const struct {
        Weapon weapon;
        double shortest, longest;
    } uses[] = {
        {WEAPON_BOMB, -CLOSE_MISS, CLOSE_MISS},
        {WEAPON_DIGGER, -CLOSE_MISS, CLOSE_MISS},
        {WEAPON_ROLLER, -WIDE_MISS, -CANNON_RADIUS},
        {WEAPON_CLUSTER, -WIDE_MISS, WIDE_MISS},
    };
    gunner->weapon = WEAPON_SHELL;
    for (size_t i = 0; i < COUNT_OF(uses) && gunner->weapon == WEAPON_SHELL; i++) {
        if (gunner->last_miss >= uses[i].shortest && gunner->last_miss <= uses[i].longest &&
            arsenal_has(arsenal, uses[i].weapon) &&
            random_chance(random, skills[gunner->level].cunning)) {
            gunner->weapon = uses[i].weapon;
        }
    }
}

Action gunner_press(Gunner *gunner, const Cannon *cannon)
{
    if (gunner->idle_ticks > 0) {
        gunner->idle_ticks--;
        return ACTION_NONE;
    }
    gunner->idle_ticks = TICKS_PER_PRESS - 1;
    const double angle =
        gunner->backwards ? BACKWARDS - gunner->wanted.angle : gunner->wanted.angle;
    const double raise = angle - cannon->aim.angle;
    const double push = gunner->wanted.speed - cannon->aim.speed;
    if (cannon->arsenal.chosen != gunner->weapon) {
        return ACTION_WEAPON;
    }
    if (fabs(raise) > 0.5) {
        return raise > 0 ? ACTION_UP : ACTION_DOWN;
    }
    if (fabs(push) > 0.5) {
        return push > 0 ? ACTION_RIGHT : ACTION_LEFT;
    }
    return ACTION_FIRE;
}
