/* What a game of the launcher consists of, in any of its modes. */
#ifndef CAROM_GAMES_LAUNCHER_STATE_H
#define CAROM_GAMES_LAUNCHER_STATE_H

#include "aim.h"
#include "carom/canvas/particles.h"
#include "carom/games/game.h"
#include "gunner.h"
#include "hills.h"
#include "practice.h"

#define FLAME INK(255, 95, 0)
#define SOIL INK(175, 135, 95)

enum { BLAST_TICKS = TICKS_PER_SECOND * 9 / 10 };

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

/* Its flight's times count from the salvo's parting. */
typedef struct {
    Flight flight;
    Landing landing, burst; /* which differ if it rolls */
    bool spent;
    double spent_at; /* on the duel's clock */
} Warhead;

typedef struct {
    Weapon weapon;
    double parting_time; /* seconds into the shot's flight */
    Warhead warheads[MOST_WARHEADS];
    int count;
    int damage[MAX_SEATS];
    Seats destroyed;
} Salvo;

/* A cannon is at the bottom at once; this lets the picture show it on the way. */
typedef struct {
    double height; /* that it fell from */
    double began;  /* on the duel's clock */
} Fall;

/* One seat's part in a round of the duel. */
typedef struct {
    int health; /* below zero after a blow that was more than enough */
    Seat rival; /* whom its gunner aims at */
    int shots_taken;
    double nearest_miss; /* metres from any other cannon */
    Fall fall;
} Duellist;

typedef struct {
    Hills hills;
    int round, rounds_to_win;
    int wins[MAX_SEATS];
    int health_kept[MAX_SEATS]; /* in all the rounds that the seat won */
    Duellist duellists[MAX_SEATS];
    Seats standing;
    Seat opener;       /* who shot first in this round */
    Seat round_winner; /* NO_SEAT while the round goes on */
    Salvo salvo;       /* in the air, or just spent */
    Particles sparks;
    double clock; /* seconds; it stands still while a cannon is being aimed */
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
    AimEditor editors[MAX_SEATS];
    Gunner gunners[MAX_SEATS];
    Seat turn;

    int phase_ticks;       /* since the phase began */
    Shot shot;             /* in the air, or just landed */
    double flight_ticks;   /* of the shot's own time */
    Shot past[SHOTS_KEPT]; /* newest first */
    int past_count;

    Targets targets;
    Duel duel;
    Practice practice; /* which has rules of its own */
} Launcher;

#endif
