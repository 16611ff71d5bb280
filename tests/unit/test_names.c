/* The file of names: claiming, keeping and forgetting. */
#include "app/store/names.h"
#include "app/store/names_text.h"
#include "support/scoring.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define NAMES_FILE "carom/names"
#define ZOE_KEY "SHA256:iySHEwO2M2UCRz2FqDSXhPzFHS9UP7u+8mSoudgkV4A"

static Message last_message;

static Fingerprint key_of(int guest)
{
    Fingerprint key = {{0}};
    MESSAGE_ADD(key, FINGERPRINT_PREFIX "%0*d", FINGERPRINT_DIGITS, guest);
    return key;
}

static bool claim(int guest, const char *text)
{
    const Fingerprint key = key_of(guest);
    PlayerName name = {{0}};
    MESSAGE_ADD(name, "%s", text);
    return names_claim(&key, &name, &last_message);
}

static PlayerName name_of(Fingerprint key)
{
    PlayerName name = {"stale"};
    assert_true(names_find(&key, &name, &last_message));
    return name;
}

static bool allows(const char *text)
{
    const PlayerName name = player_name(text);
    return names_allow(&name, &last_message);
}

static Page write_version_1_names(void)
{
    const Page page = read_fixture("names-v1");
    write_file(NAMES_FILE, page.text);
    return page;
}

static void version_1_is_read_however_an_editor_saved_it(void **state)
{
    (void)state;
    const Page version_1 = write_version_1_names();
    Page longer = version_1;
    MESSAGE_ADD(longer, "%s Max\n", key_of(1).text);
    assert_string_equal(name_of((Fingerprint){ZOE_KEY}).text, "Zoë");
    for (int editor = 0; editor < EDITORS; editor++) {
        write_file(NAMES_FILE, saved_by_editor(version_1, editor).text);
        assert_true(claim(1, " Max "));
        assert_string_equal(read_file(NAMES_FILE).text, longer.text);
    }
}

static void key_keeps_its_first_name(void **state)
{
    (void)state;
    const Fingerprint key = key_of(1);
    assert_string_equal(name_of(key).text, "");
    assert_true(allows("Ada") && claim(1, "Ada"));
    PlayerName second = {"Eve"};
    assert_true(names_claim(&key, &second, &last_message));
    assert_string_equal(second.text, "Ada");
    assert_string_equal(name_of(key).text, "Ada");
    assert_true(allows("Eve"));
    assert_false(names_claim(&(Fingerprint){""}, &(PlayerName){"Eve"}, &last_message));
}

static void name_is_taken_in_every_spelling(void **state)
{
    (void)state;
    static const char *const spellings[] = {
        "Ada",       "ADA",       "a da",   "A\u00a0da", "A\u200bda",   "Ad\u00ada", "Ada\u3164",
        "Ada\u2800", "A\u034fda", "Ａｄａ", "ZOË",       "gracehopper", "山\u3000田"};
    write_version_1_names();
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        assert_false(claim(1, spellings[i]));
        assert_contains(last_message.text, " is taken");
        assert_false(allows(spellings[i]));
    }
    assert_false(allows("~ada"));
    assert_string_equal(last_message.text, "Ada is taken");
    assert_true(claim(1, "Zoe") && claim(2, "Ada2") && claim(3, "C#") && claim(4, "Young"));
}

static void misleading_names_are_refused(void **state)
{
    (void)state;
    static const char *const names[][2] = {
        {"", "blank"},
        {"\u00a0\u3164", "blank"},
        {"~otter", "start with ~"},
        {"\u00a0～otter", "start with ~"},
        {"Computer", "reserved"},
        {"computer 2", "reserved"},
        {"Y O U", "reserved"},
        {"guest", "reserved"},
        {"Player 1", "reserved"},
        {"Max#2", "# and a number"},
        {"Max # 12", "# and a number"},
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_false(claim(1, names[i][0]));
        assert_contains(last_message.text, names[i][1]);
    }
    assert_string_equal(name_of(key_of(1)).text, "");
}

static void newer_or_damaged_file_is_refused_and_left_alone(void **state)
{
    (void)state;
    static const char *const files[][2] = {
        {"carom names 2\n", "newer"},
        {"carom scores 1\n", "line 1 is not the header 'carom names 1'"},
        {"carom names 1\n\nSHA256:short Ada\n", "line 3: expected a SHA256: fingerprint"},
        {"carom names 1\n" ZOE_KEY "\n", "line 2: the name is missing"},
        {"carom names 1\n" ZOE_KEY " Zo\xeb\n", "line 2: in the name, the text must be valid"},
    };
    const Page scores = write_version_1_scores();
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        write_file(NAMES_FILE, files[i][0]);
        assert_false(claim(1, "Max"));
        assert_contains(last_message.text, files[i][1]);
        assert_false(allows("Max") || names_forget("Ada", &last_message));
        assert_false(names_find(&(Fingerprint){ZOE_KEY}, &(PlayerName){{0}}, &last_message));
        assert_string_equal(read_file(NAMES_FILE).text, files[i][0]);
        assert_string_equal(read_file(SCORE_FILE).text, scores.text);
    }
}

