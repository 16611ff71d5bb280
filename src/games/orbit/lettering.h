/* Text in large letters, wrapped and scaled to fit. Lengths are in columns and half rows. */
#ifndef CAROM_GAMES_ORBIT_LETTERING_H
#define CAROM_GAMES_ORBIT_LETTERING_H

#include "carom/canvas/view.h"

typedef struct {
    const char *text;
    Area area;
    Vec2 dot; /* zero if the font cannot spell the text, or the area cannot hold it */
} Lettering;

/* The largest letters that fit the area with a margin, and with no word broken. */
Lettering lettering_fit(const Canvas *canvas, Area area, const char *text);

static inline double lettering_dot_area(const Lettering *lettering)
{
    return lettering->dot.x * lettering->dot.y;
}

/* Centres them in their area. They must fit. */
void lettering_draw(const Lettering *lettering, Canvas *canvas, Colour colour);

#endif
