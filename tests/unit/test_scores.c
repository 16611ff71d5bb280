/* The score file, in a state directory of its own. */
#include "app/score_file.h"
#include "app/score_sheet.h"
#include "support/check.h"
#include "support/picture.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define FILE_NAME "carom/scores"

enum { NOBODY = 65534 };

static char fixtures[4096];
static char home[] = "/tmp/carom-scores-XXXXXX";
static Page version_1;

static Page read_file(const char *path)
{
    Page page = {{0}};
    FILE *in = fopen(path, "rb");
    assert_non_null(in);
    assert_true(fread(page.text, 1, sizeof page.text, in) < sizeof page.text);
    fclose(in);
    return page;
}

static void write_scores(const char *text)
{
    mkdir("carom", S_IRWXU);
    FILE *out = fopen(FILE_NAME, "wb");
    assert_non_null(out);
    fputs(text, out);
    fclose(out);
}

/* Moves from the fixtures to a new state directory. */
static int set_up(void **state)
{
    (void)state;
    version_1 = read_file("scores-v1");
    memset(strrchr(home, '-') + 1, 'X', strlen("XXXXXX"));
    return !getcwd(fixtures, sizeof fixtures) || !mkdtemp(home) || chdir(home) != 0 ||
           setenv("XDG_STATE_HOME", home, true) != 0 || setenv("HOME", home, true) != 0;
}

static int tear_down(void **state)
{
    (void)state;
    static const char *const paths[] = {
        "carom/scores",       "carom/scores.new", "carom", ".local/state/carom/scores",
        ".local/state/carom", ".local/state",     ".local"};
    chmod("carom", S_IRWXU);
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        remove(paths[i]);
    }
    return chdir(fixtures) != 0 || rmdir(home) != 0;
}

static int add(int table, int points, const char *name)
{
    Scores scores;
    scores_init(&scores);
    const PlayerName player = player_name(name);
    return score_file_add((Result){scores.rankings[table].table, points}, &player, &(Message){{0}});
}

static Page listing(bool sound, const char *reason)
{
    Scores scores;
    Message why = {{0}};
    Page page = {{0}};
    assert_int_equal(score_file_load(&scores, &why), sound);
    assert_contains(why.text, reason);
    FILE *out = fmemopen(page.text, sizeof page.text, "w");
    scores_print(out, &scores);
    fclose(out);
    return page;
}

static void expect_success(pid_t child)
{
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

static void version_1_is_read_and_written_back_the_same(void **state)
{
    (void)state;
    write_scores(version_1.text);
    const Page page = listing(true, "");
    assert_contains(page.text,
                    "   2     640  2026-03-15  Grace Hopper\n   3     640  2026-04-01  Zoë\n");
    assert_contains(page.text, "chase\n   1     370  2026-05-02  山田\n");

    Scores scores;
    Page written = {{0}};
    Sheet sheet = score_sheet_read(version_1.text, strlen(version_1.text), &scores);
    FILE *out = fmemopen(written.text, sizeof written.text, "w");
    score_sheet_write(out, &scores, &sheet);
    fclose(out);
    free(sheet.unread);
    assert_string_equal(written.text, version_1.text);
}

static void file_saved_again_by_an_editor_reads_the_same(void **state)
{
    (void)state;
    static const char *const edits[][2] = {
        {"", "\r\n"}, {"\n\n", "\n\n"}, {"\xef\xbb\xbf", " \t\r\n \r\n"}, {"", "\r"}};
    write_scores(version_1.text);
    const Page wanted = listing(true, "");
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        Page edited = {{0}};
        Page lines = version_1;
        const char *before = edits[i][0];
        for (char *line = strtok(lines.text, "\n"); line; line = strtok(NULL, "\n")) {
            MESSAGE_ADD(edited, "%s%s", before, line);
            before = edits[i][1];
        }
        write_scores(edited.text);
        assert_string_equal(listing(true, "").text, wanted.text);
    }
}

static void best_ten_are_kept_and_the_earlier_of_equals_is_ahead(void **state)
{
    (void)state;
    assert_contains(listing(true, "").text, "no scores yet");
    for (int points = 1; points <= 12; points++) {
        assert_int_equal(add(0, 100 * points, "first"), 1);
    }
    assert_int_equal(add(0, 300, "late"), 0);
    assert_int_equal(add(0, 1200, "second"), 2);
    assert_int_equal(add(1, 0, "nought"), 0);
    assert_contains(listing(true, "").text, "  10     400  ");
    assert_lacks(listing(true, "").text, " 300 ");
}

static void home_serves_where_there_is_no_state_directory(void **state)
{
    (void)state;
    setenv("XDG_STATE_HOME", "relative", true);
    assert_int_equal(add(0, 5, "Ada"), 1);
    assert_contains(read_file(".local/state/carom/scores").text, "carom scores 1\ntargets 5 ");
}

