/* A lobby's directory, and the files in it. */
#ifndef CAROM_LOBBY_DIRECTORY_H
#define CAROM_LOBBY_DIRECTORY_H

#include "carom/base/text.h"

#include <dirent.h>
#include <sys/socket.h>

/* The lobby is the working directory while it is open. That way the directory that was checked is
 * the one used, and its path may be longer than a socket's. */
typedef struct {
    int directory, origin;
    struct dirent **entries;
    int entry_count;
} Lobby;

bool lobby_open(Lobby *lobby, const char *shared, Message *why);
void lobby_close(Lobby *lobby);

/* Fills the entries with the rooms' sockets, live or not, in order of name. */
void lobby_scan(Lobby *lobby);

/* Binds or connects the socket to the file; sets errno if it cannot. */
bool lobby_attach(int socket, const char *file,
                  int (*how)(int, const struct sockaddr *, socklen_t));

/* Opens or makes this account's file .NAME.UID. Returns -1 if another has put something there. */
int lobby_own_file(const char *name);

/* Waits a few seconds at most for the lock on a file, which lasts until it is closed. */
bool lobby_lock(int file);

#endif
