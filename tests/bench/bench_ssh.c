/* What a player gets through a real OpenSSH client and server, beside a sender with no pacer.
 * Usage: [CAROM_OPENSSH=DIRECTORY] bench_ssh [SEED] */
#include "carom/os/clock.h"
#include "probe.h"
#include "report.h"
#include "ssh_cases.h"
#include "ssh_reading.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PEER_PROGRAM "/usr/games/ninvaders"

static const double warm_up_seconds = 5;
static const double measured_seconds = 10;
static const double full_rate = 60; /* frames a second */

static const struct {
    const char *label;
    const char *options[3];
} clients[] = {
    [CLIENT_DEFAULT] = {""},
    [CLIENT_NO_PINGS] = {", no pings",
                         {"-oIgnoreUnknown=ObscureKeystrokeTiming", "-oObscureKeystrokeTiming=no"}},
    [CLIENT_COMPRESSING] = {", `-C`", {"-C"}},
};

/* Each has a socket of its own, and ends when its client goes. */
static const struct {
    const char *label, *program;
    const char *before, *after; /* the command */
} multiplexers[] = {
    [INSIDE_NOTHING] = {"", NULL, "", ""},
    [INSIDE_TMUX] = {" in tmux", "tmux", "tmux -f /dev/null -S \"$PWD/tmux\" new-session ",
                     " \\; set-option -s exit-unattached on"},
    [INSIDE_SCREEN] = {" in screen", "screen",
                       "echo autodetach off >rc && env SCREENDIR=\"$PWD\" screen -c rc ", ""},
};

typedef struct {
    const Venue *venue;
    int port;
    uint64_t seed;
    Report report;
} Bench;

/* A login that was not opened has no pty. */
typedef struct {
    const SshCase *spec;
    Line control_name;
    Login game, control;
} Trial;

static Line game_command(const Bench *bench, const SshScene *scene)
{
    return scene->arguments ? line_of("'%s' %s --seed %llu", CAROM_PROGRAM, scene->arguments,
                                      (unsigned long long)bench->seed)
                            : line_of(PEER_PROGRAM);
}

static bool is_installed(const char *program)
{
    Pty *shell = pty_open((PtySetup){.argv = PTY_LIST("sh", "-c", "command -v \"$0\"", program)});
    const bool found = pty_wait_for_exit(shell, PATIENCE) && pty_exit_status(shell) == 0;
    pty_close(shell);
    return found;
}

static bool can_run(const SshCase *spec)
{
    const char *needed =
        spec->scene->arguments ? multiplexers[spec->multiplexer].program : PEER_PROGRAM;
    return !needed || is_installed(needed);
}

/* Letters do not compress as pictures do, so a control would say nothing about -C. */
static bool has_control(const SshCase *spec)
{
    return spec->scene->arguments && spec->client != CLIENT_COMPRESSING;
}

/* The mean size of the scene's frames where nothing holds them back. */
static double local_frame_bytes(const Bench *bench, const SshScene *scene)
{
    static const SshScene *known_scene;
    static double known_bytes;
    if (scene != known_scene) {
        const Line command = line_of("exec %s", game_command(bench, scene).text);
        Probe probe = probe_open((PtySetup){
            .argv = PTY_LIST("sh", "-c", command.text), .cols = scene->cols, .rows = scene->rows});
        pty_run(0.7); /* past the first picture, and Pong's serve */
        probes_measure(&probe, 1, 1);
        pty_close(probe.pty);
        known_scene = scene;
        known_bytes = probe.reading.bytes_per_update;
    }
    return known_bytes;
}

static Login log_in(const Bench *bench, const SshCase *spec, const char *command)
{
    const Line whole = line_of("%s%s%s", multiplexers[spec->multiplexer].before, command,
                               multiplexers[spec->multiplexer].after);
    LoginSetup setup = {
        .command = whole.text,
        .options = clients[spec->client].options,
        .cols = spec->scene->cols,
        .rows = spec->scene->rows,
        .link = spec->link,
        .seed = bench->seed,
    };
    setup.link.kbit = spec->earlier_kbit > 0 ? spec->earlier_kbit : spec->link.kbit;
    return login_open(bench->venue, bench->port, setup);
}

