/* How the field is laid on a screen of any shape. */
#ifndef CAROM_GAMES_ROCKS_LAYOUT_H
#define CAROM_GAMES_ROCKS_LAYOUT_H

#include "state.h"

/* Fills the area, unless that would distort things too much. The field has no up, and ships steer
 * by their own left and right, so in a tall area it stands on end. */
View layout_view(const Canvas *canvas, Area area);

bool layout_is_on_end(const View *view);

/* The game turned a quarter anticlockwise, to be drawn in such a view. */
Rocks layout_on_end(const Rocks *game);

#endif
