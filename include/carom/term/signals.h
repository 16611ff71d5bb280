/* Signals, noted for the loop to deal with, except for crashes. */
#ifndef CAROM_TERM_SIGNALS_H
#define CAROM_TERM_SIGNALS_H

#include <stdbool.h>

/* Catches signals from here on. Call it before curses starts, which then leaves them alone. */
void signals_catch(bool may_suspend);

typedef struct {
    bool resized, suspend, continued;
    int fatal; /* the signal to die of once things are put away, or 0 */
} Signals;

/* What has arrived since the last call. A fatal signal stays. */
Signals signals_take(void);

/* Sends a signal as the tty would have, for a key that the tty did not see as one. */
void signals_send_as_tty(int number);

/* Hands the terminal back, stops until continued, and returns. */
void signals_suspend(void);

void signals_die_of(int number);

/* Readable whenever a signal has come, so that a wait cannot miss one. */
int signals_descriptor(void);

bool signals_are_fatal(void);

/* For when the terminal has been taken since. */
void signals_forget_continuing(void);

#endif
