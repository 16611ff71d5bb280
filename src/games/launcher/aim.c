#include "aim.h"

#include "carom/games/game.h"

#include <string.h>

/* Keyboards repeat faster than ten times a second, and a finger taps more slowly. */
enum { REPEAT_GAP_TICKS = TICKS_PER_SECOND / 10 };

/* A held key's step grows with time, not with the count of repeats, so that taps which a slow link
 * delivers together stay single. At the largest, 90 degrees take a second. */
enum { TICKS_PER_GROWTH = TICKS_PER_SECOND * 3 / 10, LARGEST_HELD_STEP = 3 };

/* Long enough to find the next digit. After it, a digit starts a new number. */
enum { TYPING_GAP_TICKS = 2 * TICKS_PER_SECOND };

enum { TEN = 10 }; /* single steps in a stride */

static AimNumber marked_after(AimNumber marked, int count, Action action)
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
        return (AimNumber)(((int)marked + 1) % count);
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
        return TEN;
    case ACTION_DOWN_TEN:
    case ACTION_LEFT_TEN:
    case ACTION_MINUS_TEN:
        return -TEN;
    default:
        return 0;
    }
}

/* Returns the number as it stands after a character or an erasure. */
static double type(AimEditor *editor, double number, size_t longest, Action action)
{
    char *typed = editor->typed;
    size_t length = strlen(typed);
    if (length == 0) {
        editor->before_typing = number;
    }
    if (is_digit(action)) {
        length %= longest; /* one too many starts again */
        typed[length++] = (char)('0' + (action - ACTION_DIGIT_0));
    } else if (action == ACTION_MINUS) {
        typed[0] = '-';
        length = 1;
    } else if (action == ACTION_POINT && length < longest && !strchr(typed, '.')) {
        typed[length++] = '.';
    } else if (action == ACTION_ERASE && length > 0) {
        length--;
    }
    typed[length] = '\0';
    const char *text = typed;
    return number_parse(&text, &number) ? number : editor->before_typing;
}

/* Rounded to more places than can be typed, so that 0.3 less three tenths is 0. */
static double add(double number, double change)
{
    const double places = 1e10;
    return round((number + change) * places) / places + 0.0;
}

void aim_editor_turn(AimEditor *editor, const Dials *dials, Action action)
{
    const bool types =
        dials->decimal ? is_for_typing(action) : is_digit(action) || action == ACTION_ERASE;
    if (!types && action != ACTION_SELECT && step_of(action, 0) == 0) {
        return;
    }
    editor->held_ticks = action == editor->last ? editor->held_ticks + editor->quiet_ticks : 0;
    editor->held_ticks = min_int(editor->held_ticks, LARGEST_HELD_STEP * TICKS_PER_GROWTH);
    editor->last = action;
    editor->quiet_ticks = 0;
    editor->marked = marked_after(editor->marked, dials->count, action);

    const Dial *dial = &dials->of[editor->marked];
    double number = *dial->value;
    if (types) {
        number = type(editor, number, dials->decimal ? LONGEST_DECIMAL : AIM_DIGITS, action);
    } else {
        editor->typed[0] = '\0';
        number = add(number, step_of(action, editor->held_ticks) * dial->stride / TEN);
    }
    *dial->value = clamp(number, dial->least, dial->most);
}

void aim_editor_act(AimEditor *editor, Aim *aim, AimLimits limits, Action action)
{
    Dials dials = {.count = AIM_SPEED + 1};
    dials.of[AIM_ANGLE] = (Dial){&aim->angle, limits.least.angle, limits.most.angle, TEN};
    dials.of[AIM_SPEED] = (Dial){&aim->speed, limits.least.speed, limits.most.speed, TEN};
    aim_editor_turn(editor, &dials, action);
}

Message aim_editor_figure(const AimEditor *editor, AimNumber number, double value, const char *unit)
{
    if (number != editor->marked) {
        return message_of("%g%s", value, unit);
    }
    return *editor->typed ? message_of("[%s_]", editor->typed) : message_of("[%g%s]", value, unit);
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