static void open_trial(const Bench *bench, Trial *trial, double frame_bytes)
{
    const SshCase *spec = trial->spec;
    trial->game = log_in(bench, spec, game_command(bench, spec->scene).text);
    if (!spec->scene->arguments) {
        pty_send(trial->game.pty, " "); /* leaves the title screen */
    }
    if (has_control(spec)) {
        /* At the target rate, the control shows whether the link has room for that at all. */
        const double target = spec->targets.updates_per_second;
        const double rate = target > 0 ? target : full_rate;
        trial->control_name = line_of("control: %.0f bytes, %g a second", frame_bytes, rate);
        trial->control =
            log_in(bench, spec, line_of("'%s' %.0f %g", UNPACED_PROGRAM, frame_bytes, rate).text);
    }
}

static Line describe_link(const SshCase *spec)
{
    const RelayLink link = spec->link;
    const Line drop = spec->earlier_kbit > 0 ? line_of("%g, then ", spec->earlier_kbit) : (Line){0};
    const Line jitter = link.jitter > 0 ? line_of(", jitter %g ms", 1e3 * link.jitter) : (Line){0};
    return line_of("%s%g kbit/s, %g ms%s%s", drop.text, link.kbit, 1e3 * link.round_trip,
                   jitter.text, clients[spec->client].label);
}

static void print_figures(const char *link, const char *sender, const SshReading *reading)
{
    printf("| %-35s | %-32s | %4.1f | %5.0f | %3.0f | %6.0f | %3.0f |", link, sender,
           reading->updates_per_second, reading->longest_gap_ms, reading->frozen_percent,
           reading->backlog_p95_ms, reading->link_percent);
}

static void print_verdicts(Report *report, const SshTargets *targets, const SshReading *reading)
{
    const double beyond = targets->backlog_beyond_update_ms;
    const double backlog = beyond > 0 ? reading->sending_p95_ms + beyond : targets->backlog_ms;
    const Line catch_up = isinf(reading->catch_up_seconds)
                              ? line_of("never caught up,")
                              : line_of("caught up in %.1f s,", reading->catch_up_seconds);
    const struct {
        const char *what;
        double figure;
        Target target;
    } checks[] = {
        {"updates", reading->updates_per_second, {AT_LEAST, targets->updates_per_second}},
        {"gap", reading->longest_gap_ms, {AT_MOST, targets->longest_gap_ms}},
        {"backlog", reading->backlog_p95_ms, {AT_MOST, backlog}},
        {"use", reading->link_percent, {AT_LEAST, targets->link_percent}},
        {catch_up.text, reading->catch_up_seconds, {AT_MOST, targets->catch_up_seconds}},
    };
    const char *separator = "";
    for (size_t i = 0; i < COUNT_OF(checks); i++) {
        const Target target = checks[i].target;
        if (target.limit != 0) {
            printf("%s %s at %s %.0f: %s", separator, checks[i].what,
                   target.bound == AT_MOST ? "most" : "least", target.limit,
                   report_judge(report, checks[i].figure, target));
            separator = ";";
        }
    }
}

static SshReading read_login(const Login *login, double start)
{
    if (!pty_is_running(login->pty)) {
        fprintf(stderr, "%s\nA login ended while it was being measured.\n", pty_text(login->pty));
        exit(EXIT_FAILURE);
    }
    return ssh_read(login, start);
}

static void print_trial(Report *report, const Trial *trial, double start)
{
    const SshCase *spec = trial->spec;
    const Line link = describe_link(spec);
    const Line scene = line_of("%s%s", spec->scene->name, multiplexers[spec->multiplexer].label);
    if (!trial->game.pty) {
        printf("| %-35s | %-32s | | | | | | not installed |\n", link.text, scene.text);
        return;
    }
    const SshReading game = read_login(&trial->game, start);
    print_figures(link.text, scene.text, &game);
    print_verdicts(report, &spec->targets, &game);
    puts(" |");
    if (trial->control.pty) {
        const SshReading control = read_login(&trial->control, start);
        print_figures("", trial->control_name.text, &control);
        puts(" |");
    }
}

