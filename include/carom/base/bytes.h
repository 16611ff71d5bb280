/* A growing run of bytes. */
#ifndef CAROM_BASE_BYTES_H
#define CAROM_BASE_BYTES_H

#include <stddef.h>

/* Starts zeroed; `data` is released with free. */
typedef struct {
    char *data;
    size_t length, capacity;
} Bytes;

/* Returns where that many more can be written; `length` is left to the caller. */
char *bytes_reserve(Bytes *bytes, size_t count);

void bytes_add(Bytes *bytes, const char *data, size_t count);
void bytes_add_text(Bytes *bytes, const char *text);

/* Removes that many from the front. */
void bytes_drop(Bytes *bytes, size_t count);

#endif
