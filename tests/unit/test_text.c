/* Text, keys and words as people type them. */
#include "app/words.h"
#include "carom/base/key.h"
#include "carom/base/maths.h"
#include "carom/base/option.h"
#include "carom/base/readable.h"
#include "carom/base/room_name.h"
#include "carom/base/text.h"
#include "support/check.h"

#include <locale.h>

static void width_counts_columns(void **state)
{
    (void)state;
    assert_int_equal(text_width(""), 0);
    assert_int_equal(text_width("año"), 3);
    assert_int_equal(text_width("e\xcc\x81\xcc\x81\xcc\x81\xcc\x81"), 1);
    assert_int_equal(text_width("a日本"), 5);
    assert_int_equal(text_width("\xcc\x81"), 0);
}

static void unprintable_text_is_found_and_replaced(void **state)
{
    (void)state;
    static const char reverser[] = {'\xe2', '\x80', '\xae', '\0'};
    static const char *const faults[] = {"\033",     "\n",   "\t",   "\x7f",
                                         "\xc2\x9b", "\xff", "\xe6", reverser};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        Message message;
        assert_false(refuse(&message, "<%s>", faults[i]));
        assert_string_equal(message.text, "<?>");
        assert_non_null(text_fault(faults[i]));
    }
    assert_null(text_fault("Zoë 山田"));
}

static void cells_get_nothing_whose_width_is_disputed(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        const wchar_t *cells;
        int width;
    } samples[] = {
        {"👍🏽👋🏿!", L"👍👋!", 5},
        {"🏽", L"", 0},
        {"🇩🇪🇫", L"DEF", 3},
        {"👩\u200d🚀", L"👩🚀", 4},
        {"🏴\U000e0067\U000e0062\U000e007f", L"🏴", 2},
        {"1\ufe0f\u20e3❤\ufe0f", L"1❤", 2},
        {"\u1112\u1161\u11ab\u1100\u1173", L"한그", 4},
        {"\u1112a\u1161\u3164", L"?a", 2},
        {"co\u00adop\ufeff", L"coop", 4},
        {"e\u0301한น\u0e49", L"e\u0301한น\u0e49", 4},
#ifdef __GLIBC__
        {"\u0930\u093e\u092e", L"\u0930\u092e", 2},
#endif
    };
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        wchar_t cells[32] = L"";
        const char *rest = samples[i].text;
        for (Glyph glyph; text_next(&rest, &glyph);) {
            wcsncat(cells, glyph.code, GLYPH_CODES);
        }
        assert_int_equal(wcscmp(cells, samples[i].cells), 0);
        assert_int_equal(text_width(samples[i].text), samples[i].width);
    }
}

/* The score file takes a name that would change for a damaged line. */
static void names_keep_what_cells_leave_out(void **state)
{
    (void)state;
    static const char name[] = "👍🏽🇩🇪\u1112\u1161\u0930\u093e";
    assert_string_equal(player_name(name).text, name);
}

static void copies_end_between_glyphs(void **state)
{
    (void)state;
    char copy[8];
    text_copy_printable(copy, sizeof copy, "日本語", 80);
    assert_string_equal(copy, "日本");
    text_copy_printable(copy, sizeof copy, "日本語", 3);
    assert_string_equal(copy, "日");
    text_append(copy, sizeof copy, "%d", 123456789);
    assert_string_equal(copy, "日1234");
}

static void names_are_trimmed_short_and_printable(void **state)
{
    (void)state;
    assert_string_equal(player_name(" \tAda L\r\n").text, "Ada L");
    assert_string_equal(player_name("123456789012345 789").text, "123456789012345");
    assert_string_equal(player_name("a\033[2Jb").text, "a?[2Jb");
    assert_string_equal(player_name("一二三四五六七八九").text, "一二三四五六七八");
    assert_string_equal(player_name("   ").text, "");
}

static void keys_are_read_and_labelled(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        Key key;
        const char *label;
    } keys[] = {
        {"z", 'z', "z"},         {"Z", 'z', "z"},      {"É", 0xe9, "é"},
        {"SPACE", ' ', "Space"}, {"=", '=', "="},      {"up", KEYCODE_UP, "↑"},
        {"Ctrl-A", 1, "Ctrl-A"}, {"tab", '\t', "Tab"}, {"esc", KEYCODE_ESCAPE, "Esc"},
    };
    static const char *const others[] = {"",        "zz",   "ctrl-", "ctrl-1",
                                         "ctrl-ab", "\033", "\xff",  "e\xcc\x81"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        assert_int_equal(key_parse(keys[i].name), keys[i].key);
        assert_string_equal(key_label(keys[i].key).text, keys[i].label);
    }
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        assert_int_equal(key_parse(others[i]), KEYCODE_NONE);
    }
}