static void full_file_refuses_only_new_names(void **state)
{
    (void)state;
    write_file(NAMES_FILE, "carom names 1\n");
    FILE *out = fopen(NAMES_FILE, "a");
    assert_non_null(out);
    for (int guest = 1; guest < MAX_CLAIMS; guest++) {
        fprintf(out, "%s n%d\n", key_of(guest).text, guest);
    }
    fclose(out);
    assert_true(claim(MAX_CLAIMS, "Ada"));
    assert_false(claim(0, "Max"));
    assert_contains(last_message.text, "no room");
    assert_string_equal(name_of(key_of(MAX_CLAIMS)).text, "Ada");
}

enum { RIVALS = 6, WANTED_NAMES = 4 };

static bool claim_a_wanted_name(int guest)
{
    return claim(guest, message_of("name %d", guest % WANTED_NAMES).text);
}

static void claims_at_once_give_each_name_one_owner(void **state)
{
    (void)state;
    assert_int_equal(run_at_once(RIVALS * WANTED_NAMES, claim_a_wanted_name), WANTED_NAMES);
    int owners[WANTED_NAMES] = {0};
    for (int guest = 0; guest < RIVALS * WANTED_NAMES; guest++) {
        owners[guest % WANTED_NAMES] += name_of(key_of(guest)).text[0] != '\0';
    }
    for (int i = 0; i < WANTED_NAMES; i++) {
        assert_int_equal(owners[i], 1);
    }
    assert_int_equal(count_files("carom/*"), 1);
}

/* A file size limit stands in for a full disk; unless its signal is ignored, also for a kill. */
static void names_survive_a_full_disk_or_a_kill(void **state)
{
    (void)state;
    const Page version_1 = write_version_1_names();
    for (int killed = 0; killed <= 1; killed++) {
        const pid_t child = fork();
        if (child == 0) {
            const rlim_t limit = strlen(version_1.text) / 2;
            signal(SIGXFSZ, killed ? _exit : SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){limit, limit});
            _exit(claim(1, "Max"));
        }
        assert_int_equal(exit_status(child), killed ? SIGXFSZ : 0);
        assert_string_equal(read_file(NAMES_FILE).text, version_1.text);
    }
    assert_true(claim(1, "Max"));
    assert_int_equal(count_files("carom/*"), 1);
}

static void forgetting_removes_the_name_and_all_its_scores(void **state)
{
    (void)state;
    Page scores = read_fixture("scores-v1");
    MESSAGE_ADD(scores, "chess 5 2026-01-01 ADA\ntargets 3 2026-01-01 ~Ada\n"
                        "pong-wins-hard 50 2026-01-01 Ada\n");
    for (int i = 1; i <= SCORES_PER_TABLE; i++) {
        MESSAGE_ADD(scores, "pong-wins-hard %d 2026-01-01 rival%d\n", i, i);
    }
    write_file(SCORE_FILE, scores.text);
    write_file(SCORE_FILE ".spool.1", "carom scores 1\ntargets 5 2026-01-01 Ada\n");
    write_version_1_names();

    assert_true(names_forget(" ada\r", &last_message));
    assert_string_equal(last_message.text, "removed the name Ada and 5 scores");
    assert_lacks(read_file(SCORE_FILE).text, "ADA");
    assert_lacks(score_listing(true, "").text, " Ada");
    assert_contains(score_listing(true, "").text, "rival1\n");
    assert_true(allows("Ada") && !allows("Zoë"));

    assert_true(names_forget("~ada", &last_message));
    assert_string_equal(last_message.text, "removed 1 score of ~ada");
    assert_lacks(score_listing(true, "").text, "Ada");
}

static void forgetting_an_unknown_name_changes_nothing(void **state)
{
    (void)state;
    assert_false(names_forget("Ada", &last_message));
    assert_contains(last_message.text, "no name 'Ada'");
    assert_int_equal(count_files("*"), 0);

    const Page scores = write_version_1_scores();
    assert_true(claim(1, "sixteen-letters-"));
    assert_false(names_forget("sixteen-letters-more", &last_message));
    assert_false(names_forget("~Ada", &last_message) || names_forget("", &last_message));
    assert_false(allows("sixteen-letters-"));
    assert_string_equal(read_file(SCORE_FILE).text, scores.text);
}

static void what_root_changes_stays_the_users(void **state)
{
    (void)state;
    give_home_to_a_user();
    assert_true(claim(1, "Ada") && add_best(0, 5, "Ada") == 1 &&
                names_forget("Ada", &last_message));
    struct stat facts;
    assert_true(stat(NAMES_FILE, &facts) == 0 && facts.st_uid == NOBODY);
    assert_true(stat(SCORE_FILE, &facts) == 0 && facts.st_uid == NOBODY);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(version_1_is_read_however_an_editor_saved_it),
        TEST_AT_HOME(key_keeps_its_first_name),
        TEST_AT_HOME(name_is_taken_in_every_spelling),
        TEST_AT_HOME(misleading_names_are_refused),
        TEST_AT_HOME(newer_or_damaged_file_is_refused_and_left_alone),
        TEST_AT_HOME(full_file_refuses_only_new_names),
        TEST_AT_HOME(claims_at_once_give_each_name_one_owner),
        TEST_AT_HOME(names_survive_a_full_disk_or_a_kill),
        TEST_AT_HOME(forgetting_removes_the_name_and_all_its_scores),
        TEST_AT_HOME(forgetting_an_unknown_name_changes_nothing),
        TEST_AT_HOME(what_root_changes_stays_the_users),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
