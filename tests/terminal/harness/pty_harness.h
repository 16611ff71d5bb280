/* A player's terminal at the far end of a simulated SSH link, with a program running in it.
 *
 * The link behaves as sshd does: it takes output at once, up to a window of 1 MiB, and delivers
 * it at its rate, each burst costing PTY_BURST_OVERHEAD more bytes. Keys and the terminal's
 * replies travel back in half the round trip. There is no jitter.
 *
 * Traffic moves only during a wait, and every wait serves every open terminal. Times are those of
 * clock_now. A failure of the harness itself is printed, and ends the program. */
#ifndef PTY_HARNESS_H
#define PTY_HARNESS_H

#include "makes.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>
#include <termios.h>

enum { PTY_BURST_OVERHEAD = 88 }; /* 36 bytes of SSH framing and 52 of TCP/IP */

/* A list of strings that ends in NULL, for `argv` and `environment`. */
#define PTY_LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct Pty Pty;

typedef struct {
    double kbit;       /* a second; 0 is no limit */
    double round_trip; /* seconds */
    bool blocked;      /* output is not even taken, as once the window is full */
    bool stalled;      /* nothing more sets out, in either direction */
} PtyLink;

/* All but `argv` may be left zero. */
typedef struct {
    const char *const *argv;

    /* "NAME=value" sets and "NAME" unsets, on top of TERM=xterm-256color, LANG=C.UTF-8, HOME,
     * XDG_RUNTIME_DIR (the home), XDG_STATE_HOME (its "state"), PATH and sanitizer options. */
    const char *const *environment;

    const char *home; /* the caller's to remove; by default a new one, removed on closing */
    int cols, rows;   /* 80 x 24 by default */
    PtyLink link;
    bool mute;           /* it answers no query */
    bool key_releases;   /* it has the kitty keyboard protocol */
    bool synchronized;   /* it offers synchronized output */
    const PtyMake *make; /* whose replies and TERM it has, in place of libvterm's */
} PtySetup;

/* Starts the program in a session of its own, in its home. */
Pty *pty_open(PtySetup setup);

/* Kills the program's process group if it is still running. */
void pty_close(Pty *pty);
void pty_close_all(void);

/* What the player and the network do. */

void pty_send(Pty *pty, const char *keys);
void pty_send_bytes(Pty *pty, const char *bytes, size_t length);
void pty_resize(Pty *pty, int cols, int rows);
void pty_hang_up(Pty *pty);

/* Bytes that are still queued go at the new rate. */
void pty_set_link(Pty *pty, PtyLink link);

/* Waits. Each returns whether its condition came to hold within `seconds`. */

typedef bool PtyCondition(void *context);

bool pty_wait(PtyCondition *holds, void *context, double seconds);
bool pty_wait_for_text(Pty *pty, const char *text, double seconds);
bool pty_wait_for_no_text(Pty *pty, const char *text, double seconds);

/* Until the program has ended and the player has seen all that it wrote. */
bool pty_wait_for_exit(Pty *pty, double seconds);

/* Until nothing is on its way in either direction, and nothing has been for `quiet` seconds. */
bool pty_wait_for_quiet(Pty *pty, double quiet, double seconds);

void pty_run(double seconds);

/* What the player sees. */

/* A colour is an index of the palette, PTY_RGB | 0xRRGGBB, or the terminal's own. */
enum { PTY_DEFAULT_COLOUR = -1, PTY_RGB = 1 << 24 };

typedef struct {
    uint32_t code; /* ' ' when empty; 0 for the right half of a wide character */
    int32_t foreground, background;
    bool reverse, bold, underline;
} PtyCell;

int pty_cols(const Pty *pty);
int pty_rows(const Pty *pty);
PtyCell pty_cell(const Pty *pty, int col, int row);

/* UTF-8, a line a row, without trailing spaces. It lasts until the next wait or resize. */
const char *pty_text(Pty *pty);
bool pty_shows(Pty *pty, const char *text);

/* Whether a DEC private mode is set. At the start, only wrapping (7) and the cursor (25) are. */
bool pty_mode(const Pty *pty, int number);

/* The kitty keyboard protocol's stack: its height, and the flags on top, or 0. */
int pty_key_flag_depth(const Pty *pty);
int pty_key_flags(const Pty *pty);

/* Whether text would now come out in the terminal's own colours, and not reversed. */
bool pty_pen_is_plain(const Pty *pty);

int pty_bells(const Pty *pty);

/* What crossed the link. These pointers last until the next wait. */

/* Every byte delivered so far, and then a NUL. `length` may be NULL. */
const char *pty_output(const Pty *pty, size_t *length);

/* Starts that log afresh. */
void pty_forget_output(Pty *pty);

/* Writes less than a millisecond apart, which would share a packet. */
typedef struct {
    double written;
    double delivered; /* as foreseen, if that is still to come; INFINITY during a stall */
    size_t bytes;
    bool draws; /* it holds more than queries and changes of mode */
} PtyBurst;

const PtyBurst *pty_bursts(const Pty *pty, size_t *count);

/* The program. */

pid_t pty_pid(const Pty *pty);
const char *pty_home(const Pty *pty);
double pty_started(const Pty *pty);
bool pty_is_running(Pty *pty);

/* Its exit status, or minus the signal that killed it, or PTY_STILL_RUNNING. */
enum { PTY_STILL_RUNNING = 256 };
int pty_exit_status(Pty *pty);

/* The tty's settings before the program started, and now. The line must not be hung up. */
struct termios pty_termios_before(const Pty *pty);
struct termios pty_termios(const Pty *pty);
bool pty_termios_is_restored(const Pty *pty);

/* Takes the input that nothing has read, as the shell would next. Returns the count. */
size_t pty_take_unread(Pty *pty, char *bytes, size_t size);

typedef struct {
    double cpu; /* seconds */
    long wakeups;
    long writes; /* every write(2), not only those to the terminal */
    long resident_kib, peak_resident_kib;
} PtyUsage;

/* The totals of a running process's main thread. Returns false without Linux's /proc. */
bool pty_usage(pid_t pid, PtyUsage *usage);

/* A new, private, temporary directory, such as a home for several terminals to share. */
char *pty_make_directory(void);

/* Removes it with all that it holds, and frees the name. */
void pty_remove_directory(char *path);

#endif
