/* The score file, in a state directory of its own. */
#include "app/score_file.h"
#include "app/score_text.h"
#include "support/check.h"
#include "support/picture.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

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

static void write_file(const char *path, const char *text)
{
    FILE *out = fopen(path, "wb");
    assert_non_null(out);
    fputs(text, out);
    fclose(out);
}

static void write_scores(const char *text)
{
    mkdir("carom", S_IRWXU);
    write_file(FILE_NAME, text);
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
    chmod("carom", S_IRWXU);
    const pid_t child = fork();
    if (child == 0) {
        execlp("rm", "rm", "-rf", home, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = -1;
    return waitpid(child, &status, 0) != child || status != 0 || chdir(fixtures) != 0;
}

static size_t count_files(const char *pattern)
{
    glob_t found = {0};
    const size_t count = glob(pattern, 0, NULL, &found) == 0 ? found.gl_pathc : 0;
    globfree(&found);
    return count;
}

/* Counts only the tables of best results. */
static const Ranking *nth_ranking(const Scores *scores, int number)
{
    const Ranking *ranking = scores->rankings;
    while (ranking->table->kind != TABLE_BEST || number-- > 0) {
        ranking++;
    }
    return ranking;
}

static Ranking load_ranking(int table)
{
    Scores scores;
    assert_true(score_file_load(&scores, &(Message){{0}}));
    return *nth_ranking(&scores, table);
}

static int add(int table, int points, const char *name)
{
    Scores scores;
    scores_init(&scores);
    const PlayerName player = player_name(name);
    return score_file_add((Result){nth_ranking(&scores, table)->table, points}, &player, NULL,
                          &(Message){{0}});
}

static Page listing(bool valid, const char *reason)
{
    Scores scores;
    Message why = {{0}};
    Page page = {{0}};
    assert_int_equal(score_file_load(&scores, &why), valid);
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
    assert_contains(page.text, "(1.0 rules)\n   1     370  2026-05-02  山田\n");

    ScoreText parsed;
    Page written = {{0}};
    score_text_parse(&parsed, version_1.text, strlen(version_1.text), NULL);
    FILE *out = fmemopen(written.text, sizeof written.text, "w");
    score_text_write(out, &parsed);
    fclose(out);
    score_text_finish(&parsed);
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
    static const char *const lines[][2] = {
        {"targets -5 2026-01-01 Ada\n", "line 8: the points '-5'"},
        {"targets 1,200 2026-01-01 Ada\n", "line 8: the points '1,200'"},
        {"targets 5 01/02/2026 Ada\n", "line 8: the date '01/02/2026'"},
        {"targets 5 2026-01-01\n", "line 8: the name is missing"},
        {"targets 5 2026-01-01 Augusta Ada Lovelace\n", "line 8: the name is too long"},
        {"targets 5 2026-01-01 \033[2J\n", "line 8: in the name, control"},
        {"targets 5 2026-01-01 Zo\xeb\n", "line 8: in the name, the text must be valid UTF-8"},
        {"targets 5 2026-01-01 A\u200bda\n", "line 8: the name has invisible"},
        {"targets\u00a05\u00a02026-01-01\u00a0Ada\n", "line 8: it has no-break spaces"},
        {"targets;5;2026-01-01;Ada\n", "line 8: expected a table, points"},
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        Page damaged = version_1;
        MESSAGE_ADD(damaged, "%s", lines[i][0]);
        write_scores(damaged.text);
        assert_contains(listing(false, lines[i][1]).text, "Grace Hopper");
        assert_int_equal(add(0, 900, "Max"), 1);
        assert_contains(read_file(FILE_NAME).text, lines[i][0]);
        assert_contains(listing(false, "bad line").text, "Max");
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
        {"targets 5 2026-01-01 Ada\n", "line 1 is not the header"},
        {"carom sco", "line 1 is not the header"},
        {"My scores\n\ncarom scores 1\ntargets 5 2026-01-01 Ada\n", "line 1 is a title"},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        write_scores(files[i][0]);
        assert_lacks(listing(false, files[i][1]).text, "Ada");
        assert_int_equal(add(0, 900, "Max"), -1);
        assert_string_equal(read_file(FILE_NAME).text, files[i][0]);
    }
}

static void utf16_is_named_in_either_byte_order_with_or_without_a_mark(void **state)
{
    (void)state;
    static const char starts[][5] = {"\377\376c\0", "\376\377\0c", "c\0a\0", "\0c\0a"};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        ScoreText parsed;
        score_text_parse(&parsed, starts[i], sizeof starts[i] - 1, NULL);
        assert_int_equal(parsed.validity, SCORES_UNREADABLE);
        assert_contains(parsed.fault.text, "UTF-16");
        score_text_finish(&parsed);
    }
}

/* A file size limit stands in for a full disk; unless its signal is ignored, also for a kill. */
static void old_scores_survive_a_full_disk_or_a_kill_at_any_byte(void **state)
{
    (void)state;
    const rlim_t spool_bytes = strlen("carom scores 1\ntargets 900 2026-01-01 Max\n");
    write_scores(version_1.text);
    int count = load_ranking(0).count;
    for (rlim_t limit = 0; limit < strlen(version_1.text); limit += limit < spool_bytes ? 7 : 31) {
        const bool killed = limit % 2 != 0;
        const bool fits = limit >= spool_bytes;
        const pid_t child = fork();
        if (child == 0) {
            signal(SIGXFSZ, killed ? _exit : SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){limit, limit});
            _exit((add(0, 900, "Max") > 0) != fits);
        }
        int status = -1;
        assert_int_equal(waitpid(child, &status, 0), child);
        assert_true(WIFEXITED(status));
        assert_int_equal(WEXITSTATUS(status), killed ? SIGXFSZ : 0);
        assert_string_equal(read_file(FILE_NAME).text, version_1.text);
        count += fits;
        assert_int_equal(load_ranking(0).count, count);
    }
    assert_int_equal(add(0, 901, "Max"), 1);
    assert_int_equal(load_ranking(0).count, count + 1);
}

