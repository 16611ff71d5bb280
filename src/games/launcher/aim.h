/* How keys change one player's angle and speed.
 *
 * A steering key moves its number by one, by more once it has been held a while, and by ten with
 * Shift. One number is marked: the one steered last, or the next after select. Page Up, Page Down
 * and the digits work on that one, so "45 Enter 60" sets both. Each digit takes effect at once.
 *
 * A game keeps a zeroed editor for each seat, and
 *  - passes each of the seat's actions to aim_editor_act;
 *  - calls aim_editor_tick in every step, and is `moving` while any aim_editor_needs_ticks;
 *  - zeroes the editor when the seat fires, so that typing starts with the angle again;
 *  - draws the mark, and `typed` in place of the marked number while it is not empty;
 *  - has REPEATING binding rows for the four steering actions, ACTION_PLUS_TEN and
 *    ACTION_MINUS_TEN, and a row for ACTION_DIGIT_0. A row for ACTION_SELECT is only a hint. */
#ifndef CAROM_GAMES_LAUNCHER_AIM_H
#define CAROM_GAMES_LAUNCHER_AIM_H

#include "cannon.h"
#include "carom/base/text.h"

/* The games have only the first two. */
typedef enum {
    AIM_ANGLE,
    AIM_SPEED,
    AIM_HEIGHT,
    AIM_GRAVITY,
    AIM_DRAG,
    AIM_MASS,
    AIM_DIAMETER,
    AIM_AIR
} AimNumber;
enum { AIM_NUMBER_COUNT = AIM_AIR + 1 };

enum { AIM_DIGITS = 3, LONGEST_DECIMAL = 10 };

typedef struct {
    double *value;
    double least, most;
    double stride; /* of Page Up and Page Down */
} Dial;

typedef struct {
    Dial of[AIM_NUMBER_COUNT];
    int count;
    bool decimal; /* a point and a minus sign can be typed */
} Dials;

typedef struct {
    Aim least, most;
} AimLimits;

typedef struct {
    AimNumber marked;
    char typed[LONGEST_DECIMAL + 1]; /* may be beyond the limits, which the aim never is */
    double before_typing;            /* comes back if every digit is erased */
    Action last;                     /* ACTION_NONE once the next key cannot continue it */
    int quiet_ticks;                 /* since `last` */
    int held_ticks;                  /* for which `last` has been repeating */
} AimEditor;

/* Ignores an action that is not for aiming. */
void aim_editor_act(AimEditor *editor, Aim *aim, AimLimits limits, Action action);

/* The same, for any of the numbers. */
void aim_editor_turn(AimEditor *editor, const Dials *dials, Action action);

/* A number as it is shown. Brackets mark the one that digits go to. */
Message aim_editor_figure(const AimEditor *editor, AimNumber number, double value,
                          const char *unit);

void aim_editor_tick(AimEditor *editor);

/* True for a moment after each key: only time tells a tap from a repeat, or ends a number. */
bool aim_editor_needs_ticks(const AimEditor *editor);

#endif
