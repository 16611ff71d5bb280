/* A command line sorted into options and other words, before it is known which command it is. */
#ifndef CAROM_APP_ARGUMENTS_H
#define CAROM_APP_ARGUMENTS_H

#include "carom/base/text.h"

typedef struct {
    const char *option; /* its full name, or NULL for a plain word */
    const char *text;
} Argument;

typedef struct {
    Argument *items; /* released with free, even after a refusal */
    size_t count;
} Arguments;

bool arguments_scan(Arguments *arguments, int argc, char *const *argv, Message *why);

#endif