static void merge_cut_short_counts_each_score_once(void **state)
{
    (void)state;
    static const char one_score[] = "carom scores 1\ntargets 5 2026-01-01 Ada\n";
    for (int renamed = 0; renamed <= 1; renamed++) {
        write_scores("carom scores 1\n");
        write_file(renamed ? FILE_NAME : FILE_NAME ".new", one_score);
        write_file(FILE_NAME ".spool.1", one_score);
        write_file(FILE_NAME ".journal", "scores.spool.1\n");
        assert_int_equal(load_ranking(0).count, 1);
        assert_int_equal(add(0, 9, "Max"), 1);
        assert_int_equal(load_ranking(0).count, 2);
        assert_int_equal(count_files("carom/*"), 1);
    }
}

/* Each table gets nine scores that are alike in every way, so one lost or doubled shows. */
static void games_ending_at_once_lose_nothing_and_double_nothing(void **state)
{
    (void)state;
    enum { TABLES = 6, EACH = SCORES_PER_TABLE - 1, GAMES = TABLES * EACH };
    pid_t children[GAMES];
    int gate[2];
    assert_int_equal(pipe(gate), 0);
    for (int i = 0; i < GAMES; i++) {
        children[i] = fork();
        if (children[i] == 0) {
            close(gate[1]);
            _exit(read(gate[0], &(char){0}, 1) != 0 || add(i % TABLES, 7, "Ada") < 1);
        }
    }
    close(gate[0]);
    close(gate[1]);
    for (int i = 0; i < GAMES; i++) {
        expect_success(children[i]);
    }
    for (int table = 0; table < TABLES; table++) {
        assert_int_equal(load_ranking(table).count, EACH);
        assert_int_equal(add(table, 8, "Max"), 1);
        assert_int_equal(load_ranking(table).count, EACH + 1);
    }
    assert_int_equal(count_files("carom/*"), 1);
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
    write_scores("carom scores 1\ndaily-pong 99 2001-01-01 Old\npong-wins-hard 4 2001-01-01 Ada\n");
    assert_int_equal(score_file_add(win, &ada, NULL, &why), 1);
    assert_int_equal(score_file_add(daily, &ada, &(Date){"2001-01-01"}, &why), 0);
    assert_int_equal(score_file_add(daily, &ada, &today, &why), 1);
    assert_contains(read_file(FILE_NAME).text, "pong-wins-hard 5 ");
    assert_contains(read_file(FILE_NAME).text, message_of("daily-pong 7 %s Ada", today.text).text);
    assert_lacks(read_file(FILE_NAME).text, "Old");
}

enum { RISING_SCORES = 25 };

static bool add_rising_scores(void)
{
    bool saved = true;
    for (int i = 1; i <= RISING_SCORES; i++) {
        saved &= add(0, 1000 + i, "Max") == 1;
    }
    return saved;
}

static void expect_spooled_and_then_merged(void)
{
    assert_int_equal(count_files(FILE_NAME ".spool.*"), SCORES_PER_TABLE);
    assert_int_equal(load_ranking(0).best[0].points, 1000 + RISING_SCORES);
    assert_string_equal(read_file(FILE_NAME).text, version_1.text);

    assert_int_equal(add(0, 2000, "Eve"), 1);
    assert_int_equal(count_files("carom/*"), 1);
    for (int i = 1; i < SCORES_PER_TABLE; i++) {
        assert_int_equal(load_ranking(0).best[i].points, 1001 + RISING_SCORES - i);
    }
}

static void scores_are_saved_while_another_process_holds_the_lock(void **state)
{
    (void)state;
    write_scores(version_1.text);
    const int file = open(FILE_NAME, O_RDWR);
    assert_int_equal(fcntl(file, F_SETLK, &(struct flock){.l_type = F_WRLCK}), 0);
    const pid_t child = fork();
    if (child == 0) {
        _exit(!add_rising_scores());
    }
    expect_success(child);
    close(file);
    expect_spooled_and_then_merged();
}

