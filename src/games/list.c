#include "carom/games/game.h"

extern const GameType launcher_game, balls_game, orbit_game, pong_game;

const GameType *const game_list[] = {&launcher_game, &balls_game, &orbit_game, &pong_game, NULL};

_Static_assert(COUNT_OF(game_list) - 1 <= MAX_GAMES, "raise MAX_GAMES");
