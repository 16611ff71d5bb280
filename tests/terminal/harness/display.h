/* The terminal emulator: libvterm, with the modes and protocols that it lacks. */
#ifndef PTY_DISPLAY_H
#define PTY_DISPLAY_H

#include "carom/base/bytes.h"
#include "pty_harness.h"

#include <vterm.h>

enum { DISPLAY_MODES = 4096, DISPLAY_KEY_FLAG_STACK = 16 };

typedef struct {
    VTerm *vterm;
    VTermScreen *screen;
    int cols, rows;
    const PtyMake *make; /* or NULL */
    int kept_key_flags;  /* 0 without the protocol */
    bool has_synchronized_output;
    bool has_reported_cursor;

    bool modes[DISPLAY_MODES];
    int key_flags[DISPLAY_KEY_FLAG_STACK]; /* the first stays, under all that are pushed */
    int key_flag_depth;
    int bells;

    Bytes output;    /* all that it was given */
    size_t emulated; /* the rest is an unfinished sequence */
    Bytes replies;   /* for the caller to empty */
    Bytes text;      /* empty when out of date */
} Display;

/* The display must stay where it is until it is finished. The setup must state the size. */
void display_init(Display *display, const PtySetup *setup);
void display_finish(Display *display);

void display_resize(Display *display, int cols, int rows);
void display_show(Display *display, const char *bytes, size_t length);
void display_forget_output(Display *display);

PtyCell display_cell(const Display *display, int col, int row);
bool display_pen_is_plain(const Display *display);
const char *display_text(Display *display);

#endif
