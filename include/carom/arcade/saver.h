/* Games that play themselves on the whole screen, one scene after another. */
#ifndef CAROM_ARCADE_SAVER_H
#define CAROM_ARCADE_SAVER_H

#include "carom/match/match.h"

enum { SAVER_SCENE_TICKS = 30 * TICKS_PER_SECOND };

typedef struct {
    Terms terms; /* with no game, every mode of every game in turn */
    uint64_t seed;
    bool fixed_seed; /* every game starts from it, in a world that ignores the terminal's shape */
} SaverSetup;

typedef struct Saver Saver;

Saver *saver_create(const SaverSetup *setup, int cols, int rows);
void saver_destroy(Saver *saver);

void saver_tick(Saver *saver);
void saver_resize(Saver *saver, int cols, int rows);
void saver_draw(const Saver *saver, Canvas *canvas);

/* What is showing. It lasts until the next tick or resize. */
const Match *saver_match(const Saver *saver);

#endif
