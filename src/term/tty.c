#include "tty.h"

#include "carom/base/maths.h"
#include "carom/os/clock.h"
#include "carom/os/signals.h"
#include "multiplexer_keeper.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

/* Seconds. */
static const double longest_patience = 10;
static const double write_patience = 1;

/* A reply shows that the link is alive, though a picture may still be crossing it. */
static const double patience_after_reply = 1.5;

/* In the order in which they are reset. The screen is cleared before it is left, because GNU
 * screen and mosh have only the one. */
static const struct {
    TerminalMode mode;
    const char *set, *reset;
} mode_sequences[] = {
    {MODE_SYNCHRONIZED, "\033[?2026h", "\033[?2026l"},
    {MODE_KEY_RELEASES, "\033[>15u", "\033[<u"},
    {MODE_FOCUS_REPORTS, "\033[?1004h", "\033[?1004l"},
    {MODE_FULL_SCREEN, "\033[?1049h\033[?25l\033[?2004h",
     "\033[?2004l\033[m\033[r\033[H\033[J\033[?25h\033[?1049l"},
};

/* All that a signal handler needs, ready before it could be called. */
static struct termios found_settings;
static int found_flags;
static volatile sig_atomic_t taken;
static volatile sig_atomic_t modes_to_reset;
static volatile sig_atomic_t awaits_cursor_report;
static volatile sig_atomic_t relayed;
static volatile sig_atomic_t patience_ms;

WindowSize tty_size(void)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    if (size.ws_col == 0 || size.ws_row == 0) {
        return (WindowSize){.cols = 80, .rows = 24};
    }
    return (WindowSize){size.ws_col, size.ws_row, size.ws_xpixel, size.ws_ypixel};
}

bool tty_take(SignalKeys keys)
{
    /* This stops until carom is in the foreground, lest it take the shell's settings as found. */
    while (!signals_are_fatal() && tcdrain(STDIN_FILENO) != 0 && errno == EINTR) {
    }
    if (signals_are_fatal()) {
        return false;
    }
    tty_restore(); /* after SIGSTOP it was never given back */
    signals_forget_continuing();
    tcgetattr(STDIN_FILENO, &found_settings);
    found_flags = fcntl(STDOUT_FILENO, F_GETFL);
    struct termios raw = found_settings;
    raw.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IGNCR | ISTRIP | IXON);
    raw.c_oflag &= ~(tcflag_t)OPOST;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN | ISIG);
    raw.c_lflag |= keys == SIGNAL_KEYS_NONE ? 0 : ISIG | NOFLSH;
    raw.c_cc[VMIN] = 0;
    raw.c_cc[VTIME] = 0;
    if (keys != SIGNAL_KEYS_ALL) {
        raw.c_cc[VSUSP] = _POSIX_VDISABLE;
        raw.c_cc[VQUIT] = _POSIX_VDISABLE;
    }
    taken = 1;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    return true;
}

void tty_switch_modes(TerminalModes from, TerminalModes to, Bytes *output)
{
    for (size_t i = 0; i < COUNT_OF(mode_sequences); i++) {
        const TerminalMode mode = mode_sequences[i].mode;
        if ((from ^ to) & mode) {
            bytes_add_text(output, to & mode ? mode_sequences[i].set : mode_sequences[i].reset);
        }
    }
}

void tty_plan_restore(RestorePlan plan)
{
    modes_to_reset = (sig_atomic_t)plan.modes;
    awaits_cursor_report = plan.awaits_cursor_report;
    relayed = plan.relayed;
    patience_ms = (sig_atomic_t)(clamp(plan.patience, 0, longest_patience) * 1000);
}

static bool is_ready_by(int descriptor, short events, double deadline)
{
    struct pollfd watched = {.fd = descriptor, .events = events};
    return poll(&watched, 1, clock_milliseconds(deadline - clock_now())) > 0;
}

long tty_write(const char *bytes, size_t length)
{
    /* The shell shares this flag, and must not find it set after a SIGSTOP or a SIGKILL. */
    fcntl(STDOUT_FILENO, F_SETFL, found_flags | O_NONBLOCK);
    const ssize_t written = write(STDOUT_FILENO, bytes, length);
    const bool must_wait = written < 0 && (errno == EAGAIN || errno == EINTR);
    fcntl(STDOUT_FILENO, F_SETFL, found_flags);
    return must_wait ? 0 : (long)written;
}

