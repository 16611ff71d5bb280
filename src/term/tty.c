#include "carom/term/tty.h"

#include "carom/base/maths.h"
#include "carom/os/clock.h"
#include "carom/term/signals.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

static const double longest_patience = 10;
static const double write_patience = 1;

/* A reply shows that the link is alive, though a picture may still be crossing it. */
static const double patience_after_reply = 1.5;

/* All that a signal handler needs, ready before it could be called. */
static struct termios found;
static const char *leave_sequence;
static volatile sig_atomic_t taken;
static volatile sig_atomic_t owes_key_releases;
static volatile sig_atomic_t owes_synchronized;
static volatile sig_atomic_t patience_ms;

TtySize tty_size(void)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return size.ws_col > 0 && size.ws_row > 0 ? (TtySize){size.ws_col, size.ws_row}
                                              : (TtySize){80, 24};
}

bool tty_take(const char *leave, bool may_suspend)
{
    /* This stops until carom is in the foreground, lest it take the shell's settings as found. */
    while (!signals_are_fatal() && tcdrain(STDIN_FILENO) != 0 && errno == EINTR) {
    }
    if (signals_are_fatal()) {
        return false;
    }
    signals_forget_continuing();
    tcgetattr(STDIN_FILENO, &found);
    struct termios raw = found;
    raw.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IGNCR | ISTRIP | IXON);
    raw.c_oflag &= ~(tcflag_t)OPOST;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
    raw.c_lflag |= ISIG | NOFLSH;
    raw.c_cc[VMIN] = 0;
    raw.c_cc[VTIME] = 0;
    if (!may_suspend) {
        raw.c_cc[VSUSP] = _POSIX_VDISABLE;
        raw.c_cc[VQUIT] = _POSIX_VDISABLE;
    }
    leave_sequence = leave;
    taken = 1;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    return true;
}

void tty_owe(TtyDebts debts)
{
    owes_key_releases = debts.key_releases;
    owes_synchronized = debts.synchronized;
    patience_ms = (sig_atomic_t)(clamp(debts.patience, 0, longest_patience) * 1000);
}

static bool is_ready_by(int descriptor, bool for_writing, double deadline)
{
    const struct timespec timeout = clock_span(deadline - clock_now());
    fd_set set;
    FD_ZERO(&set);
    FD_SET(descriptor, &set);
    return pselect(descriptor + 1, for_writing ? NULL : &set, for_writing ? &set : NULL, NULL,
                   &timeout, NULL) > 0;
}

/* A terminal that takes nothing must not keep carom from ending. */
static bool write_if_taken(const char *text)
{
    const size_t length = strlen(text);
    return is_ready_by(STDOUT_FILENO, true, clock_now() + write_patience) &&
           write(STDOUT_FILENO, text, length) == (ssize_t)length;
}

/* Replies and key releases still on their way would land in the shell. Nothing else asks where
 * the cursor is, so that answer comes after them all. */
static void swallow_up_to_cursor_report(void)
{
    const double limit = clock_now() + longest_patience;
    double deadline = clock_now() + patience_ms / 1000.0;
    char previous = '\0';
    char byte = '\0';
    while (clock_now() < limit && is_ready_by(STDIN_FILENO, false, deadline) &&
           read(STDIN_FILENO, &byte, 1) == 1) {
        const bool ends_reply = previous >= '0' && previous <= '9';
        if (ends_reply && byte == 'R') {
            return;
        }
        if (ends_reply && (byte == 'n' || byte == 'c')) {
            deadline = clock_now() + patience_ms / 1000.0 + patience_after_reply;
        }
        previous = byte;
    }
}

void tty_restore(void)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    if (taken) {
        char farewell[LEAVE_SEQUENCE_SIZE + 64] = "";
        char *end = stpcpy(farewell, owes_synchronized ? "\033[?2026l" : "");
        end = stpcpy(end, owes_key_releases ? "\033[<u" : "");
        end = stpcpy(stpcpy(end, "\033[?1004l"), leave_sequence);
        stpcpy(end, patience_ms > 0 ? "\033[6n" : "");
        if (write_if_taken(farewell) && patience_ms > 0) {
            swallow_up_to_cursor_report();
        }
        tcsetattr(STDIN_FILENO, TCSANOW, &found);
        taken = 0;
        owes_key_releases = 0;
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
}

bool tty_write(const char *bytes, size_t length)
{
    while (length > 0) {
        const ssize_t written = write(STDOUT_FILENO, bytes, length);
        if (written >= 0) {
            bytes += written;
            length -= (size_t)written;
        } else if (errno == EAGAIN) {
            is_ready_by(STDOUT_FILENO, true, clock_now() + write_patience);
        } else if (errno != EINTR) {
            return false;
        }
        if (signals_are_fatal()) {
            return false;
        }
    }
    return true;
}

bool tty_wait(double seconds, int other)
{
    const int signals = signals_descriptor();
    fd_set set;
    FD_ZERO(&set);
    FD_SET(STDIN_FILENO, &set);
    FD_SET(signals, &set);
    if (other >= 0) {
        FD_SET(other, &set);
    }
    const struct timespec timeout = clock_span(seconds);
    if (pselect(max_int(signals, other) + 1, &set, NULL, NULL, &timeout, NULL) <= 0) {
        return false;
    }
    for (char spent[64]; FD_ISSET(signals, &set) && read(signals, spent, sizeof spent) > 0;) {
    }
    return FD_ISSET(STDIN_FILENO, &set);
}

/* Reading nothing is a hang-up only if it lasts: what was readable may just have been taken. */
long tty_read(char *bytes, size_t size)
{
    ssize_t count = read(STDIN_FILENO, bytes, size);
    if (count == 0) {
        if (!is_ready_by(STDIN_FILENO, false, 0)) {
            return 0;
        }
        count = read(STDIN_FILENO, bytes, size);
    }
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) {
        return 0;
    }
    return count > 0 ? (long)count : -1;
}
