#include "carom/arcade/held.h"

/* Longer than any repeat delay, and than a paddle needs to cross the field. */
enum { FORGET_TICKS = TICKS_PER_SECOND };

/* A tap starts at full speed and eases into a glide, which lasts until the first repeat is due. The
 * glide is the slowest at which a paddle drawn in half rows at 80x24 moves every seventh frame. */
static const double glide = 0.16;
static const double burst_kept_per_tick = 0.73;

typedef enum { AXIS_X, AXIS_Y, AXIS_BUTTON, AXES } Axis;

static const struct {
    Action action;
    int set;
    Axis axis;
    int direction;
} roles[HELD_KEYS] = {
    {ACTION_UP, 0, AXIS_Y, 1},     {ACTION_DOWN, 0, AXIS_Y, -1},  {ACTION_LEFT, 0, AXIS_X, -1},
    {ACTION_RIGHT, 0, AXIS_X, 1},  {ACTION_UP2, 1, AXIS_Y, 1},    {ACTION_DOWN2, 1, AXIS_Y, -1},
    {ACTION_LEFT2, 1, AXIS_X, -1}, {ACTION_RIGHT2, 1, AXIS_X, 1}, {ACTION_NONE, 0, AXIS_BUTTON, 1},
};

static bool has_role(const Held *held, int index, Action action)
{
    const Action own = roles[index].axis == AXIS_BUTTON ? held->button : roles[index].action;
    return action != ACTION_NONE && action == own;
}

static int set_of(const Held *held, int index)
{
    return held->versus ? roles[index].set : 0;
}

static bool share_an_axis(const Held *held, int index, int other)
{
    return index != other && set_of(held, index) == set_of(held, other) &&
           roles[index].axis == roles[other].axis;
}

static bool releases_are_on(const Held *held)
{
    return held->releases_claimed && !held->releases_off;
}

bool held_uses_releases(const Held *held)
{
    bool missing = false;
    for (int index = 0; index < HELD_KEYS; index++) {
        missing |= held->keys[index].record == RELEASES_MISSING;
    }
    return held->releases_claimed && !missing;
}

static void let_go(HeldKey *key)
{
    key->hold = HOLD_NONE;
    key->release_due = false;
}

/* A new key on an axis ends the guesses about the others. Returns whether one was latched. */
static bool displace_rivals(Held *held, int index)
{
    bool unlatched = false;
    for (int other = 0; other < HELD_KEYS; other++) {
        HeldKey *rival = &held->keys[other];
        if (share_an_axis(held, index, other) && rival->hold != HOLD_EXACT) {
            unlatched |= rival->hold == HOLD_LATCHED;
            rival->hold = HOLD_NONE;
        }
    }
    return unlatched;
}

/* A key is trusted to report its release only once it has done so. */
static Hold hold_after(const Held *held, const HeldKey *key, Stroke stroke)
{
    if (releases_are_on(held) && key->record == RELEASES_SEEN) {
        return HOLD_EXACT;
    }
    /* One player's key ends the other's repeats, so their timing says nothing. Before a serve, a
     * latch would only surprise players who otherwise have releases. */
    if (held->versus && !(held->releases_off && held_uses_releases(held))) {
        return HOLD_LATCHED;
    }
    return stroke == STROKE_REPEAT || repeat_is_running(&held->repeat) ? HOLD_REPEATING
                                                                       : HOLD_TAPPED;
}

static int lifetime_of(const Held *held, Hold hold)
{
    if (hold == HOLD_TAPPED) {
        return repeat_wait_for_first(&held->repeat);
    }
    return hold == HOLD_REPEATING ? repeat_wait_for_next(&held->repeat) : FORGET_TICKS;
}

static void press(Held *held, int index, Stroke stroke)
{
    HeldKey *key = &held->keys[index];
    if (stroke == STROKE_PRESS && key->release_due) {
        key->record = RELEASES_MISSING;
    }
    const bool unlatched = displace_rivals(held, index);
    const Hold hold = hold_after(held, key, stroke);
    key->hold = unlatched && hold == HOLD_LATCHED ? HOLD_NONE : hold;
    key->age = 0;
    key->lifetime = lifetime_of(held, hold);
    key->order = held->presses;
    key->release_due = releases_are_on(held);
}

void held_key(Held *held, Action action, Stroke stroke)
{
    if (stroke != STROKE_RELEASE) {
        held->presses++;
        repeat_press(&held->repeat, action);
    } else if (action == held->repeat.key) {
        repeat_interrupt(&held->repeat);
    }
    for (int index = 0; index < HELD_KEYS; index++) {
        if (has_role(held, index, action) && stroke == STROKE_RELEASE) {
            held->keys[index].record = RELEASES_SEEN;
            let_go(&held->keys[index]);
        } else if (has_role(held, index, action)) {
            press(held, index, stroke);
        }
    }
}

void held_clear(Held *held)
{
    for (int index = 0; index < HELD_KEYS; index++) {
        let_go(&held->keys[index]);
    }
    repeat_interrupt(&held->repeat);
}

/* From 0 to 1. */
static double strength_of(const HeldKey *key)
{
    if (key->hold == HOLD_TAPPED) {
        return glide + (1 - glide) * pow(burst_kept_per_tick, key->age);
    }
    return key->hold == HOLD_NONE ? 0 : 1;
}

static void age_key(const Held *held, HeldKey *key)
{
    key->age = min_int(key->age + 1, FORGET_TICKS);
    /* Only the key pressed last repeats, so silence proves nothing about the others. */
    if (key->release_due && key->age == FORGET_TICKS && key->order == held->presses) {
        key->record = RELEASES_MISSING;
        let_go(key);
    } else if (key->hold != HOLD_EXACT && key->age >= key->lifetime) {
        key->hold = HOLD_NONE;
    }
}

static void apply_key(const HeldKey *key, int index, Control *control)
{
    if (roles[index].axis == AXIS_BUTTON) {
        control->button = key->hold != HOLD_TAPPED; /* a tap is only an action */
    } else {
        double *axis = roles[index].axis == AXIS_X ? &control->stick.x : &control->stick.y;
        *axis = roles[index].direction * strength_of(key);
    }
}

Input held_tick(Held *held)
{
    Input input = {0};
    unsigned latest[KEY_SETS][AXES] = {{0}};
    for (int index = 0; index < HELD_KEYS; index++) {
        HeldKey *key = &held->keys[index];
        const int set = set_of(held, index);
        if (key->hold != HOLD_NONE && key->order > latest[set][roles[index].axis]) {
            latest[set][roles[index].axis] = key->order;
            apply_key(key, index, &input.seats[set]);
        }
        age_key(held, key);
    }
    repeat_tick(&held->repeat);
    return input;
}

bool held_is_active(const Held *held)
{
    bool active = false;
    for (int index = 0; index < HELD_KEYS; index++) {
        active |= held->keys[index].hold != HOLD_NONE || has_role(held, index, held->repeat.key);
    }
    return active;
}
