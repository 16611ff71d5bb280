/* The balls' state, shared by the rules and the drawing. */
#ifndef CAROM_GAMES_BALLS_H
#define CAROM_GAMES_BALLS_H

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

    double pace;      /* game seconds a second */
    double ticks;     /* of game time, with fractions */
    int slowed_ticks; /* for how much longer to say so */
    bool full;        /* the last ball asked for found no space */
    Gauges gauges;
} Balls;

extern const char *const edges_names[], *const collisions_names[];

/* draw.c, density.c and figures.c */
void balls_draw_density(const Balls *game, Canvas *canvas, Area area);
void balls_draw(const void *state, const Stage *stage);
void balls_draw_sidebar(const Balls *game, Canvas *canvas, Area area);
void balls_draw_status(const Balls *game, Canvas *canvas, Area line);

/* The part of the stage that a crowd's field gets. */
Area balls_field_area(Area stage, Purpose purpose);

#endif
