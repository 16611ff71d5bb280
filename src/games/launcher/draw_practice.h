/* What practice shows: its field, its velocities and its sidebar. */
#ifndef CAROM_GAMES_LAUNCHER_DRAW_PRACTICE_H
#define CAROM_GAMES_LAUNCHER_DRAW_PRACTICE_H

#include "picture.h"

enum { PRACTICE_SIDEBAR_COLS = 34 }; /* hold the whole table of shots */

/* The picture's view is of the games' field; this scales the shots to it. */
void draw_practice_field(const Picture *picture);

void draw_practice_status(const Practice *practice, Canvas *canvas, Area rule, Area line);
void draw_practice_sidebar(const Practice *practice, Canvas *canvas, Area area);

#endif
