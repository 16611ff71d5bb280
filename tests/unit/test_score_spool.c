/* Saving through crashes, races and locks that cannot be had, in a spool that stays bounded. */
#include "support/scoring.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

/* A file size limit stands in for a full disk; unless its signal is ignored, also for a kill. */
static void old_scores_survive_a_full_disk_or_a_kill_at_any_byte(void **state)
{
    (void)state;
    const rlim_t spool_bytes = strlen("carom scores 1\ntargets 900 2026-01-01 Max\n");
    const Page version_1 = write_version_1_scores();
    int count = load_ranking(0).count;
    for (rlim_t limit = 0; limit < strlen(version_1.text); limit += limit < spool_bytes ? 7 : 31) {
        const bool killed = limit % 2 != 0;
        const bool fits = limit >= spool_bytes;
        const pid_t child = fork();
        if (child == 0) {
            signal(SIGXFSZ, killed ? _exit : SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){limit, limit});
            _exit((add_best(0, 900, "Max") > 0) != fits);
        }
        assert_int_equal(exit_status(child), killed ? SIGXFSZ : 0);
        assert_string_equal(read_file(SCORE_FILE).text, version_1.text);
        count += fits;
        assert_int_equal(load_ranking(0).count, count);
    }
    assert_int_equal(add_best(0, 901, "Max"), 1);
    assert_int_equal(load_ranking(0).count, count + 1);
}

static void merge_cut_short_counts_each_score_once(void **state)
{
    (void)state;
    static const char one_score[] = "carom scores 1\ntargets 5 2026-01-01 Ada\n";
    for (int renamed = 0; renamed <= 1; renamed++) {
        write_file(SCORE_FILE, "carom scores 1\n");
        write_file(renamed ? SCORE_FILE : SCORE_FILE ".new", one_score);
        write_file(SCORE_FILE ".spool.1", one_score);
        write_file(SCORE_FILE ".journal", "scores.spool.1\n");
        assert_int_equal(load_ranking(0).count, 1);
        assert_int_equal(add_best(0, 9, "Max"), 1);
        assert_int_equal(load_ranking(0).count, 2);
        assert_int_equal(count_files("carom/*"), 1);
    }
}

enum { TABLES = 6, EACH = SCORES_PER_TABLE - 1 };

static bool end_game(int number)
{
    return add_best(number % TABLES, 7, "Ada") >= 1;
}

/* Each table gets nine scores that are alike in every way, so one lost or doubled shows. */
static void games_ending_at_once_lose_nothing_and_double_nothing(void **state)
{
    (void)state;
    assert_int_equal(run_at_once(TABLES * EACH, end_game), TABLES * EACH);
    for (int table = 0; table < TABLES; table++) {
        assert_int_equal(load_ranking(table).count, EACH);
        assert_int_equal(add_best(table, 8, "Max"), 1);
        assert_int_equal(load_ranking(table).count, EACH + 1);
    }
    assert_int_equal(count_files("carom/*"), 1);
}

enum { RISING_SCORES = 25 };

static bool add_rising_scores(void)
{
    bool saved = true;
    for (int i = 1; i <= RISING_SCORES; i++) {
        saved &= add_best(0, 1000 + i, "Max") == 1;
    }
    return saved;
}

static void expect_spooled_and_then_merged(void)
{
    assert_int_equal(count_files(SCORE_FILE ".spool.*"), SCORES_PER_TABLE);
    assert_int_equal(load_ranking(0).best[0].points, 1000 + RISING_SCORES);
    assert_string_equal(read_file(SCORE_FILE).text, read_fixture("scores-v1").text);

    assert_int_equal(add_best(0, 2000, "Eve"), 1);
    assert_int_equal(count_files("carom/*"), 1);
    for (int i = 1; i < SCORES_PER_TABLE; i++) {
        assert_int_equal(load_ranking(0).best[i].points, 1001 + RISING_SCORES - i);
    }
}

static void scores_are_saved_while_another_process_holds_the_lock(void **state)
{
    (void)state;
    write_version_1_scores();
    const int file = open(SCORE_FILE, O_RDWR);
    assert_int_equal(fcntl(file, F_SETLK, &(struct flock){.l_type = F_WRLCK}), 0);
    const pid_t child = fork();
    if (child == 0) {
        _exit(!add_rising_scores());
    }
    assert_int_equal(exit_status(child), 0);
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
    write_version_1_scores();
    const pid_t child = fork();
    if (child == 0) {
        _exit(break_locks() ? !add_rising_scores() : NO_SECCOMP);
    }
    const int status = exit_status(child);
    if (status == NO_SECCOMP) {
        print_message("needs seccomp, to make locks fail\n");
        skip();
    }
    assert_int_equal(status, 0);
    expect_spooled_and_then_merged();
}

static bool win_is_refused(int number)
{
    (void)number;
    return add_result("pong-wins-hard", 1, "Ada") == -1 && add_best(0, 5, "Ada") == 1;
}

static void spool_that_cannot_be_merged_stays_bounded(void **state)
{
    (void)state;
    enum { WINS = 512 };
    for (int i = 0; i < WINS; i++) {
        write_file(message_of(SCORE_FILE ".spool.%d", i).text,
                   "carom scores 1\npong-wins-hard 1 2026-01-01 Ada\n");
    }
    write_file(SCORE_FILE ".spool.past", "carom scores 1\ndaily-pong 9 2001-01-01 Ada\n");
    const int file = open(SCORE_FILE, O_RDWR | O_CREAT, S_IRUSR | S_IWUSR);
    assert_int_equal(fcntl(file, F_SETLK, &(struct flock){.l_type = F_WRLCK}), 0);
    assert_int_equal(run_at_once(1, win_is_refused), 1);
    assert_int_equal(count_files(SCORE_FILE ".spool.past"), 0);
    assert_int_equal(count_files(SCORE_FILE ".spool.*"), WINS + 1);
    close(file);

    assert_int_equal(add_result("pong-wins-hard", 1, "Ada"), 1);
    assert_contains(read_file(SCORE_FILE).text, "pong-wins-hard 513 ");
    assert_int_equal(count_files("carom/*"), 1);
}

static void unfinished_spool_file_goes_once_it_is_old(void **state)
{
    (void)state;
    static const struct timespec long_ago[2] = {{.tv_sec = 1}, {.tv_sec = 1}};
    write_file(SCORE_FILE ".spool.fresh", "carom sco");
    write_file(SCORE_FILE ".spool.old", "carom sco");
    write_file(SCORE_FILE ".spool.whole", "carom scores 1\ntargets 5 2026-01-01 Ada\n");
    assert_int_equal(utimensat(AT_FDCWD, SCORE_FILE ".spool.old", long_ago, 0), 0);
    assert_int_equal(utimensat(AT_FDCWD, SCORE_FILE ".spool.whole", long_ago, 0), 0);
    assert_int_equal(add_best(0, 4, "Max"), 2);
    assert_int_equal(count_files(SCORE_FILE ".spool.*"), 1);
    assert_int_equal(count_files(SCORE_FILE ".spool.fresh"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(old_scores_survive_a_full_disk_or_a_kill_at_any_byte),
        TEST_AT_HOME(merge_cut_short_counts_each_score_once),
        TEST_AT_HOME(games_ending_at_once_lose_nothing_and_double_nothing),
        TEST_AT_HOME(scores_are_saved_while_another_process_holds_the_lock),
        TEST_AT_HOME(scores_are_saved_where_locks_do_not_work),
        TEST_AT_HOME(spool_that_cannot_be_merged_stays_bounded),
        TEST_AT_HOME(unfinished_spool_file_goes_once_it_is_old),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
