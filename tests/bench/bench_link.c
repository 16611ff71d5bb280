/* What a player gets over links of every kind, and what it costs, beside ninvaders where that is
 * installed. Usage: bench_link [SEED] */
#include "any_link.h"
#include "carom/base/maths.h"
#include "carom/base/text.h"
#include "carom/games/game.h"
#include "probe.h"
#include "response.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define PEER_PROGRAM "/usr/games/ninvaders"
#define PONG(seed) PTY_LIST(CAROM_PROGRAM, "pong", "--players", "0", "--seed", seed)
#define ROCKS(seed) PTY_LIST(CAROM_PROGRAM, "rocks", "--players", "0", "--seed", seed)

enum { CPU_ROUNDS = 3 };

typedef struct {
    const char *seed;
    bool has_peer;
    Report report;
    const char *scene; /* heads the next row, and no others */
} Bench;

static const Target no_target = {AT_MOST, NAN};

static Target at_most(double limit)
{
    return (Target){AT_MOST, limit};
}

static Target at_least(double limit)
{
    return (Target){AT_LEAST, limit};
}

static void print_row(Bench *bench, const char *what, int decimals, double ours, double peers,
                      Target target)
{
    Message peer = {{0}};
    if (isfinite(peers)) {
        text_append(peer.text, sizeof peer.text, "%.*f", decimals, peers);
    }
    const Figure figure = {bench->scene, what, ours, decimals, bench->has_peer ? peer.text : NULL};
    if (isnan(target.limit)) {
        report_plain(figure);
    } else {
        report_against(&bench->report, figure, target);
    }
    bench->scene = "";
}

/* Space takes it past its title screen. */
static Probe open_peer(const Bench *bench, PtySetup setup)
{
    if (!bench->has_peer) {
        return (Probe){.pty = NULL};
    }
    setup.argv = PTY_LIST(PEER_PROGRAM);
    const Probe probe = probe_open(setup);
    pty_run(0.1);
    pty_send(probe.pty, " ");
    return probe;
}

static double tally_size(const Pty *pty)
{
    Message path = {{0}};
    text_append(path.text, sizeof path.text, "%s/tally", pty_home(pty));
    struct stat facts;
    return stat(path.text, &facts) == 0 ? (double)facts.st_size : NAN;
}

/* To one decimal, since a write may fall just inside the count and its update just outside. */
static double terminal_writes_per_update(const Bench *bench)
{
    const double seconds = 2;
    Probe probe = probe_open((PtySetup){
        .argv = PONG(bench->seed),
        .environment = PTY_LIST("LD_PRELOAD=" COUNT_WRITES_MODULE, "WRITE_TALLY=tally"),
    });
    pty_run(0.5);
    const double before = tally_size(probe.pty);
    probes_measure(&probe, 1, seconds);
    const double writes = tally_size(probe.pty) - before;
    pty_close(probe.pty);
    return round(10 * writes / (probe.reading.updates_per_second * seconds)) / 10;
}

typedef enum { LOCAL, FAR, MODEM, THINNEST, LINKS } LinkName;

static void measure_links(const Bench *bench, Reading ours[LINKS], Reading peers[LINKS])
{
    static const PtyLink links[LINKS] = {
        [FAR] = {10000, 0.3}, [MODEM] = {56, 0.15}, [THINNEST] = {9.6, 0.15}};
    Probe probes[LINKS];
    for (LinkName i = LOCAL; i < LINKS; i++) {
        probes[i] = probe_open((PtySetup){.argv = PONG(bench->seed), .link = links[i]});
        pty_run(0.02);
    }
    pty_run(1);
    probes_measure(probes, LINKS, 10);
    pty_close_all();
    for (LinkName i = LOCAL; i < LINKS; i++) {
        ours[i] = probes[i].reading;
        probes[i] = open_peer(bench, (PtySetup){.link = links[i]});
    }
    pty_run(bench->has_peer ? 0.5 : 0);
    probes_measure(probes, LINKS, bench->has_peer ? 6 : 0);
    pty_close_all();
    for (LinkName i = LOCAL; i < LINKS; i++) {
        peers[i] = probes[i].reading;
    }
}

static void print_local(Bench *bench, Reading ours, Reading peers)
{
    bench->scene = "Pong, local";
    print_row(bench, "updates a second in a rally", 1, ours.updates_per_moving_second,
              peers.updates_per_moving_second, at_least(55));
    print_row(bench, "updates a second overall", 1, ours.updates_per_second,
              peers.updates_per_second, no_target);
    print_row(bench, "bytes an update", 1, ours.bytes_per_update, peers.bytes_per_update,
              at_most(90));
    print_row(bench, "terminal writes an update", 1, terminal_writes_per_update(bench), NAN,
              at_most(1));
    print_row(bench, "all write calls an update", 1, ours.writes_per_update,
              peers.writes_per_update, no_target);
    print_row(bench, "peak memory, MiB", 2, ours.peak_mib, peers.peak_mib, at_most(4));
}

