/* Allocation that cannot fail. Every size is bounded by a stated limit, so running out aborts. */
#ifndef CAROM_BASE_MEMORY_H
#define CAROM_BASE_MEMORY_H

#include <stddef.h>

/* Zeroed; release with free. */
void *memory_new(size_t count, size_t size);

/* As realloc: added items are not zeroed. */
void *memory_resize(void *items, size_t count, size_t size);

#endif
