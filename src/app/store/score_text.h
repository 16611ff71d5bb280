/* The text of the score file. */
#ifndef CAROM_APP_STORE_SCORE_TEXT_H
#define CAROM_APP_STORE_SCORE_TEXT_H

#include "name_rules.h"
#include "score_wins.h"

#include <stdio.h>

/* What to leave out. A NULL member, or a NULL filter, leaves out nothing. */
typedef struct {
    const Date *today;        /* the daily scores of other days */
    const FoldedName *forget; /* every score under this name */
} ScoreFilter;

typedef enum {
    SCORES_VALID,
    SCORES_BAD_LINES,  /* the other lines were read */
    SCORES_UNREADABLE, /* not this format, so never to be written over */
} ScoreValidity;

typedef struct {
    Scores scores;
    RunnersUp runners_up;
    ScoreFilter filter;
    int forgotten; /* how many scores `filter.forget` has matched */
    ScoreValidity validity;
    Message fault; /* the first thing wrong, if anything is */
    char *unread;  /* bad lines and those of unknown tables, byte for byte */
    size_t unread_length;
} ScoreText;

void score_text_parse(ScoreText *parsed, const char *bytes, size_t length,
                      const ScoreFilter *filter);
void score_text_finish(ScoreText *parsed);

void score_text_add(ScoreText *parsed, const ScoreTable *table, const Score *score);

/* Anything but a regular file within the size limit is unreadable. */
void score_text_read(ScoreText *parsed, int fd, const ScoreFilter *filter);

/* The unread lines go back at the end. */
void score_text_write(FILE *out, const ScoreText *parsed);

#endif
