/* How Pong's ball and paddles move and meet. */
#ifndef CAROM_GAMES_PONG_BALL_H
#define CAROM_GAMES_PONG_BALL_H

#include "match.h"

/* The nearest y to this one that keeps a paddle inside the field. */
double paddle_in_field(double y);

/* Moves a paddle for a tick. It cannot enter the ball, and hits it if it runs into it. */
void paddle_slide(PongMatch *match, Side side, double axis);

/* Moves the ball through every bounce on its way. If `may_hold`, it stops instead of passing the
 * defender's line, and true is returned. */
bool ball_fly(PongMatch *match, double seconds, bool may_hold);

/* Sends the ball back from where it is, at the angle that its place on the paddle gives. */
void ball_return(PongMatch *match, Side side);

#endif