static void for_each_login(Trial *trials, size_t count, void (*act)(Login *, const SshCase *))
{
    for (Trial *trial = trials; trial < trials + count; trial++) {
        if (trial->game.pty) {
            act(&trial->game, trial->spec);
        }
        if (trial->control.pty) {
            act(&trial->control, trial->spec);
        }
    }
}

static void set_final_link(Login *login, const SshCase *spec)
{
    login_set_link(login, spec->link);
}

static void log_out(Login *login, const SshCase *spec)
{
    (void)spec;
    login_close(login);
}

static void run_batch(Bench *bench, const SshBatch *batch)
{
    Trial trials[SSH_BATCH_CASES];
    double frame_bytes[SSH_BATCH_CASES];
    size_t count = 0;
    for (; count < SSH_BATCH_CASES && batch->cases[count].scene; count++) {
        const SshCase *spec = &batch->cases[count];
        trials[count] = (Trial){.spec = spec};
        frame_bytes[count] = has_control(spec) ? local_frame_bytes(bench, spec->scene) : 0;
    }
    for (size_t i = 0; i < count; i++) {
        if (can_run(trials[i].spec)) {
            open_trial(bench, &trials[i], frame_bytes[i]);
        }
    }
    pty_run(warm_up_seconds);
    for_each_login(trials, count, set_final_link);
    const double start = clock_now();
    pty_run(measured_seconds);
    for (size_t i = 0; i < count; i++) {
        print_trial(&bench->report, &trials[i], start);
    }
    fflush(stdout);
    for_each_login(trials, count, log_out);
}

static void print_heading(const OpenSshVersion *version, uint64_t seed)
{
    printf("%s, seed %llu, %g s a case, at 80x24 unless stated. Jitter is each way. Backlog is on "
           "top of the link's own delay. \"No pings\" is `-o ObscureKeystrokeTiming=no`.%s\n\n"
           "| Link | Sender | Updates a second | Longest gap, ms | Frozen, %% | Backlog p95, ms | "
           "Link used, %% | Targets |\n"
           "|---|---|--:|--:|--:|--:|--:|---|\n",
           version->name.text, (unsigned long long)seed, measured_seconds,
           openssh_sends_pings(version)
               ? ""
               : " This client never sends them; set CAROM_OPENSSH to a directory that has 9.5 or "
                 "later.");
    fflush(stdout);
}

static void *venue;

static void clean_up(void)
{
    venue_tear_down(&venue);
}

int main(int argc, char **argv)
{
    const char *seed = argc > 1 ? argv[1] : "1";
    if (argc > 2 || !*seed || seed[strspn(seed, "0123456789")] != '\0') {
        fputs("Usage: bench_ssh [SEED], where SEED is a whole number\n", stderr);
        return EXIT_FAILURE;
    }
    const OpenSshVersion version = openssh_version();
    if (version.major == 0 || !account_name()) {
        fputs("This needs a user with an account, and OpenSSH's client and server: installed, or "
              "in the directory that CAROM_OPENSSH names.\n",
              stderr);
        return EXIT_FAILURE;
    }
    venue_set_up(&venue);
    atexit(clean_up);
    Bench bench = {.venue = venue, .port = loopback_free_port(), .seed = strtoull(seed, NULL, 10)};
    if (!sshd_start_at(venue, NULL, bench.port)) {
        return EXIT_FAILURE;
    }
    print_heading(&version, bench.seed);
    for (size_t i = 0; i < ssh_batch_count; i++) {
        run_batch(&bench, &ssh_batches[i]);
    }
    report_end(&bench.report);
    return EXIT_SUCCESS;
}
