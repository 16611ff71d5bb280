/* A hundred guests play Pong through `carom kiosk` at once, each in a terminal of 80x24. */
#include "carom/base/maths.h"
#include "carom/os/clock.h"
#include "probe.h"
#include "referees.h"
#include "report.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GUESTS = 100, SEATS = 2, ROOMS = GUESTS / SEATS };

static const double warm_up = 3;
static const double seconds = 10;

/* A paddle needs a little longer than this to cross the field. */
static const double stroke = 0.6;

typedef struct {
    char *home;
    Line lobby;
    Probe guests[GUESTS];
    double next_stroke[GUESTS];
    bool rising[GUESTS];
} Hall;

/* It is here so that an early exit, too, leaves no referee behind. */
static Hall hall;

static void open_hall(bool in_rooms)
{
    hall = (Hall){.home = pty_make_directory()};
    hall.lobby = line_of("%s/rooms", hall.home);
    for (int i = 0; i < GUESTS; i++) {
        const Line request = line_of("SSH_ORIGINAL_COMMAND=pong --to 99 %s %d",
                                     in_rooms ? "--room" : "--seed", in_rooms ? i / SEATS : i);
        hall.guests[i] = probe_open((PtySetup){
            .argv = PTY_LIST(CAROM_PROGRAM, "kiosk", "--lobby", hall.lobby.text),
            .environment = PTY_LIST(request.text),
            .home = hall.home,
            .key_releases = true,
        });
        require_text(hall.guests[i].pty, "? help");
        pty_send(hall.guests[i].pty, " ");
        hall.next_stroke[i] = clock_now();
    }
}

static void close_hall(void)
{
    if (hall.home) {
        pty_close_all();
        referees_end(hall.lobby.text);
        pty_remove_directory(hall.home);
        hall.home = NULL;
    }
}

/* Every guest sweeps the paddle up and down. So each frame has something to show, even between
 * points, and the count of updates needs no allowance for rests. */
static bool sweep_paddles(void *context)
{
    static const char release_up_press_down[] = "\033[1;1:3A\033[B";
    static const char release_down_press_up[] = "\033[1;1:3B\033[A";
    (void)context;
    const double now = clock_now();
    for (int i = 0; i < GUESTS; i++) {
        if (now >= hall.next_stroke[i]) {
            hall.rising[i] = !hall.rising[i];
            hall.next_stroke[i] += stroke * (1 + floor((now - hall.next_stroke[i]) / stroke));
            pty_send(hall.guests[i].pty,
                     hall.rising[i] ? release_down_press_up : release_up_press_down);
        }
    }
    return false;
}

/* The pages that no other process shares; NAN without Linux's /proc. */
static double private_mib(pid_t pid)
{
    FILE *file = fopen(line_of("/proc/%ld/smaps_rollup", (long)pid).text, "r");
    if (!file) {
        return NAN;
    }
    double kib = 0;
    for (Line line; fgets(line.text, sizeof line.text, file);) {
        if (strncmp(line.text, "Private_", strlen("Private_")) == 0) {
            kib += strtod(line.text + strcspn(line.text, " "), NULL);
        }
    }
    fclose(file);
    return kib / 1024;
}

typedef struct {
    pid_t pids[ROOMS];
    int count;
} Referees;

static Referees find_referees(void)
{
    Referees found = {.count = 0};
    for (int i = 0; i < ROOMS; i++) {
        found.pids[found.count] = room_peek(hall.lobby.text, line_of("%d", i).text).referee;
        found.count += found.pids[found.count] > 0;
    }
    return found;
}

static double cpu_seconds(const Referees *referees)
{
    double total = 0;
    for (int i = 0; i < referees->count; i++) {
        PtyUsage usage;
        total += pty_usage(referees->pids[i], &usage) ? usage.cpu : NAN;
    }
    return total;
}

static void print_guests(Report *report, const char *scene)
{
    double rates[GUESTS];
    double memory[GUESTS];
    double cpu = 0;
    for (int i = 0; i < GUESTS; i++) {
        rates[i] = hall.guests[i].reading.updates_per_second;
        memory[i] = private_mib(pty_pid(hall.guests[i].pty));
        cpu += hall.guests[i].reading.cpu_percent;
    }
    report_against(report,
                   (Figure){scene, "least updates a second", percentile(rates, GUESTS, 0), 1},
                   (Target){AT_LEAST, 50});
    report_plain((Figure){"", "median updates a second", percentile(rates, GUESTS, 0.5), 1});
    report_against(report,
                   (Figure){"", "most private memory, MiB", percentile(memory, GUESTS, 1), 2},
                   (Target){AT_MOST, 2});
    report_plain((Figure){"", "all guests, % of a core", cpu, 0});
}

static void print_referees(Report *report, const Referees *referees, double cpu)
{
    double memory[ROOMS];
    for (int i = 0; i < referees->count; i++) {
        memory[i] = private_mib(referees->pids[i]);
    }
    const double most = percentile(memory, (size_t)referees->count, 1);
    report_against(report, (Figure){"Their referees", "most private memory, MiB", most, 2},
                   (Target){AT_MOST, 2});
    report_plain((Figure){"", "all referees, % of a core", 100 * cpu / seconds, 0});
}

static void run_hall(Report *report, const char *scene, bool in_rooms)
{
    open_hall(in_rooms);
    const Referees referees = find_referees();
    pty_wait(sweep_paddles, NULL, warm_up);
    const double cpu_before = cpu_seconds(&referees);
    probes_measure_while(hall.guests, GUESTS, seconds, sweep_paddles);
    const double cpu = cpu_seconds(&referees) - cpu_before;
    print_guests(report, scene);
    if (in_rooms) {
        print_referees(report, &referees, cpu);
    }
    close_hall();
}

int main(void)
{
    Report report = {0};
    referees_adopt();
    atexit(close_hall);
    printf("%d guests of `carom kiosk` at once, on local terminals of 80x24, for %g s. The "
           "terminals share the machine with them, and there is no sshd in between.\n\n",
           GUESTS, seconds);
    report_begin(NULL);
    run_hall(&report, "Each against the computer", false);
    run_hall(&report, "Two to a room", true);
    report_end(&report);
    return EXIT_SUCCESS;
}
