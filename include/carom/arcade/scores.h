/* The top ten of every game that keeps one. */
#ifndef CAROM_ARCADE_SCORES_H
#define CAROM_ARCADE_SCORES_H

#include "carom/games/game.h"

enum { SCORES_PER_TABLE = 10, MAX_SCORE_TABLES = 32, DATE_SIZE = sizeof "YYYY-MM-DD" };
enum { MAX_POINTS = 2000000000 };

typedef struct {
    char text[DATE_SIZE];
} Date;

typedef struct {
    int points;
    char date[DATE_SIZE];
    PlayerName name;
} Score;

typedef struct {
    const ScoreTable *table;
    Score best[SCORES_PER_TABLE]; /* highest first; of equals, the earliest */
    int count;
} Ranking;

typedef struct {
    Ranking rankings[MAX_SCORE_TABLES];
    int count;
} Scores;

/* An empty ranking for each table of each game. */
void scores_init(Scores *scores);

/* NULL if no game has such a table. */
Ranking *scores_find(Scores *scores, const char *id);

/* The place, from 1, that these points would take; 0 if none. */
int ranking_place(const Ranking *ranking, int points);

/* Returns the place taken, or 0. */
int ranking_add(Ranking *ranking, const Score *score);

/* A retired table is shown only while it has scores. */
bool ranking_is_shown(const Ranking *ranking);

#endif
