#include "idle.h"

#include <math.h>

static const double longest_warning = 30; /* seconds */

/* In limits since the last key. The second keeps a queue for seats, which starts one wait after
 * another, from holding an absent guest for ever. */
static const double longest_wait = 3;
static const double longest_stay = longest_wait + 1;

Idle idle_start(double limit, double now)
{
    return (Idle){.limit = limit, .last_key_at = now, .deadline = now + limit};
}

void idle_note_key(Idle *idle, double now)
{
    idle->last_key_at = now;
    idle->deadline = now + (idle->waiting ? longest_wait : 1) * idle->limit;
}

void idle_set_waiting(Idle *idle, bool waiting, double now)
{
    if (waiting) {
        idle->deadline = fmax(idle->deadline, idle->last_key_at + longest_wait * idle->limit);
    } else if (idle->waiting) {
        idle->deadline = fmin(now + idle->limit, idle->last_key_at + longest_stay * idle->limit);
    }
    idle->waiting = waiting;
}

static double warning_start(const Idle *idle)
{
    return idle->deadline - fmin(longest_warning, idle->limit / 2);
}

int idle_warning(const Idle *idle, double now)
{
    return now >= warning_start(idle) ? (int)ceil(fmax(0, idle->deadline - now)) : 0;
}

double idle_next_change(const Idle *idle, double now)
{
    const int left = idle_warning(idle, now);
    return left > 0 ? idle->deadline - (left - 1) : warning_start(idle);
}
