#include "carom/arcade/held.h"

/* Longer than any repeat delay, and than a paddle needs to cross the field. */
enum { FORGET_TICKS = TICKS_PER_SECOND };

/* A tap starts at full speed and eases into a glide, which lasts until the first repeat is due. The
 * glide is the slowest at which a paddle drawn in half rows at 80x24 moves every seventh frame. */
static const double glide = 0.16;
static const double burst_kept_per_tick = 0.73;

static const struct {
    Action action;
    int set;
    int direction;
} roles[STEERING_KEYS] = {
    {ACTION_UP, 0, 1},
    {ACTION_DOWN, 0, -1},
    {ACTION_UP2, 1, 1},
    {ACTION_DOWN2, 1, -1},
};

static int seat_of(const Held *held, int index)
{
    return held->versus ? roles[index].set : 0;
}

static bool share_an_axis(const Held *held, int index, int other)
{
    return index != other && seat_of(held, index) == seat_of(held, other);
}

static bool releases_are_on(const Held *held)
{
    return held->releases_claimed && !held->releases_off;
}

bool held_uses_releases(const Held *held)
{
    bool missing = false;
    for (int index = 0; index < STEERING_KEYS; index++) {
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
    for (int other = 0; other < STEERING_KEYS; other++) {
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
    for (int index = 0; index < STEERING_KEYS; index++) {
        if (action == roles[index].action && stroke == STROKE_RELEASE) {
            held->keys[index].record = RELEASES_SEEN;
            let_go(&held->keys[index]);
        } else if (action == roles[index].action) {
            press(held, index, stroke);
        }
    }
}

void held_clear(Held *held)
{
    for (int index = 0; index < STEERING_KEYS; index++) {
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

Input held_tick(Held *held)
{
    Input input = {0};
    unsigned latest[SIDES] = {0};
    for (int index = 0; index < STEERING_KEYS; index++) {
        HeldKey *key = &held->keys[index];
        const int seat = seat_of(held, index);
        if (key->hold != HOLD_NONE && key->order > latest[seat]) {
            latest[seat] = key->order;
            input.seats[seat].stick.y = roles[index].direction * strength_of(key);
        }
        age_key(held, key);
    }
    repeat_tick(&held->repeat);
    return input;
}

bool held_is_active(const Held *held)
{
    bool active = false;
    for (int index = 0; index < STEERING_KEYS; index++) {
        active |= held->keys[index].hold != HOLD_NONE || roles[index].action == held->repeat.key;
    }
    return active;
}
