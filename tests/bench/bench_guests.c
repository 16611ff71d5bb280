/* What a guest of `carom kiosk` costs: in a crowd that comes through a real sshd, and at worst. */
#include "carom/base/bucket.h"
#include "carom/base/maths.h"
#include "carom/os/clock.h"
#include "costs.h"
#include "hog.h"
#include "probe.h"
#include "relay.h"
#include "report.h"
#include "sshd.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Guests come in parties, with one of each kind. Those of a kind with a room come in pairs. */
static const struct {
    const char *request;
    bool in_room;
    const char *key; /* pressed at each stroke */
} kinds[] = {
    {"pong --to 99", true, " "},
    {"pong --to 99", true, " "},
    {"rocks", true, " "},
    {"rocks", true, " "},
    {"pong --to 99", false, " "},
    {"rocks", false, " "},
    {"launcher --mode targets", false, " "},
    {"orbit --mode chase", false, ""},
    {"balls", false, ""},
    {"", false, ""},
};

enum { PARTY = COUNT_OF(kinds), FEW_GUESTS = 2 * PARTY, MOST_GUESTS = 200, PAIR = 2 };

/* Seconds. A paddle needs a little longer than a stroke to cross the field. */
static const double warm_up = 4;
static const double seconds = 8;
static const double stroke = 0.6;

/* The kiosk's default caps. */
static const Target cpu_cap = {AT_MOST, 15};
static const Target kbit_cap = {AT_MOST, 3000};

typedef struct {
    pid_t carom;
    double next_stroke;
    bool rising;
} Guest;

typedef struct {
    Venue *venue;
    Pty *sshd;
    int count;
    Guest guests[MOST_GUESTS];
    Probe clients[MOST_GUESTS];
} Hall;

/* It is here so that an early exit, too, leaves no process behind. */
static Hall hall;

static void open_hall(void)
{
    void *venue = NULL;
    venue_set_up(&venue);
    hall = (Hall){.venue = venue};
    hall.venue->lobby = line_of("%s/rooms", hall.venue->home);
}

static bool has_no_guests(void *context)
{
    (void)context;
    bool empty = true;
    for (int i = 0; i < hall.count; i++) {
        empty &= process_is_gone(&hall.guests[i].carom);
    }
    return empty;
}

static void close_hall(void)
{
    if (hall.venue) {
        pty_close_all();
        pty_wait(has_no_guests, NULL, PATIENCE);
        venue_tear_down(&(void *){hall.venue});
        hall.venue = NULL;
    }
}

static Line room_of(int guest)
{
    return line_of("%d", guest / PAIR);
}

/* The shell tells its pid, and waits for Enter, so that no game is over before the last login. */
static void log_in(int guest)
{
    const bool in_room = kinds[guest % PARTY].in_room;
    const Line command = line_of("echo pid $$ ready; read go; XDG_STATE_HOME=\"$HOME/state\" "
                                 "SSH_ORIGINAL_COMMAND='%s %s %s' exec '%s' kiosk --lobby '%s'",
                                 kinds[guest % PARTY].request, in_room ? "--room" : "--seed",
                                 in_room ? room_of(guest).text : line_of("%d", guest).text,
                                 CAROM_PROGRAM, hall.venue->lobby.text);
    Pty *client = sshd_client_in(hall.venue, (PtySetup){.key_releases = true}, "ssh",
                                 PTY_LIST("-t", "server", command.text));
    require_text(client, " ready");
    const char *pid = strstr(pty_text(client), "pid ") + strlen("pid ");
    hall.guests[guest] = (Guest){.carom = (pid_t)strtol(pid, NULL, 10)};
    hall.clients[guest] = (Probe){.pty = client};
    hall.count++;

    /* This one process is every guest's terminal. On a full machine it must not be starved by the
     * hundreds that it measures, or they would wait for its replies. */
    lower_priority(pty_pid(client));
    lower_priority(hall.guests[guest].carom);
    lower_priority(parent_of(hall.guests[guest].carom));
}

static void fill_hall(int count)
{
    hall.sshd = sshd_start(hall.venue, NULL);
    if (!hall.sshd) {
        exit(EXIT_FAILURE);
    }
    for (int i = 0; i < count; i++) {
        log_in(i);
    }
    for (int i = 0; i < count; i++) {
        pty_send(hall.clients[i].pty, "\r");
        require_text(hall.clients[i].pty, "? help");
        hall.guests[i].next_stroke = clock_now() + stroke * i / count;
    }
}

/* Every guest holds Up and Down in turn, which moves something in each game and in the menu. */
static bool play(void *context)
{
    static const char release_up_press_down[] = "\033[1;1:3A\033[B";
    static const char release_down_press_up[] = "\033[1;1:3B\033[A";
    (void)context;
    const double now = clock_now();
    for (int i = 0; i < hall.count; i++) {
        Guest *guest = &hall.guests[i];
        if (now >= guest->next_stroke) {
            guest->rising = !guest->rising;
            guest->next_stroke += stroke * (1 + floor((now - guest->next_stroke) / stroke));
            pty_send(hall.clients[i].pty,
                     guest->rising ? release_down_press_up : release_up_press_down);
            pty_send(hall.clients[i].pty, kinds[i % PARTY].key);
        }
    }
    return false;
}

