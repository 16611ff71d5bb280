#include "carom/base/bytes.h"

#include "carom/base/memory.h"

#include <string.h>

char *bytes_reserve(Bytes *bytes, size_t count)
{
    if (bytes->length + count >= bytes->capacity) {
        bytes->capacity = 2 * (bytes->length + count) + 1;
        bytes->data = memory_resize(bytes->data, bytes->capacity, 1);
    }
    return bytes->data + bytes->length;
}

void bytes_add(Bytes *bytes, const char *data, size_t count)
{
    memcpy(bytes_reserve(bytes, count), data, count);
    bytes->length += count;
}

void bytes_add_text(Bytes *bytes, const char *text)
{
    bytes_add(bytes, text, strlen(text));
}

void bytes_drop(Bytes *bytes, size_t count)
{
    if (count > 0) {
        bytes->length -= count;
        memmove(bytes->data, bytes->data + count, bytes->length);
    }
}
