#include "score_sheet.h"

#include "carom/base/memory.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_SCORE_LINE = 255 };

static const char byte_order_mark[] = "\xef\xbb\xbf";

/* Cuts the first word off the line, and returns it. */
static char *take_word(char **line)
{
    char *word = *line + strspn(*line, " \t");
    char *end = word + strcspn(word, " \t");
    *line = end + (*end != '\0');
    *end = '\0';
    return word;
}

/* Returns 0 for anything but a positive whole number. */
static int take_count(char **line)
{
    static const OptionRow row = {.name = "", .kind = OPTION_WHOLE, .low = 1, .high = 2e9};
    OptionValue value = {0};
    return option_parse(&row, take_word(line), &value, &(Message){{0}}) ? (int)value.whole : 0;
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

static SheetState read_heading(char *line)
{
    const bool ours =
        word_matches(take_word(&line), "carom") && word_matches(take_word(&line), "scores");
    const int version = ours ? take_count(&line) : 0;
    if (version > SCORE_FORMAT) {
        return SHEET_NEWER;
    }
    return version == SCORE_FORMAT && *line == '\0' ? SHEET_SOUND : SHEET_FOREIGN;
}

typedef enum { LINE_READ, LINE_OF_UNKNOWN_TABLE, LINE_DAMAGED } LineKind;

static LineKind read_score(char *line, Scores *scores)
{
    Ranking *ranking = scores_find(scores, take_word(&line));
    Score score = {.points = take_count(&line)};
    const char *date = take_word(&line);
    line = text_trim(line);
    score.name = player_name(line);
    if (score.points == 0 || !is_date(date) || !*line || strcmp(score.name.text, line) != 0) {
        return LINE_DAMAGED;
    }
    if (!ranking) {
        return LINE_OF_UNKNOWN_TABLE;
    }
    memcpy(score.date, date, DATE_SIZE);
    ranking_add(ranking, &score);
    return LINE_READ;
}

/* A sound line of a table that only some other version has is kept without complaint. */
static void keep_if_unread(Sheet *sheet, LineKind kind, const char *line, size_t length, int number)
{
    if (kind == LINE_DAMAGED && sheet->state != SHEET_DAMAGED) {
        sheet->state = SHEET_DAMAGED;
        sheet->first_bad_line = number;
    }
    if (kind != LINE_READ) {
        memcpy(sheet->unread + sheet->unread_length, line, length);
        sheet->unread_length += length;
        sheet->unread[sheet->unread_length++] = '\n';
    }
}

Sheet score_sheet_read(const char *text, size_t length, Scores *scores)
{
    Sheet sheet = {.state = SHEET_SOUND, .unread = memory_new(length + 1, 1)};
    const size_t mark = sizeof byte_order_mark - 1;
    size_t at = length >= mark && memcmp(text, byte_order_mark, mark) == 0 ? mark : 0;
    bool headed = false;
    scores_init(scores);
    for (int number = 1; at < length && sheet.state < SHEET_NEWER; number++) {
        const char *start = text + at;
        size_t size = 0;
        while (at + size < length && start[size] != '\n' && start[size] != '\r') {
            size++;
        }
        at += size + 1;
        at += at < length && start[size] == '\r' && text[at] == '\n';

        char copy[LONGEST_SCORE_LINE + 1] = "?";
        if (size <= LONGEST_SCORE_LINE && !memchr(start, '\0', size)) {
            memcpy(copy, start, size);
            copy[size] = '\0';
        }
        char *line = text_trim(copy);
        if (*line && !headed) {
            sheet.state = read_heading(line);
            headed = true;
        } else if (*line) {
            keep_if_unread(&sheet, read_score(line, scores), start, size, number);
        }
    }
    return sheet;
}

void score_sheet_write(FILE *out, const Scores *scores, const Sheet *sheet)
{
    fprintf(out, "carom scores %d\n", SCORE_FORMAT);
    for (const Ranking *ranking = scores->rankings; ranking < scores->rankings + scores->count;
         ranking++) {
        for (const Score *score = ranking->best; score < ranking->best + ranking->count; score++) {
            fprintf(out, "%s %d %s %s\n", ranking->table->id, score->points, score->date,
                    score->name.text);
        }
    }
    fwrite(sheet->unread, 1, sheet->unread_length, out);
}
