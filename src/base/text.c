#include "carom/base/text.h"

#include "disputed.h"

#include <ctype.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    wchar_t code;
    size_t bytes;
    int width; /* negative for what must not reach a terminal */
    bool valid;
} Character;

static bool reorders_text(wchar_t code)
{
    return (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

/* Terminals disagree on how wide text is with joiners and variation selectors in it. */
static bool changes_width(wchar_t code)
{
    return (code >= 0x200b && code <= 0x200f) || (code >= 0xfe00 && code <= 0xfe0f);
}

static Character first_character(const char *text)
{
    if (*text >= ' ' && *text <= '~') {
        return (Character){.code = *text, .bytes = 1, .width = 1, .valid = true};
    }
    mbstate_t state = {0};
    wchar_t code = 0;
    const size_t bytes = mbrtowc(&code, text, strnlen(text, MB_LEN_MAX), &state);
    if (bytes == 0 || bytes > MB_LEN_MAX) {
        return (Character){.bytes = 1, .width = -1};
    }
    const int width = reorders_text(code) ? -1 : wcwidth(code);
    return (Character){.code = code, .bytes = bytes, .width = width, .valid = true};
}

/* The first character in a form that every terminal gives the same width. */
static Character first_for_cell(const char *text)
{
    Character first = first_character(text);
    if (first.bytes == 1 || first.width < 0) {
        return first;
    }
    for (;;) {
        const Character next = first_character(text + first.bytes);
        const wchar_t syllable = hangul_compose(first.code, next.code);
        if (!syllable) {
            break;
        }
        first.code = syllable;
        first.bytes += next.bytes;
    }
    first.code = disputed_stand_in(first.code);
    first.width = wcwidth(first.code);
    return first;
}

static bool take_glyph(const char **text, Glyph *glyph, Character (*first_of)(const char *))
{
    *glyph = (Glyph){.width = 0};
    size_t codes = 0;
    while (**text) {
        const Character next = first_of(*text);
        if (next.width != 0 && codes > 0) {
            break;
        }
        *text += next.bytes;
        if (next.width != 0) {
            glyph->code[codes++] = next.width > 0 ? next.code : L'?';
            glyph->width = next.width > 1 ? 2 : 1;
        } else if (codes > 0 && codes < GLYPH_CODES && next.code && !changes_width(next.code)) {
            glyph->code[codes++] = next.code;
        }
    }
    return codes > 0;
}

bool text_next(const char **text, Glyph *glyph)
{
    return take_glyph(text, glyph, first_for_cell);
}

int text_width(const char *text)
{
    int width = 0;
    for (Glyph glyph; text_next(&text, &glyph);) {
        width += glyph.width;
    }
    return width;
}

const char *text_fault(const char *text)
{
    while (*text) {
        const Character next = first_character(text);
        if (next.width < 0) {
            return next.valid ? "control and unprintable characters are not allowed"
                              : "the text must be valid UTF-8";
        }
        text += next.bytes;
    }
    return NULL;
}

void text_copy_printable(char *out, size_t size, const char *text, int columns)
{
    size_t used = 0;
    for (Glyph glyph; take_glyph(&text, &glyph, first_character) && glyph.width <= columns;) {
        char bytes[GLYPH_CODES * MB_LEN_MAX];
        size_t length = 0;
        mbstate_t state = {0};
        for (size_t i = 0; i < GLYPH_CODES && glyph.code[i]; i++) {
            length += wcrtomb(bytes + length, glyph.code[i], &state);
        }
        if (used + length >= size) {
            break;
        }
        memcpy(out + used, bytes, length);
        used += length;
        columns -= glyph.width;
    }
    out[used] = '\0';
}

void text_append(char *out, size_t size, const char *format, ...)
{
    const size_t used = strlen(out);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out + used, size - used, format, arguments);
    va_end(arguments);
}

Message message_of(const char *format, ...)
{
    Message message;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message.text, sizeof message.text, format, arguments);
    va_end(arguments);
    return message;
}

const char *text_after_prefix(const char *text, const char *prefix)
{
    for (; *prefix; text++, prefix++) {
        if (ascii_lower(*text) != ascii_lower(*prefix)) {
            return NULL;
        }
    }
    return text;
}

static bool is_space(char byte)
{
    return (unsigned char)byte < 0x80 && isspace((unsigned char)byte);
}

char *text_trim(char *text)
{
    while (is_space(*text)) {
        text++;
    }
    for (size_t end = strlen(text); end > 0 && is_space(text[end - 1]); end--) {
        text[end - 1] = '\0';
    }
    return text;
}

bool refuse(Message *why, const char *format, ...)
{
    Message raw;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw.text, sizeof raw.text, format, arguments);
    va_end(arguments);
    text_copy_printable(why->text, sizeof why->text, raw.text, INT_MAX);
    return false;
}

PlayerName player_name(const char *text)
{
    Message raw = message_of("%s", text);
    PlayerName cut = {{0}};
    PlayerName name = {{0}};
    text_copy_printable(cut.text, sizeof cut.text, text_trim(raw.text), PLAYER_NAME_COLUMNS);
    MESSAGE_ADD(name, "%s", text_trim(cut.text));
    return name;
}
