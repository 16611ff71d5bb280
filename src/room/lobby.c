#include "carom/room/lobby.h"

#include "carom/base/room_name.h"
#include "carom/os/clock.h"
#include "channel.h"
#include "referee.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

enum { MAX_ROOMS = 256, BACKLOG = 128 };

static const double lock_patience = 3;
static const double peek_patience = 0.03;
static const double listing_patience = 0.3;

/* The lobby is the working directory while it is open. That way the directory that was checked is
 * the one used, and its path may be longer than a socket's. */
typedef struct {
    int directory, origin;
    struct dirent **entries;
    int entry_count;
} Lobby;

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

static void lobby_close(Lobby *lobby)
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

static bool lobby_open(Lobby *lobby, const char *shared, Message *why)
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

static void lobby_scan(Lobby *lobby)
{
    lobby->entry_count = max_int(0, scandir(".", &lobby->entries, is_room, alphasort));
}

/* Returns a socket that has been bound or connected to the file, or -1 with errno set. */
static int socket_at(const char *file, int (*attach)(int, const struct sockaddr *, socklen_t))
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    text_append(address.sun_path, sizeof address.sun_path, "%s", file);
    const int result = socket(AF_UNIX, SOCK_STREAM, 0);
    if (result >= 0 && (fcntl(result, F_SETFL, O_NONBLOCK) != 0 ||
                        attach(result, (const struct sockaddr *)&address, sizeof address) != 0)) {
        const int reason = errno;
        close(result);
        errno = reason;
        return -1;
    }
    return result;
}

static int found_room(const char *room, Table table)
{
    char file[sizeof(RoomName) + 24];
    snprintf(file, sizeof file, "%s.%lu", room, (unsigned long)geteuid());

    /* Who may come in is up to the directory's mode. */
    const mode_t mask = umask(S_IXUSR | S_IXGRP | S_IXOTH);
    const int listener = socket_at(file, bind);
    umask(mask);
    if (listener < 0) {
        return -1;
    }
    const bool started = listen(listener, BACKLOG) == 0 && referee_spawn(listener, file, table);
    close(listener);
    return started ? socket_at(file, connect) : -1;
}

/* Returns a connection, or -1 with errno set, to ENOENT if the room's referee has gone. */
static int connect_or_sweep(const char *file)
{
    const int connection = socket_at(file, connect);
    if (connection < 0 && errno == ECONNREFUSED) {
        /* This fails on another account's, which is why each account has a name of its own. */
        unlink(file);
        errno = ENOENT;
    }
    return connection;
}

static int count_live_rooms(const Lobby *lobby)
{
    int count = 0;
    for (int i = 0; i < lobby->entry_count; i++) {
        const int connection = connect_or_sweep(lobby->entries[i]->d_name);
        if (connection >= 0) {
            close(connection);
            count++;
        }
    }
    return count;
}

static int find_or_found(Lobby *lobby, const char *room, Table table, const char **fault)
{
    lobby_scan(lobby);
    for (int i = 0; i < lobby->entry_count; i++) {
        const char *file = lobby->entries[i]->d_name;
        if (strcmp(room_name(file).text, room) == 0) {
            const int connection = connect_or_sweep(file);
            if (connection >= 0 || errno != ENOENT) {
                return connection;
            }
        }
    }
    if (lobby->entry_count >= MAX_ROOMS && count_live_rooms(lobby) >= MAX_ROOMS) {
        *fault = "the lobby is full";
        return -1;
    }
    return found_room(room, table);
}

int lobby_connect(const char *shared, const char *room, Table table, Message *why)
{
    Lobby lobby;
    if (!lobby_open(&lobby, shared, why)) {
        return -1;
    }
    /* Arrivals take turns, so that only the first of them starts a referee. */
    const double deadline = clock_now() + lock_patience;
    bool locked = false;
    while (!(locked = flock(lobby.directory, LOCK_EX | LOCK_NB) == 0) && errno == EWOULDBLOCK &&
           clock_now() < deadline) {
        clock_sleep(0.002);
    }
    const char *fault = locked ? NULL : "the lobby cannot be locked";
    const int connection = locked ? find_or_found(&lobby, room_name(room).text, table, &fault) : -1;
    if (connection < 0) {
        refuse(why, "cannot open room %s: %s", room, fault ? fault : strerror(errno));
    }
    lobby_close(&lobby);
    return connection;
}

bool lobby_list(const char *shared, RoomSink sink, Message *why)
{
    Lobby lobby;
    if (!lobby_open(&lobby, shared, why)) {
        return false;
    }
    lobby_scan(&lobby);
    const double deadline = clock_now() + listing_patience;
    for (int i = 0; i < lobby.entry_count && clock_now() < deadline; i++) {
        const char *file = lobby.entries[i]->d_name;
        Channel channel = channel_open(socket_at(file, connect));
        Note note = {.kind = NOTE_PEEK};
        if (channel.socket >= 0 && channel_ask(&channel, &note, peek_patience) == READ_OK &&
            note.kind == NOTE_STATE) {
            sink.take(sink.context, room_name(file).text, &note.table);
        }
        channel_close(&channel);
    }
    lobby_close(&lobby);
    return true;
}
