#include "hog.h"

#include "carom/base/maths.h"
#include "carom/os/clock.h"
#include "relay.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { COLS = 240, ROWS = 70 };

static const double key_spacing = 0.01; /* seconds */

#define CROWD "balls --count 1000 --seed 1"

const Habit hog_habits[] = {
    {"1,000 balls", CROWD},
    {"under gravity, at top pace", CROWD " --gravity 2000", .opening = "]]]"},
    {"a terminal that never answers", CROWD, .mute = true},
    {"a flood of false answers", CROWD, .keys = "\033[0n\033[?62c", .repeats = 20},
    {"a flood of restarts", CROWD, .keys = "r", .repeats = 50},
    {"a flood of Ctrl-L", CROWD, .keys = "\f", .repeats = 50},
    {"a storm of resizes", CROWD, .resizes = true},
    {"a flood of pastes", CROWD, .keys = "\033[200~some pasted words\033[201~", .repeats = 50},
    {"flicking through the menu", "", .keys = "\033[B", .repeats = 11},
};
const size_t hog_habit_count = COUNT_OF(hog_habits);

Hog hog_open(const Venue *venue, const char *caps, const Habit *habit)
{
    const Line request = line_of("SSH_ORIGINAL_COMMAND=%s", habit->request);
    const PtySetup setup = {
        .environment = PTY_LIST(request.text, "COLORTERM=truecolor"),
        .cols = COLS,
        .rows = ROWS,
        .mute = habit->mute,
    };
    Pty *pty = venue_run(venue, setup, line_of("kiosk %s", caps).text);
    return (Hog){.habit = habit, .pty = pty};
}

/* The children that a process has waited for are fields 16 and 17 of its stat, in clock ticks. */
static double cpu_with_children(pid_t pid)
{
    enum { NAME_FIELD = 2, CHILDREN_FIELD = 16 };
    Line stat = {{0}};
    FILE *file = fopen(line_of("/proc/%ld/stat", (long)pid).text, "r");
    if (!file) {
        return NAN;
    }
    char *next = fgets(stat.text, sizeof stat.text, file) ? strrchr(stat.text, ')') : NULL;
    fclose(file);
    for (int field = NAME_FIELD; next && field < CHILDREN_FIELD; field++) {
        next = strchr(next + 1, ' ');
    }
    PtyUsage own;
    if (!next || !pty_usage(pid, &own)) {
        return NAN;
    }
    const double user = strtod(next, &next);
    return own.cpu + (user + strtod(next, NULL)) / (double)sysconf(_SC_CLK_TCK);
}

static void misbehave(const Hog *hog)
{
    for (int i = 0; i < hog->habit->repeats; i++) {
        pty_send(hog->pty, hog->habit->keys);
    }
    if (hog->habit->resizes) {
        pty_resize(hog->pty, pty_cols(hog->pty) == COLS ? COLS - 1 : COLS, ROWS);
    }
}

static void read_output(Hog *hog, double start, double seconds)
{
    size_t count = 0;
    const PtyBurst *bursts = pty_bursts(hog->pty, &count);
    hog->kbit = hog->updates_per_second = 0;
    for (const PtyBurst *burst = bursts; burst < bursts + count; burst++) {
        if (burst->written >= start) {
            const double bytes = (double)burst->bytes;
            const double overhead = ceil(bytes / RELAY_SEGMENT_BYTES) * PTY_BURST_OVERHEAD;
            hog->kbit += (bytes + overhead) / BYTES_PER_KBIT / seconds;
            hog->updates_per_second += burst->draws / seconds;
        }
    }
}

void hogs_run(Hog *hogs, size_t count, double seconds)
{
    for (const Hog *hog = hogs; hog < hogs + count; hog++) {
        expect_text(hog->pty, "? help");
        pty_send(hog->pty, hog->habit->opening ? hog->habit->opening : "");
    }
    const double start = clock_now();
    for (Hog *hog = hogs; hog < hogs + count; hog++) {
        hog->cpu_share = -cpu_with_children(pty_pid(hog->pty));
    }
    while (clock_now() < start + seconds) {
        for (const Hog *hog = hogs; hog < hogs + count; hog++) {
            misbehave(hog);
        }
        pty_run(key_spacing);
    }
    for (Hog *hog = hogs; hog < hogs + count; hog++) {
        const double cpu = hog->cpu_share + cpu_with_children(pty_pid(hog->pty));
        const double elapsed = clock_now() - start;
        hog->cpu_share = cpu / elapsed;
        read_output(hog, start, elapsed);
    }
}
