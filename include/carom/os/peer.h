/* Who is at the other end of a Unix socket. */
#ifndef CAROM_OS_PEER_H
#define CAROM_OS_PEER_H

#include <stdint.h>

/* The user ID, as the kernel vouches for it; UINT32_MAX if it will not say. */
uint32_t peer_account(int socket);

#endif
