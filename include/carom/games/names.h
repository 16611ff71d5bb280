/* What seats are called where nobody has given a name. */
#ifndef CAROM_GAMES_NAMES_H
#define CAROM_GAMES_NAMES_H

#include "carom/games/game.h"

/* A lone person is "You"; others go by their side or their number. */
PlayerName seat_name(Seat seat, int seats, Seats people);

#endif
