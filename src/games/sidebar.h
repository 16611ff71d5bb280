/* A fixed column of figures beside a field. dashboard.h replaces it: use that. */
#ifndef CAROM_GAMES_SIDEBAR_H
#define CAROM_GAMES_SIDEBAR_H

#include "carom/canvas/write.h"
#include "dashboard.h"

typedef struct {
    Canvas *canvas;
    Area rest; /* what has not been written on yet */
} Sidebar;

Sidebar sidebar_open(Canvas *canvas, Area area, const char *title);
Area sidebar_line(Sidebar *bar);

/* A blank line, where there are lines to spare. */
void sidebar_gap(Sidebar *bar);

void sidebar_figure(Sidebar *bar, const char *label, const char *format, ...) PRINTF_LIKE(3);

/* A number in large digits, where the column has space for it. */
void sidebar_number(Sidebar *bar, int number, Colour colour);

/* A sentence at the foot of the column, if all of it fits. */
void sidebar_note(Sidebar *bar, const char *text);

#endif
