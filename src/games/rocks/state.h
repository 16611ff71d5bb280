/* The field and all that is in it: what the rules change, and the picture shows. */
#ifndef CAROM_GAMES_ROCKS_STATE_H
#define CAROM_GAMES_ROCKS_STATE_H

#include "carom/base/random.h"
#include "carom/canvas/particles.h"
#include "carom/games/game.h"

/* It wraps both ways, and y is up. At 80x24 a column is about 12 units, and a row 24. */
enum { FIELD_WIDTH = 960, FIELD_HEIGHT = 528 };

enum { MAX_ROCKS = 27, ROCK_CORNERS = 9, SHOTS_PER_SHIP = 4, SHOTS_PER_SAUCER = 2 };

typedef enum { ROCK_LARGE, ROCK_MEDIUM, ROCK_SMALL } RockSize;

typedef struct {
    int number; /* names it in a trace */
    RockSize size;
    Vec2 position, velocity;
    double angle, spin;         /* in radians, and radians a second */
    double radius;              /* that of its farthest corner */
    Vec2 corners[ROCK_CORNERS]; /* anticlockwise about its centre, at angle 0 */
} Rock;

typedef struct {
    int number;     /* names it in a trace */
    int ticks_left; /* 0 in a free place */
    Vec2 position, velocity;
} Shot;

typedef enum {
    SHIP_FLYING,
    SHIP_JUMPING, /* in hyperspace */
    SHIP_WAITING, /* for its place to be safe */
    SHIP_OUT,     /* of lives */
} ShipPhase;

typedef struct {
    ShipPhase phase;
    Vec2 position, velocity;
    double heading; /* in radians, anticlockwise from the right */
    bool thrusting;
    int shield_ticks;
    int lives, points; /* its lives include the one being flown */
    Shot shots[SHOTS_PER_SHIP];
    int phase_began, fired_at; /* ticks */
    bool triggered;            /* a press of fire is yet to be answered */
} Ship;

typedef enum { SAUCER_NONE, SAUCER_LARGE, SAUCER_SMALL } SaucerKind;

typedef struct {
    SaucerKind kind;
    Vec2 position, velocity;
    Shot shots[SHOTS_PER_SAUCER];
    int ticks_flown;
    int due_at; /* the tick when the next one comes */
} Saucer;

typedef enum { ROCKS_READY, ROCKS_PLAYING, ROCKS_OVER } RocksPhase;

/* What a level changes. */
typedef struct {
    int lives;
    double rock_pace;         /* scales the speeds of rocks */
    double saucer_seconds;    /* between saucers, in the first wave */
    double saucer_shot_speed; /* in units a second */
    double saucer_aim_error;  /* the small one's deviation, in degrees */
    double jump_risk;         /* the chance that hyperspace is fatal */
} RocksLevel;

typedef struct {
    Purpose purpose;
    const RocksLevel *level;
    RocksPhase phase;
    Random random;
    int ticks;
    int wave, wave_began; /* from 1; the tick */
    int cleared_at;       /* the tick when a rock last broke */
    int last_tick;        /* of a match against the clock; otherwise 0 */
    int rocks_made, shots_made;
    int seats;
    Seats people;
    Ship ships[MAX_SEATS];
    Rock rocks[MAX_ROCKS];
    int rock_count;
    Saucer saucer;
    Particles particles; /* timed by ticks * TICK */
    unsigned sounds;
} Rocks;

#endif
