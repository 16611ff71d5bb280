/* The player's terminal as a whole: what it says, what it is sent, and how fast. */
#ifndef CAROM_TERM_TERMINAL_H
#define CAROM_TERM_TERMINAL_H

#include "carom/canvas/canvas.h"
#include "carom/term/event.h"

typedef enum { COLOUR_AUTO, COLOUR_ALWAYS, COLOUR_NEVER } ColourChoice;

typedef struct {
    int cols, rows;
} ScreenSize;

typedef struct {
    ColourChoice colour;
    bool plain_keyboard;
    bool may_suspend;
    bool any_key; /* every key is an event: none is a signal, and a nameless one is KEYCODE_NONE */
    bool keeps_background; /* the page is not painted black */
    double fps;
    double max_rate;    /* in bit/s, or INFINITY */
    ScreenSize largest; /* of a larger terminal, only this much is used */
} TerminalSetup;

typedef struct Terminal Terminal;

/* Checks that there is a terminal to play on, without touching it. Returns NULL if not. */
Terminal *terminal_create(TerminalSetup setup, Message *why);

/* Gives the terminal back as it was found. */
void terminal_destroy(Terminal *terminal);

/* Takes the terminal over, at the start or after a suspension, and asks what it can do.
 * Returns false if a fatal signal came first. */
bool terminal_take(Terminal *terminal);

/* Reads the size again, and makes the next frame start from a cleared screen. */
void terminal_invalidate(Terminal *terminal);

typedef struct {
    ScreenSize size;
    Graphics graphics; /* the best that it can show */
    bool key_releases;
    bool multiplexed;     /* so another process runs commands to see who is watching */
    bool needs_frame;     /* what it shows is out of date, whether or not the picture has changed */
    double round_trip;    /* from a frame leaving to the answer to it arriving; 0 if not known */
    double limiting_rate; /* of an SSH link that holds the picture back, in bit/s; else 0 */
    bool stalled;         /* a reply is a second overdue */
} TerminalStatus;

TerminalStatus terminal_status(const Terminal *terminal, double now);

/* Goes on without replies, for when the player has plainly seen what was sent. */
void terminal_stop_waiting(Terminal *terminal);

/* Waits until the deadline, a signal, input, or the descriptor `other` unless it is -1.
 * While `moving`, up to one frame is slept straight through, and its keys are read after it. */
void terminal_wait(Terminal *terminal, double deadline, bool moving, int other);

/* Sends what is left of a frame, deals with replies, and passes on what the player did.
 * Returns false if the terminal has gone. */
bool terminal_serve(Terminal *terminal, double now, EventSink sink);

/* The earliest time for the next frame. An urgent one answers a key or shows a pause. */
double terminal_next_frame(const Terminal *terminal, double now, bool urgent);

/* Returns the canvas to draw on. Unless they are `chosen`, graphics thin out with the link. */
Canvas *terminal_begin_frame(Terminal *terminal, Graphics graphics, bool chosen);

/* What should hold once a frame has been sent. */
typedef struct {
    bool key_releases;
    bool focus_reports;
    bool bell;
} FrameExtras;

/* Sends the canvas's changes in one write. Returns false if the terminal has gone. */
bool terminal_end_frame(Terminal *terminal, FrameExtras extras, double now);

#endif
