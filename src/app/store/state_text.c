#include "state_text.h"

#include "carom/base/memory.h"
#include "carom/base/option.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MEBIBYTE = 1 << 20 };

static const char byte_order_mark[] = "\xef\xbb\xbf";

bool line_next(Line *line)
{
    while (line->next < line->end) {
        const char *at = line->start = line->next;
        while (at < line->end && *at != '\n' && *at != '\r') {
            at++;
        }
        line->length = (size_t)(at - line->start);
        at += line->end - at >= 2 && at[0] == '\r' && at[1] == '\n';
        line->next = at + (at < line->end);
        line->number++;

        const size_t copied = line->length < MAX_LINE_BYTES ? line->length : MAX_LINE_BYTES;
        memcpy(line->copy, line->start, copied);
        line->copy[copied] = '\0';
        if (strlen(line->copy) < line->length || *text_trim(line->copy)) {
            return true;
        }
    }
    return false;
}

bool line_check(const Line *line, Message *why)
{
    if (memchr(line->start, '\0', line->length)) {
        return refuse(why, "it has a NUL byte, as in UTF-16 or binary data");
    }
    if (line->length > MAX_LINE_BYTES) {
        return refuse(why, "it is too long (at most %d bytes)", MAX_LINE_BYTES);
    }
    return true;
}

char *take_word(char **text)
{
    char *word = *text + strspn(*text, " \t");
    char *end = word + strcspn(word, " \t");
    *text = end + (*end != '\0');
    *end = '\0';
    return word;
}

int parse_count(const char *word, int highest)
{
    const OptionRow row = {.name = "", .kind = OPTION_WHOLE, .low = 1, .high = highest};
    OptionValue value = {0};
    return option_parse(&row, word, &value, &(Message){{0}}) ? (int)value.whole : 0;
}

bool parse_name(const char *text, PlayerName *name, Message *why)
{
    *name = player_name(text);
    if (!*text) {
        return refuse(why, "the name is missing");
    }
    if (text_fault(text)) {
        return refuse(why, "in the name, %s", text_fault(text));
    }
    if (text_width(text) > PLAYER_NAME_COLUMNS || strlen(text) >= PLAYER_NAME_SIZE) {
        return refuse(why, "the name is too long (at most %d columns and %d bytes)",
                      PLAYER_NAME_COLUMNS, PLAYER_NAME_SIZE - 1);
    }
    return strcmp(name->text, text) == 0 || refuse(why, "the name has invisible characters");
}

/* Returns 0 if the line is not a header. */
static int header_version(const StateFormat *format, Line *line)
{
    char *rest = text_trim(line->copy);
    const bool ours =
        word_matches(take_word(&rest), "carom") && word_matches(take_word(&rest), format->kind);
    const int version = ours ? parse_count(take_word(&rest), INT_MAX) : 0;
    return version > format->version || *rest == '\0' ? version : 0;
}

static bool check_header(const StateFormat *format, Line *line, Message *why)
{
    const int first = line->number;
    const int version = header_version(format, line);
    if (version > 0) {
        return version == format->version || refuse(why, "it is from a newer carom");
    }
    while (line_next(line)) {
        if (header_version(format, line) > 0) {
            return refuse(why, "line %d is a title or other text above the header on line %d",
                          first, line->number);
        }
    }
    return refuse(why, "line %d is not the header 'carom %s %d'", first, format->kind,
                  format->version);
}

/* It starts with a byte order mark, or with an ASCII character and a zero in either order. */
static bool is_utf16(const char *bytes, size_t length)
{
    return length >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0 ||
                           (bytes[0] == '\0') != (bytes[1] == '\0'));
}

bool state_text_start(const StateFormat *format, const char *bytes, size_t length, Line *line,
                      Message *why)
{
    const size_t bom = sizeof byte_order_mark - 1;
    const bool has_bom = length >= bom && memcmp(bytes, byte_order_mark, bom) == 0;
    *line = (Line){.next = has_bom ? bytes + bom : bytes, .end = bytes + length};
    if (is_utf16(bytes, length)) {
        return refuse(why, "it is UTF-16, and must be saved as UTF-8");
    }
    return !line_next(line) || check_header(format, line, why);
}

void state_text_write_header(const StateFormat *format, FILE *out)
{
    fprintf(out, "carom %s %d\n", format->kind, format->version);
}

char *state_text_read(const StateFormat *format, int fd, size_t *length, Message *why)
{
    struct stat facts;
    if (fstat(fd, &facts) != 0 || !S_ISREG(facts.st_mode) ||
        facts.st_size > (off_t)format->max_mebibytes * MEBIBYTE) {
        refuse(why, "it is not a file of at most %d MiB", format->max_mebibytes);
        return NULL;
    }
    *length = (size_t)facts.st_size;
    char *bytes = memory_new(*length + 1, 1);
    const ssize_t got = pread(fd, bytes, *length, 0);
    if (got != facts.st_size) {
        refuse(why, "%s", strerror(got < 0 ? errno : EIO));
        free(bytes);
        return NULL;
    }
    return bytes;
}
