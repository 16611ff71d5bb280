/* A player logged in to the private sshd through a real client and a relay. */
#ifndef REMOTE_LOGIN_H
#define REMOTE_LOGIN_H

#include "relay.h"
#include "sshd.h"

typedef struct {
    const char *command;        /* for the shell, which runs it in an empty directory */
    const char *const *options; /* for ssh, or NULL */
    int cols, rows;             /* 80 x 24 by default */
    RelayLink link;
    uint64_t seed; /* of the jitter */
} LoginSetup;

typedef struct {
    Pty *pty;
    Relay *relay;
    RelayLink link;
} Login;

/* Logs in over a fast link, and starts the command once the link is as asked. If that fails, it
 * prints why and ends the program. */
Login login_open(const Venue *venue, int server_port, LoginSetup setup);
void login_close(Login *login);

void login_set_link(Login *login, RelayLink link);

#endif
