/* Learns the keyboard's auto-repeat delay and interval from the times of presses, in ticks. */
#ifndef CAROM_ARCADE_REPEAT_H
#define CAROM_ARCADE_REPEAT_H

#include "carom/games/game.h"

enum {
    REPEAT_RUN = 4,               /* even gaps that make a run of repeats */
    REPEAT_GAPS = REPEAT_RUN + 2, /* with the delay before them, and the silence before that */
};

typedef struct {
    int delay, interval; /* 0 if unknown */
} RepeatSetting;

/* Only the key pressed last repeats, so one of these serves a whole keyboard. */
typedef struct {
    RepeatSetting learnt;
    RepeatSetting last_hold;
    Action key;            /* the one being timed, or ACTION_NONE */
    int age;               /* since its last press */
    int gaps[REPEAT_GAPS]; /* before its latest presses, oldest first */
} RepeatTimer;

/* Takes each press or repeat of any key. */
void repeat_press(RepeatTimer *timer, Action key);

void repeat_tick(RepeatTimer *timer);

/* Stops timing the current key, and keeps what has been learnt. */
void repeat_interrupt(RepeatTimer *timer);

/* Whether the latest press came soon enough to be a repeat. */
bool repeat_is_running(const RepeatTimer *timer);

/* How long after a first press, or after a repeat, the next repeat can still come. */
int repeat_wait_for_first(const RepeatTimer *timer);
int repeat_wait_for_next(const RepeatTimer *timer);

#endif
