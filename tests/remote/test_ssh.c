/* carom through a real OpenSSH client and server, and the drop-in that hosts are given. */
#include "side_by_side.h"
#include "support/sshd.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { EXIT_SKIPPED = 77, SSH_FAILED = 255, ALTERNATE_SCREEN = 1049, CURSOR = 25 };

#define SSH(venue, ...) sshd_client(venue, "ssh", PTY_LIST(__VA_ARGS__))

/* Copies the drop-in, changing nothing but the account and the paths. */
static Line install_drop_in(const Venue *venue)
{
    const struct {
        const char *theirs, *ours;
    } changes[] = {
        {"/usr/local/bin/carom", "'" CAROM_PROGRAM "'"},
        {"/var/lib/arcade", venue->home},
        {"arcade", account_name()},
    };
    const Line path = line_of("%s/carom.conf", venue->home);
    FILE *in = fopen(DROP_IN, "r");
    FILE *out = fopen(path.text, "w");
    assert_true(in && out);
    for (Line line; fgets(line.text, sizeof line.text, in);) {
        for (const char *at = line.text; *at;) {
            size_t i = 0;
            while (i < COUNT_OF(changes) && strstr(at, changes[i].theirs) != at) {
                i++;
            }
            if (i < COUNT_OF(changes)) {
                fputs(changes[i].ours, out);
                at += strlen(changes[i].theirs);
            } else {
                fputc(*at++, out);
            }
        }
    }
    fclose(in);
    assert_int_equal(fclose(out), 0);
    return path;
}

static void open_arcade(Venue *venue)
{
    assert_int_equal(mkdir(line_of("%s/state", venue->home).text, S_IRWXU), 0);
    venue->lobby = line_of("%s/state/rooms", venue->home);
    assert_non_null(sshd_start(venue, install_drop_in(venue).text));
}

static void a_game_plays_through_ssh(void **state)
{
    const Venue *venue = *state;
    assert_non_null(sshd_start(venue, NULL));
    Pty *player = SSH(venue, "-t", "server", "'" CAROM_PROGRAM "' pong --level wall --to 1");
    expect_text(player, "Space serves");
    pty_resize(player, 100, 30);
    pty_send(player, " ");
    expect_updates(player, 30);
    pty_send(player, "p");
    expect_text(player, "Paused");
    pty_send(player, "p");
    expect_text(player, "Computer won, 1 to 0");

    pty_send(player, "q");
    expect_exit(player, 0, "");
    assert_false(pty_mode(player, ALTERNATE_SCREEN));
    assert_true(pty_mode(player, CURSOR));
    assert_int_equal(pty_take_unread(player, (char[64]){0}, 64), 0);
}

static void two_guests_play_a_point_while_a_third_watches(void **state)
{
    Venue *venue = *state;
    open_arcade(venue);
    Pty *ada = SSH(venue, "-t", "server", "pong --room " ROOM " --to 1 --seed 1 --name Ada");
    expect_text(ada, "Waiting");
    Pty *bob = SSH(venue, "-t", "server", "pong --room " ROOM " --name Bob");
    expect_text(bob, "Bob (you)");

    /* The point must not be over before the watcher is in. */
    pty_send(bob, "p");
    expect_text(ada, "by ~Bob");
    Pty *cy = SSH(venue, "-t", "server", "pong --room " ROOM);
    expect_text(cy, "Watching");
    pty_send(ada, "p");
    expect_updates(cy, 10);

    const bool ada_won = expect_points(venue, 1).scores[0] == 1;
    expect_text(cy, ada_won ? "Ada won, 1 to 0" : "Bob won, 1 to 0");
    expect_text(ada, "won, 1 to 0");
    expect_text(bob, "won, 1 to 0");
    assert_non_null(strstr(pty_output(cy, NULL), "▄"));

    /* Ada started the referee, which must not keep her connection open. */
    pty_send(ada, "q");
    expect_exit(ada, 0, "");
    assert_int_equal(kill(pty_pid(bob), SIGKILL), 0);
    expect_no_text(cy, "won, 1 to 0");
    expect_text(cy, " (you)");
    expect_text(cy, "Waiting");
}

