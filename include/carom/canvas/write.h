/* Text and frames, in cells. Text takes the colour behind it as its background. */
#ifndef CAROM_CANVAS_WRITE_H
#define CAROM_CANVAS_WRITE_H

#include "carom/canvas/view.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

/* Writes on the top row of the area as much as fits, and returns its width. */
int write_text(Canvas *canvas, Area area, Align align, Colour colour, const char *text);
int write_format(Canvas *canvas, Area area, Align align, Colour colour, const char *format, ...)
    PRINTF_LIKE(5);

/* Writes at the left of a line, and cuts what it used off the line. */
void write_on(Canvas *canvas, Area *line, Colour colour, const char *text);

/* Centres text on a point of a world, moved as needed to stay in view. */
void write_at(Canvas *canvas, const View *view, Vec2 point, Colour colour, const char *text);

/* The same, on a cleared strip, for where it would cross a line. */
void write_label(Canvas *canvas, const View *view, Vec2 point, Colour colour, const char *text);

/* Breaks lines at spaces where it can, and clips what the area cannot hold. */
void write_wrapped(Canvas *canvas, Area area, Align align, Colour colour, const char *text);
int wrapped_rows(const char *text, int cols);

/* A line along an area that is one row high or one column wide. */
void write_rule(Canvas *canvas, Area area, Colour colour);

/* A circle of dots, about `spacing` columns apart. */
void write_ring(Canvas *canvas, const View *view, Vec2 centre, double radius, int spacing,
                Colour colour);

/* A line round the outside of `inner`, as far as `within` has space for it. */
void write_frame(Canvas *canvas, Area inner, Area within, Colour colour);

/* Clears and frames a box in the middle of the area, and returns the area for its contents. */
Area write_panel(Canvas *canvas, Area within, int cols, int rows);

/* A panel with a headline and, unless it is empty, a sentence under it. */
void write_card(Canvas *canvas, Area within, const char *headline, const char *detail);

#endif
