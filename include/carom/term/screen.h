/* Curses, which turns changed cells into the bytes that this terminal needs for them. */
#ifndef CAROM_TERM_SCREEN_H
#define CAROM_TERM_SCREEN_H

#include "carom/base/bytes.h"
#include "carom/canvas/canvas.h"

typedef enum { COLOUR_AUTO, COLOUR_ALWAYS, COLOUR_NEVER } ColourChoice;

typedef struct Screen Screen;

/* Makes LC_CTYPE a UTF-8 one, and returns whether the user's own locale asked for that. */
bool screen_set_locale(void);

/* Writes nothing to the terminal. Returns NULL if it cannot show a game. */
Screen *screen_create(ColourChoice colour, bool unicode, Message *why);
void screen_destroy(Screen *screen);

/* The best that the terminal can do. */
Style screen_style(const Screen *screen);

/* What to write on taking the terminal, and on giving it back. */
const char *screen_enter_sequence(const Screen *screen);
const char *screen_leave_sequence(const Screen *screen);

/* Adds what clears the terminal, and starts again at this size. */
void screen_reset(Screen *screen, int cols, int rows, Bytes *output);

/* With a scalable font, xterm lets a block glyph overhang its cell, and leaves the overhang behind
 * when the glyph goes. This has the next update paint the blanks beside such cells again. */
void screen_wipe_smudges(const Canvas *canvas);

/* Adds what shows the canvas's last changes. */
void screen_update(Screen *screen, const Canvas *canvas, Bytes *output);

#endif
