/* Scores, from the game that earns them to the file and back. */
#include "side_by_side.h"
#include "support/phase.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* A standard game, with short flights that land in the middle of the field. */
#define TARGETS "launcher --mode targets --angle 10 --speed 90 --name Ada"

#define OLD_SCORES "carom scores 1\ntargets 999 2020-02-02 Grace\n"

static int make_home(void **state)
{
    *state = pty_make_directory();
    return 0;
}

static int remove_home(void **state)
{
    pty_close_all();
    pty_remove_directory(*state);
    return 0;
}

static bool shell_succeeds(const char *home, const char *script, const char *text)
{
    Pty *pty = pty_open((PtySetup){PTY_LIST("sh", "-c", script, "sh", text), .home = home});
    return ends_with(pty, EXIT_SUCCESS);
}

static void write_scores(const char *home, const char *text)
{
    assert_true(
        shell_succeeds(home, "mkdir -p state/carom; printf %s \"$1\" > state/carom/scores", text));
}

static bool file_is(const char *home, const char *text)
{
    return shell_succeeds(home, "printf %s \"$1\" | cmp - state/carom/scores", text);
}

static bool file_has_line(const char *home, const char *pattern)
{
    return shell_succeeds(home, "grep -x \"$1\" state/carom/scores", pattern);
}

/* Fires until a shot scores, and returns the points. Targets are random, so all ten may miss. */
static int earn_points(Pty *pty)
{
    enum { SHOTS_BEFORE_THE_LAST = 9 };
    for (int shot = 1; sees(pty, "Space fire") && figure(pty, "Score ") <= 0; shot++) {
        pty_send(pty, shot % SHOTS_BEFORE_THE_LAST == 0 ? "r " : " ");
        expect(pty, stops_seeing(pty, "Space fire"));
    }
    expect(pty, figure(pty, "Score ") > 0);
    return figure(pty, "Score ");
}

static bool is_saved(const char *home, int points)
{
    char pattern[64];
    snprintf(pattern, sizeof pattern, "targets %d ....-..-.. Ada", points);
    return file_has_line(home, pattern);
}

static Pty *list_scores(const char *home)
{
    return start((PtySetup){.home = home}, "scores");
}

static void a_record_is_announced_and_listed(void **state)
{
    const PtySetup setup = {.home = *state};
    Pty *pty = play(setup, TARGETS);
    const int points = earn_points(pty);
    pty_send(pty, "r");
    expect(pty, sees(pty, "New record!") && figure(pty, "New record!") == points);

    pty = list_scores(*state);
    expect(pty, ends_with(pty, EXIT_SUCCESS) && has_received(pty, "Ada"));
    expect(pty, figure(pty, "Launcher: targets\n   1") == points);

    pty = play_until(IN_MENU, setup);
    pty_send(pty, PRESS_UP);
    expect(pty, sees(pty, "Ada") && figure(pty, "Ada") == points);
}

static void points_earned_before_a_hang_up_are_kept(void **state)
{
    Pty *pty = play((PtySetup){.home = *state}, TARGETS);
    const int points = earn_points(pty);
    pty_hang_up(pty);
    expect(pty, pty_wait_for_exit(pty, PATIENCE));
    assert_true(is_saved(*state, points));
}

static void ctrl_c_saves_and_exits_while_the_lock_is_held(void **state)
{
    write_scores(*state, OLD_SCORES);
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/state/carom/scores", (char *)*state);
    const int file = open(path, O_RDWR);
    assert_int_equal(fcntl(file, F_SETLK, &(struct flock){.l_type = F_WRLCK}), 0);
    Pty *pty = play((PtySetup){.home = *state}, TARGETS);
    const int points = earn_points(pty);
    pty_send(pty, "\003");
    expect(pty, pty_wait_for_exit(pty, PATIENCE));

    pty = list_scores(*state);
    expect(pty, ends_with(pty, EXIT_SUCCESS) && figure(pty, "Grace\n   2") == points);
    close(file);
}

