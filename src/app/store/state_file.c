#include "state_file.h"

#include "carom/base/maths.h"
#include "carom/base/memory.h"
#include "carom/os/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* POSIX does not have setgroups, and systems differ on the type of its count. */
#if defined(__linux__)
typedef size_t GroupCount;
#else
typedef int GroupCount;
#endif

enum { ROOT_UID = 0 };

/* A holder needs the lock for one write to disk. One that is stopped must not hang the others. */
static const double lock_patience_seconds = 5;
static const double lock_retry_seconds = 0.01;

bool state_file_refuse(const StateFile *file, Message *why)
{
    const int error = errno;
    refuse(why, "%s/%s: %s", file->directory_path, file->name, strerror(error));
    errno = error;
    return false;
}

static bool find_path(StateFile *file, Message *why)
{
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    const bool has_state = state && state[0] == '/';
    if (!has_state && !(home && *home)) {
        return refuse(why, "neither XDG_STATE_HOME nor HOME is set");
    }
    const int length = snprintf(file->directory_path, sizeof file->directory_path, "%s%s/carom",
                                has_state ? state : home, has_state ? "" : "/.local/state");
    return length < (int)sizeof file->directory_path ||
           refuse(why, "the state directory's path is too long");
}

static bool act_as_owner(StateFile *file, const struct stat *facts)
{
    const struct passwd *account = getpwuid(facts->st_uid);
    const gid_t group = account ? account->pw_gid : facts->st_gid;
    const int count = max_int(getgroups(0, NULL), 0);
    file->root_groups = memory_new((size_t)count + 1, sizeof(gid_t));
    file->root_group_count = max_int(getgroups(count, file->root_groups), 0);
    file->root_gid = getegid();
    return setgroups(1, &group) == 0 && setegid(group) == 0 && seteuid(facts->st_uid) == 0;
}

void state_file_close(StateFile *file)
{
    const int error = errno;
    /* The groups are unchanged where setting them is not permitted. */
    if (file->root_groups && seteuid(ROOT_UID) == 0 && setegid(file->root_gid) == 0) {
        setgroups((GroupCount)file->root_group_count, file->root_groups);
    }
    free(file->root_groups);
    if (file->directory >= 0) {
        close(file->directory);
    }
    errno = error;
}

static bool enter(StateFile *file, const char *path, int flags)
{
    const int inner = openat(file->directory, path, O_RDONLY | O_DIRECTORY | flags);
    if (inner < 0) {
        return false;
    }
    if (file->directory >= 0) {
        close(file->directory);
    }
    file->directory = inner;
    return true;
}

/* Goes down `*path` as far as it can without following a user's symbolic link, and leaves the rest
 * of it for the user who controls that place. Descriptors keep a rename from redirecting it. */
