/* The player's terminal as a whole: what it says, what it is sent, and how fast. */
#ifndef CAROM_TERM_TERMINAL_H
#define CAROM_TERM_TERMINAL_H

#include "carom/term/decoder.h"
#include "carom/term/pacer.h"
#include "carom/term/screen.h"

typedef struct {
    ColourChoice colour;
    bool unicode;
    bool plain_keyboard;
    bool may_suspend;
    double fps;
} TerminalSetup;

/* What should hold once a frame has been sent. */
typedef struct {
    bool key_releases;
    bool focus_reports;
    bool bell;
} FrameExtras;

typedef struct {
    TerminalSetup setup;
    Screen *screen;
    Decoder decoder;
    Pacer pacer;
    Bytes output;
    FrameExtras modes; /* as the terminal has them */
    bool has_key_releases, has_synchronized_output, is_xterm;
} Terminal;

/* Checks that there is a terminal to play on, without touching it. */
bool terminal_init(Terminal *terminal, TerminalSetup setup, Message *why);
void terminal_finish(Terminal *terminal);

/* Takes the terminal over, at the start or after a suspension, and asks what it can do.
 * Returns false if a fatal signal came first. */
bool terminal_take(Terminal *terminal);

/* Makes the next frame start from a cleared screen of this size. */
void terminal_clear(Terminal *terminal, Canvas *canvas, int cols, int rows);

/* Passes on keys and focus, and deals with replies. Returns false if the terminal has gone. */
bool terminal_read(Terminal *terminal, bool readable, double now, EventSink sink);

/* Sends the canvas's changes in one write. Returns false if the terminal has gone. */
bool terminal_show(Terminal *terminal, const Canvas *canvas, FrameExtras extras, double now);

#endif
