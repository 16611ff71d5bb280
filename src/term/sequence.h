/* The meaning of whole sequences and characters. */
#ifndef CAROM_TERM_SEQUENCE_H
#define CAROM_TERM_SEQUENCE_H

#include "carom/term/decoder.h"

KeyEvent key_of_character(int32_t character);

/* `body` is what stood between ESC [ and the final byte. Returns false if it means nothing. */
bool sequence_event(const char *body, char final, TerminalEvent *event);

#endif
