/* A nameless file for curses to write to. Unlike a pipe it cannot fill, so no frame of any size
 * can block curses. */
#ifndef CAROM_TERM_SCRATCH_H
#define CAROM_TERM_SCRATCH_H

#include "carom/base/bytes.h"

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

typedef struct {
    FILE *file;
    off_t taken; /* how much of it has been read back */
} Scratch;

/* Returns false with errno set. */
bool scratch_init(Scratch *scratch);
void scratch_finish(Scratch *scratch);

/* The bytes that one frame may have: without bound, unless the process has a limit on files. */
double scratch_capacity(void);

/* Replaces the bytes with what has been written since the last call. */
void scratch_take(Scratch *scratch, Bytes *bytes);

#endif
