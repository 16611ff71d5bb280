#include "words.h"

#include "carom/base/memory.h"

#include <stdlib.h>
#include <string.h>

static const char spaces[] = " \t\r\n";

/* Copies one word, and returns what follows it, or NULL if a quote is left open. */
static const char *copy_word(const char *line, char **out)
{
    char quote = '\0';
    for (; *line && (quote || !strchr(spaces, *line)); line++) {
        if (*line == quote) {
            quote = '\0';
        } else if (!quote && (*line == '\'' || *line == '"')) {
            quote = *line;
        } else {
            if (*line == '\\' && quote != '\'' && line[1]) {
                line++;
            }
            *(*out)++ = *line;
        }
    }
    *(*out)++ = '\0';
    return quote ? NULL : line;
}

bool words_split(Words *words, const char *line, Message *why)
{
    static const char program[] = "carom";
    const size_t length = strnlen(line, LONGEST_LINE + 1);
    *words = (Words){0};
    if (length > LONGEST_LINE) {
        return refuse(why, "at most %d bytes are allowed", LONGEST_LINE);
    }
    words->text = memory_new(sizeof program + length + 1, 1);
    words->items = memory_new(length / 2 + 3, sizeof *words->items);
    words->items[words->count++] = words->text;
    char *out = stpcpy(words->text, program) + 1;
    while (line && *(line += strspn(line, spaces))) {
        words->items[words->count++] = out;
        line = copy_word(line, &out);
    }
    return line || refuse(why, "a quote is not closed");
}

void words_finish(Words *words)
{
    free(words->text);
    free(words->items);
    *words = (Words){0};
}