static void print_thin(Bench *bench, Reading ours, Reading peers, Target backlog, Target updates,
                       Target bytes)
{
    print_row(bench, "backlog p95, ms", 0, ours.backlog_p95_ms, peers.backlog_p95_ms, backlog);
    print_row(bench, "updates a second", 1, ours.updates_per_second, peers.updates_per_second,
              updates);
    print_row(bench, "bytes an update", 1, ours.bytes_per_update, peers.bytes_per_update, bytes);
}

static void print_links(Bench *bench)
{
    Reading ours[LINKS];
    Reading peers[LINKS];
    measure_links(bench, ours, peers);
    print_local(bench, ours[LOCAL], peers[LOCAL]);
    bench->scene = "Pong, 10 Mbit/s, 300 ms";
    print_row(bench, "% of the local update rate", 0,
              100 * ours[FAR].updates_per_second / ours[LOCAL].updates_per_second,
              100 * peers[FAR].updates_per_second / peers[LOCAL].updates_per_second, at_least(95));
    bench->scene = "Pong, 56 kbit/s, 150 ms";
    print_thin(bench, ours[MODEM], peers[MODEM], at_most(50), at_least(40), at_most(60));
    bench->scene = "Pong, 9.6 kbit/s, 150 ms";
    print_thin(bench, ours[THINNEST], peers[THINNEST], at_most(300), at_least(4), no_target);
}

/* Long enough for the first wave to be broken into its smallest pieces. */
static void print_rocks(Bench *bench)
{
    const Reading none = {
        .backlog_p95_ms = NAN, .updates_per_second = NAN, .bytes_per_update = NAN};
    Probe probes[] = {probe_open((PtySetup){.argv = ROCKS(bench->seed)}),
                      probe_open((PtySetup){.argv = ROCKS(bench->seed), .link = {56, 0.15}})};
    pty_run(1);
    probes_measure(probes, COUNT_OF(probes), 20);
    pty_close_all();
    bench->scene = "Rocks, local";
    print_row(bench, "updates a second", 1, probes[0].reading.updates_per_second, NAN,
              at_least(60));
    print_row(bench, "bytes an update", 1, probes[0].reading.bytes_per_update, NAN, at_most(350));
    bench->scene = "Rocks, 56 kbit/s, 150 ms";
    print_thin(bench, probes[1].reading, none, at_most(100), at_least(10), no_target);
}

static double cpu_percent(Probe probe)
{
    if (!probe.pty) {
        return NAN;
    }
    pty_run(0.3);
    probes_measure(&probe, 1, 2);
    pty_close(probe.pty);
    return probe.reading.cpu_percent;
}

/* The two take turns, so that whatever else the machine is doing weighs on both. */
static void print_cpu(Bench *bench, const char *scene, PtySetup setup, Target ratio)
{
    double ours[CPU_ROUNDS];
    double peers[CPU_ROUNDS];
    double ratios[CPU_ROUNDS];
    for (int i = 0; i < CPU_ROUNDS; i++) {
        ours[i] = cpu_percent(probe_open(setup));
        peers[i] = cpu_percent(open_peer(bench, setup));
        ratios[i] = ours[i] / peers[i];
    }
    bench->scene = scene;
    print_row(bench, "% of a core", 2, percentile(ours, CPU_ROUNDS, 0.5),
              percentile(peers, CPU_ROUNDS, 0.5), no_target);
    if (bench->has_peer) {
        print_row(bench, "times that of ninvaders", 2, percentile(ratios, CPU_ROUNDS, 0.5), NAN,
                  ratio);
    }
}

/* All at once, since CPU time does not count waiting. The first second holds the first picture. */
static void print_savers(Bench *bench)
{
    enum { MOST_SCENES = 16 };
    Probe probes[MOST_SCENES];
    Message scenes[MOST_SCENES];
    size_t count = 0;
    for (const GameType *const *game = game_list; *game; game++) {
        for (const GameMode *mode = (*game)->modes; mode->name && count < MOST_SCENES; mode++) {
            scenes[count] = message_of("saver %s --mode %s, 200x55", (*game)->name, mode->name);
            probes[count++] = probe_open((PtySetup){
                .argv = PTY_LIST(CAROM_PROGRAM, "saver", (*game)->name, "--mode", mode->name,
                                 "--seed", bench->seed),
                .environment = PTY_LIST("COLORTERM=truecolor"),
                .cols = 200,
                .rows = 55,
            });
        }
    }
    pty_run(1);
    probes_measure(probes, count, 6);
    pty_close_all();
    for (size_t i = 0; i < count; i++) {
        bench->scene = scenes[i].text;
        print_row(bench, "% of a core", 2, probes[i].reading.cpu_percent, NAN, at_most(3));
        print_row(bench, "updates a second", 1, probes[i].reading.updates_per_second, NAN,
                  no_target);
    }
}