/* Makes F_SETLK fail with ENOLCK in this process, as on NFS without a lock manager. */
static bool break_locks(void)
{
#if defined(__linux__) && defined(__LP64__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    struct sock_filter filter[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_fcntl, 0, 3),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args[1])),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, F_SETLK, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOLCK),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    const struct sock_fprog program = {COUNT_OF(filter), filter};
    return prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) == 0 &&
           prctl(PR_SET_SECCOMP, (long)SECCOMP_MODE_FILTER, &program) == 0;
#else
    return false;
#endif
}

static void scores_are_saved_where_locks_do_not_work(void **state)
{
    (void)state;
    enum { NO_SECCOMP = 77 };
    write_scores(version_1.text);
    const pid_t child = fork();
    if (child == 0) {
        _exit(break_locks() ? !add_rising_scores() : NO_SECCOMP);
    }
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    if (WIFEXITED(status) && WEXITSTATUS(status) == NO_SECCOMP) {
        print_message("needs seccomp, to make locks fail\n");
        skip();
    }
    assert_int_equal(status, 0);
    expect_spooled_and_then_merged();
}

static void score_file_that_is_a_link_stays_one(void **state)
{
    (void)state;
    write_file("kept", version_1.text);
    assert_int_equal(mkdir("carom", S_IRWXU), 0);
    assert_int_equal(symlink("../kept", FILE_NAME), 0);
    assert_int_equal(add(0, 900, "Max"), 1);
    assert_contains(read_file("kept").text, "Max");
}

static void give_home_to_a_user(void)
{
    if (geteuid() != 0) {
        print_message("needs root\n");
        skip();
    }
    assert_int_equal(chown(".", NOBODY, NOBODY), 0);
}

static void what_root_saves_in_a_users_home_is_the_users(void **state)
{
    (void)state;
    static const char *const made[] = {".local", ".local/state", ".local/state/carom",
                                       ".local/state/carom/scores"};
    give_home_to_a_user();
    unsetenv("XDG_STATE_HOME");
    const gid_t group = getegid();
    assert_int_equal(add(0, 5, "root"), 1);
    assert_true(geteuid() == 0 && getegid() == group);
    for (size_t i = 0; i < COUNT_OF(made); i++) {
        struct stat facts;
        assert_int_equal(stat(made[i], &facts), 0);
        assert_int_equal(facts.st_uid, NOBODY);
    }
    const pid_t child = fork();
    if (child == 0) {
        _exit(setuid(NOBODY) != 0 || add(0, 4, "Ada") != 2);
    }
    expect_success(child);
}

static void root_follows_a_users_links_only_where_the_user_could_write(void **state)
{
    (void)state;
    give_home_to_a_user();
    assert_int_equal(mkdir("private", 0755), 0);
    write_file("private/scores", version_1.text);

    assert_int_equal(symlink("private", "carom"), 0);
    assert_int_equal(add(0, 900, "Max"), -1);

    assert_true(unlink("carom") == 0 && mkdir("carom", S_IRWXU) == 0);
    assert_int_equal(chown("carom", NOBODY, NOBODY), 0);
    assert_int_equal(symlink("../private/absent", FILE_NAME), 0);
    assert_int_equal(add(0, 900, "Max"), 1);
    assert_true(unlink(FILE_NAME) == 0 && symlink("../private/scores", FILE_NAME) == 0);
    add(0, 901, "Max");

    struct stat facts;
    assert_true(stat("private/scores", &facts) == 0 && facts.st_uid == 0);
    assert_string_equal(read_file("private/scores").text, version_1.text);
    assert_int_equal(count_files("private/*"), 1);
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

#define TEST_AT_HOME(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(version_1_is_read_and_written_back_the_same),
        TEST_AT_HOME(file_saved_again_by_an_editor_reads_the_same),
        TEST_AT_HOME(best_ten_are_kept_and_the_earlier_of_equals_is_ahead),
        TEST_AT_HOME(home_serves_where_there_is_no_state_directory),
        TEST_AT_HOME(damaged_lines_are_reported_and_kept),
        TEST_AT_HOME(scores_of_an_unknown_game_are_kept),
        TEST_AT_HOME(newer_or_foreign_file_is_left_untouched),
        TEST_AT_HOME(utf16_is_named_in_either_byte_order_with_or_without_a_mark),
        TEST_AT_HOME(old_scores_survive_a_full_disk_or_a_kill_at_any_byte),
        TEST_AT_HOME(merge_cut_short_counts_each_score_once),
        TEST_AT_HOME(games_ending_at_once_lose_nothing_and_double_nothing),
        TEST_AT_HOME(wins_and_daily_results_are_saved),
        TEST_AT_HOME(scores_are_saved_while_another_process_holds_the_lock),
        TEST_AT_HOME(scores_are_saved_where_locks_do_not_work),
        TEST_AT_HOME(score_file_that_is_a_link_stays_one),
        TEST_AT_HOME(what_root_saves_in_a_users_home_is_the_users),
        TEST_AT_HOME(root_follows_a_users_links_only_where_the_user_could_write),
        TEST_AT_HOME(read_only_home_is_read_and_left_alone),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
