/* A match at this keyboard: the moves that its keys make, wherever they are put in order. */
#ifndef CAROM_ARCADE_PLAY_H
#define CAROM_ARCADE_PLAY_H

#include "carom/arcade/arcade.h"
#include "held.h"

/* At most one of `own` and `room` is set. */
typedef struct {
    Match *own;
    Replica *room;
    Seat person; /* this and the names are fixed for a match of its own */
    PlayerName names[MAX_SEATS];
    Keymap keymap;
    Held held;
    Break cause;   /* of the last pause asked for here */
    bool stepping; /* paused, with nothing laid over the picture */
} Play;

/* NULL while there is none. */
const Match *play_match(const Play *play);

/* Sets the keys up for a new match. */
void play_begin(Play *play, const Rebindings *rebindings);

Seat play_viewer(const Play *play);
GameStatus play_status(const Play *play);
bool play_is_paused(const Play *play);
bool play_needs_ticks(const Play *play);

void play_pause(Play *play, Break cause);
void play_resume(Play *play);

/* Passes on steering and the game's own actions. */
void play_act(Play *play, Action action, Stroke stroke);
void play_tick(Play *play, double lag);

#endif
