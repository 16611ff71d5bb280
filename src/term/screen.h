/* Curses, which turns changed cells into the bytes that this terminal needs for them. */
#ifndef CAROM_TERM_SCREEN_H
#define CAROM_TERM_SCREEN_H

#include "carom/base/bytes.h"
#include "carom/canvas/canvas.h"

typedef struct Screen Screen;

/* Writes nothing to the terminal. Returns NULL if the system refuses. */
Screen *screen_create(Message *why);
void screen_destroy(Screen *screen);

/* How many rows of this width can be shown, where the process has a limit on the size of files. */
int screen_most_rows(const Screen *screen, int cols);

/* From the next reset, a scene on black has the terminal's own background: this colour, or NULL
 * if that is not known. */
void screen_keep_background(Screen *screen, const Colour *background);

/* Starts again with this terminfo entry, which must be usable, and adds what clears the terminal.
 */
void screen_reset(Screen *screen, const char *entry, ColourDepth depth, int cols, int rows,
                  Bytes *output);

/* With a scalable font, xterm lets a block glyph overhang its cell, and leaves the overhang behind
 * when the glyph goes. This has the next update paint the blanks beside such cells again. */
void screen_wipe_smudges(const Canvas *canvas);

/* Adds what shows the canvas's last changes. */
void screen_update(Screen *screen, const Canvas *canvas, Bytes *output);

#endif
