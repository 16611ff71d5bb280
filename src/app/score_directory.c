#include "score_directory.h"

#include "carom/base/maths.h"
#include "carom/base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { ROOT_UID = 0 };

bool score_directory_refuse(const ScoreDirectory *directory, Message *why)
{
    const int error = errno;
    refuse(why, "%s/" SCORE_FILE_NAME ": %s", directory->path, strerror(error));
    errno = error;
    return false;
}

static bool find_path(ScoreDirectory *directory, Message *why)
{
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    const bool has_state = state && state[0] == '/';
    if (!has_state && !(home && *home)) {
        return refuse(why, "neither XDG_STATE_HOME nor HOME is set");
    }
    const int length = snprintf(directory->path, sizeof directory->path, "%s%s/carom",
                                has_state ? state : home, has_state ? "" : "/.local/state");
    return length < (int)sizeof directory->path || refuse(why, "the score file's path is too long");
}

static bool act_as_owner(ScoreDirectory *directory, const struct stat *facts)
{
    const struct passwd *account = getpwuid(facts->st_uid);
    const gid_t group = account ? account->pw_gid : facts->st_gid;
    const int count = max_int(getgroups(0, NULL), 0);
    directory->root_groups = memory_new((size_t)count + 1, sizeof(gid_t));
    directory->root_group_count = max_int(getgroups(count, directory->root_groups), 0);
    directory->root_gid = getegid();
    return setgroups(1, &group) == 0 && setegid(group) == 0 && seteuid(facts->st_uid) == 0;
}

void score_directory_close(ScoreDirectory *directory)
{
    const int error = errno;
    /* The groups are unchanged where setting them is not permitted. */
    if (directory->root_groups && seteuid(ROOT_UID) == 0 && setegid(directory->root_gid) == 0) {
        setgroups((unsigned)directory->root_group_count, directory->root_groups);
    }
    free(directory->root_groups);
    if (directory->fd >= 0) {
        close(directory->fd);
    }
    errno = error;
}

static bool enter(ScoreDirectory *directory, const char *path, int flags)
{
    const int inner = openat(directory->fd, path, O_RDONLY | O_DIRECTORY | flags);
    if (inner < 0) {
        return false;
    }
    if (directory->fd >= 0) {
        close(directory->fd);
    }
    directory->fd = inner;
    return true;
}

/* Goes down `*path` as far as it can without following a user's symbolic link, and leaves the rest
 * of it for the user who controls that place. Descriptors keep a rename from redirecting it. */
static bool descend_as_root(ScoreDirectory *directory, char **path)
{
    struct stat owner;
    if (!enter(directory, **path == '/' ? "/" : ".", 0)) {
        return false;
    }
    while (fstat(directory->fd, &owner) == 0) {
        char name[PATH_MAX];
        *path += strspn(*path, "/");
        const int length = (int)strcspn(*path, "/");
        snprintf(name, sizeof name, "%.*s", length, *path);

        struct stat entry;
        const bool exists = fstatat(directory->fd, name, &entry, AT_SYMLINK_NOFOLLOW) == 0;
        const bool is_link = exists && S_ISLNK(entry.st_mode);
        if (is_link && owner.st_uid == ROOT_UID) {
            owner = entry;
        }
        const bool trusted = is_link && owner.st_uid == ROOT_UID;
        if (length == 0 || !enter(directory, name, trusted ? 0 : O_NOFOLLOW)) {
            return owner.st_uid == ROOT_UID || act_as_owner(directory, &owner);
        }
        *path += length;
    }
    return false;
}

static void make_directories(int parent, char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdirat(parent, path, S_IRWXU);
        *slash = '/';
    }
    mkdirat(parent, path, S_IRWXU);
}

/* A score file that is a symbolic link, as dotfile managers make, stays one. */
static void find_target(ScoreDirectory *directory)
{
    char *target = directory->target;
    text_append(target, sizeof directory->target, SCORE_FILE_NAME);
    for (int links = 0; links < _POSIX_SYMLOOP_MAX; links++) {
        char link[PATH_MAX] = "";
        if (readlinkat(directory->fd, target, link, sizeof link - 1) < 0) {
            break;
        }
        const char *slash = strrchr(target, '/');
        target[slash && link[0] != '/' ? slash + 1 - target : 0] = '\0';
        text_append(target, sizeof directory->target, "%s", link);
    }
    snprintf(directory->replacement, sizeof directory->replacement, "%s.new", target);
}

bool score_directory_open(ScoreDirectory *directory, bool create, Message *why)
{
    *directory = (ScoreDirectory){.fd = AT_FDCWD};
    if (!find_path(directory, why)) {
        errno = ENOENT;
        return false;
    }
    char *rest = directory->path;
    bool reached = geteuid() != ROOT_UID || descend_as_root(directory, &rest);
    if (reached && *rest) {
        if (create) {
            make_directories(directory->fd, rest);
        }
        reached = enter(directory, rest, 0);
    }
    if (!reached) {
        score_directory_close(directory);
        return score_directory_refuse(directory, why);
    }
    find_target(directory);
    return true;
}

static FILE *stream_of(int file, const char *mode)
{
    FILE *stream = file < 0 ? NULL : fdopen(file, mode);
    if (!stream && file >= 0) {
        close(file);
    }
    return stream;
}

FILE *score_directory_create(const ScoreDirectory *directory, const char *name)
{
    const int file = openat(directory->fd, name, O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
    struct stat facts;
    if (file >= 0 && fstatat(directory->fd, SCORE_FILE_NAME, &facts, 0) == 0) {
        fchmod(file, facts.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
    return stream_of(file, "w");
}

FILE *score_directory_read(const ScoreDirectory *directory, const char *name)
{
    return stream_of(openat(directory->fd, name, O_RDONLY | O_NONBLOCK | O_NOFOLLOW), "r");
}

bool flush_to_disk(FILE *out)
{
    return fflush(out) == 0 && !ferror(out) && fsync(fileno(out)) == 0;
}
