/* Calls to the system that the harness cannot do without. */
#ifndef PTY_SYSTEM_H
#define PTY_SYSTEM_H

#include <stdbool.h>

/* Ends the program, saying what failed and errno's reason, unless it `succeeded`. */
void system_require(bool succeeded, const char *what);

#endif
