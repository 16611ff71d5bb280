/* The launcher's words and numbers: the status line, the sidebar and the verdicts. */
#ifndef CAROM_GAMES_LAUNCHER_FIGURES_H
#define CAROM_GAMES_LAUNCHER_FIGURES_H

#include "state.h"

Colour figures_seat_colour(Seat seat);

/* Whose turn it is in a duel, the time that is left for it, and the chosen weapon. */
void figures_draw_turn(const Launcher *game, const Stage *stage, Area line);

/* The status line of any mode. `pace` is how much faster than the clock a shot flies. */
void figures_draw_aim(Canvas *canvas, Area line, Aim aim, Vec2 place, double pace);

void figures_draw_status(const Launcher *game, const Stage *stage, Area line);
void figures_draw_sidebar(const Launcher *game, const Stage *stage, Area area);
void figures_draw_verdict(const Launcher *game, const Stage *stage, Area field);

#endif
