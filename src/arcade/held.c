#include "held.h"

/* Longer than any repeat delay, and than a paddle needs to cross the field. */
enum { FORGET_TICKS = TICKS_PER_SECOND };

/* Keys pressed closer together than the briefest tap lasts are down at once. */
enum { CHORD_TICKS = TICKS_PER_SECOND / 20 };

typedef enum { AXIS_X, AXIS_Y, AXIS_BUTTON, AXES } Axis;

/* What is made of a key without releases. A tap starts at full strength and eases into a glide,
 * which lasts until the first repeat is due. */
typedef struct {
    double burst_kept_per_tick, glide;
    double carry;          /* seconds in which a silenced key fades; 0 leaves it as it was */
    double doubtful_carry; /* the same, for one that may only have been tapped */
} Guess;

/* The glide is the slowest at which a paddle drawn in half rows at 80x24 moves every seventh
 * frame. */
static const Guess single_key_guess = {.burst_kept_per_tick = 0.73, .glide = 0.16};

/* A game with a button is taken to turn on x, thrust on y, and fire. A wrong guess at a turn spoils
 * the aim and one at thrust can be fatal, so both fade soon; a spare shot costs little. */
static const Guess chord_guesses[AXES] = {
    [AXIS_X] = {.burst_kept_per_tick = 0.8, .glide = 0.16, .carry = 0.35},
    [AXIS_Y] = {.burst_kept_per_tick = 0.93, .glide = 0.3, .carry = 1, .doubtful_carry = 0.6},
    [AXIS_BUTTON] = {.carry = 2, .doubtful_carry = 2},
};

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

static bool plays_chords(const Held *held)
{
    return held->button != ACTION_NONE;
}

static const Guess *guess_for(const Held *held, int index)
{
    return plays_chords(held) ? &chord_guesses[roles[index].axis] : &single_key_guess;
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

/* A key is trusted to report its release once it has done so. A chord cannot wait for that, and
 * takes the terminal's word until some key belies it. */
static bool is_trusted(const Held *held, const HeldKey *key)
{
    return key->record == RELEASES_SEEN || (plays_chords(held) && held_uses_releases(held));
}

static Hold hold_after(const Held *held, const HeldKey *key, Stroke stroke)
{
    if (releases_are_on(held) && is_trusted(held, key)) {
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

/* From 0 to 1. */
static double strength_of(const HeldKey *key, const Guess *guess)
{
    if (key->hold == HOLD_TAPPED) {
        return guess->glide + (1 - guess->glide) * pow(guess->burst_kept_per_tick, key->age);
    }
    if (key->hold == HOLD_SILENCED) {
        return key->fades_from * (1 - (double)key->age / key->lifetime);
    }
    return key->hold == HOLD_NONE ? 0 : 1;
}

/* Another key's press ends this one's repeats for good, whether or not it is still down. */
static void silence(Held *held, int index, Action by)
{
    HeldKey *key = &held->keys[index];
    const Guess *guess = guess_for(held, index);
    if (key->hold == HOLD_TAPPED || key->hold == HOLD_REPEATING) {
        /* A tap is often followed at once by a shot, which proves nothing. */
        const bool in_chord = key->age < CHORD_TICKS && by != held->button;
        const bool in_doubt = key->hold == HOLD_TAPPED && !in_chord;
        const double carry = in_doubt ? guess->doubtful_carry : guess->carry;
        if (carry > 0) {
            key->fades_from = in_doubt ? strength_of(key, guess) : 1;
            key->hold = HOLD_SILENCED;
            key->in_doubt = in_doubt;
            key->age = 0;
            key->lifetime = seconds_to_ticks(carry);
        }
    } else if (key->hold == HOLD_SILENCED && roles[index].axis == AXIS_BUTTON && !key->in_doubt) {
        key->age = 0; /* a held button lasts as long as the steering does */
    }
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
        } else if (stroke != STROKE_RELEASE) {
            silence(held, index, action);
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

static void age_key(const Held *held, HeldKey *key)
{
    key->age = min_int(key->age + 1, max_int(key->lifetime, FORGET_TICKS));
    /* Only the key pressed last repeats, so silence proves nothing about the others. */
    if (key->release_due && key->age == FORGET_TICKS && key->order == held->presses) {
        key->record = RELEASES_MISSING;
        let_go(key);
    } else if (key->hold == HOLD_EXACT ? !is_trusted(held, key) : key->age >= key->lifetime) {
        key->hold = HOLD_NONE;
    }
}

static void apply_key(const Held *held, int index, Control *control)
{
    const HeldKey *key = &held->keys[index];
    if (roles[index].axis == AXIS_BUTTON) {
        control->button = key->hold != HOLD_TAPPED; /* a tap is only an action */
    } else {
        double *axis = roles[index].axis == AXIS_X ? &control->stick.x : &control->stick.y;
        *axis = roles[index].direction * strength_of(key, guess_for(held, index));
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
            apply_key(held, index, &input.seats[set]);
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
