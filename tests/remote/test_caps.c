/* The kiosk's caps on CPU and bandwidth, against guests who want more. */
#include "side_by_side.h"
#include "support/court.h"
#include "support/hog.h"

#include "carom/base/bucket.h"
#include "carom/base/memory.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

/* The caps are low, so that all the guests together are still well within what a busy machine
 * would give them. */
static void no_habit_gets_past_the_caps(void **state)
{
    enum { PERCENT = 5, KBIT = 500 };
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

static bool has_filled_the_screen(void *pty)
{
    const char *text = pty_text(pty);
    const char *footer = strstr(text, "? help");
    int row = 0;
    for (; footer && text < footer; text++) {
        row += *text == '\n';
    }
    return row == pty_rows(pty) - 1;
}

static void a_guest_in_debt_keeps_a_match_going_and_obeys_a_signal(void **state)
{
    static const Habit habit = {"Ctrl-L in a room", "pong --to 99 --room " ROOM, .keys = "\f\033[A",
                                .repeats = 50};
    const Venue *venue = *state;
    venue_admit(venue, (PtySetup){0}, "Bob");
    Hog hog = hog_open(venue, "--max-cpu 1 --max-size 500x200", &habit);
    expect_start(venue);
    expect_phase(venue, MATCH_RUNNING);

    /* One picture of this size takes longer to pay for than a referee waits for a heartbeat. */
    pty_resize(hog.pty, 500, 200);
    assert_true(pty_wait(has_filled_the_screen, hog.pty, PATIENCE));
    for (int i = 0; i < 5; i++) {
        hogs_run(&hog, 1, 0.25);
        assert_int_equal(venue_court(venue).phase, MATCH_RUNNING);
    }
    kill(pty_pid(hog.pty), SIGTERM);
    expect_exit(hog.pty, -SIGTERM, "");
}

static void a_still_screen_counts_down_to_the_idle_limit(void **state)
{
    Pty *guest =
        venue_run(*state, (PtySetup){.environment = PTY_LIST("SSH_ORIGINAL_COMMAND=launcher")},
                  "kiosk --idle 2");
    expect_text(guest, "within 1 s");
    pty_send(guest, "z");
    expect_no_text(guest, "Still there?");
    expect_text(guest, "? help");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VENUE_TEST(no_habit_gets_past_the_caps),
        VENUE_TEST(a_guest_in_debt_keeps_a_match_going_and_obeys_a_signal),
        VENUE_TEST(a_still_screen_counts_down_to_the_idle_limit),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
