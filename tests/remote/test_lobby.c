/* Finding a room: the directory, its sockets, and the menu's list of them. */
#include "side_by_side.h"
#include "support/venue.h"

#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Numbers for two other users, which need no accounts. */
enum { FIRST_STRANGER = 61001, SECOND_STRANGER = 61002 };

enum { CROWD = 8, SEATS = 2 };

typedef struct {
    Pty *arrivals[CROWD];
} Crowd;

static bool has_two_players_and_the_rest_watching(void *context)
{
    const Crowd *crowd = context;
    int players = 0;
    int watchers = 0;
    for (int i = 0; i < CROWD; i++) {
        players += pty_shows(crowd->arrivals[i], "(you)");
        watchers += pty_shows(crowd->arrivals[i], "just watch");
    }
    return players == SEATS && watchers == CROWD - SEATS;
}

/* Each waits in a shell for a line, so that all can be let go at once. */
static void expect_crowd_to_share_a_room(const Venue *venue)
{
    static const char script[] = "echo ready; read -r go; exec \"$0\" pong --to 99 --room " ROOM;
    Crowd crowd;
    for (int i = 0; i < CROWD; i++) {
        crowd.arrivals[i] = pty_open(
            (PtySetup){.argv = PTY_LIST("sh", "-c", script, CAROM_PROGRAM), .home = venue->home});
        expect_text(crowd.arrivals[i], "ready");
    }
    for (int i = 0; i < CROWD; i++) {
        pty_send(crowd.arrivals[i], "\n");
    }
    assert_true(pty_wait(has_two_players_and_the_rest_watching, &crowd, PATIENCE));
    assert_int_equal(venue_summary(venue).watchers, CROWD - SEATS);
    assert_int_equal(room_socket_count(venue->lobby.text, "*"), 1);
}

static void simultaneous_arrivals_share_one_referee(void **state)
{
    expect_crowd_to_share_a_room(*state);
}

static void leave_stale_socket(const Venue *venue, const char *room)
{
    mkdir(venue->lobby.text, S_IRWXU);
    const int listener = socket_listening_at(room_socket_path(venue->lobby.text, room).text);
    assert_true(listener >= 0);
    close(listener);
}

static void simultaneous_arrivals_replace_a_stale_socket(void **state)
{
    leave_stale_socket(*state, ROOM);
    expect_crowd_to_share_a_room(*state);
}

static void names_part_rooms_but_letter_case_does_not(void **state)
{
    const Venue *venue = *state;
    Pty *ada = venue_admit(venue, (PtySetup){0}, "Ada");
    Pty *apart = venue_run(venue, (PtySetup){0}, "pong --room " ROOM "2 --name Cy");
    expect_text(apart, "Waiting");
    venue_run(venue, (PtySetup){0}, "pong --room DEN --name Bob");
    expect_text(ada, "Bob");
    assert_true(pty_shows(apart, "Waiting"));
}

static void a_room_name_cannot_be_a_path(void **state)
{
    static const char *const names[] = {"../den", "a/b", ".", "''", "abcdefghijklmnopqrstuvwxy"};
    const Venue *venue = *state;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Pty *pty = venue_run(venue, (PtySetup){0}, line_of("pong --room %s", names[i]).text);
        expect_exit(pty, 2, "--room");
    }
    assert_int_not_equal(access(venue->lobby.text, F_OK), 0);
}

static void the_private_directory_is_made_for_its_owner_alone(void **state)
{
    const Venue *venue = *state;
    const mode_t mask = umask(0);
    Pty *ada = venue_send(venue, (PtySetup){0}, "Ada");
    umask(mask);
    expect_text(ada, "Waiting");
    struct stat facts;
    assert_int_equal(lstat(venue->lobby.text, &facts), 0);
    assert_int_equal(facts.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO), S_IRWXU);
    assert_int_equal(facts.st_uid, geteuid());
}

static void expect_directory_to_be_refused(const Venue *venue)
{
    expect_exit(venue_send(venue, (PtySetup){0}, "Ada"), 1, venue->lobby.text);
    assert_int_equal(room_socket_count(venue->lobby.text, "*"), 0);
}

