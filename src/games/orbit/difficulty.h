/* How hard the chase is, by level and board. */
#ifndef CAROM_GAMES_ORBIT_DIFFICULTY_H
#define CAROM_GAMES_ORBIT_DIFFICULTY_H

#include "hunter.h"

enum { MAX_SPARKS = 16 };

typedef enum { CHASE_EASY, CHASE_NORMAL, CHASE_HARD } ChaseLevel;

typedef struct {
    int sparks;
    int orbs_awake; /* the others are harmless until they hunt */
    double seconds_to_hunt[TACTICS];
    double first_speed, top_speed; /* of the orbs, in units a second */
    double acceleration;           /* added to their speed each second */
    double fright_seconds;
    double lapse; /* the share of the time in which the computer's runners do not steer */
} Difficulty;

/* Boards count from 1. */
Difficulty difficulty_of_board(ChaseLevel level, int board);

Difficulty difficulty_of_contest(ChaseLevel level);

#endif
