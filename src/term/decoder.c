#include "decoder.h"

#include "sequence.h"

#include <limits.h>
#include <math.h>
#include <string.h>
#include <wchar.h>

enum { ESCAPE = 0x1b, BELL = 0x07, LONGEST_STRING = 512 };

/* More than the keys that bunch up behind a stalled link, which are a few keys many times. */
enum { PASTE_BYTES = 32, PASTE_DISTINCT_BYTES = 10 };

/* Seconds. Long enough for an arrow's bytes to straggle, and short enough for Esc to feel prompt.
 * It also tells Alt+[ or Alt+] from the start of a sequence. */
static const double short_patience = 0.1;
static const double long_patience = 1;

/* Seconds between the packets of one paste, at most. A bracketed one may span a stall. */
static const double inferred_paste_gap = 0.25;
static const double bracketed_paste_gap = 10;

/* Seconds. Two ESCs closer than this are Alt+Esc, or start Alt with an arrow. */
static const double fastest_double_tap = 0.06;

static void emit(Decoder *decoder, TerminalEvent event, DecoderSink sink)
{
    if (event.kind != EVENT_KEY || decoder->paste == PASTE_NONE) {
        sink.take_event(sink.context, event);
        return;
    }
    if (decoder->paste == PASTE_BRACKETED) {
        decoder->last_pasted_at = decoder->last_byte_at;
    }
    if (event.key.typed) {
        sink.take_event(sink.context, (TerminalEvent){EVENT_PASTE, {.typed = event.key.typed}});
    }
}

static void emit_nameless(Decoder *decoder, DecoderSink sink)
{
    if (decoder->any_key) {
        emit(decoder, (TerminalEvent){EVENT_KEY, {.key = KEYCODE_NONE}}, sink);
    }
}

static void emit_character(Decoder *decoder, int32_t character, DecoderSink sink)
{
    if (character != 0) {
        emit(decoder, (TerminalEvent){EVENT_KEY, key_of_character(character)}, sink);
    } else {
        emit_nameless(decoder, sink);
    }
}

static void enter(Decoder *decoder, Decoding state)
{
    decoder->state = state;
    decoder->length = 0;
}

static void keep(Decoder *decoder, unsigned char byte)
{
    if (decoder->length < sizeof decoder->bytes) {
        decoder->bytes[decoder->length] = (char)byte;
    }
    decoder->length++;
}

/* Returns the body, or NULL if it was too long to keep. */
static const char *close_body(Decoder *decoder)
{
    keep(decoder, '\0');
    return decoder->length <= sizeof decoder->bytes ? decoder->bytes : NULL;
}

static void finish_sequence(Decoder *decoder, char final, DecoderSink sink)
{
    const bool is_csi = decoder->state == DECODING_CSI;
    const bool console_key = final == '[' && decoder->length == 0;
    const char *body = close_body(decoder);
    decoder->state = console_key ? DECODING_CONSOLE_KEY : DECODING_NOTHING;
    if (!body) {
        return;
    }
    TerminalEvent event;
    Reply reply;
    if (is_csi && final == '~' && (strcmp(body, "200") == 0 || strcmp(body, "201") == 0)) {
        decoder->paste = body[2] == '0' ? PASTE_BRACKETED : PASTE_NONE;
        decoder->last_pasted_at = decoder->last_byte_at;
    } else if (is_csi && csi_reply(body, final, &reply)) {
        if (decoder->prefixed) {
            emit_character(decoder, ESCAPE, sink);
        }
        sink.take_reply(sink.context, &reply);
    } else if ((is_csi ? csi_event : ss3_event)(body, final, &event)) {
        emit(decoder, event, sink);
    } else if (!is_csi || csi_is_press(body, final)) {
        emit_nameless(decoder, sink);
    }
}

/* Each of the `continue` functions returns false if the byte starts something else. */

static bool continue_character(Decoder *decoder, unsigned char byte, DecoderSink sink)
{
    if (decoder->length > 0 && (byte & 0xc0) != 0x80) {
        return false;
    }
    keep(decoder, byte);
    mbstate_t state = {0};
    wchar_t character = 0;
    const size_t result = mbrtowc(&character, decoder->bytes, decoder->length, &state);
    if (result != (size_t)-2 || decoder->length >= MB_LEN_MAX) {
        decoder->state = DECODING_NOTHING;
        emit_character(decoder, result <= MB_LEN_MAX && character < KEYCODE_UP ? character : 0,
                       sink);
    }
    return true;
}

/* Before anything but an introducer, ESC is the Alt key, which a thumb may stray onto. */
static bool continue_escape(Decoder *decoder, unsigned char byte)
{
    if (byte == '[' || byte == 'O') {
        enter(decoder, byte == '[' ? DECODING_CSI : DECODING_SS3);
    } else if (byte == 'P' || byte == ']' || byte == '_') {
        enter(decoder, DECODING_STRING);
        decoder->introducer = (char)byte;
    } else if (byte == ESCAPE) {
        decoder->prefixed = true;
    } else {
        return false;
    }
    return true;
}

static bool continue_sequence(Decoder *decoder, unsigned char byte, DecoderSink sink)
{
    if (byte < ' ' || byte > '~') {
        return false;
    }
    if (byte < '@') {
        keep(decoder, byte);
        return decoder->length < LONGEST_STRING;
    }
    finish_sequence(decoder, (char)byte, sink);
    return true;
}

