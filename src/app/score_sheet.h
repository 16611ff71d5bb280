/* The text of the score file. */
#ifndef CAROM_APP_SCORE_SHEET_H
#define CAROM_APP_SCORE_SHEET_H

#include "carom/arcade/scores.h"

#include <stdio.h>

enum { SCORE_FORMAT = 1, LONGEST_SCORE_FILE = 1 << 20 };

typedef enum {
    SHEET_SOUND,
    SHEET_DAMAGED, /* some lines could not be read */
    SHEET_NEWER,
    SHEET_FOREIGN, /* the first line is not carom's */
} SheetState;

typedef struct {
    SheetState state;
    int first_bad_line;
    char *unread; /* those lines, byte for byte; released with free */
    size_t unread_length;
} Sheet;

Sheet score_sheet_read(const char *text, size_t length, Scores *scores);

/* The lines that could not be read go back at the end. */
void score_sheet_write(FILE *out, const Scores *scores, const Sheet *sheet);

#endif
