/* The tty: its settings, the terminal's modes, and the one way to put both back. */
#ifndef CAROM_TERM_TTY_H
#define CAROM_TERM_TTY_H

#include "carom/base/bytes.h"

#include <stdbool.h>

/* The keys that send signals. */
typedef enum { SIGNAL_KEYS_NONE, SIGNAL_KEYS_INTERRUPT, SIGNAL_KEYS_ALL } SignalKeys;

typedef struct {
    int cols, rows;
    int width, height; /* in pixels; 0 or nonsense where the terminal does not say */
} WindowSize;

typedef enum {
    MODE_SYNCHRONIZED = 1 << 0,
    MODE_KEY_RELEASES = 1 << 1,
    MODE_FOCUS_REPORTS = 1 << 2,
    MODE_FULL_SCREEN = 1 << 3, /* the alternate screen, no cursor, and bracketed paste */
} TerminalMode;

typedef unsigned TerminalModes;

WindowSize tty_size(void);

/* Makes the tty raw. In the background it waits, and returns false if a
 * fatal signal comes first. */
bool tty_take(SignalKeys keys);

/* Puts everything back as it was found, by whatever way carom is leaving.
 * It is safe in a signal handler, and does nothing if the terminal is not taken. */
void tty_restore(void);

/* Adds the sequences that turn one set of modes into another. */
void tty_switch_modes(TerminalModes from, TerminalModes to, Bytes *output);

/* What tty_restore must undo, and what it reads so that the shell does not. */
typedef struct {
    TerminalModes modes;
    bool awaits_cursor_report;
    bool relayed;    /* replies are coming through a multiplexer, from the terminal beyond it */
    double patience; /* seconds to wait for the terminal's last reply; 0 if it gives none */
} RestorePlan;

void tty_plan_restore(RestorePlan plan);

/* Writes as much as the terminal takes now. Returns the count, or -1 if it has gone. */
long tty_write(const char *bytes, size_t length);

/* Waits for input, a signal, the descriptor `other` unless it is -1, space to write if that is
 * asked for, or `seconds`, which may be INFINITY. Returns whether the terminal is readable. */
bool tty_wait(double seconds, bool to_write, int other);

/* Call it only when the terminal is readable. Returns the count, or -1 if the terminal has gone. */
long tty_read(char *bytes, size_t size);

#endif
