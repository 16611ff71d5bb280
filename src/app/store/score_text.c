#include "score_text.h"

#include "carom/base/memory.h"
#include "state_text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const StateFormat format = {.kind = "scores", .version = 1, .max_mebibytes = 1};
static const char no_break_space[] = "\xc2\xa0";

static bool is_date(const char *text)
{
    static const char shape[DATE_SIZE] = "0000-00-00";
    size_t i = 0;
    while (shape[i] && (shape[i] == '-' ? text[i] == '-' : isdigit((unsigned char)text[i]))) {
        i++;
    }
    return !shape[i] && !text[i];
}

static bool parse_score(Line *line, const char **table, Score *score, Message *why)
{
    if (!line_check(line, why)) {
        return false;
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
    score->points = parse_count(points, MAX_POINTS);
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

static bool forgets(ScoreText *parsed, const Score *score)
{
    const bool matches = parsed->filter.forget && name_matches(parsed->filter.forget, &score->name);
    parsed->forgotten += matches;
    return matches;
}

void score_text_add(ScoreText *parsed, const ScoreTable *table, const Score *score)
{
    const Date *today = parsed->filter.today;
    const bool expired =
        table->kind == TABLE_DAILY && today && strcmp(score->date, today->text) != 0;
    if (forgets(parsed, score) || expired) {
        return;
    }
    Ranking *ranking = scores_find(&parsed->scores, table->id);
    if (table->kind == TABLE_WINS) {
        wins_add(ranking, &parsed->runners_up, *score);
    } else {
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
    if (valid && forgets(parsed, &score)) {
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

static void start_unreadable(ScoreText *parsed, const ScoreFilter *filter)
{
    *parsed =
        (ScoreText){.filter = filter ? *filter : (ScoreFilter){0}, .validity = SCORES_UNREADABLE};
    scores_init(&parsed->scores);
}

void score_text_parse(ScoreText *parsed, const char *bytes, size_t length,
                      const ScoreFilter *filter)
{
    Line line;
    start_unreadable(parsed, filter);
    if (!state_text_start(&format, bytes, length, &line, &parsed->fault)) {
        return;
    }
    parsed->validity = SCORES_VALID;
    parsed->unread = memory_new(length + 1, 1);
    while (line_next(&line)) {
        take_line(parsed, &line);
    }
}

void score_text_read(ScoreText *parsed, int fd, const ScoreFilter *filter)
{
    size_t length = 0;
    start_unreadable(parsed, filter);
    char *bytes = state_text_read(&format, fd, &length, &parsed->fault);
    if (bytes) {
        score_text_parse(parsed, bytes, length, filter);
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
    state_text_write_header(&format, out);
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
