/* A player's desk: carom in a real terminal, with a screen to watch and keys to press. */
#ifndef REAL_DESK_H
#define REAL_DESK_H

#include "shot.h"
#include "support/player.h"

typedef struct {
    const char *name;    /* as start.sh knows it */
    const char *program; /* which must be installed; also the class of its window */
    bool graphical;      /* it runs under Xvfb; the others run inside libvterm */
    int overhang;        /* pixels by which its glyphs may spill into the cells beside them */
} RealTerminal;

/* Starts zeroed, but for `terminal`. */
typedef struct {
    const RealTerminal *terminal;
    char *home;
    XServer server;
    Pty *process; /* the terminal's own */
    Pane pane;
    Tile blank; /* an empty cell in the terminal's own colours */
    Shot shot;  /* the screen when it was last looked at */
} Desk;

typedef struct {
    const char *name, *bytes; /* for xdotool, and for libvterm */
} Keystroke;

#define LETTER(letter) ((Keystroke){letter, letter})
#define ARROW_UP ((Keystroke){"Up", PRESS_UP})
#define ARROW_DOWN ((Keystroke){"Down", PRESS_DOWN})
#define CTRL_L ((Keystroke){"ctrl+l", PRESS_CTRL_L})

/* Opens the terminal, starts carom in it, and waits until it has drawn something. */
void desk_open(Desk *desk, int cols, int rows, const char *arguments);

/* Ends all that `desk_open` started, however far that got. The desk can then be opened again. */
void desk_close(Desk *desk);

void desk_tap(Desk *desk, Keystroke key);

/* Erases the screen behind carom's back. */
void desk_erase(Desk *desk);

/* Presses q, and checks the exit status, the tty, the shell's input and the screen. */
void desk_quit(Desk *desk);

/* Fails with a sketch of the screen unless the condition is true. */
#define desk_expect(desk, condition) desk_expect_at(desk, condition, #condition, __FILE__, __LINE__)
void desk_expect_at(Desk *desk, bool holds, const char *condition, const char *file, int line);

/* Each of these waits, leaves the latest screen in `shot`, and returns whether it came about. */

typedef bool DeskCondition(const Desk *desk, const void *context);

bool desk_wait(Desk *desk, DeskCondition *holds, const void *context);
bool desk_shows(Desk *desk, const Shot *shot);
bool desk_leaves(Desk *desk, const Shot *shot);
bool desk_keeps_moving(Desk *desk);
bool desk_comes_to_rest(Desk *desk);

#endif
