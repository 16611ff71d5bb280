/* What a game of the launcher consists of, in any of its modes. */
#ifndef CAROM_GAMES_LAUNCHER_STATE_H
#define CAROM_GAMES_LAUNCHER_STATE_H

#include "cannon.h"
#include "carom/games/game.h"
#include "gunner.h"
#include "hills.h"

enum { SHOTS_KEPT = 5 };

typedef enum { MODE_PRACTICE, MODE_TARGETS, MODE_DUEL } LauncherMode;
typedef enum { PHASE_AIMING, PHASE_FLYING, PHASE_LANDED, PHASE_OVER } LauncherPhase;

typedef struct {
    Flight flight;
    Landing landing;
    bool by_gunner; /* so its gunner can learn from it */
    double miss;    /* metres past its target; negative if short */
    int points;
} Shot;

typedef struct {
    double flag; /* its x */
    int shots_taken, score;
} Targets;

/* One seat's part in a round of the duel. */
typedef struct {
    Seat rival; /* whom its gunner aims at */
    int shots_taken;
    double nearest_miss; /* metres from any other cannon */
} Duellist;

typedef struct {
    Hills hills;
    int round;
    int wins[MAX_SEATS];
    Duellist duellists[MAX_SEATS];
    Seats standing;
    Seats destroyed;   /* by the shot that has just landed */
    Seat round_winner; /* NO_SEAT while the round goes on */
} Duel;

typedef struct {
    LauncherMode mode;
    LauncherPhase phase;
    Purpose purpose;
    Random random;
    Forces forces;
    bool fast;
    unsigned sounds;

    int seats;
    Seats people;
    Cannon cannons[MAX_SEATS];
    Gunner gunners[MAX_SEATS];
    Seat turn;

    int phase_ticks;       /* since the phase began */
    Shot shot;             /* in the air, or just landed */
    double flight_ticks;   /* of the shot's own time */
    Shot past[SHOTS_KEPT]; /* newest first */
    int past_count;

    Targets targets;
    Duel duel;
} Launcher;

#endif
