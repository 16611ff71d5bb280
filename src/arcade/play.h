/* One game in play: its keys, its pauses and its restarts. */
#ifndef CAROM_ARCADE_PLAY_H
#define CAROM_ARCADE_PLAY_H

#include "carom/arcade/arcade.h"
#include "carom/arcade/held.h"

typedef enum {
    PLAY_RUNNING,
    PLAY_PAUSED,
    PLAY_STEPPING, /* paused, with nothing laid over the picture */
    PLAY_COUNTDOWN,
} PlayPhase;

typedef struct {
    Running game; /* no state while there is no game */
    GameSetup setup;
    Keymap keymap;
    Held held;
    PlayPhase phase;
    Break cause;
    int countdown_ticks;
} Play;

void play_start(Play *play, Running game, GameSetup setup, const Rebindings *rebindings);
void play_finish(Play *play);

GameStatus play_status(const Play *play);
bool play_is_paused(const Play *play);
bool play_is_running(const Play *play);
bool play_needs_ticks(const Play *play);

void play_pause(Play *play, Break cause);
void play_resume(Play *play);

/* Passes on steering and the game's own actions. */
void play_act(Play *play, Action action, Stroke stroke);
void play_tick(Play *play, double lag);
void play_draw(const Play *play, Canvas *canvas, Area area);

#endif
