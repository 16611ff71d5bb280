/* What guests of a kiosk see of each other: names, who is here, and quick matches. */
#include "side_by_side.h"
#include "support/venue.h"

#include <stdio.h>
#include <string.h>

enum { SCREEN_COLS = 80, SCREEN_ROWS = 24 };

typedef enum { NO_KEY, FIRST_KEY, SECOND_KEY } GuestKey;

/* Writes the file that sshd's ExposeAuthInfo would. */
static Line auth_variable(const Venue *venue, GuestKey key)
{
    static const char *const keys[] = {
        [FIRST_KEY] = "AAAAC3NzaC1lZDI1NTE5AAAAIJpjG0LCyqjJk/LWyMxb+763NkRc7V2hnTg8nN9ByquD",
        [SECOND_KEY] = "AAAAC3NzaC1lZDI1NTE5AAAAIAYX/lERu5em/S0hNJojNbJsG/CZKUnuDfibDDsNQjtW",
    };
    if (key == NO_KEY) {
        return line_of("SSH_USER_AUTH");
    }
    const Line path = line_of("%s/auth-%d", venue->home, (int)key);
    FILE *file = fopen(path.text, "w");
    assert_non_null(file);
    fprintf(file, "publickey ssh-ed25519 %s\n", keys[key]);
    assert_int_equal(fclose(file), 0);
    return line_of("SSH_USER_AUTH=%s", path.text);
}

static Pty *log_in(const Venue *venue, const char *caps, GuestKey key, const char *request)
{
    const Line command = line_of("SSH_ORIGINAL_COMMAND=%s", request);
    const Line auth = auth_variable(venue, key);
    return venue_run(venue, (PtySetup){.environment = PTY_LIST(command.text, auth.text)},
                     line_of("kiosk %s", caps).text);
}

static Pty *arrive(const Venue *venue, const char *name)
{
    Pty *guest = log_in(venue, "", NO_KEY, line_of("--name %s", name).text);
    expect_text(guest, "Quick match");
    return guest;
}

static Pty *wait_for_a_match(const Venue *venue, const char *name)
{
    Pty *guest = arrive(venue, name);
    pty_send(guest, "\r");
    expect_text(guest, "Computer");
    expect_text(guest, "Waiting");
    return guest;
}

static void a_key_claims_a_name_once_and_for_good(void **state)
{
    if (SSHD_PROGRAM[0] == '\0') {
        print_message("OpenSSH, which gives keys their fingerprints, is not installed\n");
        skip();
    }
    const Venue *venue = *state;
    Pty *first = log_in(venue, "", FIRST_KEY, "pong --room " ROOM);
    expect_text(first, "Welcome");
    expect_text(first, "Esc skips");
    pty_send(first, "Ada\r");
    expect_text(first, "Playing: Ada");
    expect_text(log_in(venue, "", FIRST_KEY, "--name Eve"), "name here is Ada");

    expect_exit(log_in(venue, "", NO_KEY, "--name ~ADA"), 1, "is taken");
    expect_exit(log_in(venue, "", SECOND_KEY, "pong --name ada"), 1, "is taken");
    Pty *second = log_in(venue, "", SECOND_KEY, "");
    expect_text(second, "Welcome");
    pty_send(second, "a DA\r");
    expect_text(second, "is taken");
    pty_send(second, "Bob\r");
    expect_text(second, "Here now");
    expect_text(second, "Bob");
    assert_false(pty_shows(second, "unverified"));

    expect_exit(venue_run(venue, (PtySetup){0}, "kiosk --forget ada"), 0, "Ada");
    expect_text(log_in(venue, "", FIRST_KEY, ""), "Welcome");
}

static void a_guest_without_a_key_is_marked_and_may_change_name(void **state)
{
    Pty *guest = log_in(*state, "", NO_KEY, "");
    expect_text(guest, "unverified");
    assert_true(pty_shows(guest, "~"));
    pty_send(guest, "nCy\r");
    expect_text(guest, "~Cy");
    expect_text(arrive(*state, "Di"), "~Cy");
}

static void a_quick_match_joins_whoever_waits(void **state)
{
    Pty *ada = wait_for_a_match(*state, "Ada");
    Pty *bob = arrive(*state, "Bob");
    expect_text(bob, "waiting for pong");
    pty_send(bob, "\r");
    expect_text(ada, "~Bob is here");
    expect_text(ada, "Playing: ~Ada  ~Bob");
    assert_false(pty_shows(ada, "meanwhile"));
    expect_no_text(bob, "Waiting");

    Pty *third = wait_for_a_match(*state, "Cy");
    pty_send(bob, "\033");
    expect_text(bob, "Quick match");
    expect_text(ada, "~Cy");
    expect_text(third, "~Ada");
}

static void those_who_press_at_once_all_pair_off(void **state)
{
    Pty *guests[6];
    for (size_t i = 0; i < COUNT_OF(guests); i++) {
        guests[i] = arrive(*state, line_of("G%zu", i).text);
    }
    for (size_t i = 0; i < COUNT_OF(guests); i++) {
        pty_send(guests[i], "\r");
    }
    for (size_t i = 0; i < COUNT_OF(guests); i++) {
        expect_text(guests[i], "Playing: ");
        expect_no_text(guests[i], "Waiting");
        expect_no_text(guests[i], "Watching");
    }
}

