#include "score_file.h"

#include "carom/base/memory.h"
#include "carom/os/clock.h"
#include "score_sheet.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const double lock_patience = 10;

typedef struct {
    char text[PATH_MAX];
} Path;

static bool find_path(Path *path, Message *why)
{
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    const bool has_state = state && state[0] == '/';
    if (!has_state && !(home && *home)) {
        return refuse(why, "neither XDG_STATE_HOME nor HOME is set");
    }
    const int length = snprintf(path->text, sizeof path->text, "%s%s/carom/scores",
                                has_state ? state : home, has_state ? "" : "/.local/state");
    return length < (int)sizeof path->text || refuse(why, "the score file's path is too long");
}

static bool refuse_with_errno(const Path *path, Message *why)
{
    return refuse(why, "%s: %s", path->text, strerror(errno));
}

/* Returns false unless all of it was understood. */
static bool read_sheet(int file, const Path *path, Scores *scores, Sheet *sheet, Message *why)
{
    struct stat facts;
    *sheet = (Sheet){.state = SHEET_FOREIGN};
    if (fstat(file, &facts) != 0 || !S_ISREG(facts.st_mode) || facts.st_size > LONGEST_SCORE_FILE) {
        return refuse(why, "the score file is not a file of at most 1 MiB: %s", path->text);
    }
    char *text = memory_new((size_t)facts.st_size, 1);
    const bool whole = read(file, text, (size_t)facts.st_size) == facts.st_size;
    if (whole) {
        *sheet = score_sheet_read(text, (size_t)facts.st_size, scores);
    }
    free(text);
    switch (sheet->state) {
    case SHEET_DAMAGED:
        return refuse(why, "the score file is damaged at line %d, which is kept as it is: %s",
                      sheet->first_bad_line, path->text);
    case SHEET_NEWER:
        return refuse(why, "the score file is from a newer carom, and is left alone: %s",
                      path->text);
    case SHEET_FOREIGN:
        return refuse(why, "the score file is damaged, and is left alone: %s", path->text);
    case SHEET_SOUND:
        break;
    }
    return true;
}

bool score_file_load(Scores *scores, Message *why)
{
    Path path;
    scores_init(scores);
    if (!find_path(&path, &(Message){{0}})) {
        return true;
    }
    const int file = open(path.text, O_RDONLY | O_NONBLOCK);
    if (file < 0) {
        return errno == ENOENT || errno == ENOTDIR || refuse_with_errno(&path, why);
    }
    Sheet sheet;
    const bool sound = read_sheet(file, &path, scores, &sheet, why);
    free(sheet.unread);
    close(file);
    return sound;
}

static void make_directories(Path path)
{
    for (char *slash = path.text; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path.text, S_IRWXU);
        *slash = '/';
    }
}

/* Saving replaces the file, so a lock counts only if it is on the one that now has the name. */
static int open_locked(const Path *path)
{
    for (const double deadline = clock_now() + lock_patience; clock_now() < deadline;) {
        const int file = open(path->text, O_RDWR | O_CREAT | O_NONBLOCK, S_IRUSR | S_IWUSR);
        struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
        struct stat held;
        struct stat named;
        if (file < 0 || (fcntl(file, F_SETLK, &lock) == 0 && fstat(file, &held) == 0 &&
                         stat(path->text, &named) == 0 && held.st_ino == named.st_ino)) {
            return file;
        }
        close(file);
        clock_sleep(0.002);
    }
    errno = EBUSY;
    return -1;
}

/* The old file stays whole until the new one is safely on disk. */
static bool replace(int old, const Path *path, const Scores *scores, const Sheet *sheet)
{
    Path target;
    char fresh[sizeof(Path) + sizeof ".new"];
    struct stat facts;
    if (!realpath(path->text, target.text) || fstat(old, &facts) != 0) {
        return false;
    }
    snprintf(fresh, sizeof fresh, "%s.new", target.text);
    unlink(fresh);
    FILE *out = fopen(fresh, "wx");
    if (!out) {
        return false;
    }
    fchmod(fileno(out), facts.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    score_sheet_write(out, scores, sheet);
    const bool written = fflush(out) == 0 && !ferror(out) && fsync(fileno(out)) == 0;
    if (fclose(out) == 0 && written && rename(fresh, target.text) == 0) {
        return true;
    }
    const int reason = errno;
    unlink(fresh);
    errno = reason;
    return false;
}

static Score score_today(int points, const PlayerName *name)
{
    Score score = {.points = points, .name = *name};
    const time_t now = time(NULL);
    struct tm today;
    strftime(score.date, sizeof score.date, "%Y-%m-%d", localtime_r(&now, &today));
    return score;
}

int score_file_add(Result result, const PlayerName *name, Message *why)
{
    Path path;
    if (!find_path(&path, why)) {
        return -1;
    }
    make_directories(path);
    const int file = open_locked(&path);
    if (file < 0) {
        refuse_with_errno(&path, why);
        return -1;
    }
    Scores scores;
    Sheet sheet;
    int place = -1;
    if (read_sheet(file, &path, &scores, &sheet, why) || sheet.state == SHEET_DAMAGED) {
        const Score score = score_today(result.points, name);
        place = ranking_add(scores_find(&scores, result.table->id), &score);
    }
    if (place > 0 && !replace(file, &path, &scores, &sheet)) {
        refuse_with_errno(&path, why);
        place = -1;
    }
    free(sheet.unread);
    close(file);
    return place;
}

void scores_print(FILE *out, const Scores *scores)
{
    for (int i = 0; i < scores->count; i++) {
        const Ranking *ranking = &scores->rankings[i];
        fprintf(out, "%s%s\n%s", i > 0 ? "\n" : "", ranking->table->title,
                ranking->count == 0 ? "  no scores yet\n" : "");
        for (int place = 0; place < ranking->count; place++) {
            const Score *score = &ranking->best[place];
            fprintf(out, "%4d %7d  %s  %s\n", place + 1, score->points, score->date,
                    score->name.text);
        }
    }
}
