#include "carom/lobby/lobby.h"

#include "carom/os/clock.h"
#include "channel.h"
#include "server.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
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
static const double head_start = 0.5; /* for a terminal that has the whole log */
static const double peek_patience = 0.1;
static const double listing_patience = 1;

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

int lobby_socket(void)
{
    const int result = socket(AF_UNIX, SOCK_STREAM, 0);
    fcntl(result, F_SETFL, O_NONBLOCK);
    return result;
}

/* Binds or connects the socket to the file; sets errno if it cannot. */
static bool attach(int socket, const char *file,
                   int (*how)(int, const struct sockaddr *, socklen_t))
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    text_append(address.sun_path, sizeof address.sun_path, "%s", file);
    return how(socket, (const struct sockaddr *)&address, sizeof address) == 0;
}

static bool start_referee(const Replica *replica, int socket)
{
    char file[sizeof(RoomName) + 24];
    snprintf(file, sizeof file, "%s.%lu", replica->name.text, (unsigned long)geteuid());

    /* Who may come in is up to the directory's mode. */
    const int listener = lobby_socket();
    const mode_t mask = umask(S_IXUSR | S_IXGRP | S_IXOTH);
    const bool bound = attach(listener, file, bind);
    umask(mask);
    const bool started =
        bound && listen(listener, BACKLOG) == 0 && server_spawn(listener, file, &replica->room);
    const int reason = errno;
    close(listener);
    errno = reason;
    return started && attach(socket, file, connect);
}

/* Removes the socket if its referee has gone, and returns whether it has. */
static bool sweep(const char *file)
{
    const int probe = lobby_socket();
    const bool gone = !attach(probe, file, connect) && (errno == ECONNREFUSED || errno == ENOENT);
    close(probe);
    if (gone) {
        /* This fails on another account's, which is why each account has a name of its own. */
        unlink(file);
    }
    return gone;
}

static int count_live_rooms(const Lobby *lobby)
{
    int count = 0;
    for (int i = 0; i < lobby->entry_count; i++) {
        count += !sweep(lobby->entries[i]->d_name);
    }
    return count;
}

/* Returns what went wrong, or NULL. */
static const char *find_or_start(Lobby *lobby, const Replica *replica, int socket)
{
    lobby_scan(lobby);
    for (int i = 0; i < lobby->entry_count; i++) {
        const char *file = lobby->entries[i]->d_name;
        if (strcmp(room_name(file).text, replica->name.text) == 0 && !sweep(file)) {
            /* A referee that was just leaving shows as a hang-up, and is tried again. */
            return attach(socket, file, connect) || errno == ECONNREFUSED || errno == ENOENT
                       ? NULL
                       : strerror(errno);
        }
    }
    if (lobby->entry_count >= MAX_ROOMS && count_live_rooms(lobby) >= MAX_ROOMS) {
        return "the lobby is full";
    }
    return start_referee(replica, socket) ? NULL : strerror(errno);
}

bool lobby_connect(const char *shared, const Replica *replica, int socket, Message *why)
{
    Lobby lobby;
    if (!lobby_open(&lobby, shared, why)) {
        return false;
    }
    if (replica->room.match && !replica->caught_up) {
        clock_sleep(head_start); /* a referee started from here would turn the match back */
    }
    /* Arrivals take turns, so that only the first of them starts a referee. */
    const double deadline = clock_now() + lock_patience;
    bool locked = false;
    while (!(locked = flock(lobby.directory, LOCK_EX | LOCK_NB) == 0) && errno == EWOULDBLOCK &&
           clock_now() < deadline) {
        clock_sleep(0.002);
    }
    const char *fault =
        locked ? find_or_start(&lobby, replica, socket) : "the lobby cannot be locked";
    lobby_close(&lobby);
    return !fault || refuse(why, "cannot open room %s: %s", replica->name.text, fault);
}

static bool peek(const char *file, Summary *summary)
{
    const double deadline = clock_now() + peek_patience;
    const int socket = lobby_socket();
    Mailbox mailbox = {0};
    Packet packet = {.kind = PACKET_PEEK};
    ReadResult result = READ_INCOMPLETE;
    bool open = attach(socket, file, connect);
    packet_write(&packet, &mailbox.outbox);
    channel_send(socket, &mailbox.outbox);
    while (open && result == READ_INCOMPLETE && clock_now() < deadline) {
        poll(&(struct pollfd){.fd = socket, .events = POLLIN}, 1, clock_timeout(deadline));
        open = channel_receive(socket, &mailbox.inbox, LONGEST_TO_REFEREE);
        result = packet_read(&mailbox.inbox, &(size_t){0}, &packet, NULL);
    }
    close(socket);
    mailbox_finish(&mailbox);
    *summary = packet.summary;
    return result == READ_OK && packet.kind == PACKET_SUMMARY;
}

bool lobby_list(const char *shared, RoomList *list, Message *why)
{
    Lobby lobby;
    list->count = 0;
    if (!lobby_open(&lobby, shared, why)) {
        return false;
    }
    lobby_scan(&lobby);
    const double deadline = clock_now() + listing_patience;
    for (int i = 0;
         i < lobby.entry_count && list->count < MAX_LISTED_ROOMS && clock_now() < deadline; i++) {
        Listing *listing = &list->rooms[list->count];
        listing->name = room_name(lobby.entries[i]->d_name);
        list->count += peek(lobby.entries[i]->d_name, &listing->summary);
    }
    lobby_close(&lobby);
    return true;
}
