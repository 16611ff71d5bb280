/* What the player does at a terminal. */
#ifndef CAROM_TERM_EVENT_H
#define CAROM_TERM_EVENT_H

#include "carom/base/key.h"

typedef enum {
    EVENT_KEY,
    EVENT_PASTE, /* one character of pasted text, which is `key.typed` and is no key */
    EVENT_FOCUS_GAINED,
    EVENT_FOCUS_LOST,
} TerminalEventKind;

typedef struct {
    TerminalEventKind kind;
    KeyEvent key;
} TerminalEvent;

typedef struct {
    void (*take)(void *context, TerminalEvent event);
    void *context;
} EventSink;

#endif
