/* A save writes a spool file, and then merges the spool into the score file if it can have the lock
 * at once. So it never waits for another process, and works where locks do not. */
#include "score_file.h"

#include "score_spool.h"
#include "score_text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* A read starts again only if a whole merge, which takes far longer, has overtaken it. */
enum { MAX_READ_ATTEMPTS = 100 };

/* Pruning cannot bound the wins in a spool that is never merged, so past this many files they are
 * refused. Hundreds of guests can win at once and stay below it. */
enum { MAX_SPOOL_FILES_FOR_A_WIN = 512 };

/* The score file, with the scores of the spool added. */
typedef struct {
    Date today;
    ScoreText text;
    Spool spool;
} Snapshot;

static Date date_now(struct tm *(*split)(const time_t *, struct tm *))
{
    Date date;
    const time_t now = time(NULL);
    struct tm today;
    strftime(date.text, sizeof date.text, "%Y-%m-%d", split(&now, &today));
    return date;
}

Date score_today_utc(void)
{
    return date_now(gmtime_r);
}

/* `fd` is -1 if there is no score file. `forget` may be NULL. */
static void snapshot_read(Snapshot *snapshot, const StateFile *file, int fd,
                          const FoldedName *forget)
{
    snapshot->today = score_today_utc();
    const ScoreFilter filter = {.today = &snapshot->today, .forget = forget};
    if (fd < 0) {
        score_text_parse(&snapshot->text, "", 0, &filter);
    } else {
        score_text_read(&snapshot->text, fd, &filter);
    }
    snapshot->spool = spool_read(file);
    for (size_t i = 0; i < snapshot->spool.count; i++) {
        const SpoolFile *spooled = &snapshot->spool.files[i];
        score_text_add(&snapshot->text, spooled->table, &spooled->score);
    }
}

static void snapshot_finish(Snapshot *snapshot)
{
    score_text_finish(&snapshot->text);
    free(snapshot->spool.files);
}

/* On failure there is nothing to finish. */
static bool snapshot_read_unlocked(Snapshot *snapshot, const StateFile *file, Message *why)
{
    for (int attempt = 0; attempt < MAX_READ_ATTEMPTS; attempt++) {
        const int fd = state_file_read(file);
        if (fd < 0 && errno != ENOENT) {
            break;
        }
        snapshot_read(snapshot, file, fd, NULL);
        const bool consistent = state_file_is_current(file, fd);
        if (fd >= 0) {
            close(fd);
        }
        if (consistent) {
            return true;
        }
        snapshot_finish(snapshot);
        errno = EBUSY;
    }
    state_file_refuse(file, why);
    return false;
}

static void explain_fault(const ScoreText *text, const StateFile *file, Message *why)
{
    const char *outcome = text->validity == SCORES_BAD_LINES
                              ? "has a bad line, which is kept as it is"
                              : "cannot be read, and is left alone";
    if (text->validity != SCORES_VALID) {
        refuse(why, "the score file %s: %s: %s/%s", outcome, text->fault.text, file->directory_path,
               file->name);
    }
}

typedef struct {
    ScoreValidity validity;
    size_t spool_files;
} Reading;

static Reading read_scores(const StateFile *file, Scores *scores, Message *why)
{
    Snapshot snapshot;
    if (!snapshot_read_unlocked(&snapshot, file, why)) {
        return (Reading){.validity = SCORES_UNREADABLE};
    }
    *scores = snapshot.text.scores;
    explain_fault(&snapshot.text, file, why);
    snapshot_finish(&snapshot);
    return (Reading){snapshot.text.validity, snapshot.spool.count};
}

bool score_file_load(Scores *scores, Message *why)
{
    StateFile file;
    Message fault;
    scores_init(scores);
    if (!state_file_open(&file, SCORE_FILE_NAME, false, &fault)) {
        return errno == ENOENT || refuse(why, "%s", fault.text);
    }
    const bool valid = read_scores(&file, scores, why).validity == SCORES_VALID;
    state_file_close(&file);
    return valid;
}

