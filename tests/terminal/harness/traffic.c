/* Opens terminals, and carries their traffic. */
#include "carom/base/memory.h"
#include "carom/os/clock.h"
#include "state.h"
#include "system.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

enum { SSH_WINDOW = 1 << 20 };

/* A condition can change without any traffic, as when a program ends. */
static const double longest_sleep = 0.005;

static Pty *open_ptys;

Pty *pty_open(PtySetup setup)
{
    setup.cols = setup.cols > 0 ? setup.cols : 80;
    setup.rows = setup.rows > 0 ? setup.rows : 24;
    Pty *pty = memory_new(1, sizeof *pty);
    pty->mute = setup.mute;
    pty_set_link(pty, setup.link);
    display_init(&pty->display, &setup);
    child_start(&pty->child, &setup);
    system_require(pty->child.master < FD_SETSIZE, "too many terminals");
    pty->last_traffic = clock_now();
    pty->next = open_ptys;
    open_ptys = pty;
    return pty;
}

void pty_close(Pty *pty)
{
    Pty **place = &open_ptys;
    while (*place != pty) {
        place = &(*place)->next;
    }
    *place = pty->next;
    child_finish(&pty->child);
    display_finish(&pty->display);
    wire_finish(&pty->down);
    wire_finish(&pty->up);
    free(pty);
}

void pty_close_all(void)
{
    while (open_ptys) {
        pty_close(open_ptys);
    }
}

void pty_send(Pty *pty, const char *keys)
{
    pty_send_bytes(pty, keys, strlen(keys));
}

void pty_send_bytes(Pty *pty, const char *bytes, size_t length)
{
    if (length > 0) {
        wire_put(&pty->up, bytes, length, clock_now());
    }
}

void pty_resize(Pty *pty, int cols, int rows)
{
    display_resize(&pty->display, cols, rows);
    child_resize(&pty->child, cols, rows);
    pty->last_traffic = clock_now();
}

void pty_hang_up(Pty *pty)
{
    child_hang_up(&pty->child);
}

void pty_set_link(Pty *pty, PtyLink link)
{
    wire_set_link(&pty->down, link, clock_now());
    link.kbit = 0; /* keys are too few to queue */
    wire_set_link(&pty->up, link, clock_now());
}

static void deliver_output(Pty *pty)
{
    Bytes *replies = &pty->display.replies;
    while (wire_due(&pty->down) <= clock_now()) {
        const Parcel *parcel = pty->down.first;
        display_show(&pty->display, parcel->bytes, parcel->length);
        wire_take(&pty->down, parcel->length);
        pty_send_bytes(pty, replies->data, pty->mute ? 0 : replies->length);
        replies->length = 0;
        pty->last_traffic = clock_now();
    }
}

/* Returns when there is more to deliver. */
static double deliver_input(Pty *pty)
{
    while (wire_due(&pty->up) <= clock_now()) {
        const Parcel *parcel = pty->up.first;
        const size_t left = parcel->length - parcel->offset;
        const ssize_t count = pty->child.master < 0
                                  ? (ssize_t)left
                                  : write(pty->child.master, parcel->bytes + parcel->offset, left);
        if (count <= 0) {
            return clock_now() + longest_sleep;
        }
        wire_take(&pty->up, (size_t)count);
        pty->last_traffic = clock_now();
    }
    return wire_due(&pty->up);
}

static bool accept_output(Pty *pty)
{
    char bytes[1 << 16];
    const ssize_t count = pty->child.master < 0 || pty->down.link.blocked
                              ? 0
                              : read(pty->child.master, bytes, sizeof bytes);
    if (count > 0) {
        wire_put(&pty->down, bytes, (size_t)count, clock_now());
    }
    return count > 0;
}

static void accept_output_until(double deadline)
{
    fd_set readable;
    FD_ZERO(&readable);
    int highest = -1;
    for (const Pty *pty = open_ptys; pty; pty = pty->next) {
        if (pty->child.master >= 0 && pty->down.queued < SSH_WINDOW && !pty->down.link.blocked) {
            FD_SET(pty->child.master, &readable);
            highest = pty->child.master > highest ? pty->child.master : highest;
        }
    }
    const struct timespec timeout = clock_span(deadline - clock_now());
    if (pselect(highest + 1, &readable, NULL, NULL, &timeout, NULL) <= 0) {
        return;
    }
    for (Pty *pty = open_ptys; pty; pty = pty->next) {
        if (pty->child.master >= 0 && FD_ISSET(pty->child.master, &readable)) {
            accept_output(pty);
        }
    }
}

bool pty_wait(PtyCondition *holds, void *context, double seconds)
{
    const double deadline = clock_now() + seconds;
    for (;;) {
        double wake = fmin(deadline, clock_now() + longest_sleep);
        for (Pty *pty = open_ptys; pty; pty = pty->next) {
            deliver_output(pty);
            wake = fmin(wake, fmin(deliver_input(pty), wire_due(&pty->down)));
        }
        if (holds(context)) {
            return true;
        }
        if (clock_now() >= deadline) {
            return false;
        }
        accept_output_until(wake);
    }
}

static bool never(void *context)
{
    (void)context;
    return false;
}

void pty_run(double seconds)
{
    pty_wait(never, NULL, seconds);
}

typedef struct {
    Pty *pty;
    const char *text;
    bool shown;
} Sight;

static bool is_seen(void *context)
{
    const Sight *sight = context;
    return pty_shows(sight->pty, sight->text) == sight->shown;
}

bool pty_wait_for_text(Pty *pty, const char *text, double seconds)
{
    return pty_wait(is_seen, &(Sight){pty, text, true}, seconds);
}

bool pty_wait_for_no_text(Pty *pty, const char *text, double seconds)
{
    return pty_wait(is_seen, &(Sight){pty, text, false}, seconds);
}

static bool is_drained(Pty *pty)
{
    return !pty->down.first && !accept_output(pty);
}

static bool has_ended(void *context)
{
    return !pty_is_running(context) && is_drained(context);
}

bool pty_wait_for_exit(Pty *pty, double seconds)
{
    return pty_wait(has_ended, pty, seconds);
}

typedef struct {
    Pty *pty;
    double seconds;
} Lull;

static bool is_quiet(void *context)
{
    const Lull *lull = context;
    return clock_now() - lull->pty->last_traffic >= lull->seconds && !lull->pty->up.first &&
           is_drained(lull->pty);
}

bool pty_wait_for_quiet(Pty *pty, double quiet, double seconds)
{
    return pty_wait(is_quiet, &(Lull){pty, quiet}, seconds);
}
