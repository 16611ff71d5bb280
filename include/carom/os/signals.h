/* Signals, noted for the loop to deal with, except for crashes. */
#ifndef CAROM_OS_SIGNALS_H
#define CAROM_OS_SIGNALS_H

#include <stdbool.h>

/* Catches signals from here on. Call it before curses starts, which then leaves them alone.
 * `restore` runs before the process stops or dies, and must be safe in a signal handler. */
void signals_catch(bool may_suspend, void (*restore)(void));

typedef struct {
    bool resized, suspend, continued;
    int fatal; /* the signal to die of once things are put away, or 0 */
} Signals;

/* What has arrived since the last call. A fatal signal stays. */
Signals signals_take(void);

/* Sends a signal as the tty would have, for a key that the tty did not see as one. */
void signals_send_as_tty(int number);

/* Restores, stops until continued, and returns. */
void signals_suspend(void);

/* Sleeps until another signal than a resize, of which a terminal can send any number. */
void signals_sleep_through_resizes(double seconds);

void signals_die_of(int number);

/* Readable whenever a signal has come, so that a wait cannot miss one. */
int signals_descriptor(void);
void signals_drain_descriptor(void);

bool signals_are_fatal(void);

/* From here on a blocked system call fails within a second, so that a terminal that has stopped
 * reading cannot keep carom from ending. */
void signals_interrupt_blocked_calls(void);

/* For when the terminal has been taken since. */
void signals_forget_continuing(void);

#endif
