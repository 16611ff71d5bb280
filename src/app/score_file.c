/* A save writes a spool file, and then merges the spool into the score file if it can have the lock
 * at once. So it never waits for another process, and works where locks do not. */
#include "score_file.h"

#include "score_spool.h"
#include "score_text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* A read starts again only if a whole merge, which takes far longer, has overtaken it. */
enum { MAX_READ_ATTEMPTS = 100 };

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

/* `file` is -1 if there is no score file. */
static void snapshot_read(Snapshot *snapshot, const ScoreDirectory *directory, int file)
{
    snapshot->today = score_today_utc();
    if (file < 0) {
        score_text_parse(&snapshot->text, "", 0, &snapshot->today);
    } else {
        score_text_read(&snapshot->text, file, &snapshot->today);
    }
    snapshot->spool = spool_read(directory);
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

/* Whether no merge has replaced the score file since it was opened, or found missing. */
static bool is_current(const ScoreDirectory *directory, int file)
{
    struct stat named;
    struct stat opened;
    if (fstatat(directory->fd, SCORE_FILE_NAME, &named, 0) != 0) {
        return file < 0;
    }
    return file >= 0 && fstat(file, &opened) == 0 && opened.st_ino == named.st_ino;
}

/* On failure it sets errno, and there is nothing to finish. */
static bool snapshot_read_unlocked(Snapshot *snapshot, const ScoreDirectory *directory)
{
    for (int attempt = 0; attempt < MAX_READ_ATTEMPTS; attempt++) {
        const int file = openat(directory->fd, SCORE_FILE_NAME, O_RDONLY | O_NONBLOCK);
        if (file < 0 && errno != ENOENT) {
            return false;
        }
        snapshot_read(snapshot, directory, file);
        const bool consistent = is_current(directory, file);
        if (file >= 0) {
            close(file);
        }
        if (consistent) {
            return true;
        }
        snapshot_finish(snapshot);
    }
    errno = EBUSY;
    return false;
}

static void explain_fault(const ScoreText *text, const ScoreDirectory *directory, Message *why)
{
    const char *outcome = text->validity == SCORES_BAD_LINES
                              ? "has a bad line, which is kept as it is"
                              : "cannot be read, and is left alone";
    if (text->validity != SCORES_VALID) {
        refuse(why, "the score file %s: %s: %s/" SCORE_FILE_NAME, outcome, text->fault.text,
               directory->path);
    }
}

static ScoreValidity read_scores(const ScoreDirectory *directory, Scores *scores, Message *why)
{
    Snapshot snapshot;
    if (!snapshot_read_unlocked(&snapshot, directory)) {
        score_directory_refuse(directory, why);
        return SCORES_UNREADABLE;
    }
    *scores = snapshot.text.scores;
    explain_fault(&snapshot.text, directory, why);
    snapshot_finish(&snapshot);
    return snapshot.text.validity;
}

bool score_file_load(Scores *scores, Message *why)
{
    ScoreDirectory directory;
    Message fault;
    scores_init(scores);
    if (!score_directory_open(&directory, false, &fault)) {
        return errno == ENOENT || errno == ENOTDIR || refuse(why, "%s", fault.text);
    }
    const bool valid = read_scores(&directory, scores, why) == SCORES_VALID;
    score_directory_close(&directory);
    return valid;
}

static bool try_lock(int file)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return fcntl(file, F_SETLK, &lock) == 0;
}

/* The old file stays whole until the new one is on disk. The new one is locked too, so that the
 * next merge cannot begin until this one has settled. */
static bool replace(const ScoreDirectory *directory, const Snapshot *snapshot)
{
    FILE *out = score_directory_create(directory, directory->replacement);
    if (!out) {
        return false;
    }
    score_text_write(out, &snapshot->text);
    const bool replaced =
        try_lock(fileno(out)) && flush_to_disk(out) &&
        spool_write_journal(directory, &snapshot->spool) &&
        renameat(directory->fd, directory->replacement, directory->fd, directory->target) == 0;
    spool_settle(directory);
    fclose(out);
    return replaced;
}

static bool merge_spool(const ScoreDirectory *directory)
{
    const int file =
        openat(directory->fd, SCORE_FILE_NAME, O_RDWR | O_CREAT | O_NONBLOCK, S_IRUSR | S_IWUSR);
    if (file < 0) {
        return false;
    }
    bool merged = false;
    if (try_lock(file) && is_current(directory, file)) {
        Snapshot snapshot;
        spool_settle(directory);
        snapshot_read(&snapshot, directory, file);
        merged = snapshot.text.validity != SCORES_UNREADABLE && replace(directory, &snapshot);
        snapshot_finish(&snapshot);
    }
    close(file);
    return merged;
}

static void prune_spool(const ScoreDirectory *directory)
{
    Snapshot snapshot;
    if (snapshot_read_unlocked(&snapshot, directory)) {
        spool_prune(directory, &snapshot.spool, &snapshot.text.scores);
        snapshot_finish(&snapshot);
    }
}

static int add_score(const ScoreDirectory *directory, const ScoreTable *table, const Score *score,
                     Message *why)
{
    Scores scores;
    if (read_scores(directory, &scores, why) == SCORES_UNREADABLE) {
        return -1;
    }
    const int place = table->kind == TABLE_WINS
                          ? 1
                          : ranking_place(scores_find(&scores, table->id), score->points);
    if (place > 0 && !spool_add(directory, table, score)) {
        score_directory_refuse(directory, why);
        return -1;
    }
    if (place > 0 && !merge_spool(directory)) {
        prune_spool(directory);
    }
    return place;
}

int score_file_add(Result result, const PlayerName *name, const Date *course, Message *why)
{
    const bool daily = result.table->kind == TABLE_DAILY;
    const Date today = date_now(daily ? gmtime_r : localtime_r);
    if (daily && strcmp(course->text, today.text) != 0) {
        return 0;
    }
    ScoreDirectory directory;
    if (!score_directory_open(&directory, true, why)) {
        return -1;
    }
    Score score = {.points = result.points, .name = *name};
    memcpy(score.date, today.text, DATE_SIZE);
    const int place = add_score(&directory, result.table, &score, why);
    score_directory_close(&directory);
    return place;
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
