/* When a guest who presses no key must go. It is pure: time is an argument. */
#ifndef CAROM_APP_IDLE_H
#define CAROM_APP_IDLE_H

#include <stdbool.h>

typedef struct {
    double limit; /* seconds, or INFINITY */
    double last_key_at;
    double deadline;
    bool waiting;
} Idle;

Idle idle_start(double limit, double now);
void idle_note_key(Idle *idle, double now);

/* A guest who waits for others has longer, and starts afresh when the wait is over. */
void idle_set_waiting(Idle *idle, bool waiting, double now);

/* The whole seconds left, once the deadline is near; else 0. */
int idle_warning(const Idle *idle, double now);

/* When the warning next changes, or the deadline comes. */
double idle_next_change(const Idle *idle, double now);

#endif
