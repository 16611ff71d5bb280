/* The balls' state, shared by the rules and the drawing. */
#ifndef CAROM_GAMES_BALLS_STATE_H
#define CAROM_GAMES_BALLS_STATE_H

#include "carom/games/game.h"
#include "carom/physics/discs.h"
#include "gauges.h"

enum { MAX_BALLS = 100000 };

typedef enum { MODE_CROWD, MODE_SINGLE } BallsMode;

typedef struct {
    BallsMode mode;
    Purpose purpose;
    Random random;
    Vec2 field;
    Discs *discs;
    DiscRules rules;
    double gravity; /* when it is on */
    double first_hue;
    size_t max_count;
    bool placed;        /* the first balls were given one by one */
    double radius;      /* of every random ball, or 0 for mixed sizes */
    double piston_goal; /* the width that the right wall is at, or on its way to */

    double pace;      /* game seconds a second */
    double ticks;     /* of game time, with fractions */
    int slowed_ticks; /* for how much longer to say so */
    bool full;        /* the last ball asked for found no space */
    Gauges gauges;
} Balls;

extern const char *const edges_names[], *const collisions_names[];

typedef enum { READOUT_SPEED, READOUT_EACH_BALL, READOUT_GAS } Readout;

Readout balls_readout(const Balls *game);

/* The same in the field, the table and a trace. */
typedef struct {
    char text[24];
} BallName;

BallName ball_name(size_t index);
Colour ball_colour(const Balls *game, size_t index);

#endif
