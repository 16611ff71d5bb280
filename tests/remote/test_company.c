/* Games for several seats, the queue for them, and talk. */
#include "side_by_side.h"
#include "support/venue.h"

static Pty *admit_to(const Venue *venue, const char *game, const char *name)
{
    Pty *pty = venue_run(venue, (PtySetup){0},
                         line_of("%s --room " ROOM " --seed 1 --name %s", game, name).text);
    expect_text(pty, "Playing: ");
    return pty;
}

/* The key does nothing during the countdown, so it is pressed until it tells. */
static void expect_turn_to_be_taken(Pty *shooter, Pty *other)
{
    enum { PRESSES_A_SECOND = 5 };
    expect_text(shooter, "fire");
    expect_no_text(other, "fire");
    bool fired = false;
    for (int i = 0; i < PATIENCE * PRESSES_A_SECOND && !fired; i++) {
        pty_send(shooter, " ");
        fired = pty_wait_for_no_text(shooter, "fire", 1.0 / PRESSES_A_SECOND);
    }
    assert_true(fired);
}

static void a_duel_passes_the_turn_between_terminals(void **state)
{
    Pty *ada = admit_to(*state, "launcher", "Ada");
    Pty *bob = admit_to(*state, "launcher", "Bob");
    expect_start(*state);
    expect_turn_to_be_taken(ada, bob);
    expect_turn_to_be_taken(bob, ada);
    expect_text(ada, "fire");
}

static void enter_starts_a_chase_with_the_computer_in_the_open_seat(void **state)
{
    const Venue *venue = *state;
    Pty *ada = admit_to(venue, "orbit --seats 3", "Ada");
    expect_text(ada, "for 2 more");
    Pty *bob = admit_to(venue, "orbit", "Bob");
    expect_text(bob, "for 1 more");
    pty_send(bob, "\r");
    const Summary summary = expect_points(venue, 0);
    assert_int_equal(summary.seats, 3);
    assert_int_equal(summary.players, 2);
    expect_text(ada, "Computer");
    expect_updates(ada, 100);
    expect_updates(bob, 100);

    /* A late arrival replays the chase so far, and would leave if it came out differently. */
    Pty *cy = admit_to(venue, "orbit", "Cy");
    expect_updates(cy, 30);
    assert_true(pty_is_running(cy));
}

static void the_winner_stays_and_the_next_in_line_sits_down(void **state)
{
    const Venue *venue = *state;
    admit_to(venue, "pong --to 1", "Ada");
    admit_to(venue, "pong", "Bob");
    Pty *cy = admit_to(venue, "pong", "Cy");
    const bool ada_won = expect_points(venue, 1).scores[0] == 1;
    expect_text(cy, "You are next.");
    expect_text(cy, ada_won ? "Playing: Ada (1 win)  Cy  Watching: Bob"
                            : "Playing: Cy  Bob (1 win)  Watching: Ada");
}

static void a_namesake_does_not_take_a_live_seat(void **state)
{
    const Pair pair = venue_start_match(*state);
    Pty *namesake = venue_admit(*state, (PtySetup){0}, "Bob");
    expect_points(*state, 1);
    expect_text(namesake, "Playing: Ada  Bob  Watching: Bob#2");
    expect_text(pair.bob, "Bob (you)");
    assert_false(pty_shows(namesake, "(you)"));
}

static void a_line_of_chat_reaches_everyone_and_can_be_hidden(void **state)
{
    const Pair pair = venue_start_match(*state);
    Pty *cy = venue_admit(*state, (PtySetup){0}, "Cy");

    /* While a line is being typed, q does not quit and p does not pause. */
    pty_send(pair.ada, "tquip 名前 %s\r");
    expect_text(pair.bob, "Ada: quip 名前 %s");
    expect_text(cy, "Ada: quip 名前 %s");
    assert_false(pty_shows(cy, "Paused"));

    pty_send(pair.bob, "h");
    expect_no_text(pair.bob, "quip");
    pty_send(cy, "twell played\r");
    expect_text(pair.ada, "Cy: well played");
    pty_send(pair.bob, "h");
    expect_text(pair.bob, "Cy: well played");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VENUE_TEST(a_duel_passes_the_turn_between_terminals),
        VENUE_TEST(enter_starts_a_chase_with_the_computer_in_the_open_seat),
        VENUE_TEST(the_winner_stays_and_the_next_in_line_sits_down),
        VENUE_TEST(a_namesake_does_not_take_a_live_seat),
        VENUE_TEST(a_line_of_chat_reaches_everyone_and_can_be_hidden),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