static bool write_by(const char *text, double deadline)
{
    for (long written = 0; *text; text += written) {
        written = tty_write(text, strlen(text));
        if (written < 0 || (written == 0 && (clock_now() >= deadline ||
                                             !is_ready_by(STDOUT_FILENO, POLLOUT, deadline)))) {
            return false;
        }
    }
    return true;
}

/* Replies, key releases and the rest of a paste would land in the shell. The farewell asks where
 * the cursor is, and that answer comes after them all. Returns whether it came. */
static bool swallow_up_to_cursor_report(void)
{
    const double limit = clock_now() + longest_patience;
    double deadline = clock_now() + (double)patience_ms / 1000;
    int reports = awaits_cursor_report ? 2 : 1;
    bool in_sequence = false;
    char byte = '\0';
    while (reports > 0 && clock_now() < limit && is_ready_by(STDIN_FILENO, POLLIN, deadline) &&
           read(STDIN_FILENO, &byte, 1) == 1) {
        reports -= in_sequence && byte == 'R';
        if (in_sequence && (byte == 'n' || byte == 'c')) {
            deadline = clock_now() + (double)patience_ms / 1000 + patience_after_reply;
        }
        in_sequence = byte == '\033' || (in_sequence && (byte == '[' || byte < '@'));
    }
    awaits_cursor_report = false;
    return reports == 0;
}

/* In the background, the input is the shell's. */
static bool is_in_foreground(void)
{
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground <= 0 || foreground == getpgrp();
}

/* A multiplexer answers the farewell itself, ahead of replies that are still crossing the link. */
static void leave_multiplexer(void)
{
    keeper_dismiss(!relayed ||
                   (is_in_foreground() &&
                    write_by(keeper_query(RELAYED_FAREWELL), clock_now() + write_patience) &&
                    swallow_up_to_cursor_report()));
    relayed = false;
}

static void say_farewell(void)
{
    char farewell[128] = "";
    char *end = farewell;
    for (size_t i = 0; i < COUNT_OF(mode_sequences); i++) {
        end = stpcpy(end, (TerminalModes)modes_to_reset & mode_sequences[i].mode
                              ? mode_sequences[i].reset
                              : "");
    }
    const bool owns_input = is_in_foreground();
    stpcpy(end, owns_input && patience_ms > 0 ? "\033[6n" : "");
    if (!write_by(farewell, clock_now() + write_patience)) {
        /* The terminal has stopped reading. If it starts again, this is what it should find. */
        tcflush(STDOUT_FILENO, TCOFLUSH);
        *end = '\0';
        write_by(farewell, 0);
    } else if (owns_input && patience_ms > 0) {
        swallow_up_to_cursor_report();
    } else if (owns_input) {
        tcflush(STDIN_FILENO, TCIFLUSH);
    }
}

void tty_restore(void)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    if (taken) {
        leave_multiplexer();
        say_farewell();
        tcsetattr(STDIN_FILENO, TCSANOW, &found_settings);
        taken = 0;
        modes_to_reset = 0;
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
}

bool tty_wait(double seconds, bool to_write, int other)
{
    struct pollfd watched[] = {
        {.fd = STDIN_FILENO, .events = POLLIN},
        {.fd = signals_descriptor(), .events = POLLIN},
        {.fd = to_write ? STDOUT_FILENO : -1, .events = POLLOUT},
        {.fd = other, .events = POLLIN},
    };
    if (poll(watched, COUNT_OF(watched), clock_milliseconds(seconds)) <= 0) {
        return false;
    }
    if (watched[1].revents) {
        signals_drain_descriptor();
    }
    return watched[0].revents != 0;
}

/* Reading nothing is a hang-up only if it lasts: what was readable may just have been taken. */
long tty_read(char *bytes, size_t size)
{
    ssize_t count = read(STDIN_FILENO, bytes, size);
    if (count == 0) {
        if (!is_ready_by(STDIN_FILENO, POLLIN, 0)) {
            return 0;
        }
        count = read(STDIN_FILENO, bytes, size);
    }
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) {
        return 0;
    }
    return count > 0 ? (long)count : -1;
}
