/* What the texts of the state files share: a header with a version, then one record a line, in
 * whatever form an editor has saved them. */
#ifndef CAROM_APP_STORE_STATE_TEXT_H
#define CAROM_APP_STORE_STATE_TEXT_H

#include "carom/base/text.h"

#include <stdio.h>

enum { MAX_LINE_BYTES = 255 };

/* Its header is "carom KIND VERSION". */
typedef struct {
    const char *kind;
    int version;
    int max_mebibytes;
} StateFormat;

typedef struct {
    const char *start, *next, *end; /* of this line, of the next, and of the whole text */
    size_t length;
    int number;
    char copy[MAX_LINE_BYTES + 1]; /* to be cut into words; the start only of a longer line */
} Line;

/* The whole of a regular file within the size limit, to be released with free; otherwise NULL. */
char *state_text_read(const StateFormat *format, int fd, size_t *length, Message *why);

/* Checks the header, and leaves `line` on it. A blank text needs none. */
bool state_text_start(const StateFormat *format, const char *bytes, size_t length, Line *line,
                      Message *why);

void state_text_write_header(const StateFormat *format, FILE *out);

/* Moves to the next line that is not blank. */
bool line_next(Line *line);

/* Whether `copy` holds all of the line. */
bool line_check(const Line *line, Message *why);

/* Cuts the first word off the text, and returns it. */
char *take_word(char **text);

/* Returns 0 for anything but a whole number from 1 to `highest`. */
int parse_count(const char *word, int highest);

/* Accepts only what player_name would leave as it is. */
bool parse_name(const char *text, PlayerName *name, Message *why);

#endif
