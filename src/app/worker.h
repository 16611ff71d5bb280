/* A child process that does one piece of I/O, so that no tick waits for it. */
#ifndef CAROM_APP_WORKER_H
#define CAROM_APP_WORKER_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

/* Starts zeroed. */
typedef struct {
    bool busy;
    pid_t process;
    int pipe; /* readable when there is news; -1 if the result is here already */
    void *result;
    size_t size, received;
} Worker;

typedef enum { WORK_PENDING, WORK_DONE, WORK_LOST } WorkStatus;

/* The job sees the memory as it is now, and only `result` comes back. */
void worker_start(Worker *worker, void (*job)(void *context), void *context, void *result,
                  size_t size);

/* Never waits. Unless the work is pending, the worker is then free. */
WorkStatus worker_collect(Worker *worker);

/* Leaves the job to finish unheard, for when carom is ending. */
void worker_abandon(Worker *worker);

#endif
