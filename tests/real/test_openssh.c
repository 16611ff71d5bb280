/* The pacer, end to end, through a current OpenSSH with its default options. Each test has a sender
 * with no pacer beside carom, on a link like its own. */
#include "carom/os/clock.h"
#include "ssh_reading.h"

#include <math.h>
#include <stdio.h>

#define CAROM "'" CAROM_PROGRAM "' "
#define UNPACED "'" UNPACED_PROGRAM "' "

enum { EXIT_SKIPPED = 77, ALTERNATE_SCREEN = 1049, CURSOR = 25 };

/* A busy machine can spoil one stretch of play, but a fault in the pacer spoils them all. */
enum { STRETCH_SECONDS = 8, MOST_STRETCHES = 4 };

static Login game, control;

static void log_both_in(const Venue *venue, LoginSetup setup, const char *control_command)
{
    const int port = loopback_free_port();
    assert_non_null(sshd_start_at(venue, NULL, port));
    game = login_open(venue, port, setup);
    setup.command = control_command;
    control = login_open(venue, port, setup);
    expect_updates(game.pty, 10);
}

static int tear_down(void **state)
{
    if (game.pty) {
        login_close(&game);
        login_close(&control);
    }
    return venue_tear_down(state);
}

typedef bool Verdict(const SshReading *ours, const SshReading *unpaced);

static void expect_stretch(Verdict *is_good)
{
    for (int i = 0; i < MOST_STRETCHES; i++) {
        const double start = clock_now();
        pty_run(STRETCH_SECONDS);
        const SshReading ours = ssh_read(&game, start);
        const SshReading unpaced = ssh_read(&control, start);
        print_message("backlog %.0f ms, longest gap %.0f ms; with no pacer, %.0f ms and %.0f ms\n",
                      ours.backlog_p95_ms, ours.longest_gap_ms, unpaced.backlog_p95_ms,
                      unpaced.longest_gap_ms);
        if (is_good(&ours, &unpaced)) {
            return;
        }
    }
    fail_msg("none of %d stretches was good enough", MOST_STRETCHES);
}

/* The control must break the bound, or keeping it would prove nothing. */
static bool keeps_up(const SshReading *ours, const SshReading *unpaced)
{
    const double bound_ms = 1500;
    return ours->backlog_p95_ms <= bound_ms && ours->updates_per_second >= 1 &&
           unpaced->backlog_p95_ms > bound_ms;
}

static void a_heavy_scene_keeps_up_with_a_thin_link_and_quits_cleanly(void **state)
{
    const LoginSetup setup = {
        .command = CAROM "balls --seed 1", .cols = 120, .rows = 40, .link = {256, 0.1}};
    log_both_in(*state, setup, UNPACED "1000 60");
    expect_stretch(keeps_up);

    pty_send(game.pty, "q");
    expect_exit(game.pty, 0, "");
    assert_false(pty_mode(game.pty, ALTERNATE_SCREEN));
    assert_true(pty_mode(game.pty, CURSOR));
    assert_true(pty_termios_is_restored(game.pty));
    assert_int_equal(pty_take_unread(game.pty, (char[64]){0}, 64), 0);
}

/* A pause that the control has too is the machine's. */
static bool never_pauses(const SshReading *ours, const SshReading *unpaced)
{
    const double margin_ms = 100;
    return ours->longest_gap_ms <= fmax(FREEZE_MS, unpaced->longest_gap_ms + margin_ms);
}

static void pong_never_pauses_on_a_fast_link_with_jitter(void **state)
{
    const LoginSetup setup = {.command = CAROM "pong --players 0 --level wall --seed 1",
                              .link = {10000, 0.1, 0.2}};
    log_both_in(*state, setup, UNPACED "50 60");
    expect_stretch(never_pauses);
}

int main(int argc, char **argv)
{
    const OpenSshVersion version = openssh_version();
    if (!openssh_sends_pings(&version) || !account_name()) {
        printf("skipped: this needs a user with an account, and OpenSSH 9.5 or later, installed or "
               "in the directory that CAROM_OPENSSH names; found %s\n",
               version.major > 0 ? version.name.text : "none");
        return EXIT_SKIPPED;
    }
    puts(version.name.text);
    if (argc > 1) {
        cmocka_set_test_filter(argv[1]);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_heavy_scene_keeps_up_with_a_thin_link_and_quits_cleanly,
                                        venue_set_up, tear_down),
        cmocka_unit_test_setup_teardown(pong_never_pauses_on_a_fast_link_with_jitter, venue_set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