static bool continue_string(Decoder *decoder, unsigned char byte, DecoderSink sink)
{
    /* Every reply starts with one of these; anything else is a key that follows Alt+]. */
    static const char openers[] = "0123456789>!=G";
    if (decoder->length == 0 && !memchr(openers, byte, sizeof openers - 1)) {
        return false;
    }
    if (byte != BELL && byte != ESCAPE) {
        keep(decoder, byte);
        return byte >= ' ' && decoder->length < LONGEST_STRING;
    }
    const char *body = close_body(decoder);
    Reply reply;
    Colour background;
    decoder->state = byte == BELL ? DECODING_NOTHING : DECODING_STRING_END;
    decoder->prefixed = false;
    if (decoder->introducer == 'P' && body && dcs_reply(body, &reply)) {
        sink.take_reply(sink.context, &reply);
    } else if (decoder->introducer == ']' && body && sink.take_background &&
               osc_background(body, &background)) {
        sink.take_background(sink.context, background);
    }
    return true;
}

static bool continue_any(Decoder *decoder, unsigned char byte, DecoderSink sink)
{
    switch (decoder->state) {
    case DECODING_CHARACTER:
        return continue_character(decoder, byte, sink);
    case DECODING_ESCAPE:
        return continue_escape(decoder, byte);
    case DECODING_CSI:
    case DECODING_SS3:
        return continue_sequence(decoder, byte, sink);
    case DECODING_STRING:
        return continue_string(decoder, byte, sink);
    case DECODING_STRING_END:
        decoder->state = byte == '\\' ? DECODING_NOTHING : DECODING_ESCAPE;
        return byte == '\\' || continue_escape(decoder, byte);
    case DECODING_CONSOLE_KEY:
        decoder->state = DECODING_NOTHING;
        return byte >= 'A' && byte <= 'E';
    case DECODING_NOTHING:
        break;
    }
    return false;
}

/* Whether the bytes start with more text than anyone types at once. */
static bool looks_pasted(const char *bytes, size_t length, int least_distinct)
{
    bool seen[UCHAR_MAX + 1] = {false};
    int distinct = 0;
    size_t run = 0;
    for (; run < length && bytes[run] != ESCAPE; run++) {
        distinct += !seen[(unsigned char)bytes[run]];
        seen[(unsigned char)bytes[run]] = true;
    }
    return run >= PASTE_BYTES && distinct >= least_distinct;
}

void decoder_infer_paste(Decoder *decoder, const char *bytes, size_t length, double now)
{
    const bool going_on = now < decoder->last_pasted_at + inferred_paste_gap;
    if (decoder->paste != PASTE_BRACKETED && decoder->state <= DECODING_CHARACTER &&
        looks_pasted(bytes, length, going_on ? 1 : PASTE_DISTINCT_BYTES)) {
        decoder->paste = PASTE_INFERRED;
        decoder->last_pasted_at = now;
    }
}

/* Such as Alt+[, or rxvt's Shift+Delete, which has no final byte. */
static bool is_cut_key(const Decoder *decoder)
{
    return decoder->state == DECODING_CSI || decoder->state == DECODING_SS3 ||
           (decoder->state == DECODING_STRING && decoder->length == 0);
}

static void take_byte(Decoder *decoder, unsigned char byte, DecoderSink sink)
{
    const bool same_return = decoder->after_return && byte == '\n';
    decoder->after_return = byte == '\r';
    if (same_return || continue_any(decoder, byte, sink)) {
        return;
    }
    if (is_cut_key(decoder)) {
        emit_nameless(decoder, sink);
    }
    decoder->prefixed = false;
    if (byte == ESCAPE) {
        enter(decoder, DECODING_ESCAPE);
    } else if (byte >= 0x80) {
        enter(decoder, DECODING_CHARACTER);
        continue_character(decoder, byte, sink);
    } else {
        decoder->state = DECODING_NOTHING;
        emit_character(decoder, byte, sink);
    }
}

void decoder_feed(Decoder *decoder, const char *bytes, size_t length, double now, DecoderSink sink)
{
    const double patience =
        decoder->paste == PASTE_BRACKETED ? bracketed_paste_gap : inferred_paste_gap;
    if (now >= decoder->last_pasted_at + patience) {
        decoder->paste = PASTE_NONE; /* its end was lost, or it is not bracketed */
    }
    if (decoder->state == DECODING_ESCAPE && length > 0 && bytes[0] == ESCAPE &&
        now >= decoder->last_byte_at + fastest_double_tap) {
        decoder_expire(decoder, INFINITY, sink);
    }
    decoder->last_byte_at = now;
    for (size_t i = 0; i < length; i++) {
        take_byte(decoder, (unsigned char)bytes[i], sink);
    }
}

void decoder_expire(Decoder *decoder, double now, DecoderSink sink)
{
    if (now >= decoder_deadline(decoder)) {
        const bool lone_escape = decoder->state == DECODING_ESCAPE && !decoder->prefixed;
        const bool is_key = decoder->state <= DECODING_ESCAPE || is_cut_key(decoder);
        decoder->state = DECODING_NOTHING;
        if (is_key) {
            emit_character(decoder, lone_escape ? ESCAPE : 0, sink);
        }
    }
}

double decoder_deadline(const Decoder *decoder)
{
    if (decoder->state == DECODING_NOTHING) {
        return INFINITY;
    }
    return decoder->last_byte_at + (decoder->length == 0 ? short_patience : long_patience);
}