static void a_private_directory_open_to_others_is_refused(void **state)
{
    static const mode_t leaks[] = {S_IRGRP | S_IXGRP, S_IXOTH, S_ISVTX | S_IRWXG | S_IRWXO};
    const Venue *venue = *state;
    assert_int_equal(mkdir(venue->lobby.text, S_IRWXU), 0);
    for (size_t i = 0; i < COUNT_OF(leaks); i++) {
        assert_int_equal(chmod(venue->lobby.text, S_IRWXU | leaks[i]), 0);
        expect_directory_to_be_refused(venue);
    }
}

static void a_private_directory_that_is_a_link_is_refused(void **state)
{
    const Venue *venue = *state;
    assert_int_equal(mkdir(line_of("%s/elsewhere", venue->home).text, S_IRWXU), 0);
    assert_int_equal(symlink("elsewhere", venue->lobby.text), 0);
    expect_directory_to_be_refused(venue);
}

static void a_private_directory_of_another_owner_is_refused(void **state)
{
    const Venue *venue = *state;
    require_root();
    assert_int_equal(mkdir(venue->lobby.text, S_IRWXU), 0);
    assert_int_equal(chown(venue->lobby.text, FIRST_STRANGER, FIRST_STRANGER), 0);
    expect_directory_to_be_refused(venue);
}

static void a_lobby_joins_players_who_share_nothing_else(void **state)
{
    Venue *venue = *state;
    venue->lobby = line_of("%s/a lobby", venue->home);
    const PtySetup setup = {
        .argv = PTY_LIST(CAROM_PROGRAM, "pong", "--room", ROOM, "--lobby", venue->lobby.text)};
    Pty *first = pty_open(setup);
    expect_text(first, "Waiting");
    pty_open(setup);
    expect_no_text(first, "Waiting");
    expect_start(venue);
}

/* Other users may not be able to reach the build directory, so they get a copy of carom. */
static void open_to_strangers(Venue *venue)
{
    require_root();
    venue->lobby = line_of("%s/lobby", venue->home);
    assert_int_equal(chmod(venue->home, S_ISVTX | S_IRWXU | S_IRWXG | S_IRWXO), 0);
    const PtySetup copy = {.argv = PTY_LIST("install", "-m", "755", CAROM_PROGRAM, "program"),
                           .home = venue->home};
    expect_exit(pty_open(copy), 0, "");
}

static Pty *send_stranger(const Venue *venue, int id, const char *name)
{
    const Line number = line_of("%d", id);
    return pty_open((PtySetup){
        .argv = PTY_LIST(AS_USER_PROGRAM, number.text, "./program", "pong", "--room", ROOM,
                         "--lobby", venue->lobby.text, "--name", name, "--seed", "1"),
        .home = venue->home,
    });
}

static Pty *admit_stranger(const Venue *venue, int id)
{
    Pty *pty = send_stranger(venue, id, line_of("%d", id).text);
    expect_text(pty, line_of("%d (you)", id).text);
    return pty;
}

static void two_accounts_meet_in_a_lobby(void **state)
{
    Venue *venue = *state;
    open_to_strangers(venue);
    Pty *first = admit_stranger(venue, FIRST_STRANGER);
    admit_stranger(venue, SECOND_STRANGER);
    expect_text(first, line_of("%d", SECOND_STRANGER).text);
    expect_points(venue, 1);
}

static void a_namesake_from_another_account_does_not_get_a_kept_seat(void **state)
{
    Venue *venue = *state;
    open_to_strangers(venue);
    Pty *host = admit_stranger(venue, SECOND_STRANGER);
    Pty *sam = send_stranger(venue, FIRST_STRANGER, "Sam");
    expect_text(sam, "Sam (you)");
    expect_start(venue);
    pty_hang_up(sam);
    expect_text(host, "for Sam, whose seat is kept");

    Pty *namesake = send_stranger(venue, SECOND_STRANGER, "Sam");
    expect_text(namesake, "Watching: Sam#2");
    expect_text(send_stranger(venue, FIRST_STRANGER, "Sam"), "Sam (you)");
    expect_no_text(namesake, "Waiting");
    assert_false(pty_shows(namesake, "(you)"));
}

