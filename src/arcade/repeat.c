#include "repeat.h"

#include <stdlib.h>
#include <string.h>

#define TICKS(milliseconds) (((milliseconds)*TICKS_PER_SECOND + 500) / 1000)

enum {
    /* OpenSSH sends keys on a 20 ms tick, and they are read once a frame. */
    JITTER = TICKS(40),

    /* The range of keyboard settings, with a little slack for measuring them. */
    SHORTEST_DELAY = TICKS(125),
    LONGEST_DELAY = TICKS(725),
    LONGEST_INTERVAL = TICKS(125),

    /* Longer than any delay that arrives late. */
    SILENCE = LONGEST_DELAY + JITTER,

    /* Few people tap faster than the first, and nobody keeps up the second. */
    QUICK_TAP = TICKS(110),
    FASTEST_TAP = TICKS(65),

    /* A fast repeat should survive a lost packet or two. */
    SHORTEST_WAIT = TICKS(75),
};

static int latest_gap(const RepeatTimer *timer)
{
    return timer->gaps[REPEAT_GAPS - 1];
}

/* The mean of the latest gaps if they are as short and even as repeats, or else 0. */
static int run_interval(const RepeatTimer *timer)
{
    const int *run = &timer->gaps[REPEAT_GAPS - REPEAT_RUN];
    int sum = 0;
    for (int i = 0; i < REPEAT_RUN; i++) {
        sum += run[i];
    }
    const int mean = (sum + REPEAT_RUN / 2) / REPEAT_RUN;
    for (int i = 0; i < REPEAT_RUN; i++) {
        if (abs(run[i] - mean) >= JITTER) {
            return 0;
        }
    }
    return mean <= LONGEST_INTERVAL ? mean : 0;
}

/* A hold is a press on its own, a delay, and then a run that is clearly faster. */
static bool is_hold(int gap_before, RepeatSetting seen)
{
    return gap_before > LONGEST_INTERVAL + JITTER && seen.interval > 0 &&
           seen.delay >= SHORTEST_DELAY && seen.delay < SILENCE &&
           2 * seen.delay >= 3 * seen.interval;
}

static bool could_be_tapping(RepeatSetting seen)
{
    return seen.interval > FASTEST_TAP;
}

static bool are_alike(RepeatSetting one, RepeatSetting other)
{
    return abs(one.delay - other.delay) <= JITTER && abs(one.interval - other.interval) <= 1;
}

/* A rate that a finger could match must show twice, and never replaces one that it could not. */
static void learn(RepeatTimer *timer, RepeatSetting seen)
{
    const RepeatSetting last = timer->last_hold;
    const bool known_fast = timer->learnt.interval > 0 && !could_be_tapping(timer->learnt);
    if (!could_be_tapping(seen) || (!known_fast && are_alike(seen, last))) {
        /* Too short a delay stalls the next hold, so it takes two in a row to lower it. */
        timer->learnt = (RepeatSetting){max_int(seen.delay, last.delay), seen.interval};
    }
    timer->last_hold = seen;
}

void repeat_press(RepeatTimer *timer, Action key)
{
    const bool same = key == timer->key && key != ACTION_NONE;
    memmove(timer->gaps, timer->gaps + 1, sizeof timer->gaps - sizeof *timer->gaps);
    timer->gaps[REPEAT_GAPS - 1] = same ? timer->age : SILENCE;
    timer->key = key;
    timer->age = 0;

    const RepeatSetting seen = {.delay = timer->gaps[1], .interval = run_interval(timer)};
    if (is_hold(timer->gaps[0], seen)) {
        learn(timer, seen);
    }
}

void repeat_tick(RepeatTimer *timer)
{
    if (timer->key != ACTION_NONE && ++timer->age >= SILENCE) {
        repeat_interrupt(timer);
    }
}

void repeat_interrupt(RepeatTimer *timer)
{
    timer->key = ACTION_NONE;
}

/* 0 if there is nothing to go by. */
static int likely_interval(const RepeatTimer *timer)
{
    return timer->learnt.interval > 0 ? timer->learnt.interval : run_interval(timer);
}

bool repeat_is_running(const RepeatTimer *timer)
{
    const int interval = likely_interval(timer);
    return latest_gap(timer) <= (interval > 0 ? interval + JITTER : QUICK_TAP);
}

int repeat_wait_for_first(const RepeatTimer *timer)
{
    const int delay = timer->learnt.delay;
    return delay > 0 ? min_int(delay + JITTER, LONGEST_DELAY) : LONGEST_DELAY;
}

int repeat_wait_for_next(const RepeatTimer *timer)
{
    /* A single gap may itself be short by the jitter. */
    const int interval = likely_interval(timer);
    const int expected = interval > 0 ? interval : min_int(latest_gap(timer) + JITTER, QUICK_TAP);
    return max_int(expected + JITTER, SHORTEST_WAIT);
}