static void a_guest_gets_the_menu_the_scores_or_advice(void **state)
{
    Venue *venue = *state;
    open_arcade(venue);
    Pty *guest = SSH(venue, "server");
    expect_text(guest, "Rooms");
    pty_send(guest, "q");
    expect_exit(guest, 0, "");

    FILE *scores = fopen(line_of("%s/state/carom/scores", venue->home).text, "w");
    assert_non_null(scores);
    fputs("carom scores 1\npong-wall 7 2020-02-02 Champion\n", scores);
    assert_int_equal(fclose(scores), 0);
    expect_exit(SSH(venue, "server", "scores"), 0, "Champion");

    expect_exit(SSH(venue, "server", "pong"), 1, "ssh -t");
}

/* Each of these tries something that is not a game, and returns whether it worked. */

static bool has_made(const Venue *venue, Pty *client, const char *name)
{
    assert_true(pty_wait_for_exit(client, PATIENCE));
    return access(line_of("%s/%s", venue->home, name).text, F_OK) == 0;
}

static bool runs_a_command(const Venue *venue)
{
    const Line command = line_of("scores; touch %s/by-shell", venue->home);
    return has_made(venue, SSH(venue, "-t", "server", command.text), "by-shell");
}

static bool copies_by_sftp(const Venue *venue)
{
    const Line source = line_of("server:%s/host.pub", venue->home);
    return has_made(venue, sshd_client(venue, "sftp", PTY_LIST(source.text, "by-sftp")), "by-sftp");
}

typedef struct {
    int listener;
    Pty *client;
} Forwarding;

static bool is_called(int listener)
{
    return poll(&(struct pollfd){.fd = listener, .events = POLLIN}, 1, 0) > 0;
}

static bool is_settled(void *context)
{
    const Forwarding *forwarding = context;
    return is_called(forwarding->listener) || pty_shows(forwarding->client, "Allocated port") ||
           !pty_is_running(forwarding->client);
}

static bool forwards(const Venue *venue, const char *option, const char *prefix)
{
    int port = 0;
    Forwarding forwarding = {.listener = loopback_listen(&port)};
    const Line route = line_of("%s127.0.0.1:%d", prefix, port);
    forwarding.client =
        SSH(venue, "-N", "-oExitOnForwardFailure=yes", option, route.text, "server");
    assert_true(pty_wait(is_settled, &forwarding, PATIENCE));
    const bool worked = is_called(forwarding.listener) || pty_is_running(forwarding.client);
    if (!worked) {
        expect_exit(forwarding.client, SSH_FAILED, "forwarding failed");
    }
    pty_close(forwarding.client);
    close(forwarding.listener);
    return worked;
}

static void assert_all_else_works(const Venue *venue, bool works)
{
    assert_int_equal(runs_a_command(venue), works);
    assert_int_equal(copies_by_sftp(venue), works);
    assert_int_equal(forwards(venue, "-W", ""), works);
    assert_int_equal(forwards(venue, "-R", "127.0.0.1:0:"), works);
}

static void the_drop_in_refuses_a_shell_sftp_and_forwarding(void **state)
{
    open_arcade(*state);
    expect_exit(SSH(*state, "server", "--", "--version"), 0, "carom ");
    assert_all_else_works(*state, false);
}

/* Otherwise the refusals above would prove nothing about the drop-in. */
static void without_the_drop_in_they_all_work(void **state)
{
    assert_non_null(sshd_start(*state, NULL));
    assert_all_else_works(*state, true);
}

/* Whether this user can log in to a terminal on this machine at all; if not, it says why. */
static bool can_log_in(void)
{
    if (SSHD_PROGRAM[0] == '\0' || !account_name()) {
        puts("skipped: this needs OpenSSH's server and clients, and a user with an account");
        return false;
    }
    void *venue = NULL;
    venue_set_up(&venue);
    const Pty *server = sshd_start(venue, NULL);
    bool able = false;
    if (server) {
        Pty *client = SSH(venue, "-t", "server", "test -t 0");
        able = pty_wait_for_exit(client, PATIENCE) && pty_exit_status(client) == 0;
        if (!able) {
            printf("skipped: sshd gives this user no terminal:\n%s", pty_output(server, NULL));
        }
    }
    venue_tear_down(&venue);
    return able;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VENUE_TEST(a_game_plays_through_ssh),
        VENUE_TEST(two_guests_play_a_point_while_a_third_watches),
        VENUE_TEST(a_guest_gets_the_menu_the_scores_or_advice),
        VENUE_TEST(the_drop_in_refuses_a_shell_sftp_and_forwarding),
        VENUE_TEST(without_the_drop_in_they_all_work),
    };
    return can_log_in() ? run_side_by_side(tests, COUNT_OF(tests)) : EXIT_SKIPPED;
}
