#include "carom/base/memory.h"

#include <stdint.h>
#include <stdlib.h>

static void *checked(void *memory)
{
    if (!memory) {
        abort();
    }
    return memory;
}

void *memory_new(size_t count, size_t size)
{
    return checked(calloc(count > 0 ? count : 1, size));
}

void *memory_resize(void *items, size_t count, size_t size)
{
    if (count > SIZE_MAX / size) {
        abort();
    }
    return checked(realloc(items, (count > 0 ? count : 1) * size));
}
