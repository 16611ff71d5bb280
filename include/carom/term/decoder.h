/* Turns a terminal's bytes into keys and replies. It is pure: time is an argument. */
#ifndef CAROM_TERM_DECODER_H
#define CAROM_TERM_DECODER_H

#include "carom/base/key.h"

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    EVENT_KEY,
    EVENT_FOCUS_GAINED,
    EVENT_FOCUS_LOST,
    EVENT_STATUS_REPLY,
    EVENT_ATTRIBUTES_REPLY,
    EVENT_XTERM_ATTRIBUTES_REPLY, /* the same, from xterm itself */
    EVENT_HAS_KEY_RELEASES,
    EVENT_HAS_SYNCHRONIZED_OUTPUT,
} TerminalEventKind;

typedef struct {
    TerminalEventKind kind;
    KeyEvent key;
} TerminalEvent;

typedef struct {
    void (*take)(void *context, TerminalEvent event);
    void *context;
} EventSink;

typedef enum {
    DECODING_NOTHING,
    DECODING_CHARACTER,
    DECODING_ESCAPE,
    DECODING_SEQUENCE, /* after ESC [ */
    DECODING_SHIFTED,  /* after ESC O */
    DECODING_STRING,   /* a reply that runs to a terminator, and means nothing here */
    DECODING_STRING_END,
    DECODING_CONSOLE_KEY, /* after the Linux console's ESC [ [ */
} Decoding;

/* Starts zeroed. */
typedef struct {
    Decoding state;
    double deadline;
    char bytes[64];
    size_t length; /* may pass the size of `bytes`, in a sequence too long to mean anything */
    bool after_return;
} Decoder;

void decoder_feed(Decoder *decoder, const char *bytes, size_t length, double now, EventSink sink);

/* Gives up on a sequence that has not ended in time; a lone Esc then becomes the key.
 * Call it only when all waiting bytes have been fed. */
void decoder_expire(Decoder *decoder, double now, EventSink sink);

/* When decoder_expire next has work, or INFINITY. */
double decoder_deadline(const Decoder *decoder);

#endif