static void letter_case_makes_no_difference(void **state)
{
    (void)state;
    assert_true(word_matches(" ORBIT\r\n", "orbit"));
    assert_false(word_matches("ORBI", "orbit") || word_matches("ORBITS", "orbit"));
    assert_string_equal(room_name("PIT-1").text, "pit-1");
    assert_null(room_name_fault("PIT-1"));
    assert_int_equal(key_parse("RIGHT"), KEYCODE_RIGHT);
    assert_int_equal(key_parse("CTRL-I"), KEYCODE_TAB);
    assert_int_equal(key_parse("I"), 'i');
    assert_int_equal(key_of_letter('I'), 'i');
    assert_int_equal(key_of_letter(L'Ц'), L'ц');
    assert_int_equal(key_of_letter('['), '[');
}

static void letter_case_makes_no_difference_in_turkish(void **state)
{
    if (!setlocale(LC_CTYPE, "tr_TR.UTF-8")) {
        print_message("The tr_TR.UTF-8 locale is not installed.\n");
        skip();
    }
    letter_case_makes_no_difference(state);
}

static void only_quotes_and_backslashes_are_special_in_words(void **state)
{
    (void)state;
    static const char *const lines[][2] = {
        {" \t\r\n", ""},
        {"  a  b\tc ", "[a][b][c]"},
        {"a'b c'\"d e\" '' f", "[ab cd e][][f]"},
        {"a\\ b \"\\\"\" '\\' c\\", "[a b][\"][\\][c\\]"},
        {"$(x); `y` *|~ #z", "[$(x);][`y`][*|~][#z]"},
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        Words words;
        Message joined = {{0}};
        assert_true(words_split(&words, lines[i][0], &joined));
        for (int word = 1; word < words.count; word++) {
            MESSAGE_ADD(joined, "[%s]", words.items[word]);
        }
        assert_string_equal(joined.text, lines[i][1]);
        assert_null(words.items[words.count]);
        words_finish(&words);
    }
}

static void open_quotes_and_long_lines_are_refused(void **state)
{
    (void)state;
    Words words;
    Message why;
    assert_false(words_split(&words, "a 'b", &why));
    assert_contains(why.text, "quote");
    words_finish(&words);

    char line[LONGEST_LINE + 2] = "";
    for (size_t i = 0; i < LONGEST_LINE; i++) {
        line[i] = i % 2 == 0 ? 'a' : ' ';
    }
    assert_true(words_split(&words, line, &why));
    assert_int_equal(words.count, 1 + LONGEST_LINE / 2);
    words_finish(&words);
    line[LONGEST_LINE] = 'a';
    assert_false(words_split(&words, line, &why));
    words_finish(&words);
}

static void numbers_are_readable(void **state)
{
    (void)state;
    static const struct {
        double value;
        int digits;
        const char *text;
    } cases[] = {
        {12.345, 3, "12.3"},  {0.0045, 3, "0.0045"},  {-20, 4, "-20"},    {1234.6, 3, "1235"},
        {71084, 3, "71.1 k"}, {7.1084e8, 3, "711 M"}, {999960, 3, "1 M"}, {98765.4, 6, "98765.4"},
        {100, 3, "100"},      {-1e-12, 3, "0"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(readable(cases[i].value, cases[i].digits).text, cases[i].text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_readable),
        cmocka_unit_test(width_counts_columns),
        cmocka_unit_test(unprintable_text_is_found_and_replaced),
        cmocka_unit_test(cells_get_nothing_whose_width_is_disputed),
        cmocka_unit_test(names_keep_what_cells_leave_out),
        cmocka_unit_test(copies_end_between_glyphs),
        cmocka_unit_test(names_are_trimmed_short_and_printable),
        cmocka_unit_test(keys_are_read_and_labelled),
        cmocka_unit_test(letter_case_makes_no_difference),
        cmocka_unit_test_teardown(letter_case_makes_no_difference_in_turkish, use_utf8),
        cmocka_unit_test(only_quotes_and_backslashes_are_special_in_words),
        cmocka_unit_test(open_quotes_and_long_lines_are_refused),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
