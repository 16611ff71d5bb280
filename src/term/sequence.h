/* The meaning of whole sequences and characters. */
#ifndef CAROM_TERM_SEQUENCE_H
#define CAROM_TERM_SEQUENCE_H

#include "carom/term/event.h"
#include "reply.h"

#include <stdbool.h>

KeyEvent key_of_character(int32_t character);

/* In the rest, `body` is what stood between the introducer and the final byte or the terminator.
 * Each returns false if the sequence is not of its kind. */

bool csi_event(const char *body, char final, TerminalEvent *event);
bool ss3_event(const char *body, char final, TerminalEvent *event);
bool csi_reply(const char *body, char final, Reply *reply);
bool dcs_reply(const char *body, Reply *reply);

#endif
