#include "worker.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

void worker_start(Worker *worker, void (*job)(void *context), void *context, void *result,
                  size_t size)
{
    /* No signal meant for the game may cut a save short. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &before);
    int ends[2] = {-1, -1};
    const pid_t process = pipe(ends) == 0 ? fork() : -1;
    if (process == 0) {
        close(ends[0]);
        job(context);
        _exit(write(ends[1], result, size) == (ssize_t)size ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    close(ends[1]);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    *worker = (Worker){true, process, ends[0], result, size};
    if (process < 0) {
        /* At a limit on processes, a hitch is better than a lost score. */
        close(ends[0]);
        worker->pipe = -1;
        job(context);
    }
}

WorkStatus worker_collect(Worker *worker)
{
    ssize_t count = 1;
    while (worker->pipe >= 0 && worker->received < worker->size && count > 0) {
        count = read(worker->pipe, (char *)worker->result + worker->received,
                     worker->size - worker->received);
        worker->received += count > 0 ? (size_t)count : 0;
    }
    if (count < 0 && (errno == EAGAIN || errno == EINTR)) {
        return WORK_PENDING;
    }
    while (worker->process > 0 && waitpid(worker->process, NULL, 0) < 0 && errno == EINTR) {
    }
    worker_abandon(worker);
    return count > 0 ? WORK_DONE : WORK_LOST;
}

void worker_abandon(Worker *worker)
{
    if (worker->busy && worker->pipe >= 0) {
        close(worker->pipe);
    }
    worker->busy = false;
}
