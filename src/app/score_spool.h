/* Spool files: one score each, beside the score file, until they are merged into it. Writing one
 * needs no lock.
 *
 * A merge cannot replace the score file and remove its spool files in one step. So it creates the
 * replacement, lists the spool files in a journal, and renames the replacement. The listed files
 * stop counting when the replacement's name goes, and so no score counts twice, even in a crash. */
#ifndef CAROM_APP_SCORE_SPOOL_H
#define CAROM_APP_SCORE_SPOOL_H

#include "carom/arcade/scores.h"
#include "score_directory.h"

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
bool spool_add(const ScoreDirectory *directory, const ScoreTable *table, const Score *score);

/* The files that are whole and not yet merged. */
Spool spool_read(const ScoreDirectory *directory);

/* Removes the files that ten higher scores have beaten, which bounds a spool that is never merged.
 * It needs no lock, since a beaten score can never rank again. Wins add up, so they stay. */
void spool_prune(const ScoreDirectory *directory, const Spool *spool, Scores *scores);

/* These need the score file's lock. Settling completes a merge that got as far as the rename, and
 * undoes one that did not. */
bool spool_write_journal(const ScoreDirectory *directory, const Spool *spool);
void spool_settle(const ScoreDirectory *directory);

#endif
