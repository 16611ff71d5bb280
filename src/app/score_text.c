#include "score_text.h"

#include "carom/base/memory.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINE_BYTES = 255 };

static const char byte_order_mark[] = "\xef\xbb\xbf";
static const char no_break_space[] = "\xc2\xa0";

typedef struct {
    const char *start, *next, *end; /* of this line, of the next, and of the whole text */
    size_t length;
    int number;
    char copy[MAX_LINE_BYTES + 1]; /* to be cut into words; the start only of a longer line */
} Line;

/* Moves to the next line that is not blank. */
static bool next_line(Line *line)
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

/* Cuts the first word off the text, and returns it. */
static char *take_word(char **text)
{
    char *word = *text + strspn(*text, " \t");
    char *end = word + strcspn(word, " \t");
    *text = end + (*end != '\0');
    *end = '\0';
    return word;
}

/* Returns 0 for anything but a positive whole number. */
static int parse_count(const char *word)
{
    static const OptionRow row = {.name = "", .kind = OPTION_WHOLE, .low = 1, .high = MAX_POINTS};
    OptionValue value = {0};
    return option_parse(&row, word, &value, &(Message){{0}}) ? (int)value.whole : 0;
}

static bool is_date(const char *text)
{
    static const char shape[DATE_SIZE] = "0000-00-00";
    size_t i = 0;
    while (shape[i] && (shape[i] == '-' ? text[i] == '-' : isdigit((unsigned char)text[i]))) {
        i++;
    }
    return !shape[i] && !text[i];
}

/* Returns 0 if the line is not a header. */
static int header_version(Line *line)
{
    char *rest = text_trim(line->copy);
    const bool ours =
        word_matches(take_word(&rest), "carom") && word_matches(take_word(&rest), "scores");
    const int version = ours ? parse_count(take_word(&rest)) : 0;
    return version > SCORE_FORMAT || *rest == '\0' ? version : 0;
}

static bool check_header(Line *line, Message *why)
{
    const int first = line->number;
    const int version = header_version(line);
    if (version > 0) {
        return version == SCORE_FORMAT || refuse(why, "it is from a newer carom");
    }
    while (next_line(line)) {
        if (header_version(line) > 0) {
            return refuse(why, "line %d is a title or other text above the header on line %d",
                          first, line->number);
        }
    }
    return refuse(why, "line %d is not the header 'carom scores %d'", first, SCORE_FORMAT);
}

/* It starts with a byte order mark, or with an ASCII character and a zero in either order. */
static bool is_utf16(const char *bytes, size_t length)
{
    return length >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0 ||
                           (bytes[0] == '\0') != (bytes[1] == '\0'));
}

static bool parse_name(const char *text, PlayerName *name, Message *why)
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

static bool parse_score(Line *line, const char **table, Score *score, Message *why)
{
    if (memchr(line->start, '\0', line->length)) {
        return refuse(why, "it has a NUL byte, as in UTF-16 or binary data");
    }
    if (line->length > MAX_LINE_BYTES) {
        return refuse(why, "it is too long (at most %d bytes)", MAX_LINE_BYTES);
    }
    char *rest = text_trim(line->copy);
    *table = take_word(&rest);
    const char *points = take_word(&rest);
    const char *date = take_word(&rest);
    if (strstr(*table, no_break_space) && !is_date(date)) {
        return refuse(why, "it has no-break spaces in place of plain ones");
    }
    if (!*date) {
        return refuse(why, "expected a table, points, a date and a name, with spaces between");
    }
    score->points = parse_count(points);
    if (score->points == 0) {
        return refuse(why, "the points '%.20s' are not a whole number from 1 to %d", points,
                      MAX_POINTS);
    }
    if (!is_date(date)) {
        return refuse(why, "the date '%.20s' is not YYYY-MM-DD", date);
    }
    memcpy(score->date, date, DATE_SIZE);
    return parse_name(text_trim(rest), &score->name, why);
}