/* The replacement's lock keeps the next merge from beginning until this one has settled. */
static bool replace(const StateFile *file, const Snapshot *snapshot, Message *why)
{
    FILE *out = state_file_begin_replacement(file);
    if (!out) {
        return state_file_refuse(file, why);
    }
    score_text_write(out, &snapshot->text);
    const bool replaced = (flush_to_disk(out) && spool_write_journal(file, &snapshot->spool) &&
                           state_file_commit_replacement(file)) ||
                          state_file_refuse(file, why);
    spool_settle(file);
    fclose(out);
    return replaced;
}

/* Merges the spool into the score file, less the scores of `forget`, which may be NULL. Returns how
 * many those were, or -1 on failure, when `scores` is left as it was. */
static int merge(const StateFile *file, const FoldedName *forget, Scores *scores, Message *why)
{
    const int fd = state_file_lock(file, forget ? LOCK_PATIENTLY : LOCK_AT_ONCE);
    if (fd < 0) {
        state_file_refuse(file, why);
        return -1;
    }
    Snapshot snapshot;
    spool_settle(file);
    snapshot_read(&snapshot, file, fd, forget);
    explain_fault(&snapshot.text, file, why);
    const bool merged =
        snapshot.text.validity != SCORES_UNREADABLE && replace(file, &snapshot, why);
    if (merged) {
        *scores = snapshot.text.scores;
    }
    snapshot_finish(&snapshot);
    close(fd);
    return merged ? snapshot.text.forgotten : -1;
}

static void prune_spool(const StateFile *file, Scores *scores)
{
    Snapshot snapshot;
    if (snapshot_read_unlocked(&snapshot, file, &(Message){{0}})) {
        *scores = snapshot.text.scores;
        spool_prune(file, &snapshot.spool, scores, &snapshot.today);
        snapshot_finish(&snapshot);
    }
}

static int add_score(const StateFile *file, const ScoreTable *table, const Score *score,
                     Scores *scores, Message *why)
{
    const Reading reading = read_scores(file, scores, why);
    if (reading.validity == SCORES_UNREADABLE) {
        return -1;
    }
    const bool is_win = table->kind == TABLE_WINS;
    const int place = is_win ? 1 : ranking_place(scores_find(scores, table->id), score->points);
    if (place == 0) {
        return 0;
    }
    if (is_win && reading.spool_files >= MAX_SPOOL_FILES_FOR_A_WIN &&
        merge(file, NULL, scores, why) < 0) {
        return -1;
    }
    spool_remove_abandoned(file);
    if (!spool_add(file, table, score)) {
        state_file_refuse(file, why);
        return -1;
    }
    if (merge(file, NULL, scores, &(Message){{0}}) < 0) {
        prune_spool(file, scores);
    }
    return place;
}

int score_file_save(Result result, const PlayerName *name, const Date *course, Scores *scores,
                    Message *why)
{
    const bool daily = result.table->kind == TABLE_DAILY;
    const Date today = date_now(daily ? gmtime_r : localtime_r);
    if (daily && strcmp(course->text, today.text) != 0) {
        score_file_load(scores, why);
        return 0;
    }
    StateFile file;
    scores_init(scores);
    if (!state_file_open(&file, SCORE_FILE_NAME, true, why)) {
        return -1;
    }
    Score score = {.points = result.points, .name = *name};
    memcpy(score.date, today.text, DATE_SIZE);
    const int place = add_score(&file, result.table, &score, scores, why);
    state_file_close(&file);
    return place;
}

int score_file_forget(const FoldedName *name, Message *why)
{
    StateFile file;
    if (!state_file_open(&file, SCORE_FILE_NAME, false, why)) {
        return errno == ENOENT ? 0 : -1;
    }
    Scores scores;
    const int forgotten = merge(&file, name, &scores, why);
    state_file_close(&file);
    return forgotten;
}

void scores_print(FILE *out, const Scores *scores)
{
    bool any = false;
    for (int i = 0; i < scores->count; i++) {
        const Ranking *ranking = &scores->rankings[i];
        if (ranking->count > 0) {
            fprintf(out, "%s%s\n", any ? "\n" : "", ranking->table->title);
            any = true;
        }
        for (int place = 0; place < ranking->count; place++) {
            const Score *score = &ranking->best[place];
            fprintf(out, "%4d %7d  %s  %s\n", place + 1, score->points, score->date,
                    score->name.text);
        }
    }
    if (!any) {
        fputs("no scores yet\n", out);
    }
}
