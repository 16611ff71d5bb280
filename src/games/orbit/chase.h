/* The rules of the chase: runners collect sparks round the banner while three orbs hunt them.
 * A lone runner clears boards until it has lost its lives. Several play a contest, against the
 * clock. */
#ifndef CAROM_GAMES_ORBIT_CHASE_H
#define CAROM_GAMES_ORBIT_CHASE_H

#include "difficulty.h"
#include "runner.h"

#include "carom/base/random.h"
#include "carom/canvas/particles.h"

enum {
    CHASE_LIVES = 3,
    BOARD_POINTS = 50, /* times the number of the board that is cleared */
    CONTEST_TICKS = 90 * TICKS_PER_SECOND,
    OVERTIME_TICKS = 30 * TICKS_PER_SECOND, /* the most that a tie for the lead adds */
};

typedef enum {
    CHASE_READY, /* until a key is pressed */
    CHASE_RUNNING,
    CHASE_CAUGHT,  /* an interlude, after a lost life */
    CHASE_CLEARED, /* an interlude, after a board's last spark */
    CHASE_OVER,
} ChasePhase;

typedef struct {
    ChasePhase phase;
    Random random;
    int seats;
    Seats people;
    bool waits; /* for a key, before each run */
    ChaseLevel level;
    Difficulty difficulty;
    int board, lives; /* of a lone runner */
    int ticks;
    int run_ticks;       /* since the orbs last took their places */
    int interlude_ticks; /* until it ends */
    Runner runners[MAX_SEATS];
    Hunter hunters[TACTICS];
    Seat first_prey; /* where the hunters' rota starts */
    Vec2 sparks[MAX_SPARKS];
    int spark_count, sparks_taken;
    Vec2 pickup;
    int pickup_ticks; /* until it fades; 0 if there is none */
    int fright_ticks; /* until the orbs hunt again */
    unsigned sounds;
    Particles particles;
} Chase;

Chase chase_start(const GameSetup *setup, ChaseLevel level);

/* The seat must be one of the chase's. Actions that do not steer are ignored. */
void chase_steer(Chase *chase, Seat seat, Action action);

void chase_tick(Chase *chase);

/* The seat whose turn it is to be hunted by this orb; NO_SEAT if all are shielded. */
Seat chase_prey(const Chase *chase, Tactic tactic);

/* NO_SEAT while the highest score is shared. */
Seat chase_leader(const Chase *chase);

/* The bodies `ahead` seconds into the tick that leads from `chase` to `next`. */
void chase_bodies(const Chase *chase, const Chase *next, double ahead, BodySink sink);

static inline bool chase_is_contest(const Chase *chase)
{
    return chase->seats > 1;
}

static inline bool chase_is_moving(const Chase *chase)
{
    return chase->phase != CHASE_READY && chase->phase != CHASE_OVER;
}

#endif
