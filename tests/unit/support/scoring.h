/* Saving and reading scores, in a test's own home. */
#ifndef CAROM_TESTS_SCORING_H
#define CAROM_TESTS_SCORING_H

#include "app/store/score_file.h"
#include "home.h"

#define SCORE_FILE "carom/scores"

/* Writes the fixture of version 1 as the score file, and returns its text. */
Page write_version_1_scores(void);

/* These two number only the tables of best results. */
Ranking load_ranking(int table);
int add_best(int table, int points, const char *name);

/* To any table, and on today's course. Returns the place, as score_file_save does. */
int add_result(const char *table_id, int points, const char *name);

/* What `carom scores` prints, after checking the load's result and message. */
Page score_listing(bool valid, const char *reason);

#endif
