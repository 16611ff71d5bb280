#include "wire.h"

#include "carom/base/maths.h"
#include "carom/base/text.h"

#include <string.h>

enum { DIGIT_BITS = 7, MORE = 1 << DIGIT_BITS };

uint64_t wire_bits(Wire *wire, uint64_t value)
{
    if (wire->out) {
        uint64_t rest = value;
        do {
            const char byte = (char)(rest % MORE | (rest >= MORE ? MORE : 0));
            bytes_add(wire->out, &byte, 1);
            rest /= MORE;
        } while (rest > 0);
        return value;
    }
    value = 0;
    for (int shift = 0; shift < 64 && wire->next < wire->end; shift += DIGIT_BITS) {
        const uint8_t byte = *wire->next++;
        value |= (uint64_t)(byte % MORE) << shift;
        if (byte < MORE) {
            return value;
        }
    }
    wire->valid = false;
    return 0;
}

int wire_int(Wire *wire, int value, int low, int high)
{
    const uint64_t offset = wire_bits(wire, (uint64_t)(clamp_int(value, low, high) - low));
    wire->valid &= offset <= (uint64_t)(high - low);
    return wire->valid ? low + (int)offset : low;
}

bool wire_bool(Wire *wire, bool value)
{
    return wire_int(wire, value, false, true);
}

double wire_real(Wire *wire, double value, int low, int high)
{
    const int scale = 100;
    const int fixed = round_to_int(clamp(value, low, high) * scale);
    return (double)wire_int(wire, fixed, low * scale, high * scale) / scale;
}

void wire_text(Wire *wire, char *text, size_t size, int columns)
{
    const size_t length = (size_t)wire_int(wire, (int)strlen(text), 0, (int)size - 1);
    if (wire->out) {
        bytes_add(wire->out, text, length);
        return;
    }
    Message raw = {{0}};
    wire->valid &= length <= (size_t)(wire->end - wire->next);
    if (wire->valid) {
        memcpy(raw.text, wire->next, length);
        wire->next += length;
    }
    text_copy_printable(text, size, raw.text, columns);
}
