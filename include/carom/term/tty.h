/* The terminal's settings and modes, and the one way to put them back. */
#ifndef CAROM_TERM_TTY_H
#define CAROM_TERM_TTY_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    int cols, rows;
} TtySize;

TtySize tty_size(void);

enum { LEAVE_SEQUENCE_SIZE = 192 };

/* Reads a byte at a time without echo from now on. `leave` is written when that ends.
 * In the background it waits, and returns false if a fatal signal comes first. */
bool tty_take(const char *leave, bool may_suspend);

/* Puts everything back as it was found, by whatever way carom is leaving.
 * It is safe in a signal handler, and does nothing if the terminal is not taken. */
void tty_restore(void);

/* What tty_restore must undo, and how long it waits for the terminal to say that it has. */
typedef struct {
    bool key_releases, synchronized;
    double patience;
} TtyDebts;

void tty_owe(TtyDebts debts);

/* Returns false if the terminal has gone, or a fatal signal cut the write short. */
bool tty_write(const char *bytes, size_t length);

/* Waits for input, a signal, the descriptor `other` unless it is -1, or `seconds`, which may be
 * INFINITY. Returns whether the terminal is readable. */
bool tty_wait(double seconds, int other);

/* Call it only when the terminal is readable. Returns the count, or -1 if the terminal has gone. */
long tty_read(char *bytes, size_t size);

#endif