static bool descend_as_root(StateFile *file, char **path)
{
    struct stat owner;
    if (!enter(file, **path == '/' ? "/" : ".", 0)) {
        return false;
    }
    while (fstat(file->directory, &owner) == 0) {
        char name[PATH_MAX];
        *path += strspn(*path, "/");
        const int length = (int)strcspn(*path, "/");
        snprintf(name, sizeof name, "%.*s", length, *path);

        struct stat entry;
        const bool exists = fstatat(file->directory, name, &entry, AT_SYMLINK_NOFOLLOW) == 0;
        const bool is_link = exists && S_ISLNK(entry.st_mode);
        if (is_link && owner.st_uid == ROOT_UID) {
            owner = entry;
        }
        const bool trusted = is_link && owner.st_uid == ROOT_UID;
        if (length == 0 || !enter(file, name, trusted ? 0 : O_NOFOLLOW)) {
            return owner.st_uid == ROOT_UID || act_as_owner(file, &owner);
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

/* A file that is a symbolic link, as dotfile managers make, stays one. */
static void find_target(StateFile *file)
{
    char *target = file->target;
    text_append(target, sizeof file->target, "%s", file->name);
    for (int links = 0; links < _POSIX_SYMLOOP_MAX; links++) {
        char link[PATH_MAX] = "";
        if (readlinkat(file->directory, target, link, sizeof link - 1) < 0) {
            break;
        }
        const char *slash = strrchr(target, '/');
        target[slash && link[0] != '/' ? slash + 1 - target : 0] = '\0';
        text_append(target, sizeof file->target, "%s", link);
    }
    snprintf(file->replacement, sizeof file->replacement, "%s.new", target);
}

bool state_file_open(StateFile *file, const char *name, bool create, Message *why)
{
    *file = (StateFile){.name = name, .directory = AT_FDCWD};
    if (!find_path(file, why)) {
        errno = ENOENT;
        return false;
    }
    char *rest = file->directory_path;
    bool reached = geteuid() != ROOT_UID || descend_as_root(file, &rest);
    if (reached && *rest) {
        if (create) {
            make_directories(file->directory, rest);
        }
        reached = enter(file, rest, 0);
    }
    if (!reached) {
        state_file_close(file);
        state_file_refuse(file, why);
        errno = errno == ENOTDIR ? ENOENT : errno;
        return false;
    }
    find_target(file);
    return true;
}

static FILE *stream_of(int fd, const char *mode)
{
    FILE *stream = fd < 0 ? NULL : fdopen(fd, mode);
    if (!stream && fd >= 0) {
        close(fd);
    }
    return stream;
}

FILE *state_file_create_sibling(const StateFile *file, const char *name)
{
    const int fd = openat(file->directory, name, O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
    struct stat facts;
    if (fd >= 0 && fstatat(file->directory, file->name, &facts, 0) == 0) {
        fchmod(fd, facts.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
    return stream_of(fd, "w");
}

FILE *state_file_read_sibling(const StateFile *file, const char *name)
{
    return stream_of(openat(file->directory, name, O_RDONLY | O_NONBLOCK | O_NOFOLLOW), "r");
}

int state_file_read(const StateFile *file)
{
    return openat(file->directory, file->name, O_RDONLY | O_NONBLOCK);
}

bool state_file_is_current(const StateFile *file, int fd)
{
    struct stat named;
    struct stat opened;
    if (fstatat(file->directory, file->name, &named, 0) != 0) {
        return fd < 0;
    }
    return fd >= 0 && fstat(fd, &opened) == 0 && opened.st_ino == named.st_ino;
}

static bool try_lock(int fd)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return fcntl(fd, F_SETLK, &lock) == 0;
}

/* The lock of a version that has been replaced meanwhile guards nothing. */
static int lock_current(const StateFile *file)
{
    const int fd =
        openat(file->directory, file->name, O_RDWR | O_CREAT | O_NONBLOCK, S_IRUSR | S_IWUSR);
    if (fd < 0) {
        return -1;
    }
    const bool locked = try_lock(fd);
    const int error = locked || errno == EAGAIN || errno == EACCES ? EBUSY : errno;
    if (locked && state_file_is_current(file, fd)) {
        return fd;
    }
    close(fd);
    errno = error;
    return -1;
}

int state_file_lock(const StateFile *file, LockWait wait)
{
    const double deadline = clock_now() + lock_patience_seconds;
    int fd = lock_current(file);
    while (fd < 0 && errno == EBUSY && wait == LOCK_PATIENTLY && clock_now() < deadline) {
        clock_sleep(lock_retry_seconds);
        fd = lock_current(file);
    }
    return fd;
}

FILE *state_file_begin_replacement(const StateFile *file)
{
    FILE *out = state_file_create_sibling(file, file->replacement);
    if (out && !try_lock(fileno(out))) {
        fclose(out);
        return NULL;
    }
    return out;
}

bool state_file_commit_replacement(const StateFile *file)
{
    if (renameat(file->directory, file->replacement, file->directory, file->target) != 0) {
        return false;
    }
    /* Makes the rename outlast a power cut, on the file systems that can sync a directory. */
    fsync(file->directory);
    return true;
}

void state_file_discard_replacement(const StateFile *file)
{
    unlinkat(file->directory, file->replacement, 0);
}

bool flush_to_disk(FILE *out)
{
    return fflush(out) == 0 && !ferror(out) && fsync(fileno(out)) == 0;
}
