/* A program on a pty, in a session and a home of its own. */
#ifndef PTY_CHILD_H
#define PTY_CHILD_H

#include "pty_harness.h"

typedef struct {
    pid_t pid;
    int status; /* as pty_exit_status has it */
    int master; /* -1 once hung up */
    int slave;  /* held open, so that the tty and its settings outlive the program */
    struct termios termios_before;
    double started;
    const PtyMake *make;
    const char *home;
    char *own_home;
} Child;

/* The setup must state the size. */
void child_start(Child *child, const PtySetup *setup);
void child_finish(Child *child);

void child_resize(const Child *child, int cols, int rows);
void child_hang_up(Child *child);
int child_status(Child *child);

#endif
