/* What the options and bindings say of themselves: --help and shell completion. */
#ifndef CAROM_APP_USAGE_H
#define CAROM_APP_USAGE_H

#include "carom/games/game.h"

#include <stdio.h>

void usage_print(FILE *out);

/* One screen of what guests can use: of the game, or with NULL of everything else. */
void usage_print_for_guest(FILE *out, const GameType *game);

/* Prints what can stand for the last of these words, one to a line, with a tab and a description
 * after it where there is one. A line of just "/" stands for the names of directories. */
void completions_print(FILE *out, int count, char *const *words);

#endif
