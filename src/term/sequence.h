/* The meaning of whole sequences and characters. */
#ifndef CAROM_TERM_SEQUENCE_H
#define CAROM_TERM_SEQUENCE_H

#include "carom/canvas/colour.h"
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
bool osc_background(const char *body, Colour *background);

/* Whether it has the form of a key's press, even if that key has no name here. */
bool csi_is_press(const char *body, char final);

#endif
