/* What practice shows: its field, its velocities and its figures. */
#ifndef CAROM_GAMES_LAUNCHER_DRAW_PRACTICE_H
#define CAROM_GAMES_LAUNCHER_DRAW_PRACTICE_H

#include "picture.h"

/* The picture's view is of the games' field; this scales the shots to it. */
void draw_practice_field(const Picture *picture);

/* The status lines and the dashboard. Returns what they leave for the field. */
Area draw_practice_figures(const Practice *practice, const Stage *stage);

#endif
