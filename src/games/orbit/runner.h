/* What a seat steers in the chase. */
#ifndef CAROM_GAMES_ORBIT_RUNNER_H
#define CAROM_GAMES_ORBIT_RUNNER_H

#include "field.h"

enum { RUNNER_RADIUS = 7 };

typedef struct {
    Mover body;
    Vec2 heading;
    int stun_ticks;   /* until it can run again, after being caught */
    int shield_ticks; /* until it can be caught again; these outlast the stun */
    int score;
} Runner;

/* The zero vector for an action that does not steer. */
Vec2 runner_heading(Action action);

/* Where a runner would be after following a heading for a time. */
Vec2 runner_place_after(Vec2 from, Vec2 heading, double seconds);

/* Moves it one tick. */
void runner_move(Runner *runner);

/* Stands it at a place, safe for a moment, with its score. */
void runner_place(Runner *runner, Vec2 place);

void runner_stun(Runner *runner);

#endif
