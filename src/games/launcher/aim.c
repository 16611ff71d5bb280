#include "aim.h"

#include "carom/games/game.h"

#include <stdlib.h>
#include <string.h>

/* Keyboards repeat faster than ten times a second, and a finger taps more slowly. */
enum { REPEAT_GAP_TICKS = TICKS_PER_SECOND / 10 };

/* A held key's step grows with time, not with the count of repeats, so that taps which a slow link
 * delivers together stay single. At the largest, 90 degrees take a second. */
enum { TICKS_PER_GROWTH = TICKS_PER_SECOND * 3 / 10, LARGEST_HELD_STEP = 3 };

/* Long enough to find the next digit. After it, a digit starts a new number. */
enum { TYPING_GAP_TICKS = 2 * TICKS_PER_SECOND };

static double *number_in(Aim *aim, AimNumber number)
{
    return number == AIM_ANGLE ? &aim->angle : &aim->speed;
}

static AimNumber marked_after(AimNumber marked, Action action)
{
    switch (action) {
    case ACTION_UP:
    case ACTION_DOWN:
    case ACTION_UP_TEN:
    case ACTION_DOWN_TEN:
        return AIM_ANGLE;
    case ACTION_LEFT:
    case ACTION_RIGHT:
    case ACTION_LEFT_TEN:
    case ACTION_RIGHT_TEN:
        return AIM_SPEED;
    case ACTION_SELECT:
        return marked == AIM_ANGLE ? AIM_SPEED : AIM_ANGLE;
    default:
        return marked;
    }
}

static int step_of(Action action, int held_ticks)
{
    const int step = min_int(1 + held_ticks / TICKS_PER_GROWTH, LARGEST_HELD_STEP);
    switch (action) {
    case ACTION_UP:
    case ACTION_RIGHT:
        return step;
    case ACTION_DOWN:
    case ACTION_LEFT:
        return -step;
    case ACTION_UP_TEN:
    case ACTION_RIGHT_TEN:
    case ACTION_PLUS_TEN:
        return 10;
    case ACTION_DOWN_TEN:
    case ACTION_LEFT_TEN:
    case ACTION_MINUS_TEN:
        return -10;
    default:
        return 0;
    }
}

/* Returns the number as it stands after a digit or an erasure. */
static double type(AimEditor *editor, double number, Action action)
{
    size_t length = strlen(editor->typed);
    if (length == 0) {
        editor->before_typing = number;
    }
    if (is_digit(action)) {
        length %= AIM_DIGITS; /* one too many starts again */
        editor->typed[length++] = (char)('0' + (action - ACTION_DIGIT_0));
    } else if (length > 0) {
        length--;
    }
    editor->typed[length] = '\0';
    return length > 0 ? (double)strtol(editor->typed, NULL, 10) : editor->before_typing;
}

void aim_editor_act(AimEditor *editor, Aim *aim, AimLimits limits, Action action)
{
    const bool types = is_digit(action) || action == ACTION_ERASE;
    if (!types && action != ACTION_SELECT && step_of(action, 0) == 0) {
        return;
    }
    editor->held_ticks = action == editor->last ? editor->held_ticks + editor->quiet_ticks : 0;
    editor->held_ticks = min_int(editor->held_ticks, LARGEST_HELD_STEP * TICKS_PER_GROWTH);
    editor->last = action;
    editor->quiet_ticks = 0;
    editor->marked = marked_after(editor->marked, action);

    double *number = number_in(aim, editor->marked);
    if (types) {
        *number = type(editor, *number, action);
    } else {
        editor->typed[0] = '\0';
        *number += step_of(action, editor->held_ticks);
    }
    *number = clamp(*number, *number_in(&limits.least, editor->marked),
                    *number_in(&limits.most, editor->marked));
}

void aim_editor_tick(AimEditor *editor)
{
    const int gap = editor->typed[0] ? TYPING_GAP_TICKS : REPEAT_GAP_TICKS;
    if (aim_editor_needs_ticks(editor) && ++editor->quiet_ticks >= gap) {
        *editor = (AimEditor){.marked = editor->marked};
    }
}

bool aim_editor_needs_ticks(const AimEditor *editor)
{
    return editor->last != ACTION_NONE;
}
