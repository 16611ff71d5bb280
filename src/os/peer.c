#define _GNU_SOURCE /* NOLINT: glibc and musl hide struct ucred behind this reserved name */

#include "carom/os/peer.h"

#include <sys/socket.h>
#include <unistd.h>

uint32_t peer_account(int socket)
{
#if defined(__linux__)
    struct ucred peer;
    socklen_t size = sizeof peer;
    return getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 ? peer.uid : UINT32_MAX;
#else
    uid_t user = 0;
    gid_t group = 0;
    return getpeereid(socket, &user, &group) == 0 ? user : UINT32_MAX;
#endif
}
