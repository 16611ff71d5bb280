/* Each ball's mass, velocity, momentum and kinetic energy, and their totals. */
#ifndef CAROM_GAMES_BALLS_TABLE_H
#define CAROM_GAMES_BALLS_TABLE_H

#include "state.h"

/* From this width it has every column. */
enum { TABLE_FULL_COLS = 52 };

/* Where the area is too low, the last balls lose their rows but still count in the totals. */
void balls_draw_table(const Balls *game, Canvas *canvas, Area area);
int balls_table_rows(const Balls *game);

#endif