static void print_idle(Bench *bench)
{
    enum { PAUSED, AIMING, PEER, PROBES };
    Probe probes[PROBES] = {
        [PAUSED] = probe_open((PtySetup){.argv = PONG(bench->seed)}),
        [AIMING] = probe_open((PtySetup){.argv = PTY_LIST(CAROM_PROGRAM, "launcher")}),
        [PEER] = open_peer(bench, (PtySetup){0}),
    };
    pty_run(0.3);
    pty_send(probes[PAUSED].pty, "p");
    if (bench->has_peer) {
        pty_send(probes[PEER].pty, "p");
    }
    pty_run(0.5);
    probes_measure(probes, PROBES, 2);
    pty_close_all();
    for (int i = PAUSED; i <= AIMING; i++) {
        const Reading ours = probes[i].reading;
        const Reading peers = probes[PEER].reading;
        bench->scene = i == PAUSED ? "Paused" : "Aiming";
        print_row(bench, "bytes a second", 1, ours.bytes_per_second,
                  i == PAUSED ? peers.bytes_per_second : NAN, at_most(0));
        print_row(bench, "wake-ups a second", 1, ours.wakeups_per_second,
                  i == PAUSED ? peers.wakeups_per_second : NAN, at_most(0));
    }
}

static void print_responses(Bench *bench)
{
    bench->scene = "Start";
    const double peers = bench->has_peer ? time_first_picture(PTY_LIST(PEER_PROGRAM)).median : NAN;
    print_row(bench, "Pong's first picture, ms", 1, time_first_picture(PONG(bench->seed)).median,
              peers, at_most(20));
    print_row(bench, "the menu's first picture, ms", 1,
              time_first_picture(PTY_LIST(CAROM_PROGRAM)).median, NAN, at_most(20));
    print_row(bench, "the kiosk's first picture, ms", 1,
              time_first_picture(PTY_LIST(CAROM_PROGRAM, "kiosk", "--lobby", ".")).median, NAN,
              at_most(20));
    print_row(bench, "the saver's first picture, ms", 1,
              time_first_picture(PTY_LIST(CAROM_PROGRAM, "saver", "--seed", bench->seed)).median,
              NAN, at_most(20));

    bench->scene = "Key to visible change";
    print_row(bench, "a paddle in a rally, ms", 1, time_paddle_in_rally().median, NAN, at_most(12));
    print_row(bench, "a still screen, ms", 1, time_still_screen().median, NAN, at_most(3));
    const Response crowded = time_crowded_screen();
    print_row(bench, "100,000 balls, ms", 1, crowded.median, NAN, at_most(100));
    print_row(bench, "100,000 balls, at worst, ms", 1, crowded.worst, NAN, at_most(100));
}

int main(int argc, char **argv)
{
    Bench bench = {.seed = argc > 1 ? argv[1] : "1", .has_peer = access(PEER_PROGRAM, X_OK) == 0};
    atexit(pty_close_all);
    printf("Pong is `carom pong --players 0 --seed %s`, and Rocks likewise, at 80x24 unless "
           "stated. Times and CPU are "
           "medians.%s\n\n",
           bench.seed, bench.has_peer ? "" : " Install ninvaders to judge the CPU figures.");
    report_begin(bench.has_peer ? "ninvaders" : NULL);
    print_links(&bench);
    print_cpu(&bench, "Pong's CPU", (PtySetup){.argv = PONG(bench.seed)}, at_most(0.6));
    print_cpu(&bench, "Pong's CPU at 240x67",
              (PtySetup){.argv = PONG(bench.seed), .cols = 240, .rows = 67}, at_most(1));
    print_rocks(&bench);
    print_cpu(&bench, "Rocks' CPU", (PtySetup){.argv = ROCKS(bench.seed)}, at_most(1));
    print_savers(&bench);
    print_idle(&bench);
    print_responses(&bench);
    print_any_link(&bench.report, bench.seed);
    report_end(&bench.report);
    return EXIT_SUCCESS;
}
