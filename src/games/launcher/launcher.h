/* The launcher's state, shared by its rules, its computer player and its drawing. */
#ifndef CAROM_GAMES_LAUNCHER_H
#define CAROM_GAMES_LAUNCHER_H

#include "carom/games/game.h"
#include "carom/physics/flight.h"
#include "gunner.h"
#include "hills.h"

enum {
    SHOT_RADIUS = 10,
    CANNON_RADIUS = 12,
    BLAST_RADIUS = 24,
    SHOTS_KEPT = 5,
    TARGET_SHOTS = 10,
    ROUNDS_TO_WIN = 2,
    BLAST_TICKS = TICKS_PER_SECOND * 9 / 10,
    NOBODY = -1,
};

#define ACTION_FAST OWN_ACTION(1)

#define STRONGEST_WIND 0.15 /* of gravity */

typedef enum { MODE_PRACTICE, MODE_TARGETS, MODE_DUEL } LauncherMode;
typedef enum { PHASE_AIMING, PHASE_FLYING, PHASE_LANDED, PHASE_OVER } LauncherPhase;

typedef struct {
    Vec2 place;
    double facing; /* 1 to the right, -1 to the left */
    Aim aim;
    bool computer;
    Gunner gunner;
    int wins;
} Cannon;

typedef struct {
    Flight flight;
    Landing landing;
    double miss; /* how far past its mark; negative if short */
    int points;
} Shot;

typedef struct {
    LauncherMode mode;
    LauncherPhase phase;
    Purpose purpose;
    Random random;
    double gravity;
    double wind; /* acceleration to the right */
    bool fast;
    unsigned sounds;

    Cannon cannons[SIDES];
    int turn;
    Shot shot;             /* in the air, or just landed */
    double flight_ticks;   /* of the shot's own time */
    int landed_ticks;      /* since it landed */
    Shot past[SHOTS_KEPT]; /* newest first */
    int past_count;

    double target; /* its x */
    int shots_taken, score;

    Hills hills;
    int round;
    int victim; /* of the shot just landed, or NOBODY */
} Launcher;

/* rules.c */
void launcher_start(Launcher *game);
void launcher_apply(Launcher *game, Action action);
void launcher_tick(Launcher *game);
double launcher_random_wind(Launcher *game);
Flight launcher_flight(const Launcher *game, const Cannon *cannon, Aim aim);

/* targets.c */
void targets_set_next(Launcher *game);
void targets_score_shot(Launcher *game);

/* duel.c */
void duel_start_round(Launcher *game);
Landing duel_landing(const Launcher *game, const Flight *flight);
void duel_explode(Launcher *game);

/* draw.c and figures.c */
void launcher_draw(const void *state, const Stage *stage);
void launcher_draw_sidebar(const Launcher *game, Canvas *canvas, Area area);
void launcher_draw_status(const Launcher *game, Canvas *canvas, Area line);
void launcher_draw_verdict(const Launcher *game, Canvas *canvas, Area area);
Colour cannon_colour(int seat);
const char *cannon_name(const Launcher *game, int seat);

static inline Vec2 launcher_shot_place(const Launcher *game)
{
    return flight_position(&game->shot.flight, game->flight_ticks * TICK);
}

#endif
