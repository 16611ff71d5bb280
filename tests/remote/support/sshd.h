/* A private OpenSSH server on loopback, which lets in only the user who runs the tests.
 * Its programs come from the directory in CAROM_OPENSSH if that is set, or else the system. */
#ifndef REMOTE_SSHD_H
#define REMOTE_SSHD_H

#include "loopback.h"
#include "venue.h"

typedef struct {
    Line name;
    long major, minor;
} OpenSshVersion;

/* The client's version. It is all zero if the client or the server is missing. */
OpenSshVersion openssh_version(void);

/* From 9.5, the client hides the timing of keys among pings, which the server answers. */
bool openssh_sends_pings(const OpenSshVersion *version);

/* Starts a server whose files, and whose logins' HOME, are in the venue's home. `drop_in` is a
 * file for it to include, or NULL. It logs to the terminal that is returned, and ends when that
 * is closed. If it does not start, this prints why and returns NULL. */
Pty *sshd_start(const Venue *venue, const char *drop_in);
Pty *sshd_start_at(const Venue *venue, const char *drop_in, int port);

/* Where the server looks for the client's key, unless a drop-in says otherwise. */
Line sshd_authorized_keys(const Venue *venue);

/* Runs ssh, scp or sftp in a terminal. To it, the server is the host `server`. */
Pty *sshd_client(const Venue *venue, const char *program, const char *const *arguments);
Pty *sshd_client_in(const Venue *venue, PtySetup terminal, const char *program,
                    const char *const *arguments);

/* The name of the account that runs the tests, or NULL if it has none. */
const char *account_name(void);

#endif
