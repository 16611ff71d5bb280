/* Sparks and debris. Each particle's place follows from its burst and the time, so they cost a
 * tick nothing, and never touch a game's own random numbers. */
#ifndef CAROM_CANVAS_PARTICLES_H
#define CAROM_CANVAS_PARTICLES_H

#include "carom/canvas/view.h"

enum { MAX_BURSTS = 24 };

typedef struct {
    double born; /* in seconds of game time */
    double lifetime;
    Vec2 origin;
    Vec2 drift;        /* the velocity of the whole */
    Vec2 acceleration; /* such as gravity */
    double speed;      /* of the fastest, outwards */
    int count;
    Colour colour; /* they start white hot, and fade through this */
} Burst;

/* Starts zeroed. A new burst replaces the oldest. */
typedef struct {
    Burst bursts[MAX_BURSTS];
    unsigned added;
} Particles;

void particles_add(Particles *particles, Burst burst);

/* A lean style gets fewer. */
void particles_draw(const Particles *particles, double now, Canvas *canvas, const View *view);

/* The same, where what leaves the view at one edge comes back at the opposite one. */
void particles_draw_wrapped(const Particles *particles, double now, Canvas *canvas,
                            const View *view);

#endif