static void a_seeded_game_is_not_ranked(void **state)
{
    write_scores(*state, OLD_SCORES);
    Pty *pty = play((PtySetup){.home = *state}, TARGETS " --seed 1");
    expect(pty, sees(pty, "Not ranked: --seed"));
    earn_points(pty);
    pty_send(pty, "q");
    expect(pty, ends_with(pty, EXIT_SUCCESS));
    assert_true(file_is(*state, OLD_SCORES));
}

static void a_damaged_line_is_reported_and_kept(void **state)
{
    write_scores(*state, OLD_SCORES "not a score\n");
    Pty *pty = play((PtySetup){.home = *state}, TARGETS);
    expect(pty, sees(pty, "bad line"));
    const int points = earn_points(pty);
    pty_send(pty, "q");
    expect(pty, ends_with(pty, EXIT_SUCCESS));
    assert_true(is_saved(*state, points));
    assert_true(file_has_line(*state, "not a score") && file_has_line(*state, ".* Grace"));

    pty = list_scores(*state);
    expect(pty, ends_with(pty, EXIT_FAILURE));
    expect(pty, has_received(pty, "Grace") && has_received(pty, "line 4: the points"));
}

static void expect_score_lost_and_file_kept(Pty *pty, const char *text)
{
    earn_points(pty);
    pty_send(pty, "q");
    expect(pty, ends_with(pty, EXIT_FAILURE) && pty_shows(pty, "score not saved"));
    assert_true(file_is(pty_home(pty), text));
}

static void a_file_that_cannot_be_read_is_reported_and_left_alone(void **state)
{
    static const struct {
        const char *text, *notice;
    } files[] = {{"\377\376 rubbish", "UTF-16"}, {"carom scores 2\nwho knows\n", "newer"}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        write_scores(*state, files[i].text);
        Pty *pty = play((PtySetup){.home = *state}, TARGETS);
        expect(pty, sees(pty, files[i].notice));
        expect_score_lost_and_file_kept(pty, files[i].text);
    }
}

/* A limit on the size of files fails a write as a full disk does. The screen needs 256 KiB. */
static void old_scores_survive_a_failed_write(void **state)
{
    write_scores(*state, OLD_SCORES);
    Pty *pty = start_in_script(
        (PtySetup){.home = *state},
        "cd state/carom; yes 'other 1 2027-01-04 Ada' | head -n 30000 >> scores; "
        "cp scores old; (ulimit -f 512; exec \"$@\"); cmp scores old && \"$1\" scores | grep Grace",
        TARGETS " --name Grace");
    earn_points(pty);
    pty_send(pty, "q");
    expect(pty, ends_with(pty, EXIT_SUCCESS));
}

static void it_plays_with_nowhere_to_keep_scores(void **state)
{
    (void)state;
    Pty *pty = play(TERMINAL_WITH("HOME=/dev/null", "XDG_STATE_HOME"), TARGETS);
    earn_points(pty);
    pty_send(pty, "r");
    expect(pty, sees(pty, "Score not saved") && sees(pty, "Space fire"));
}

#define TEST_AT_HOME(test) cmocka_unit_test_setup_teardown(test, make_home, remove_home)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(a_record_is_announced_and_listed),
        TEST_AT_HOME(points_earned_before_a_hang_up_are_kept),
        TEST_AT_HOME(ctrl_c_saves_and_exits_while_the_lock_is_held),
        TEST_AT_HOME(a_seeded_game_is_not_ranked),
        TEST_AT_HOME(a_damaged_line_is_reported_and_kept),
        TEST_AT_HOME(a_file_that_cannot_be_read_is_reported_and_left_alone),
        TEST_AT_HOME(old_scores_survive_a_failed_write),
        TERMINAL_TEST(it_plays_with_nowhere_to_keep_scores),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
