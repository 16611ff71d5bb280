#include "control.h"

#include "carom/base/maths.h"

#include <string.h>

enum { ESCAPE = '\033', LARGEST_NUMBER = 99999 };

/* A sequence's shape is what follows its CSI, less the numbers. */
static ControlKind kind_of(const char *shape)
{
    static const struct {
        const char *shape;
        ControlKind kind;
    } kinds[] = {
        {"n", CONTROL_QUERY},           {"c", CONTROL_QUERY},
        {"?$p", CONTROL_QUERY_MODE},    {"?h", CONTROL_SET_MODES},
        {"?l", CONTROL_RESET_MODES},    {"?u", CONTROL_QUERY_KEY_FLAGS},
        {">u", CONTROL_PUSH_KEY_FLAGS}, {"<u", CONTROL_POP_KEY_FLAGS},
        {"=u", CONTROL_SET_KEY_FLAGS},  {">c", CONTROL_QUERY},
        {">q", CONTROL_QUERY},          {"t", CONTROL_QUERY},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (strcmp(shape, kinds[i].shape) == 0) {
            return kinds[i].kind;
        }
    }
    return CONTROL_DRAWING;
}

static Control scan_csi(const char *bytes, size_t length)
{
    Control control = {.kind = CONTROL_UNFINISHED, .length = strlen("\033["), .count = 1};
    char shape[8] = "";
    size_t shape_length = 0;
    while (control.length < length) {
        const char byte = bytes[control.length];
        if (byte < ' ' || byte > '~') {
            control.kind = CONTROL_DRAWING;
            break;
        }
        control.length++;
        int *number = &control.numbers[control.count - 1];
        if (byte >= '0' && byte <= '9') {
            *number = *number > LARGEST_NUMBER ? *number : *number * 10 + (byte - '0');
        } else if (byte == ';') {
            control.count += control.count < CONTROL_NUMBERS;
        } else if (shape_length + 1 < sizeof shape) {
            shape[shape_length++] = byte;
        }
        if (byte >= '@') {
            control.kind = kind_of(shape);
            break;
        }
    }
    return control;
}

Control control_scan(const char *bytes, size_t length)
{
    if (bytes[0] == ESCAPE && length == 1) {
        return (Control){CONTROL_UNFINISHED, length};
    }
    if (bytes[0] == ESCAPE && bytes[1] == '[') {
        return scan_csi(bytes, length);
    }
    static const char ask_rendition[] = "\033P$qm";
    if (length >= strlen(ask_rendition) &&
        memcmp(bytes, ask_rendition, strlen(ask_rendition)) == 0) {
        return (Control){CONTROL_QUERY, strlen(ask_rendition)};
    }
    const char *next = memchr(bytes + 1, ESCAPE, length - 1);
    return (Control){CONTROL_DRAWING, next ? (size_t)(next - bytes) : length};
}
