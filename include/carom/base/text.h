/* UTF-8 text as a terminal lays it out. The program runs with a UTF-8 LC_CTYPE. */
#ifndef CAROM_BASE_TEXT_H
#define CAROM_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <wchar.h>

#if defined(__GNUC__)
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#else
#define PRINTF_LIKE(format_index)
#endif

enum {
    GLYPH_CODES = 3, /* a character and two combining marks */
    PLAYER_NAME_COLUMNS = 16,
    PLAYER_NAME_SIZE = 64,
};

typedef struct {
    wchar_t code[GLYPH_CODES];
    int width; /* 1 or 2 columns */
} Glyph;

/* One line for the user, usually the reason for a refusal. */
typedef struct {
    char text[256];
} Message;

typedef struct {
    char text[PLAYER_NAME_SIZE];
} PlayerName;

/* Takes one glyph off the front; false at the end. What is not printable comes out as '?',
 * and what terminals give different widths is replaced or left out, so that it can go in a cell. */
bool text_next(const char **text, Glyph *glyph);

int text_width(const char *text);

/* Says what makes the text unprintable, or returns NULL. */
const char *text_fault(const char *text);

/* Copies the whole glyphs that fit both the buffer and `columns`, with '?' for the unprintable.
 * Skin tones, flags and the like are kept, so that a name is stored as it was typed. */
void text_copy_printable(char *out, size_t size, const char *text, int columns);

/* Adds as much as fits to the end of a string. */
void text_append(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3);

Message message_of(const char *format, ...) PRINTF_LIKE(1);

#define MESSAGE_ADD(message, ...) text_append((message).text, sizeof(message).text, __VA_ARGS__)

/* Unlike tolower, this ignores the locale: in Turkish, I is not the capital of i. */
static inline char ascii_lower(char byte)
{
    return (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
}

/* What follows `prefix` in the text, whatever the case of ASCII letters; NULL if it is not there.
 */
const char *text_after_prefix(const char *text, const char *prefix);

/* Cuts white space off both ends, in place. */
char *text_trim(char *text);

/* Fills in a printable message and returns false, so that a check can end with it. */
bool refuse(Message *why, const char *format, ...) PRINTF_LIKE(2);

/* Any text made fit to be a name: trimmed, printable and short. It may come out empty. */
PlayerName player_name(const char *text);

#endif