static void an_offer_can_be_declined(void **state)
{
    Pty *ada = wait_for_a_match(*state, "Ada");
    Pty *bob = arrive(*state, "Bob");
    pty_send(bob, "\r");
    expect_text(ada, "declines");
    pty_send(ada, "\033");
    expect_text(bob, "Computer");
    expect_no_text(ada, "Waiting");
    assert_true(pty_shows(ada, "Computer"));
}

typedef struct {
    Pty *ada, *bob;
} Rivals;

static Rivals pair_off(const Venue *venue)
{
    Pty *ada = wait_for_a_match(venue, "Ada");
    Pty *bob = arrive(venue, "Bob");
    pty_send(bob, "\r");
    expect_text(ada, "Playing: ~Ada  ~Bob");
    return (Rivals){ada, bob};
}

static void a_line_being_typed_outlasts_the_opponent(void **state)
{
    const Rivals pair = pair_off(*state);
    pty_send(pair.ada, "t");
    expect_text(pair.ada, "Say:");
    pty_send(pair.bob, "\033");
    expect_no_text(pair.ada, "Playing: ~Ada  ~Bob");
    pty_send(pair.ada, "q");
    expect_text(pair.ada, "Say: q");
    pty_send(pair.ada, "\r");
    expect_text(pair.ada, "Your opponent has left");
}

static void someone_who_waits_in_a_room_that_was_missed_is_met(void **state)
{
    const Rivals pair = pair_off(*state);
    expect_no_text(pair.ada, "First to"); /* the match has begun */
    pty_send(pair.bob, "\033");
    expect_text(pair.ada, "Your opponent has left");
    expect_text(pair.bob, "waiting for pong");
    log_in(*state, "", NO_KEY, "pong --room quick-1 --name Cy");
    expect_text(pair.ada, "~Cy is here");
}

static void a_room_with_an_empty_seat_can_be_watched(void **state)
{
    wait_for_a_match(*state, "Ada");
    Pty *bob = arrive(*state, "Bob");
    pty_send(bob, "\033[A\033[A");
    expect_text(bob, "Tab watch");
    pty_send(bob, "\t");
    expect_text(bob, "Watching: ~Bob");
    expect_text(arrive(*state, "Cy"), "watching pong");
}

static void a_full_arcade_says_so_until_someone_leaves(void **state)
{
    Pty *first = log_in(*state, "--max-guests 1", NO_KEY, "");
    expect_text(first, "Here now: 1");
    expect_exit(log_in(*state, "--max-guests 1", NO_KEY, ""), 1, "is full");
    pty_hang_up(first);
    assert_true(pty_wait_for_exit(first, PATIENCE));
    expect_text(log_in(*state, "--max-guests 1", NO_KEY, ""), "Here now: 1");
}

static void the_host_can_turn_chat_off(void **state)
{
    Pty *guest = log_in(*state, "--no-chat", NO_KEY, "pong --room " ROOM);
    expect_text(guest, "Waiting");
    assert_false(pty_shows(guest, "talk"));
    pty_send(guest, "t");
    expect_text(guest, "turned chat off");
    assert_false(pty_shows(guest, "Say:"));
}

static void the_idle_limit_warns_first(void **state)
{
    Pty *guest = log_in(*state, "--idle 2", NO_KEY, "");
    expect_text(guest, "Still there?");
    expect_exit(guest, 1, "idle");
}

static void expect_one_screen_for_guests(const Venue *venue, const char *request)
{
    Pty *guest = log_in(venue, "", NO_KEY, request);
    expect_exit(guest, 0, "Usage");
    const char *output = pty_output(guest, NULL);
    int rows = 0;
    for (const char *line = output; *line; line += strcspn(line, "\n") + 1, rows++) {
        assert_in_range(strcspn(line, "\r"), 0, SCREEN_COLS);
    }
    assert_in_range(rows, 2, SCREEN_ROWS - 1);
    assert_null(strstr(output, "--lobby"));
    assert_null(strstr(output, "trace"));
    assert_null(strstr(output, "kiosk"));
}

static void help_fits_one_screen(void **state)
{
    expect_one_screen_for_guests(*state, "help");
    for (const GameType *const *game = game_list; *game; game++) {
        expect_one_screen_for_guests(*state, line_of("help %s", (*game)->name).text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VENUE_TEST(a_key_claims_a_name_once_and_for_good),
        VENUE_TEST(a_guest_without_a_key_is_marked_and_may_change_name),
        VENUE_TEST(a_quick_match_joins_whoever_waits),
        VENUE_TEST(those_who_press_at_once_all_pair_off),
        VENUE_TEST(an_offer_can_be_declined),
        VENUE_TEST(a_line_being_typed_outlasts_the_opponent),
        VENUE_TEST(someone_who_waits_in_a_room_that_was_missed_is_met),
        VENUE_TEST(a_room_with_an_empty_seat_can_be_watched),
        VENUE_TEST(a_full_arcade_says_so_until_someone_leaves),
        VENUE_TEST(the_host_can_turn_chat_off),
        VENUE_TEST(the_idle_limit_warns_first),
        VENUE_TEST(help_fits_one_screen),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
