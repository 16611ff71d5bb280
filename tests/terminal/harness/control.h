/* Picks out of a program's output the control sequences that draw nothing. */
#ifndef PTY_CONTROL_H
#define PTY_CONTROL_H

#include <stddef.h>

typedef enum {
    CONTROL_DRAWING,    /* anything but the following */
    CONTROL_UNFINISHED, /* an escape sequence whose end is still to come */
    CONTROL_QUERY,      /* of anything but a mode or the key flags */
    CONTROL_QUERY_MODE,
    CONTROL_SET_MODES,
    CONTROL_RESET_MODES,
    CONTROL_QUERY_KEY_FLAGS,
    CONTROL_PUSH_KEY_FLAGS,
    CONTROL_POP_KEY_FLAGS,
    CONTROL_SET_KEY_FLAGS,
} ControlKind;

enum { CONTROL_NUMBERS = 8 };

typedef struct {
    ControlKind kind;
    size_t length;
    int numbers[CONTROL_NUMBERS];
    int count;
} Control;

/* What the bytes begin with. There must be at least one. */
Control control_scan(const char *bytes, size_t length);

#endif
