/* What the system's terminfo database says of a terminal. */
#ifndef CAROM_TERM_TERMINFO_H
#define CAROM_TERM_TERMINFO_H

#include <stdbool.h>

typedef enum {
    TERMINFO_MISSING,
    TERMINFO_UNUSABLE, /* the terminal cannot move its cursor */
    TERMINFO_USABLE,
} TerminfoState;

typedef struct {
    const char *name;
    TerminfoState state;
    int colours;
    bool erases_in_colour; /* bce */
} Terminfo;

/* Call it before curses starts. The result borrows the name. */
Terminfo terminfo_read(const char *name);

#endif
