/* What the score file keeps, where it is, and whose it is. */
#include "support/scoring.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static void best_ten_are_kept_and_the_earlier_of_equals_is_ahead(void **state)
{
    (void)state;
    assert_contains(score_listing(true, "").text, "no scores yet");
    for (int points = 1; points <= 12; points++) {
        assert_int_equal(add_best(0, 100 * points, "first"), 1);
    }
    assert_int_equal(add_best(0, 300, "late"), 0);
    assert_int_equal(add_best(0, 1200, "second"), 2);
    assert_int_equal(add_best(1, 0, "nought"), 0);
    assert_contains(score_listing(true, "").text, "  10     400  ");
    assert_lacks(score_listing(true, "").text, " 300 ");
}

static void home_serves_where_there_is_no_state_directory(void **state)
{
    (void)state;
    setenv("XDG_STATE_HOME", "relative", true);
    assert_int_equal(add_best(0, 5, "Ada"), 1);
    assert_contains(read_file(".local/state/carom/scores").text, "carom scores 1\ntargets 5 ");
}

static void wins_and_daily_results_are_saved(void **state)
{
    (void)state;
    Scores scores;
    scores_init(&scores);
    const Result win = {scores_find(&scores, "pong-wins-hard")->table, 1};
    const Result daily = {scores_find(&scores, "daily-pong")->table, 7};
    const PlayerName ada = {"Ada"};
    const Date today = score_today_utc();
    Message why;
    write_file(SCORE_FILE,
               "carom scores 1\ndaily-pong 99 2001-01-01 Old\npong-wins-hard 4 2001-01-01 Ada\n");
    assert_int_equal(score_file_save(win, &ada, NULL, &scores, &why), 1);
    assert_int_equal(score_file_save(daily, &ada, &(Date){"2001-01-01"}, &scores, &why), 0);
    assert_int_equal(score_file_save(daily, &ada, &today, &scores, &why), 1);
    assert_int_equal(scores_find(&scores, "pong-wins-hard")->best[0].points, 5);
    assert_int_equal(scores_find(&scores, "daily-pong")->best[0].points, 7);
    assert_contains(read_file(SCORE_FILE).text, "pong-wins-hard 5 ");
    assert_contains(read_file(SCORE_FILE).text, message_of("daily-pong 7 %s Ada", today.text).text);
    assert_lacks(read_file(SCORE_FILE).text, "Old");
}

static void score_file_that_is_a_link_stays_one(void **state)
{
    (void)state;
    write_file("kept", read_fixture("scores-v1").text);
    assert_int_equal(symlink("../kept", SCORE_FILE), 0);
    assert_int_equal(add_best(0, 900, "Max"), 1);
    assert_contains(read_file("kept").text, "Max");
}

static void what_root_saves_in_a_users_home_is_the_users(void **state)
{
    (void)state;
    static const char *const made[] = {".local", ".local/state", ".local/state/carom",
                                       ".local/state/carom/scores"};
    give_home_to_a_user();
    unsetenv("XDG_STATE_HOME");
    const gid_t group = getegid();
    assert_int_equal(add_best(0, 5, "root"), 1);
    assert_true(geteuid() == 0 && getegid() == group);
    for (size_t i = 0; i < COUNT_OF(made); i++) {
        struct stat facts;
        assert_int_equal(stat(made[i], &facts), 0);
        assert_int_equal(facts.st_uid, NOBODY);
    }
    const pid_t child = fork();
    if (child == 0) {
        _exit(setuid(NOBODY) != 0 || add_best(0, 4, "Ada") != 2);
    }
    assert_int_equal(exit_status(child), 0);
}

static void root_follows_a_users_links_only_where_the_user_could_write(void **state)
{
    (void)state;
    give_home_to_a_user();
    assert_int_equal(mkdir("private", 0755), 0);
    write_file("private/scores", read_fixture("scores-v1").text);

    assert_true(rmdir("carom") == 0 && symlink("private", "carom") == 0);
    assert_int_equal(add_best(0, 900, "Max"), -1);

    assert_true(unlink("carom") == 0 && mkdir("carom", S_IRWXU) == 0);
    assert_int_equal(chown("carom", NOBODY, NOBODY), 0);
    assert_int_equal(symlink("../private/absent", SCORE_FILE), 0);
    assert_int_equal(add_best(0, 900, "Max"), 1);
    assert_true(unlink(SCORE_FILE) == 0 && symlink("../private/scores", SCORE_FILE) == 0);
    add_best(0, 901, "Max");

    struct stat facts;
    assert_true(stat("private/scores", &facts) == 0 && facts.st_uid == 0);
    assert_string_equal(read_file("private/scores").text, read_fixture("scores-v1").text);
    assert_int_equal(count_files("private/*"), 1);
}

static void read_only_home_is_read_and_left_alone(void **state)
{
    (void)state;
    const Page version_1 = write_version_1_scores();
    chmod(SCORE_FILE, 0444);
    chmod("carom", 0555);
    chmod(".", 0755);
    const pid_t child = fork();
    if (child == 0) {
        Scores scores;
        /* Permissions do not bind root. */
        const bool bound = geteuid() != 0 || setuid(NOBODY) == 0;
        _exit(!bound || !score_file_load(&scores, &(Message){{0}}) ||
              scores.rankings[0].count != 3 || add_best(0, 900, "Max") != -1);
    }
    assert_int_equal(exit_status(child), 0);
    assert_string_equal(read_file(SCORE_FILE).text, version_1.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(best_ten_are_kept_and_the_earlier_of_equals_is_ahead),
        TEST_AT_HOME(home_serves_where_there_is_no_state_directory),
        TEST_AT_HOME(wins_and_daily_results_are_saved),
        TEST_AT_HOME(score_file_that_is_a_link_stays_one),
        TEST_AT_HOME(what_root_saves_in_a_users_home_is_the_users),
        TEST_AT_HOME(root_follows_a_users_links_only_where_the_user_could_write),
        TEST_AT_HOME(read_only_home_is_read_and_left_alone),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
