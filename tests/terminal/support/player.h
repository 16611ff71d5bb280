/* Starts the real carom on a terminal, and states what its player should find. */
#ifndef TERMINAL_PLAYER_H
#define TERMINAL_PLAYER_H

#include "carom/base/maths.h"
#include "carom/base/text.h"
#include "pty_harness.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define PRESS_UP "\033[A"
#define PRESS_DOWN "\033[B"
#define PRESS_RIGHT "\033[C"
#define PRESS_LEFT "\033[D"
#define PRESS_ENTER "\r"
#define PRESS_ESCAPE "\033"
#define PRESS_CTRL_L "\f"
#define PRESS_CTRL_Z "\032"
#define LOSE_FOCUS "\033[O"
#define GAIN_FOCUS "\033[I"

/* It is in the footer, which is the last row of a picture to be drawn. */
#define HELP_HINT "? help"

#define USUAL_TERMINAL ((PtySetup){.cols = 80, .rows = 24})
#define TERMINAL_WITH(...) ((PtySetup){.environment = PTY_LIST(__VA_ARGS__)})

enum {
    MODE_CURSOR = 25,
    MODE_FOCUS = 1004,
    MODE_ALTERNATE_SCREEN = 1049,
    MODE_PASTE = 2004,
    MODE_SYNC = 2026
};

/* Seconds to wait for anything. Only a test that fails waits so long. */
enum { PATIENCE = 20 };

extern const char carom_program[];

/* The format gives carom's arguments, which are parted at spaces. */
Pty *start(PtySetup setup, const char *format, ...) PRINTF_LIKE(2);

/* As `start`, and waits for the first picture. */
Pty *play(PtySetup setup, const char *format, ...) PRINTF_LIKE(2);

/* Runs a shell script in which "$@" is carom with its arguments. */
Pty *start_in_script(PtySetup setup, const char *script, const char *format, ...) PRINTF_LIKE(3);

/* Fails with a copy of the screen unless the condition is true. */
#define expect(pty, condition) expect_at(pty, condition, #condition, __FILE__, __LINE__)
void expect_at(Pty *pty, bool holds, const char *condition, const char *file, int line);

/* Each of these waits, and returns whether the thing came about. */

bool sees(Pty *pty, const char *text);
bool stops_seeing(Pty *pty, const char *text);
bool receives(Pty *pty, const char *bytes);
bool comes_to_rest(Pty *pty);
bool ends_with(Pty *pty, int status);

/* The screen is cleared, at any time since the log of output was last forgotten. */
bool is_cleared(Pty *pty);

/* These look only at the present. */

bool has_received(const Pty *pty, const char *bytes);
bool has_been_cleared(const Pty *pty);

/* Settings, cursor, screen, colours and keyboard are all as a shell expects them. */
bool is_restored(const Pty *pty);

/* All that came was one plain line from carom, and this is in it. */
bool is_refusal(const Pty *pty, const char *text);

/* The number that follows the label on the screen, or -1 if the label is not there. */
int figure(Pty *pty, const char *label);

/* Whether this command can be run, and succeeds. */
bool succeeds(const char *const *argv);

/* A test after which every terminal is closed, even if it failed. */
#define TERMINAL_TEST(test) cmocka_unit_test_teardown(test, close_terminals)
int close_terminals(void **state);

#endif
