/* The text of the score file: as saved, as edited and as damaged. */
#include "app/store/score_text.h"
#include "support/scoring.h"

#include <string.h>

static void version_1_is_read_and_written_back_the_same(void **state)
{
    (void)state;
    const Page version_1 = write_version_1_scores();
    const Page page = score_listing(true, "");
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
    const Page version_1 = write_version_1_scores();
    const Page wanted = score_listing(true, "");
    for (int editor = 0; editor < EDITORS; editor++) {
        write_file(SCORE_FILE, saved_by_editor(version_1, editor).text);
        assert_string_equal(score_listing(true, "").text, wanted.text);
    }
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
        Page damaged = read_fixture("scores-v1");
        MESSAGE_ADD(damaged, "%s", lines[i][0]);
        write_file(SCORE_FILE, damaged.text);
        assert_contains(score_listing(false, lines[i][1]).text, "Grace Hopper");
        assert_int_equal(add_best(0, 900, "Max"), 1);
        assert_contains(read_file(SCORE_FILE).text, lines[i][0]);
        assert_contains(score_listing(false, "bad line").text, "Max");
    }
}

static void scores_of_an_unknown_game_are_kept(void **state)
{
    (void)state;
    write_file(SCORE_FILE, "carom scores 1\nchess 5 2026-01-01 Ada\n");
    assert_int_equal(add_best(0, 900, "Max"), 1);
    assert_lacks(score_listing(true, "").text, "Ada");
    assert_contains(read_file(SCORE_FILE).text, "chess 5 2026-01-01 Ada\n");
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
        write_file(SCORE_FILE, files[i][0]);
        assert_lacks(score_listing(false, files[i][1]).text, "Ada");
        assert_int_equal(add_best(0, 900, "Max"), -1);
        assert_string_equal(read_file(SCORE_FILE).text, files[i][0]);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(version_1_is_read_and_written_back_the_same),
        TEST_AT_HOME(file_saved_again_by_an_editor_reads_the_same),
        TEST_AT_HOME(damaged_lines_are_reported_and_kept),
        TEST_AT_HOME(scores_of_an_unknown_game_are_kept),
        TEST_AT_HOME(newer_or_foreign_file_is_left_untouched),
        TEST_AT_HOME(utf16_is_named_in_either_byte_order_with_or_without_a_mark),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
