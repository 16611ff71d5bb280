#include "carom/term/decoder.h"

#include "sequence.h"

#include <limits.h>
#include <math.h>
#include <string.h>
#include <wchar.h>

enum { ESCAPE = 0x1b, BELL = 0x07, LONGEST_STRING = 512 };

/* Long enough for an arrow's bytes to straggle, and short enough for Esc to feel prompt. */
static const double escape_patience = 0.1;
static const double sequence_patience = 1;

static void emit_character(int32_t character, EventSink sink)
{
    if (character != 0) {
        sink.take(sink.context, (TerminalEvent){EVENT_KEY, key_of_character(character)});
    }
}

static void enter(Decoder *decoder, Decoding state, double now)
{
    decoder->state = state;
    decoder->length = 0;
    decoder->deadline = now + (state == DECODING_ESCAPE ? escape_patience : sequence_patience);
}

static void keep(Decoder *decoder, unsigned char byte)
{
    if (decoder->length < sizeof decoder->bytes) {
        decoder->bytes[decoder->length] = (char)byte;
    }
    decoder->length++;
}

/* Each of the next four returns false if the byte is not part of what was being decoded. */

static bool continue_character(Decoder *decoder, unsigned char byte, EventSink sink)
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
        emit_character(result <= MB_LEN_MAX && character < KEYCODE_UP ? character : 0, sink);
    }
    return true;
}

static bool continue_escape(Decoder *decoder, unsigned char byte, double now, EventSink sink)
{
    if (byte == '[' || byte == 'O') {
        enter(decoder, byte == '[' ? DECODING_SEQUENCE : DECODING_SHIFTED, now);
    } else if (byte == 'P' || byte == ']' || byte == '_') {
        enter(decoder, DECODING_STRING, now);
    } else {
        /* Before text, ESC is the Alt key, which a thumb may stray onto; that must not leave. */
        emit_character(byte < ' ' ? ESCAPE : 0, sink);
        return false;
    }
    return true;
}

static bool continue_sequence(Decoder *decoder, unsigned char byte, EventSink sink)
{
    if (byte < ' ' || byte > '~') {
        return false;
    }
    if (byte < '@') {
        keep(decoder, byte);
        return decoder->length < LONGEST_STRING;
    }
    const bool shifted = decoder->state == DECODING_SHIFTED;
    decoder->state = byte == '[' && decoder->length == 0 ? DECODING_CONSOLE_KEY : DECODING_NOTHING;
    keep(decoder, '\0');
    TerminalEvent event;
    if (decoder->length <= sizeof decoder->bytes && (!shifted || byte <= 'D') &&
        sequence_event(decoder->bytes, (char)byte, &event)) {
        sink.take(sink.context, event);
    }
    return true;
}

static bool continue_string(Decoder *decoder, unsigned char byte)
{
    if (byte == BELL || byte == ESCAPE) {
        decoder->state = byte == BELL ? DECODING_NOTHING : DECODING_STRING_END;
        return true;
    }
    return byte >= ' ' && ++decoder->length < LONGEST_STRING;
}

static bool continue_any(Decoder *decoder, unsigned char byte, double now, EventSink sink)
{
    switch (decoder->state) {
    case DECODING_CHARACTER:
        return continue_character(decoder, byte, sink);
    case DECODING_ESCAPE:
        return continue_escape(decoder, byte, now, sink);
    case DECODING_SEQUENCE:
    case DECODING_SHIFTED:
        return continue_sequence(decoder, byte, sink);
    case DECODING_STRING:
        return continue_string(decoder, byte);
    case DECODING_STRING_END:
        decoder->state = DECODING_NOTHING;
        return byte == '\\' || continue_escape(decoder, byte, now, sink);
    case DECODING_CONSOLE_KEY:
        decoder->state = DECODING_NOTHING;
        return byte >= 'A' && byte <= 'E';
    case DECODING_NOTHING:
        break;
    }
    return false;
}

void decoder_feed(Decoder *decoder, const char *bytes, size_t length, double now, EventSink sink)
{
    for (size_t i = 0; i < length; i++) {
        const unsigned char byte = (unsigned char)bytes[i];
        const bool same_return = decoder->after_return && byte == '\n';
        decoder->after_return = byte == '\r';
        if (same_return || continue_any(decoder, byte, now, sink)) {
            continue;
        }
        if (byte == ESCAPE) {
            enter(decoder, DECODING_ESCAPE, now);
        } else if (byte >= 0x80) {
            enter(decoder, DECODING_CHARACTER, now);
            continue_character(decoder, byte, sink);
        } else {
            decoder->state = DECODING_NOTHING;
            emit_character(byte, sink);
        }
    }
}

void decoder_expire(Decoder *decoder, double now, EventSink sink)
{
    if (now >= decoder_deadline(decoder)) {
        const bool lone_escape =
            decoder->state == DECODING_ESCAPE || decoder->state == DECODING_STRING_END;
        decoder->state = DECODING_NOTHING;
        emit_character(lone_escape ? ESCAPE : 0, sink);
    }
}

double decoder_deadline(const Decoder *decoder)
{
    return decoder->state == DECODING_NOTHING ? INFINITY : decoder->deadline;
}
