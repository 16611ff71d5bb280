/* What the tty needs to know of signals. */
#ifndef CAROM_TERM_SIGNALS_H
#define CAROM_TERM_SIGNALS_H

#include <stdbool.h>

/* Readable whenever a signal has come, so that a wait cannot miss one. */
int signals_descriptor(void);

bool signals_are_fatal(void);

/* For when the terminal has been taken since. */
void signals_forget_continuing(void);

#endif
