/* Formatted text as a value, long enough for a path or a command. */
#ifndef REMOTE_LINE_H
#define REMOTE_LINE_H

#include "carom/base/text.h"

typedef struct {
    char text[4096];
} Line;

Line line_of(const char *format, ...) PRINTF_LIKE(1);

#endif
