/* What can be learnt of a terminal and its program. */
#include "state.h"
#include "system.h"

#include <string.h>
#include <unistd.h>

int pty_cols(const Pty *pty)
{
    return pty->display.cols;
}

int pty_rows(const Pty *pty)
{
    return pty->display.rows;
}

PtyCell pty_cell(const Pty *pty, int col, int row)
{
    return display_cell(&pty->display, col, row);
}

const char *pty_text(Pty *pty)
{
    return display_text(&pty->display);
}

bool pty_shows(Pty *pty, const char *text)
{
    return strstr(pty_text(pty), text) != NULL;
}

bool pty_mode(const Pty *pty, int number)
{
    return number >= 0 && number < DISPLAY_MODES && pty->display.modes[number];
}

int pty_key_flag_depth(const Pty *pty)
{
    return pty->display.key_flag_depth;
}

int pty_key_flags(const Pty *pty)
{
    return pty->display.key_flags[pty->display.key_flag_depth];
}

bool pty_pen_is_plain(const Pty *pty)
{
    return display_pen_is_plain(&pty->display);
}

int pty_bells(const Pty *pty)
{
    return pty->display.bells;
}

const char *pty_output(const Pty *pty, size_t *length)
{
    if (length) {
        *length = pty->display.output.length;
    }
    return pty->display.output.data;
}

void pty_forget_output(Pty *pty)
{
    display_forget_output(&pty->display);
}

const PtyBurst *pty_bursts(const Pty *pty, size_t *count)
{
    *count = pty->down.burst_count;
    return pty->down.bursts;
}

pid_t pty_pid(const Pty *pty)
{
    return pty->child.pid;
}

const char *pty_home(const Pty *pty)
{
    return pty->child.home;
}

double pty_started(const Pty *pty)
{
    return pty->child.started;
}

bool pty_is_running(Pty *pty)
{
    return pty_exit_status(pty) == PTY_STILL_RUNNING;
}

int pty_exit_status(Pty *pty)
{
    return child_status(&pty->child);
}

struct termios pty_termios_before(const Pty *pty)
{
    return pty->child.termios_before;
}

/* The BSDs revoke the slave when its session ends, and then only the master can tell. */
struct termios pty_termios(const Pty *pty)
{
    struct termios now;
    system_require(tcgetattr(pty->child.slave, &now) == 0 ||
                       tcgetattr(pty->child.master, &now) == 0,
                   "tcgetattr");
    return now;
}

bool pty_termios_is_restored(const Pty *pty)
{
    const struct termios before = pty_termios_before(pty);
    const struct termios now = pty_termios(pty);
    tcflag_t changed_local = before.c_lflag ^ now.c_lflag;
#ifdef PENDIN
    changed_local &= ~(tcflag_t)PENDIN; /* the kernel's own note that ICANON came back */
#endif
    return before.c_iflag == now.c_iflag && before.c_oflag == now.c_oflag &&
           before.c_cflag == now.c_cflag && changed_local == 0 &&
           memcmp(before.c_cc, now.c_cc, sizeof now.c_cc) == 0;
}

size_t pty_take_unread(Pty *pty, char *bytes, size_t size)
{
    const struct termios before = pty_termios(pty);
    struct termios at_once = before;
    at_once.c_lflag &= ~(tcflag_t)ICANON;
    at_once.c_cc[VMIN] = 0;
    at_once.c_cc[VTIME] = 0;
    tcsetattr(pty->child.slave, TCSANOW, &at_once);
    const ssize_t count = read(pty->child.slave, bytes, size);
    tcsetattr(pty->child.slave, TCSANOW, &before);
    return count > 0 ? (size_t)count : 0;
}
