#include "child.h"

#include "carom/base/maths.h"
#include "carom/os/clock.h"
#include "system.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): not every libc declares it */

enum { CANNOT_RUN = 127 };

static void change_variable(const char *change)
{
    const char *equals = strchr(change, '=');
    if (equals) {
        char name[128];
        snprintf(name, sizeof name, "%.*s", (int)(equals - change), change);
        setenv(name, equals + 1, 1);
    } else {
        unsetenv(change);
    }
}

static void replace_environment(const char *home, const PtySetup *setup)
{
    static const char *const kept[] = {
        "PATH=", "ASAN_OPTIONS=", "LSAN_OPTIONS=", "UBSAN_OPTIONS=", "LLVM_PROFILE_FILE=",
    };
    static char *fresh[COUNT_OF(kept) + 1];
    size_t count = 0;
    for (char **entry = environ; *entry; entry++) {
        for (size_t i = 0; i < COUNT_OF(kept); i++) {
            if (count < COUNT_OF(kept) && strncmp(*entry, kept[i], strlen(kept[i])) == 0) {
                fresh[count++] = *entry;
            }
        }
    }
    environ = fresh;

    char state[PATH_MAX];
    snprintf(state, sizeof state, "%s/state", home);
    setenv("TERM", setup->make ? setup->make->term : "xterm-256color", 1);
    setenv("LANG", "C.UTF-8", 1);
    setenv("HOME", home, 1);
    setenv("XDG_RUNTIME_DIR", home, 1);
    setenv("XDG_STATE_HOME", state, 1);
    for (const char *const *changes = setup->environment; changes && *changes; changes++) {
        change_variable(*changes);
    }
}

/* Whatever runs the tests may have ignored or blocked signals, and exec would pass that on. */
static void reset_signals(void)
{
    static const int numbers[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM,
                                  SIGPIPE, SIGTSTP, SIGTTIN, SIGTTOU};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        signal(numbers[i], SIG_DFL);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

static _Noreturn void become_program(const Child *child, const PtySetup *setup)
{
    /* exec leaves its arguments alone, though its prototype does not say so. */
    char *const *argv = NULL;
    memcpy(&argv, &setup->argv, sizeof argv);
    const struct rlimit no_core = {0, 0};

    setsid();
    ioctl(child->slave, TIOCSCTTY, 0);
    dup2(child->slave, STDIN_FILENO);
    dup2(child->slave, STDOUT_FILENO);
    dup2(child->slave, STDERR_FILENO);
    setrlimit(RLIMIT_CORE, &no_core);
    reset_signals();
    replace_environment(child->home, setup);
    if (chdir(child->home) == 0) {
        execvp(argv[0], argv);
    }
    perror(argv[0]);
    _exit(CANNOT_RUN);
}

static void open_pty(Child *child)
{
    child->master = posix_openpt(O_RDWR | O_NOCTTY);
    system_require(child->master >= 0, "posix_openpt");
    system_require(grantpt(child->master) == 0 && unlockpt(child->master) == 0, "unlockpt");
    const char *name = ptsname(child->master);
    child->slave = name ? open(name, O_RDWR | O_NOCTTY | O_CLOEXEC) : -1;
    system_require(child->slave >= 0, "opening the pty");
    fcntl(child->master, F_SETFD, FD_CLOEXEC);
    fcntl(child->master, F_SETFL, O_NONBLOCK);
    tcgetattr(child->slave, &child->termios_before);
}

void child_start(Child *child, const PtySetup *setup)
{
    *child = (Child){.status = PTY_STILL_RUNNING, .home = setup->home, .make = setup->make};
    if (!child->home) {
        child->own_home = pty_make_directory();
        child->home = child->own_home;
    }
    open_pty(child);
    child_resize(child, setup->cols, setup->rows);

    /* Exec closes this pipe. Until then, a key or a signal would find no program to go to. */
    int gate[2];
    system_require(pipe(gate) == 0, "pipe");
    fcntl(gate[0], F_SETFD, FD_CLOEXEC);
    fcntl(gate[1], F_SETFD, FD_CLOEXEC);
    child->started = clock_now();
    child->pid = fork();
    system_require(child->pid >= 0, "fork");
    if (child->pid == 0) {
        become_program(child, setup);
    }
    close(gate[1]);
    char nothing = '\0';
    while (read(gate[0], &nothing, 1) < 0 && errno == EINTR) {
    }
    close(gate[0]);
}

void child_finish(Child *child)
{
    child_hang_up(child);
    close(child->slave);
    if (child_status(child) == PTY_STILL_RUNNING) {
        kill(-child->pid, SIGKILL);
        waitpid(child->pid, NULL, 0);
    }
    if (child->own_home) {
        pty_remove_directory(child->own_home);
    }
}

void child_resize(const Child *child, int cols, int rows)
{
    struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)cols};
    if (child->make && child->make->tty_has_pixels) {
        size.ws_xpixel = (unsigned short)(cols * child->make->cell_width);
        size.ws_ypixel = (unsigned short)(rows * child->make->cell_height);
    }
    ioctl(child->master, TIOCSWINSZ, &size);
}

void child_hang_up(Child *child)
{
    if (child->master >= 0) {
        close(child->master);
        child->master = -1;
    }
}

int child_status(Child *child)
{
    int status = 0;
    if (child->status == PTY_STILL_RUNNING && waitpid(child->pid, &status, WNOHANG) > 0) {
        child->status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    }
    return child->status;
}
