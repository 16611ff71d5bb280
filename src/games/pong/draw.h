/* Pong's picture. */
#ifndef CAROM_GAMES_PONG_DRAW_H
#define CAROM_GAMES_PONG_DRAW_H

#include "match.h"

/* Draws the court and what is on it. Unless it is `captioned` there are no words. */
void pong_draw_match(const PongMatch *match, const Stage *stage, bool captioned);

/* A line of advice under the centre circle. */
void pong_draw_prompt(const Stage *stage, const char *text);

void pong_draw_verdict(const PongMatch *match, const Stage *stage);

#endif
