/* Runs cmocka's cases several at a time, since those on a terminal mostly wait. */
#ifndef PTY_SIDE_BY_SIDE_H
#define PTY_SIDE_BY_SIDE_H

#include <stddef.h>

struct CMUnitTest;

/* Each case has a process of its own, and they start in order, so the longest should come first.
 * A case's output is printed whole when it ends, with its time. Returns the program's exit status.
 */
int run_side_by_side(const struct CMUnitTest *cases, size_t count);

#endif
