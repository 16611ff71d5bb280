#include "directory.h"

#include "carom/base/maths.h"
#include "carom/base/room_name.h"
#include "carom/os/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

/* In seconds. */
static const double lock_patience = 3;
static const double longest_queue = 30;
static const double lock_retry = 0.005;

static int open_shared(const char *path, Message *why)
{
    const bool made = mkdir(path, S_IRWXU) == 0;
    const int directory = open(path, O_RDONLY | O_DIRECTORY | (made ? O_NOFOLLOW : 0));
    if (directory < 0) {
        refuse(why, "cannot open the lobby %s: %s", path, strerror(errno));
    } else if (made) {
        fchmod(directory, S_ISVTX | S_IRWXU | S_IRWXG | S_IRWXO);
    }
    return directory;
}

static int open_private(Message *why)
{
    char path[PATH_MAX];
    const char *runtime = getenv("XDG_RUNTIME_DIR");
    struct stat facts;

    /* The variable outlives its directory in tmux, and keeps another user's after su. */
    if (runtime && runtime[0] == '/' && stat(runtime, &facts) == 0 && facts.st_uid == geteuid()) {
        snprintf(path, sizeof path, "%s/carom", runtime);
    } else {
        snprintf(path, sizeof path, "/tmp/carom-%lu", (unsigned long)geteuid());
    }
    mkdir(path, S_IRWXU);
    const int directory = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    if (directory < 0) {
        refuse(why, "cannot open the rooms in %s: %s", path, strerror(errno));
    } else if (fstat(directory, &facts) != 0 || facts.st_uid != geteuid() ||
               (facts.st_mode & (S_IRWXG | S_IRWXO))) {
        refuse(why, "%s is not private: it must be yours, with mode 700", path);
        close(directory);
        return -1;
    }
    return directory;
}

void lobby_close(Lobby *lobby)
{
    for (int i = 0; i < lobby->entry_count; i++) {
        free(lobby->entries[i]);
    }
    free(lobby->entries);
    close(lobby->directory);
    if (lobby->origin >= 0) {
        const int returned = fchdir(lobby->origin);
        (void)returned; /* nothing else depends on where carom was started */
        close(lobby->origin);
    }
}

bool lobby_open(Lobby *lobby, const char *shared, Message *why)
{
    *lobby = (Lobby){.directory = shared ? open_shared(shared, why) : open_private(why)};
    if (lobby->directory < 0) {
        return false;
    }
    lobby->origin = open(".", O_RDONLY);
    if (fchdir(lobby->directory) != 0) {
        refuse(why, "cannot enter the lobby: %s", strerror(errno));
        lobby_close(lobby);
        return false;
    }
    return true;
}

static int is_room(const struct dirent *entry)
{
    const RoomName room = room_name(entry->d_name);
    const char *owner = entry->d_name + strlen(room.text);
    struct stat facts;
    return room.text[0] && owner[0] == '.' && strlen(owner) <= 11 &&
           owner[1 + strspn(owner + 1, "0123456789")] == '\0' &&
           lstat(entry->d_name, &facts) == 0 && S_ISSOCK(facts.st_mode);
}

void lobby_scan(Lobby *lobby)
{
    lobby->entry_count = max_int(0, scandir(".", &lobby->entries, is_room, alphasort));
}

bool lobby_attach(int socket, const char *file, int (*how)(int, const struct sockaddr *, socklen_t))
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    text_append(address.sun_path, sizeof address.sun_path, "%s", file);
    return how(socket, (const struct sockaddr *)&address, sizeof address) == 0;
}

int lobby_own_file(const char *name)
{
    const Message path = message_of(".%s.%lu", name, (unsigned long)geteuid());
    const int file = open(path.text, O_RDWR | O_CREAT | O_NOFOLLOW | O_NONBLOCK, S_IRUSR | S_IWUSR);
    struct stat facts;
    if (file >= 0 && (fstat(file, &facts) != 0 || !S_ISREG(facts.st_mode) ||
                      facts.st_uid != geteuid() || facts.st_nlink != 1)) {
        close(file);
        return -1;
    }
    return file;
}

/* While the file keeps changing, its lock is passing from hand to hand, as when a crowd arrives. */
bool lobby_lock(int file)
{
    const double started = clock_now();
    double changed_at = started;
    time_t changed = 0;
    while (flock(file, LOCK_EX | LOCK_NB) != 0) {
        struct stat facts;
        if (errno != EWOULDBLOCK || fstat(file, &facts) != 0) {
            return false;
        }
        changed_at = facts.st_mtime != changed ? clock_now() : changed_at;
        changed = facts.st_mtime;
        if (clock_now() >= fmin(changed_at + lock_patience, started + longest_queue)) {
            return false;
        }
        clock_sleep(lock_retry);
    }
    return true;
}
