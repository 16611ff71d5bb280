/* The screen as the eye takes it, whichever sequences painted it. */
#ifndef TERMINAL_PICTURE_H
#define TERMINAL_PICTURE_H

#include "player.h"

/* The terminal's own two colours, which reverse video can exchange. */
enum { THEME_PAPER = -1, THEME_INK = -2 };

/* A space has no ink but its paper. */
typedef struct {
    uint32_t code;
    int32_t ink, paper;
} Look;

Look look_at(const Pty *pty, int col, int row);

typedef struct {
    int cols, rows;
    Look looks[];
} Picture;

/* Release it with free. */
Picture *picture_take(const Pty *pty);

/* Waits for the screen to match the picture, and frees that. Names a wrong cell if it does not. */
bool returns_to(Pty *pty, Picture *picture);

/* Waits until the screen has changed this many times. */
bool keeps_moving(Pty *pty, int changes);

typedef bool LookTest(Look look);

/* How many cells above the footer pass the test. */
int count_looks(const Pty *pty, LookTest *passes);

#endif
