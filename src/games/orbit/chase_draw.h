/* The picture of a chase. */
#ifndef CAROM_GAMES_ORBIT_CHASE_DRAW_H
#define CAROM_GAMES_ORBIT_CHASE_DRAW_H

#include "chase.h"

/* Without captions there is only the field. */
void chase_draw(const Chase *chase, const Stage *stage, bool captioned);

#endif
