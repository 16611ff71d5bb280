#include "carom/arcade/saver.h"

#include "carom/base/memory.h"
#include "carom/base/random.h"

#include <stdlib.h>

/* How long a game stays once it is over or at rest. */
enum { LINGER_TICKS = 3 * TICKS_PER_SECOND };

struct Saver {
    SaverSetup setup;
    Random random;
    Area screen;
    size_t game; /* in game_list */
    int mode;
    Match *match;
    int ended_ticks;
};

static void start(Saver *saver, Terms terms, uint64_t seed)
{
    const Area screen = saver->setup.fixed_seed ? (Area){0} : saver->screen;
    match_destroy(saver->match);
    saver->match = match_create(
        &terms, (GameSetup){.purpose = PURPOSE_PREVIEW, .seed = seed, .screen = screen});
    saver->ended_ticks = 0;
}

/* Every game's first mode, then every second one and so on, so that like scenes are apart. */
static Terms next_in_turn(Saver *saver)
{
    do {
        if (!game_list[++saver->game]) {
            saver->game = 0;
            saver->mode = (saver->mode + 1) % MAX_MODES;
        }
    } while (saver->mode >= mode_count(game_list[saver->game]));
    return terms_default(game_list[saver->game], saver->mode);
}

static void start_next(Saver *saver)
{
    const SaverSetup *setup = &saver->setup;
    start(saver, setup->terms.game ? setup->terms : next_in_turn(saver),
          setup->fixed_seed ? setup->seed : random_bits(&saver->random));
}

Saver *saver_create(const SaverSetup *setup, int cols, int rows)
{
    Saver *saver = memory_new(1, sizeof *saver);
    saver->setup = *setup;
    saver->random = random_seeded(setup->seed);
    saver->screen = (Area){0, 0, cols, rows};
    for (uint8_t skipped = (uint8_t)random_bits(&saver->random); skipped > 0; skipped--) {
        next_in_turn(saver);
    }
    start_next(saver);
    return saver;
}

void saver_destroy(Saver *saver)
{
    match_destroy(saver->match);
    free(saver);
}

void saver_tick(Saver *saver)
{
    match_tick(saver->match);
    const GameStatus status = match_status(saver->match, NO_SEAT);
    saver->ended_ticks = status.over || !status.moving ? saver->ended_ticks + 1 : 0;
    if (saver->ended_ticks >= LINGER_TICKS ||
        (!saver->setup.terms.game && saver->match->ticks >= SAVER_SCENE_TICKS)) {
        start_next(saver);
    }
}

/* A world takes the screen's shape only as it begins. */
void saver_resize(Saver *saver, int cols, int rows)
{
    const bool changed = cols != saver->screen.cols || rows != saver->screen.rows;
    saver->screen = (Area){0, 0, cols, rows};
    if (changed && !saver->setup.fixed_seed) {
        start(saver, saver->match->terms, saver->match->setup.seed);
    }
}

void saver_draw(const Saver *saver, Canvas *canvas)
{
    static const KeyLabel no_keys[ACTION_COUNT];
    match_draw(saver->match, (Stage){.canvas = canvas,
                                     .area = saver->screen,
                                     .keys = no_keys,
                                     .viewer = NO_SEAT,
                                     .sequel = ""});
}

const Match *saver_match(const Saver *saver)
{
    return saver->match;
}
