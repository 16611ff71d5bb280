/* The launcher's words and numbers: the status line, the dashboard and the verdicts. */
#ifndef CAROM_GAMES_LAUNCHER_FIGURES_H
#define CAROM_GAMES_LAUNCHER_FIGURES_H

#include "state.h"

/* Whose turn it is in a duel, the time that is left for it, and the chosen weapon. */
void figures_draw_turn(const Launcher *game, const Stage *stage, Area line);

/* The status line of any mode. `pace` is how much faster than the clock a shot flies. */
void figures_draw_aim(Canvas *canvas, Area line, Aim aim, Vec2 place, double pace);

/* The status line and the dashboard of a game. Returns what they leave for the field. */
Area figures_draw(const Launcher *game, const Stage *stage);

void figures_draw_verdict(const Launcher *game, const Stage *stage, Area field);

#endif
