/* Spool files: one score each, beside the score file, until they are merged into it. Writing one
 * needs no lock.
 *
 * A merge cannot replace the score file and remove its spool files in one step. So it creates the
 * replacement, lists the spool files in a journal, and renames the replacement. The listed files
 * stop counting when the replacement's name goes, and so no score counts twice, even in a crash. */
#ifndef CAROM_APP_STORE_SCORE_SPOOL_H
#define CAROM_APP_STORE_SCORE_SPOOL_H

#include "carom/arcade/scores.h"
#include "state_file.h"

#define SCORE_FILE_NAME "scores"

typedef struct {
    char text[64];
} SpoolName;

typedef struct {
    SpoolName name;
    const ScoreTable *table;
    Score score;
} SpoolFile;

typedef struct {
    SpoolFile *files; /* oldest first; released with free */
    size_t count;
} Spool;

/* Sets errno on failure. */
bool spool_add(const StateFile *score_file, const ScoreTable *table, const Score *score);

/* The files that are whole and not yet merged. */
Spool spool_read(const StateFile *score_file);

/* Removes the files that can never rank again, and so needs no lock: those that ten higher scores
 * have beaten, and those of past daily courses. Wins add up, so they stay. */
void spool_prune(const StateFile *score_file, const Spool *spool, Scores *scores,
                 const Date *today);

/* Removes the files whose writers died before finishing them. */
void spool_remove_abandoned(const StateFile *score_file);

/* These need the score file's lock. Settling completes a merge that got as far as the rename, and
 * undoes one that did not. */
bool spool_write_journal(const StateFile *score_file, const Spool *spool);
void spool_settle(const StateFile *score_file);

#endif
