/* Practice: a bench for projectile motion, with no edge to its field and nothing to win. */
#ifndef CAROM_GAMES_LAUNCHER_PRACTICE_H
#define CAROM_GAMES_LAUNCHER_PRACTICE_H

#include "aim.h"
#include "carom/games/game.h"
#include "carom/physics/trajectory.h"
#include "gunner.h"

#define ACTION_OBJECT OWN_ACTION(3)
#define ACTION_STEP OWN_ACTION(4)

enum { TRAIL_POINTS = 49 };

/* In degrees and SI units, by AimNumber. */
typedef struct {
    double of[AIM_NUMBER_COUNT];
} Quantities;

typedef struct {
    Aim aim;
    double range, apex, time;
    Vec2 trail[TRAIL_POINTS]; /* at equal times, from launch to landing */
} PracticeShot;

typedef struct {
    const OptionRow *limits; /* by AimNumber */
    Quantities quantities;
    AimEditor editor;
    bool by_gunner, true_speed, fast;
    Gunner gunner;
    Random random;
    unsigned sounds;

    double scale; /* of the view, against the games' field */
    bool flying;
    bool just_landed; /* and nothing has been changed since */
    Trajectory path;
    double flight_ticks;           /* of the shot's own time */
    PracticeShot shot;             /* in the air, or the last to land */
    PracticeShot past[SHOTS_KEPT]; /* newest first */
    int past_count;
} Practice;

/* The first options, and their rows, are the quantities. */
void practice_start(Practice *practice, const GameSetup *setup, const OptionRow *rows,
                    bool by_gunner, GunnerLevel level);

Cannon practice_cannon(const Quantities *quantities);

void practice_act(Practice *practice, Action action);
void practice_tick(Practice *practice);
bool practice_needs_ticks(const Practice *practice);

/* Seconds of the flight to one of the clock. */
double practice_pace(const Practice *practice);

/* The shot in flight, or else the next one at its launch. */
Moment practice_moment(const Practice *practice);

/* What has the present drag, mass and diameter. */
const char *practice_object_name(const Practice *practice);

Body practice_body(const Practice *practice, double ahead);

#endif
