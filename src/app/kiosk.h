/* The way in for guests, whose command is text from a stranger. */
#ifndef CAROM_APP_KIOSK_H
#define CAROM_APP_KIOSK_H

#include "session.h"
#include "words.h"

/* Turns the host's `kiosk` command into the guest's, within the host's caps.
 * The command borrows from `words`, which are to be finished even after a refusal. */
bool kiosk_admit(Command *command, const char *request, Words *words, HostPolicy *policy,
                 Message *why);

#endif
