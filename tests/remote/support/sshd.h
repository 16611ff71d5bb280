/* A private OpenSSH server on loopback, which lets in only the user who runs the tests. */
#ifndef REMOTE_SSHD_H
#define REMOTE_SSHD_H

#include "venue.h"

/* Starts a server whose files, and whose logins' HOME, are in the venue's home. `drop_in` is a
 * file for it to include, or NULL. It logs to the terminal that is returned, and ends when that
 * is closed. If it does not start, this prints why and returns NULL. */
Pty *sshd_start(const Venue *venue, const char *drop_in);

/* Where the server looks for the client's key, unless a drop-in says otherwise. */
Line sshd_authorized_keys(const Venue *venue);

/* Runs ssh, scp or sftp in a terminal. To it, the server is the host `server`. */
Pty *sshd_client(const Venue *venue, const char *program, const char *const *arguments);

/* Returns a socket that listens on a free port of 127.0.0.1. */
int loopback_listen(int *port);

/* The name of the account that runs the tests, or NULL if it has none. */
const char *account_name(void);

#endif
