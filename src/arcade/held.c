#include "carom/arcade/held.h"

#include <string.h>

#define TICKS(milliseconds) ((milliseconds)*TICKS_PER_SECOND / 1000)

enum {
    /* A lone press glides through the usual repeat delay, so that a hold never seems to stall. */
    GLIDE_TICKS = TICKS(500),

    /* Presses closer than a finger can tap are repeats, and each vouches for about two more. */
    SLOWEST_REPEAT = TICKS(110),
    SHORTEST_HOLD = TICKS(75),
    LONGEST_HOLD = TICKS(120),

    /* Longer than any repeat delay, and than a paddle needs to cross the field. */
    FORGET_TICKS = TICKS(1000),
};

/* The glide is the slowest at which a half-row paddle moves every 120 ms; with the burst before
 * it, a tap covers 68 of Pong's units. */
static const double glide = 0.165;
static const double burst_kept_per_tick = 0.73;

static const Action steering_keys[STEERING_KEYS] = {ACTION_UP, ACTION_DOWN, ACTION_UP2,
                                                    ACTION_DOWN2};

static int seat_of(const Held *held, int key)
{
    return held->versus ? key / 2 : 0;
}

static int direction_of(int key)
{
    return key % 2 == 0 ? 1 : -1;
}

bool held_uses_releases(const Held *held)
{
    return held->releases_claimed && held->record != RELEASES_MISSING;
}

static void guess_alone(Guess *guess, int direction)
{
    const bool repeat = direction == guess->direction && guess->age <= SLOWEST_REPEAT;
    const int vouched = clamp_int(2 * guess->age + 2, SHORTEST_HOLD, LONGEST_HOLD);
    *guess = (Guess){.direction = direction, .hold_ticks = repeat ? vouched : 0};
}

/* One player's key ends the other's repeats, so here a press holds until the opposite one. */
static void guess_versus(Guess *guess, int direction)
{
    *guess = (Guess){.direction = guess->direction == -direction ? 0 : direction,
                     .hold_ticks = FORGET_TICKS};
}

void held_key(Held *held, Action action, Stroke stroke)
{
    held->quiet_ticks = 0;
    held->presses += stroke == STROKE_PRESS;
    if (stroke == STROKE_RELEASE) {
        held->record = RELEASES_SEEN;
        memset(held->guesses, 0, sizeof held->guesses);
    }
    for (int key = 0; key < STEERING_KEYS; key++) {
        if (action != steering_keys[key]) {
            continue;
        }
        if (stroke == STROKE_RELEASE) {
            held->pressed_as[key] = 0;
        } else if (!held_uses_releases(held) && held->versus) {
            guess_versus(&held->guesses[seat_of(held, key)], direction_of(key));
        } else if (!held_uses_releases(held) || held->releases_off) {
            guess_alone(&held->guesses[seat_of(held, key)], direction_of(key));
        } else if (stroke == STROKE_PRESS || held->pressed_as[key] == 0) {
            held->pressed_as[key] = ++held->presses;
        }
    }
}

void held_clear(Held *held)
{
    memset(held->guesses, 0, sizeof held->guesses);
    memset(held->pressed_as, 0, sizeof held->pressed_as);
}

static double guessed_axis(Guess *guess)
{
    if (guess->age >= (guess->hold_ticks > 0 ? guess->hold_ticks : GLIDE_TICKS)) {
        guess->direction = 0;
    }
    if (guess->direction == 0) {
        return 0;
    }
    const double burst = guess->hold_ticks > 0 ? 1 : pow(burst_kept_per_tick, guess->age);
    guess->age++;
    return guess->direction * (glide + (1 - glide) * burst);
}

/* Only the key pressed last repeats, so silence proves nothing about the others, unless the
 * terminal has never kept its promise. */
static void drop_silent_keys(Held *held)
{
    bool dropped = false;
    for (int key = 0; key < STEERING_KEYS; key++) {
        if (held->record != RELEASES_SEEN || held->pressed_as[key] == held->presses) {
            dropped |= held->pressed_as[key] != 0;
            held->pressed_as[key] = 0;
        }
    }
    if (dropped && held->record != RELEASES_SEEN) {
        held->record = RELEASES_MISSING;
    }
}

Input held_tick(Held *held)
{
    held->quiet_ticks = min_int(held->quiet_ticks + 1, FORGET_TICKS);
    if (held->quiet_ticks == FORGET_TICKS) {
        drop_silent_keys(held);
    }
    Input input = {0};
    unsigned latest[SEATS] = {0};
    for (int seat = 0; seat < SEATS; seat++) {
        input.seats[seat].axis = guessed_axis(&held->guesses[seat]);
    }
    for (int key = 0; key < STEERING_KEYS; key++) {
        const int seat = seat_of(held, key);
        if (held->pressed_as[key] > latest[seat]) {
            latest[seat] = held->pressed_as[key];
            input.seats[seat].axis = direction_of(key);
        }
    }
    return input;
}

bool held_is_active(const Held *held)
{
    bool active = held->guesses[0].direction != 0 || held->guesses[1].direction != 0;
    for (int key = 0; key < STEERING_KEYS; key++) {
        active |= held->pressed_as[key] != 0;
    }
    return active;
}
