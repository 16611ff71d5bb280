/* Collect sparks round the banner while three orbs hunt you. */
#ifndef CAROM_GAMES_ORBIT_CHASE_H
#define CAROM_GAMES_ORBIT_CHASE_H

#include "hunter.h"

#include "carom/base/random.h"

enum { SPARKS = 3, RUNNER_RADIUS = 7 };

typedef enum { CHASE_READY, CHASE_RUNNING, CHASE_CAUGHT } ChasePhase;

typedef struct {
    ChasePhase phase;
    Random random;
    bool plays_itself;
    int ticks;
    Mover runner;
    Vec2 heading;
    Hunter hunters[TACTICS];
    Vec2 sparks[SPARKS];
    Vec2 pickup;
    int pickup_ticks; /* until it fades; 0 if there is none */
    int fright_ticks; /* until the orbs hunt again */
    int sparks_taken, score;
    unsigned sounds;
} Chase;

Chase chase_start(uint64_t seed, bool plays_itself);
void chase_act(Chase *chase, Action action);
void chase_tick(Chase *chase);
void chase_bodies(const Chase *chase, double ahead, BodySink sink);

/* autopilot.c: the key that a fair player would press now, if any. */
Action chase_autopilot(const Chase *chase);

/* Where the runner would be after running along a heading for a time. */
Vec2 chase_run(Vec2 from, Vec2 heading, double seconds);
Vec2 chase_heading(Action action);

/* chase_draw.c */
void chase_draw(const Chase *chase, const Stage *stage, bool captioned);

#endif