typedef struct {
    double time;
    Costs carom, referees, sshd;
} Bill;

static Bill take_bill(const pid_t *referees)
{
    Bill bill = {.time = clock_now()};
    for (int i = 0; i < hall.count; i++) {
        costs_add(&bill.carom, hall.guests[i].carom);
        if (referees[i] > 0) {
            costs_add(&bill.referees, referees[i]);
        }
        for (pid_t pid = parent_of(hall.guests[i].carom); pid > 1 && pid != pty_pid(hall.sshd);
             pid = parent_of(pid)) {
            costs_add(&bill.sshd, pid);
        }
    }
    return bill;
}

static void print_costs(const char *whose, Costs before, Costs after, double elapsed)
{
    const double percent = 100 * (after.cpu - before.cpu) / elapsed;
    report_plain((Figure){whose, "% of a core, a guest", percent / hall.count, 2});
    report_plain((Figure){"", "private MiB, a guest", after.private_mib / hall.count, 2});
    report_plain((Figure){"", "PSS MiB, a guest", after.weighted_mib / hall.count, 2});
}

static void print_updates(void)
{
    double rates[MOST_GUESTS];
    double total = 0;
    for (int i = 0; i < hall.count; i++) {
        total += rates[i] = hall.clients[i].reading.updates_per_second;
    }
    const size_t count = (size_t)hall.count;
    report_plain((Figure){"", "mean updates a second", total / hall.count, 1});
    report_plain((Figure){"", "median updates a second", percentile(rates, count, 0.5), 1});
    report_plain((Figure){"", "fewest updates a second", percentile(rates, count, 0), 1});
}

static void measure_crowd(int count)
{
    open_hall();
    fill_hall(count);
    pty_wait(play, NULL, warm_up);
    pid_t referees[MOST_GUESTS] = {0};
    for (int i = 0; i < count; i += PAIR) {
        if (kinds[i % PARTY].in_room) {
            referees[i] = room_peek(hall.venue->lobby.text, room_of(i).text).referee;
        }
    }
    const double own_before = clock_cpu();
    const Bill before = take_bill(referees);
    probes_measure_while(hall.clients, (size_t)count, seconds, play);
    const Bill after = take_bill(referees);

    const double elapsed = after.time - before.time;
    const double kbit = (after.sshd.sent_bytes - before.sshd.sent_bytes) / BYTES_PER_KBIT / elapsed;
    double clients = 0;
    for (int i = 0; i < count; i++) {
        clients += hall.clients[i].reading.cpu_percent;
    }
    report_plain((Figure){line_of("%d guests", count).text, "kbit/s, a guest", kbit / count, 0});
    print_updates();
    report_plain((Figure){"", "all clients, % of a core", clients, 0});
    report_plain(
        (Figure){"", "all terminals, % of a core", 100 * (clock_cpu() - own_before) / elapsed, 0});
    print_costs("carom", before.carom, after.carom, elapsed);
    print_costs("referees", before.referees, after.referees, elapsed);
    print_costs("sshd", before.sshd, after.sshd, elapsed);
    close_hall();
}

static void measure_hog(Report *report, const Habit *habit)
{
    open_hall();
    Hog hog = hog_open(hall.venue, "", habit);
    hogs_run(&hog, 1, BUCKET_WINDOW);
    Costs costs = {0};
    costs_add(&costs, pty_pid(hog.pty));
    const double asked_at = clock_now();
    pty_send(hog.pty, "q");
    const double leaving = pty_wait_for_exit(hog.pty, PATIENCE) ? clock_now() - asked_at : INFINITY;

    report_against(report, (Figure){habit->name, "% of a core", 100 * hog.cpu_share, 1}, cpu_cap);
    report_against(report, (Figure){"", "kbit/s", hog.kbit, 0}, kbit_cap);
    report_plain((Figure){"", "updates a second", hog.updates_per_second, 1});
    report_plain((Figure){"", "private MiB", costs.private_mib, 1});
    report_plain((Figure){"", "from q to the end, ms", 1e3 * leaving, 0});
    close_hall();
}

int main(void)
{
    Report report = {0};
    referees_adopt();
    atexit(close_hall);
    printf("One guest at a time, on a local terminal of 240x70, for the first %g s.\n\n",
           BUCKET_WINDOW);
    report_begin(NULL);
    for (size_t i = 0; i < hog_habit_count; i++) {
        measure_hog(&report, &hog_habits[i]);
    }
    report_end(&report);

    const OpenSshVersion version = openssh_version();
    if (version.major == 0) {
        puts("\nThe crowds need OpenSSH's client and server.");
        return EXIT_SUCCESS;
    }
    printf("\nCrowds at 80x24 through %s on loopback, for %g s. Their clients and terminals share "
           "the machine with them.\n\n",
           version.name.text, seconds);
    report_begin(NULL);
    measure_crowd(FEW_GUESTS);
    measure_crowd(MOST_GUESTS);
    return EXIT_SUCCESS;
}
