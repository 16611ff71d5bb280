/* The picture of the banner: white words on blue, in a red frame, in the middle of the field. */
#ifndef CAROM_GAMES_ORBIT_SIGN_H
#define CAROM_GAMES_ORBIT_SIGN_H

#include "lettering.h"

/* Lays out the words in a sign of this size, in the field's units. */
Lettering sign_lay_out(const Canvas *canvas, const View *view, Vec2 size, const char *text);

/* Words that have no lettering are plain text. `light` is as colour_lit's steps. */
void sign_draw(const Lettering *words, Canvas *canvas, const View *view, double light);

#endif
