#include "carom/os/signals.h"

#include "carom/os/clock.h"

#include "carom/base/maths.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static volatile sig_atomic_t resized;
static volatile sig_atomic_t suspend;
static volatile sig_atomic_t continued;
static volatile sig_atomic_t fatal;
static int wake_pipe[2] = {-1, -1};
static void (*restore_terminal)(void);

static void set_handler(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_ONSTACK};
    sigfillset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static void raise_by_default(int number)
{
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    set_handler(number, SIG_DFL);
    sigprocmask(SIG_UNBLOCK, &only, NULL);
    raise(number);
}

void signals_sleep_through_resizes(double seconds)
{
    sigset_t resize;
    sigset_t before;
    sigemptyset(&resize);
    sigaddset(&resize, SIGWINCH);
    sigprocmask(SIG_BLOCK, &resize, &before);
    clock_sleep(seconds);
    sigprocmask(SIG_SETMASK, &before, NULL);
}

void signals_die_of(int number)
{
    restore_terminal();
    raise_by_default(number);
}

/* The loop deals with these, so that it can save scores first. */
static void note(int number)
{
    const int saved_errno = errno;
    if (number == SIGWINCH) {
        resized = 1;
    } else if (number == SIGTSTP) {
        suspend = 1;
    } else if (number == SIGCONT) {
        continued = 1;
    } else if (fatal == number && number != SIGHUP) {
        signals_die_of(number); /* asked twice: the loop may be stuck */
    } else if (!fatal) {
        fatal = number;
    }
    const ssize_t written = write(wake_pipe[1], "", 1);
    (void)written; /* a full pipe wakes the loop just as well */
    errno = saved_errno;
}

void signals_catch(bool may_suspend, void (*restore)(void))
{
    static const int noted[] = {SIGWINCH, SIGCONT, SIGHUP,  SIGINT,  SIGTERM,
                                SIGQUIT,  SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS};
    static char crash_stack[1 << 16]; /* the usual one may be what overflowed */

    restore_terminal = restore;
    sigaltstack(&(stack_t){.ss_sp = crash_stack, .ss_size = sizeof crash_stack}, NULL);
    if (pipe(wake_pipe) != 0) {
        abort();
    }
    fcntl(wake_pipe[0], F_SETFL, O_NONBLOCK);
    fcntl(wake_pipe[1], F_SETFL, O_NONBLOCK);
    for (size_t i = 0; i < COUNT_OF(noted); i++) {
        set_handler(noted[i], note);
    }
    for (size_t i = 0; i < COUNT_OF(crashes); i++) {
        set_handler(crashes[i], signals_die_of);
    }
    set_handler(SIGTSTP, may_suspend ? note : SIG_IGN);
    set_handler(SIGPIPE, SIG_IGN);
    set_handler(SIGXFSZ, SIG_IGN);
}

static bool take(volatile sig_atomic_t *flag)
{
    if (!*flag) {
        return false;
    }
    *flag = 0;
    return true;
}

Signals signals_take(void)
{
    return (Signals){
        .resized = take(&resized),
        .suspend = take(&suspend),
        .continued = take(&continued),
        .fatal = (int)fatal,
    };
}

void signals_send_as_tty(int number)
{
    const pid_t group = tcgetpgrp(STDIN_FILENO);
    kill(group > 0 ? -group : getpid(), number);
}

void signals_suspend(void)
{
    restore_terminal();
    raise_by_default(SIGTSTP);
    set_handler(SIGTSTP, note);
}

void signals_forget_continuing(void)
{
    continued = 0;
}

int signals_descriptor(void)
{
    return wake_pipe[0];
}

bool signals_are_fatal(void)
{
    return fatal != 0;
}

void signals_drain_descriptor(void)
{
    for (char spent[64]; read(wake_pipe[0], spent, sizeof spent) > 0;) {
    }
}

static void ring_again(int number)
{
    (void)number;
    alarm(1);
}

void signals_interrupt_blocked_calls(void)
{
    set_handler(SIGALRM, ring_again);
    alarm(1);
}
