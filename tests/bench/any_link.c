#include "any_link.h"

#include "carom/base/maths.h"
#include "probe.h"

#include <stdio.h>

static const double spare_ms = 50;
static const Target use_target = {AT_LEAST, 75};

/* A link is saturated if it could not carry this many of the updates that it is being sent. */
static const double full_rate = 55;

static const struct {
    const char *game, *options[4];
    bool rests; /* and so cannot fill a link */
} scenes[] = {
    {"launcher", {"--mode", "duel", "--players", "0"}, .rests = true},
    {"balls"},
    {"orbit"},
    {"pong", {"--players", "0", "--level", "wall"}},
    {"rocks", {"--players", "0"}},
};

static const struct {
    int cols, rows;
} sizes[] = {{80, 24}, {240, 67}};

enum { CASES = COUNT_OF(scenes) * COUNT_OF(sizes), MOST_LINKS = 2 };

static Probe open_case(size_t index, PtyLink link, const char *seed)
{
    const size_t scene = index / COUNT_OF(sizes);
    const char *const *options = scenes[scene].options;
    return probe_open((PtySetup){
        .argv = PTY_LIST(CAROM_PROGRAM, scenes[scene].game, "--seed", seed, options[0], options[1],
                         options[2], options[3]),
        .cols = sizes[index % COUNT_OF(sizes)].cols,
        .rows = sizes[index % COUNT_OF(sizes)].rows,
        .link = link,
    });
}

static void print_case(Report *report, size_t index, const Probe *probe)
{
    const size_t scene = index / COUNT_OF(sizes);
    const Reading *reading = &probe->reading;
    const Target backlog = {AT_MOST, reading->sending_p95_ms + spare_ms};
    const bool saturated = !scenes[scene].rests &&
                           !(reading->link_percent * full_rate < 100 * reading->updates_per_second);
    printf(
        "| %4g kbit/s, %3.0f ms | %-8s | %3dx%d | %4.1f | %5.0f | %5.0f | %5.0f | %-10s | %3.0f |",
        probe->link.kbit, 1e3 * probe->link.round_trip, scenes[scene].game, pty_cols(probe->pty),
        pty_rows(probe->pty), reading->updates_per_second, reading->bytes_per_update,
        reading->backlog_p95_ms, backlog.limit,
        report_judge(report, reading->backlog_p95_ms, backlog), reading->link_percent);
    if (saturated) {
        printf(" %g | %s |\n", use_target.limit,
               report_judge(report, reading->link_percent, use_target));
    } else {
        printf(" | |\n");
    }
}

/* Games on thin links cost so little that they can all run at once. */
typedef struct {
    PtyLink links[MOST_LINKS];
    size_t link_count;
    double warm_up, seconds;
} Batch;

static void run_batch(Report *report, const Batch *batch, const char *seed)
{
    Probe probes[MOST_LINKS * CASES];
    const size_t count = batch->link_count * CASES;
    for (size_t i = 0; i < count; i++) {
        probes[i] = open_case(i % CASES, batch->links[i / CASES], seed);
        pty_run(0.1); /* one start must not delay the replies that time another's link */
    }
    pty_run(batch->warm_up);
    probes_measure(probes, count, batch->seconds);
    for (size_t i = 0; i < count; i++) {
        print_case(report, i % CASES, &probes[i]);
    }
    fflush(stdout);
    pty_close_all();
}

void print_any_link(Report *report, const char *seed)
{
    /* At 9.6 kbit/s, one large picture takes several seconds. */
    static const Batch batches[] = {
        {{{9.6, 0.15}, {56, 0.15}}, 2, .warm_up = 8, .seconds = 24},
        {{{1000, 0.05}}, 1, .warm_up = 1, .seconds = 5},
    };
    printf(
        "\nAny game, size and link. The backlog may be an update's sending time (p95) and %g ms. "
        "Use has a target where the link is saturated.\n\n"
        "| Link | Game | Size | Updates a second | Bytes each | Backlog p95, ms | At most | "
        "Verdict | Link used, %% | At least | Verdict |\n"
        "|---|---|---|--:|--:|--:|--:|---|--:|--:|---|\n",
        spare_ms);
    for (size_t i = 0; i < COUNT_OF(batches); i++) {
        run_batch(report, &batches[i], seed);
    }
}
