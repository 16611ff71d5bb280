/* An orb that leaves its orbit to hunt. */
#ifndef CAROM_GAMES_ORBIT_HUNTER_H
#define CAROM_GAMES_ORBIT_HUNTER_H

#include "field.h"

enum { HUNTER_RADIUS = 14 };

typedef enum { TACTIC_GAPS, TACTIC_STRAIGHT, TACTIC_INTERCEPT, TACTICS } Tactic;

typedef enum {
    MOOD_ORBITING,
    MOOD_HUNTING,
    MOOD_EVADING,
    MOOD_ASLEEP, /* not yet woken, or caught: it goes round harmlessly until it hunts */
} Mood;

typedef struct {
    Tactic tactic;
    Mood mood;
    Mover body;
    int ticks_to_hunt; /* while orbiting or asleep */
    double turning;    /* round the orbit: 1 anticlockwise, -1 clockwise */
} Hunter;

Hunter hunter_start(Tactic tactic, bool awake, double seconds_to_hunt);

/* Moves it one tick. */
void hunter_move(Hunter *hunter, Mover prey, double speed);

#endif
