/* Numbers and text as bytes. One description of a packet serves for writing and for reading. */
#ifndef CAROM_ROOM_WIRE_H
#define CAROM_ROOM_WIRE_H

#include "carom/base/bytes.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    Bytes *out; /* NULL when reading */
    const uint8_t *next, *end;
    bool valid;
} Wire;

/* Each writes the value and returns it, or returns the one read. That is always within its range.
 */
uint64_t wire_bits(Wire *wire, uint64_t value);
int wire_int(Wire *wire, int value, int low, int high);
bool wire_bool(Wire *wire, bool value);

/* In hundredths. */
double wire_real(Wire *wire, double value, int low, int high);

/* What is read is printable, and at most `columns` wide. `size` is that of a Message at most. */
void wire_text(Wire *wire, char *text, size_t size, int columns);

#endif