static void another_accounts_stale_socket_does_not_close_a_room(void **state)
{
    Venue *venue = *state;
    open_to_strangers(venue);
    Pty *founder = admit_stranger(venue, FIRST_STRANGER);
    pid_t referee = venue_referee(venue);
    pty_close(founder);
    assert_int_equal(kill(referee, SIGKILL), 0);
    assert_true(pty_wait(process_is_gone, &referee, PATIENCE));

    admit_stranger(venue, SECOND_STRANGER);
    admit_stranger(venue, FIRST_STRANGER);
    expect_start(venue);
}

static Pty *open_menu_at_rooms(const Venue *venue)
{
    Pty *menu = venue_run(venue, (PtySetup){0}, "--name Mo");
    expect_text(menu, "Rooms");
    pty_send(menu, "\033[A\033[A");
    expect_text(menu, "A new room");
    return menu;
}

static void the_menu_lists_live_rooms_and_enters_one(void **state)
{
    const Venue *venue = *state;
    leave_stale_socket(venue, "bygone");
    Pty *menu = open_menu_at_rooms(venue);
    Pty *ada = venue_admit(venue, (PtySetup){0}, "Ada");
    expect_text(menu, "waiting");
    expect_text(menu, "► " ROOM);
    assert_false(pty_shows(menu, "bygone"));
    assert_true(pty_shows(ada, "Waiting"));

    pty_send(menu, "\r");
    expect_text(menu, "Mo (you)");
    expect_no_text(ada, "Waiting");

    pty_send(menu, "\033");
    expect_text(menu, "A new room");
    expect_text(ada, "Waiting");
}

static void the_menu_opens_a_new_room(void **state)
{
    const Venue *venue = *state;
    Pty *menu = open_menu_at_rooms(venue);
    pty_send(menu, "\r");
    expect_text(menu, "Type its name");

    /* In a text field, q does not quit. */
    pty_send(menu, "q/\r");
    expect_text(menu, "letters, digits");
    pty_send(menu, "\177\177" ROOM "\r");
    expect_text(menu, "Waiting");

    venue_admit(venue, (PtySetup){0}, "Bob");
    expect_text(menu, "Bob");
}

static void another_game_is_refused_but_the_menu_enters_any_room(void **state)
{
    const Venue *venue = *state;
    Pty *ada = venue_run(venue, (PtySetup){0}, "launcher --room " ROOM " --name Ada");
    expect_text(ada, "Waiting");
    Pty *bob = venue_send(venue, (PtySetup){0}, "Bob");
    expect_exit(bob, 1, "duel, not pong: enter it with carom launcher");
    assert_true(pty_termios_is_restored(bob));

    Pty *menu = open_menu_at_rooms(venue);
    expect_text(menu, "► " ROOM);
    pty_send(menu, "\r");
    expect_text(menu, "Playing: Ada  Mo");
    expect_text(menu, "Angle");
    expect_no_text(ada, "Waiting");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VENUE_TEST(simultaneous_arrivals_share_one_referee),
        VENUE_TEST(simultaneous_arrivals_replace_a_stale_socket),
        VENUE_TEST(names_part_rooms_but_letter_case_does_not),
        VENUE_TEST(a_room_name_cannot_be_a_path),
        VENUE_TEST(the_private_directory_is_made_for_its_owner_alone),
        VENUE_TEST(a_private_directory_open_to_others_is_refused),
        VENUE_TEST(a_private_directory_that_is_a_link_is_refused),
        VENUE_TEST(a_private_directory_of_another_owner_is_refused),
        VENUE_TEST(a_lobby_joins_players_who_share_nothing_else),
        VENUE_TEST(two_accounts_meet_in_a_lobby),
        VENUE_TEST(a_namesake_from_another_account_does_not_get_a_kept_seat),
        VENUE_TEST(another_accounts_stale_socket_does_not_close_a_room),
        VENUE_TEST(the_menu_lists_live_rooms_and_enters_one),
        VENUE_TEST(the_menu_opens_a_new_room),
        VENUE_TEST(another_game_is_refused_but_the_menu_enters_any_room),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
