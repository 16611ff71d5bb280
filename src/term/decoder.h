/* Turns a terminal's bytes into keys and replies. It is pure: time is an argument. */
#ifndef CAROM_TERM_DECODER_H
#define CAROM_TERM_DECODER_H

#include "carom/canvas/colour.h"
#include "carom/term/event.h"
#include "reply.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    void (*take_event)(void *context, TerminalEvent event);
    void (*take_reply)(void *context, const Reply *reply);
    void *context;
    void (*take_background)(void *context, Colour background); /* may be NULL */
} DecoderSink;

typedef enum {
    DECODING_NOTHING,
    DECODING_CHARACTER,
    DECODING_ESCAPE,
    DECODING_CSI,
    DECODING_SS3,
    DECODING_STRING, /* DCS, OSC or APC */
    DECODING_STRING_END,
    DECODING_CONSOLE_KEY, /* after the Linux console's ESC [ [ */
} Decoding;

typedef enum { PASTE_NONE, PASTE_BRACKETED, PASTE_INFERRED } Paste;

/* Starts zeroed, but for `any_key`. */
typedef struct {
    bool any_key; /* a key without a name is an event too, as KEYCODE_NONE */
    Decoding state;
    double last_byte_at;
    char bytes[64];
    size_t length;   /* may pass the size of `bytes`, in a sequence too long to mean anything */
    char introducer; /* of the string */
    bool prefixed;   /* another ESC came first: Alt before a key, or the Esc key before a reply */
    bool after_return;
    Paste paste;
    double last_pasted_at;
} Decoder;

/* For terminals without bracketed paste: takes one read's bytes for the start of a paste if they
 * are more varied than anyone types at once. Call it before feeding them. */
void decoder_infer_paste(Decoder *decoder, const char *bytes, size_t length, double now);

void decoder_feed(Decoder *decoder, const char *bytes, size_t length, double now, DecoderSink sink);

/* Gives up on a sequence that has not ended in time; a lone Esc then becomes the key.
 * Call it only when all waiting bytes have been fed. */
void decoder_expire(Decoder *decoder, double now, DecoderSink sink);

/* When decoder_expire next has work, or INFINITY. */
double decoder_deadline(const Decoder *decoder);

#endif