void score_text_add(ScoreText *parsed, const ScoreTable *table, const Score *score)
{
    Ranking *ranking = scores_find(&parsed->scores, table->id);
    if (table->kind == TABLE_WINS) {
        wins_add(ranking, &parsed->runners_up, *score);
    } else if (table->kind != TABLE_DAILY || !parsed->today ||
               strcmp(score->date, parsed->today->text) == 0) {
        ranking_add(ranking, score);
    }
}

void score_text_finish(ScoreText *parsed)
{
    free(parsed->unread);
    free(parsed->runners_up.items);
}

/* A valid line of a table that only some other version has is kept without complaint. */
static void take_line(ScoreText *parsed, Line *line)
{
    const char *table = "";
    Score score = {0};
    Message why;
    const bool valid = parse_score(line, &table, &score, &why);
    const Ranking *ranking = valid ? scores_find(&parsed->scores, table) : NULL;
    if (ranking) {
        score_text_add(parsed, ranking->table, &score);
        return;
    }
    if (!valid && parsed->validity == SCORES_VALID) {
        parsed->validity = SCORES_BAD_LINES;
        refuse(&parsed->fault, "line %d: %s", line->number, why.text);
    }
    memcpy(parsed->unread + parsed->unread_length, line->start, line->length);
    parsed->unread_length += line->length;
    parsed->unread[parsed->unread_length++] = '\n';
}

void score_text_parse(ScoreText *parsed, const char *bytes, size_t length, const Date *today)
{
    *parsed =
        (ScoreText){.today = today, .validity = SCORES_VALID, .unread = memory_new(length + 1, 1)};
    scores_init(&parsed->scores);
    const size_t bom = sizeof byte_order_mark - 1;
    const bool has_bom = length >= bom && memcmp(bytes, byte_order_mark, bom) == 0;
    Line line = {.next = has_bom ? bytes + bom : bytes, .end = bytes + length};
    const bool readable = is_utf16(bytes, length)
                              ? refuse(&parsed->fault, "it is UTF-16, and must be saved as UTF-8")
                              : !next_line(&line) || check_header(&line, &parsed->fault);
    if (!readable) {
        parsed->validity = SCORES_UNREADABLE;
        return;
    }
    while (next_line(&line)) {
        take_line(parsed, &line);
    }
}

void score_text_read(ScoreText *parsed, int file, const Date *today)
{
    struct stat facts;
    *parsed = (ScoreText){.today = today, .validity = SCORES_UNREADABLE};
    scores_init(&parsed->scores);
    if (fstat(file, &facts) != 0 || !S_ISREG(facts.st_mode) ||
        facts.st_size > MAX_SCORE_FILE_BYTES) {
        refuse(&parsed->fault, "it is not a file of at most 1 MiB");
        return;
    }
    char *bytes = memory_new((size_t)facts.st_size, 1);
    const ssize_t length = pread(file, bytes, (size_t)facts.st_size, 0);
    if (length == facts.st_size) {
        score_text_parse(parsed, bytes, (size_t)length, today);
    } else {
        refuse(&parsed->fault, "%s", strerror(length < 0 ? errno : EIO));
    }
    free(bytes);
}

static void write_line(FILE *out, const ScoreTable *table, const Score *score)
{
    fprintf(out, "%s %d %s %s\n", table->id, score->points, score->date, score->name.text);
}

void score_text_write(FILE *out, const ScoreText *parsed)
{
    const Scores *scores = &parsed->scores;
    fprintf(out, "carom scores %d\n", SCORE_FORMAT);
    for (int i = 0; i < scores->count; i++) {
        const Ranking *ranking = &scores->rankings[i];
        for (const Score *score = ranking->best; score < ranking->best + ranking->count; score++) {
            write_line(out, ranking->table, score);
        }
    }
    for (int i = 0; i < parsed->runners_up.count; i++) {
        write_line(out, parsed->runners_up.items[i].table, &parsed->runners_up.items[i].score);
    }
    if (parsed->unread_length > 0) {
        fwrite(parsed->unread, 1, parsed->unread_length, out);
    }
}
