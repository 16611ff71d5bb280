/* Where scores are kept, and how they are saved without ever being lost. */
#ifndef CAROM_APP_STORE_SCORE_FILE_H
#define CAROM_APP_STORE_SCORE_FILE_H

#include "carom/arcade/scores.h"
#include "name_rules.h"

#include <stdio.h>

/* Fills in what it could read even when it returns false. No file means no scores. */
bool score_file_load(Scores *scores, Message *why);

/* Returns the place taken, 0 for none, or -1 if it could not be saved. A win counts as first, and a
 * daily result has no place once the day of its `course` is over. It never waits for another
 * process. `scores` gets the tables as they then stand. */
int score_file_save(Result result, const PlayerName *name, const Date *course, Scores *scores,
                    Message *why);

/* Removes every score and count of wins under the name. Returns how many, or -1 on failure. */
int score_file_forget(const FoldedName *name, Message *why);

/* The day of the daily course. */
Date score_today_utc(void);

void scores_print(FILE *out, const Scores *scores);

#endif
