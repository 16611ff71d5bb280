/* The kiosk's caps on CPU and bandwidth, against guests who want more. */
#include "support/court.h"
#include "support/hog.h"

#include "carom/base/bucket.h"
#include "carom/base/memory.h"

#include <signal.h>
#include <stdlib.h>

/* The caps are low, so that all the guests together are still well within what a busy machine
 * would give them. */
static void no_habit_gets_past_the_caps(void **state)
{
    enum { PERCENT = 5, KBIT = 300 };
    const Line caps = line_of("--max-cpu %d --max-rate %d", PERCENT, KBIT);
    Hog *hogs = memory_new(hog_habit_count, sizeof *hogs);
    for (size_t i = 0; i < hog_habit_count; i++) {
        hogs[i] = hog_open(*state, caps.text, &hog_habits[i]);
    }
    hogs_run(hogs, hog_habit_count, BUCKET_WINDOW);
    for (const Hog *hog = hogs; hog < hogs + hog_habit_count; hog++) {
        if (hog->cpu_share > PERCENT / 100.0 || hog->kbit > KBIT || hog->kbit == 0) {
            fail_msg("%s: %.1f%% of a core, %.0f kbit/s", hog->habit->name, 100 * hog->cpu_share,
                     hog->kbit);
        }
        pty_send(hog->pty, "q");
    }
    for (const Hog *hog = hogs; hog < hogs + hog_habit_count; hog++) {
        expect_exit(hog->pty, 0, "");
        assert_true(pty_termios_is_restored(hog->pty));
    }
    free(hogs);
}

static void a_guest_in_debt_keeps_a_match_going_and_obeys_a_signal(void **state)
{
    static const Habit habit = {"Ctrl-L in a room", "pong --to 99 --room " ROOM, .keys = "\f\033[A",
                                .repeats = 50};
    const Venue *venue = *state;
    Hog hog = hog_open(venue, "--max-cpu 1", &habit);
    venue_admit(venue, (PtySetup){0}, "Bob");
    expect_start(venue);
    expect_phase(venue, MATCH_RUNNING);
    for (int i = 0; i < 6; i++) {
        hogs_run(&hog, 1, 0.25);
        assert_int_equal(venue_court(venue).phase, MATCH_RUNNING);
    }
    kill(pty_pid(hog.pty), SIGTERM);
    expect_exit(hog.pty, -SIGTERM, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VENUE_TEST(no_habit_gets_past_the_caps),
        VENUE_TEST(a_guest_in_debt_keeps_a_match_going_and_obeys_a_signal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
