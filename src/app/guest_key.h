/* The key that a guest logged in with, which sshd reveals under ExposeAuthInfo. */
#ifndef CAROM_APP_GUEST_KEY_H
#define CAROM_APP_GUEST_KEY_H

#include "carom/base/text.h"

#define FINGERPRINT_PREFIX "SHA256:"

enum { FINGERPRINT_DIGITS = 43 }; /* 256 bits in base 64 */

/* As OpenSSH prints it. */
typedef struct {
    char text[sizeof FINGERPRINT_PREFIX + FINGERPRINT_DIGITS];
} Fingerprint;

/* Leaves the text empty, and succeeds, if the guest used no key or SSH_USER_AUTH is unset. It runs
 * ssh-keygen, so call it before the terminal is taken. */
bool guest_key_fingerprint(Fingerprint *key, Message *why);

/* Leaves `key` alone unless the whole text is a fingerprint. */
bool fingerprint_parse(const char *text, Fingerprint *key);

#endif
