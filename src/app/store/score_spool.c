#include "score_spool.h"

#include "carom/base/memory.h"
#include "score_text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* Writing a spool file takes a moment, so one that is unfinished after a day always will be. */
enum { ABANDONED_SECONDS = 24 * 60 * 60 };

/* More than pruning and the limit on wins leave. Any beyond it would wait for the next merge. */
enum { MAX_SPOOL_FILES = 1024 };

static const char prefix[] = SCORE_FILE_NAME ".spool.";
static const char journal_name[] = SCORE_FILE_NAME ".journal";

bool spool_add(const StateFile *score_file, const ScoreTable *table, const Score *score)
{
    /* Names sort by age, and are never used again. */
    SpoolName name;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    snprintf(name.text, sizeof name.text, "%s%011lld.%09d.%d", prefix, (long long)now.tv_sec,
             (int)now.tv_nsec, (int)getpid());
    FILE *out = state_file_create_sibling(score_file, name.text);
    if (!out) {
        return false;
    }
    const Ranking ranking = {.table = table, .best = {*score}, .count = 1};
    score_text_write(out, &(ScoreText){.scores = {.rankings = {ranking}, .count = 1}});
    const bool written = flush_to_disk(out);
    const int error = errno;
    fclose(out);
    if (!written) {
        unlinkat(score_file->directory, name.text, 0);
    }
    errno = error;
    return written;
}

static void append(Spool *spool, const char *name)
{
    if (strncmp(name, prefix, strlen(prefix)) == 0 && strlen(name) < sizeof(SpoolName) &&
        !strchr(name, '/') && spool->count < MAX_SPOOL_FILES) {
        spool->files = memory_resize(spool->files, spool->count + 1, sizeof *spool->files);
        SpoolFile *file = &spool->files[spool->count++];
        *file = (SpoolFile){0};
        MESSAGE_ADD(file->name, "%s", name);
    }
}

/* The names of the files whose scores are already in the score file. */
static Spool list_merged(const StateFile *score_file)
{
    Spool merged = {0};
    FILE *journal = state_file_read_sibling(score_file, journal_name);
    if (!journal) {
        return merged;
    }
    struct stat facts;
    if (fstatat(score_file->directory, score_file->replacement, &facts, AT_SYMLINK_NOFOLLOW) != 0) {
        for (SpoolName line; fgets(line.text, sizeof line.text, journal);) {
            append(&merged, text_trim(line.text));
        }
    }
    fclose(journal);
    return merged;
}

static bool contains(const Spool *spool, const char *name)
{
    for (size_t i = 0; i < spool->count; i++) {
        if (strcmp(spool->files[i].name.text, name) == 0) {
            return true;
        }
    }
    return false;
}

static Spool list_unmerged(const StateFile *score_file)
{
    Spool spool = {0};
    const Spool merged = list_merged(score_file);
    const int fd = openat(score_file->directory, ".", O_RDONLY | O_DIRECTORY);
    DIR *entries = fd < 0 ? NULL : fdopendir(fd);
    if (entries) {
        for (const struct dirent *entry; (entry = readdir(entries));) {
            if (!contains(&merged, entry->d_name)) {
                append(&spool, entry->d_name);
            }
        }
        closedir(entries);
    } else if (fd >= 0) {
        close(fd);
    }
    free(merged.files);
    return spool;
}

/* A file that does not end its last line is still being written. */
static bool is_finished(FILE *in)
{
    return fseek(in, -1, SEEK_END) == 0 && getc(in) == '\n';
}

static bool read_score(const StateFile *score_file, SpoolFile *file)
{
    FILE *in = state_file_read_sibling(score_file, file->name.text);
    if (!in) {
        return false;
    }
    if (is_finished(in)) {
        ScoreText parsed;
        score_text_read(&parsed, fileno(in), NULL);
        for (int i = 0; i < parsed.scores.count; i++) {
            if (parsed.scores.rankings[i].count > 0) {
                file->table = parsed.scores.rankings[i].table;
                file->score = parsed.scores.rankings[i].best[0];
            }
        }
        score_text_finish(&parsed);
    }
    fclose(in);
    return file->table != NULL;
}

static int compare_names(const void *one, const void *other)
{
    return strcmp(((const SpoolFile *)one)->name.text, ((const SpoolFile *)other)->name.text);
}

Spool spool_read(const StateFile *score_file)
{
    Spool spool = list_unmerged(score_file);
    size_t whole = 0;
    for (size_t i = 0; i < spool.count; i++) {
        if (read_score(score_file, &spool.files[i])) {
            spool.files[whole++] = spool.files[i];
        }
    }
    spool.count = whole;
    if (whole > 1) {
        qsort(spool.files, whole, sizeof *spool.files, compare_names);
    }
    return spool;
}

void spool_prune(const StateFile *score_file, const Spool *spool, Scores *scores, const Date *today)
{
    for (size_t i = 0; i < spool->count; i++) {
        const SpoolFile *file = &spool->files[i];
        const Ranking *ranking = scores_find(scores, file->table->id);
        const bool beaten =
            file->table->kind != TABLE_WINS && ranking_place(ranking, file->score.points + 1) == 0;
        const bool expired =
            file->table->kind == TABLE_DAILY && strcmp(file->score.date, today->text) < 0;
        if (beaten || expired) {
            unlinkat(score_file->directory, file->name.text, 0);
        }
    }
}

void spool_remove_abandoned(const StateFile *score_file)
{
    const Spool spool = list_unmerged(score_file);
    for (size_t i = 0; i < spool.count; i++) {
        FILE *in = state_file_read_sibling(score_file, spool.files[i].name.text);
        if (!in) {
            continue;
        }
        struct stat facts;
        if (fstat(fileno(in), &facts) == 0 && time(NULL) - facts.st_mtime > ABANDONED_SECONDS &&
            !is_finished(in)) {
            unlinkat(score_file->directory, spool.files[i].name.text, 0);
        }
        fclose(in);
    }
    free(spool.files);
}

bool spool_write_journal(const StateFile *score_file, const Spool *spool)
{
    FILE *out = state_file_create_sibling(score_file, journal_name);
    if (!out) {
        return false;
    }
    for (size_t i = 0; i < spool->count; i++) {
        fprintf(out, "%s\n", spool->files[i].name.text);
    }
    const bool written = flush_to_disk(out);
    return fclose(out) == 0 && written;
}

void spool_settle(const StateFile *score_file)
{
    const Spool merged = list_merged(score_file);
    bool removed = true;
    for (size_t i = 0; i < merged.count; i++) {
        removed &=
            unlinkat(score_file->directory, merged.files[i].name.text, 0) == 0 || errno == ENOENT;
    }
    free(merged.files);
    if (removed && (unlinkat(score_file->directory, journal_name, 0) == 0 || errno == ENOENT)) {
        state_file_discard_replacement(score_file);
    }
}
