/* A random player, on a random network, at a window that keeps changing size. */
#ifndef TERMINAL_MONKEY_H
#define TERMINAL_MONKEY_H

#include "carom/base/random.h"
#include "carom/games/game.h"
#include "player.h"

enum { MONKEY_MAX_COLS = 500, MONKEY_MAX_ROWS = 200 };

typedef struct {
    Pty *pty;
    Random *random;
    const GameType *game; /* NULL on the menu, where it may press any game's keys, and Esc */
} Monkey;

/* Plays for that long, or until carom ends. It leaves the link clear. */
void monkey_play(const Monkey *monkey, double seconds);

#endif
