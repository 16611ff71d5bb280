/* Wins add up by name, so those outside the top ten have to be kept too. */
#ifndef CAROM_APP_STORE_SCORE_WINS_H
#define CAROM_APP_STORE_SCORE_WINS_H

#include "carom/arcade/scores.h"

enum { MAX_RUNNERS_UP = 1000 };

typedef struct {
    const ScoreTable *table;
    Score score;
} RunnerUp;

/* Of all tables together. Starts zeroed; `items` is released with free. */
typedef struct {
    RunnerUp *items;
    int count;
} RunnersUp;

/* Adds to that name's wins. Past the limit, a name with the fewest is forgotten. */
void wins_add(Ranking *ranking, RunnersUp *others, Score wins);

#endif
