/* Splits a line into words. Quotes and backslashes group as in a shell; nothing else is special. */
#ifndef CAROM_APP_WORDS_H
#define CAROM_APP_WORDS_H

#include "carom/base/text.h"

enum { LONGEST_LINE = 8192 };

typedef struct {
    char *text;
    char **items; /* as an argv: a program name comes first, and NULL last */
    int count;
} Words;

bool words_split(Words *words, const char *line, Message *why);
void words_finish(Words *words);

#endif