static void damaged_lines_are_reported_and_kept(void **state)
{
    (void)state;
    static const char *const lines[] = {"targets -5 2026-01-01 Ada\n", "targets 5 yesterday Ada\n",
                                        "targets 5 2026-01-01\n", "targets 5 2026-01-01 \033[2J\n",
                                        "\xff\xfe\n"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        Page damaged = version_1;
        MESSAGE_ADD(damaged, "%s", lines[i]);
        write_scores(damaged.text);
        assert_contains(listing(false, "line 8").text, "Grace Hopper");
        assert_int_equal(add(0, 900, "Max"), 1);
        assert_contains(read_file(FILE_NAME).text, lines[i]);
        assert_contains(listing(false, "damaged").text, "Max");
    }
}

static void scores_of_an_unknown_game_are_kept(void **state)
{
    (void)state;
    write_scores("carom scores 1\nchess 5 2026-01-01 Ada\n");
    assert_int_equal(add(0, 900, "Max"), 1);
    assert_lacks(listing(true, "").text, "Ada");
    assert_contains(read_file(FILE_NAME).text, "chess 5 2026-01-01 Ada\n");
}

static void newer_or_foreign_file_is_left_untouched(void **state)
{
    (void)state;
    static const char *const files[][2] = {
        {"carom scores 2\ntargets 5 2026-01-01 Ada\n", "newer"},
        {"targets 5 2026-01-01 Ada\n", "damaged"},
        {"carom sco", "damaged"},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        write_scores(files[i][0]);
        assert_lacks(listing(false, files[i][1]).text, "Ada");
        assert_int_equal(add(0, 900, "Max"), -1);
        assert_string_equal(read_file(FILE_NAME).text, files[i][0]);
    }
}

/* A file size limit stands in for a full disk; unless its signal is ignored, also for a kill. */
static void old_scores_survive_a_full_disk_or_a_kill_at_any_byte(void **state)
{
    (void)state;
    write_scores(version_1.text);
    for (rlim_t room = 0; room < strlen(version_1.text); room += 13) {
        const bool killed = room % 2 != 0;
        const pid_t child = fork();
        if (child == 0) {
            signal(SIGXFSZ, killed ? _exit : SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, room});
            _exit(add(0, 900, "Max") != -1);
        }
        int status = -1;
        assert_int_equal(waitpid(child, &status, 0), child);
        assert_true(WIFEXITED(status));
        assert_int_equal(WEXITSTATUS(status), killed ? SIGXFSZ : 0);
        assert_string_equal(read_file(FILE_NAME).text, version_1.text);
    }
    assert_int_equal(add(0, 900, "Max"), 1);
}

static void fifty_games_ending_at_once_lose_nothing(void **state)
{
    (void)state;
    enum { GAMES = 50, TABLES = GAMES / SCORES_PER_TABLE };
    pid_t children[GAMES];
    int gate[2];
    assert_int_equal(pipe(gate), 0);
    for (int i = 0; i < GAMES; i++) {
        children[i] = fork();
        if (children[i] == 0) {
            close(gate[1]);
            _exit(read(gate[0], &(char){0}, 1) != 0 || add(i % TABLES, i + 1, "Ada") < 1);
        }
    }
    close(gate[0]);
    close(gate[1]);
    for (int i = 0; i < GAMES; i++) {
        expect_success(children[i]);
    }
    Scores scores;
    assert_true(score_file_load(&scores, &(Message){{0}}));
    for (int table = 0; table < TABLES; table++) {
        assert_int_equal(scores.rankings[table].count, SCORES_PER_TABLE);
    }
}

static void read_only_home_is_read_and_left_alone(void **state)
{
    (void)state;
    write_scores(version_1.text);
    chmod(FILE_NAME, 0444);
    chmod("carom", 0555);
    chmod(".", 0755);
    const pid_t child = fork();
    if (child == 0) {
        Scores scores;
        /* Permissions do not bind root. */
        const bool bound = geteuid() != 0 || setuid(NOBODY) == 0;
        _exit(!bound || !score_file_load(&scores, &(Message){{0}}) ||
              scores.rankings[0].count != 3 || add(0, 900, "Max") != -1);
    }
    expect_success(child);
    assert_string_equal(read_file(FILE_NAME).text, version_1.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(version_1_is_read_and_written_back_the_same, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(file_saved_again_by_an_editor_reads_the_same, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(best_ten_are_kept_and_the_earlier_of_equals_is_ahead,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(home_serves_where_there_is_no_state_directory, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(damaged_lines_are_reported_and_kept, set_up, tear_down),
        cmocka_unit_test_setup_teardown(scores_of_an_unknown_game_are_kept, set_up, tear_down),
        cmocka_unit_test_setup_teardown(newer_or_foreign_file_is_left_untouched, set_up, tear_down),
        cmocka_unit_test_setup_teardown(old_scores_survive_a_full_disk_or_a_kill_at_any_byte,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(fifty_games_ending_at_once_lose_nothing, set_up, tear_down),
        cmocka_unit_test_setup_teardown(read_only_home_is_read_and_left_alone, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
