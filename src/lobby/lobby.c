#include "carom/lobby/lobby.h"

#include "carom/os/clock.h"
#include "directory.h"
#include "server.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BACKLOG = 128 };

static const double head_start = 0.5; /* seconds, for a terminal that has the whole log */

int lobby_socket(void)
{
    const int result = socket(AF_UNIX, SOCK_STREAM, 0);
    fcntl(result, F_SETFL, O_NONBLOCK);
    return result;
}

static bool start_referee(const Replica *replica, int socket)
{
    char file[sizeof(RoomName) + 24];
    snprintf(file, sizeof file, "%s.%lu", replica->name.text, (unsigned long)geteuid());

    /* Who may come in is up to the directory's mode. */
    const int listener = lobby_socket();
    const mode_t mask = umask(S_IXUSR | S_IXGRP | S_IXOTH);
    const bool bound = lobby_attach(listener, file, bind);
    umask(mask);

    /* The socket is connected first, or the referee would find its room empty and end. */
    const bool started = bound && listen(listener, BACKLOG) == 0 &&
                         lobby_attach(socket, file, connect) &&
                         server_spawn(listener, file, &replica->room);
    const int reason = errno;
    close(listener);
    errno = reason;
    return started;
}

/* Removes the socket if its referee has gone, and returns whether it has. */
static bool sweep(const char *file)
{
    const int probe = lobby_socket();
    const bool gone =
        !lobby_attach(probe, file, connect) && (errno == ECONNREFUSED || errno == ENOENT);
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
            return lobby_attach(socket, file, connect) || errno == ECONNREFUSED || errno == ENOENT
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
    const char *fault = lobby_lock(lobby.directory) ? find_or_start(&lobby, replica, socket)
                                                    : "the lobby cannot be locked";
    lobby_close(&lobby);
    return !fault || refuse(why, "cannot open room %s: %s", replica->name.text, fault);
}
