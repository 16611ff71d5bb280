/* --help and shell completion, which must offer all that the tables hold. */
#include "app/options.h"
#include "app/usage.h"
#include "app/words.h"
#include "carom/arcade/keymap.h"
#include "support/check.h"
#include "support/picture.h"

#include <stdio.h>
#include <string.h>

/* The offers for the last word of the line, with a newline before each. */
static Page complete(const char *before, const char *word)
{
    Words words;
    Page page = {"\n"};
    assert_true(words_split(&words, message_of("%s %s", before, word).text, &(Message){{0}}));
    FILE *out = fmemopen(page.text + 1, sizeof page.text - 1, "w");
    completions_print(out, words.count - 1, words.items + 1);
    fclose(out);
    words_finish(&words);
    return page;
}

static Page help(void)
{
    Page page = {""};
    FILE *out = fmemopen(page.text, sizeof page.text, "w");
    usage_print(out);
    fclose(out);
    return page;
}

static void expect_options_offered(const char *command, const OptionRow *rows)
{
    for (const OptionRow *row = rows; row->name; row++) {
        const Message option = message_of("--%s", row->name);
        const Message words = message_of("%s --%s", command, row->name);
        assert_contains(complete(command, "-").text, option.text);
        assert_contains(help().text, option.text);
        for (size_t i = 0; row->choices && row->choices[i]; i++) {
            assert_contains(complete(words.text, "''").text, row->choices[i]);
        }
    }
}

static void every_command_and_option_is_offered(void **state)
{
    (void)state;
    expect_options_offered("", common_options);
    for (size_t i = 0; game_list[i]; i++) {
        assert_contains(complete("", "''").text, game_list[i]->name);
        assert_contains(complete("trace", "''").text, game_list[i]->name);
        expect_options_offered(game_list[i]->name, game_list[i]->options);
    }
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        const char *unnamed = verb == VERB_PLAY ? "pong" : "";
        expect_options_offered(verbs[verb].name ? verbs[verb].name : unnamed, verbs[verb].options);
    }
}

static void every_mode_and_action_is_offered(void **state)
{
    (void)state;
    for (size_t i = 0; game_list[i]; i++) {
        const GameType *game = game_list[i];
        for (const GameMode *mode = game->modes; mode->name; mode++) {
            assert_contains(complete(game->name, "--mode ''").text, mode->name);
            assert_true(!game->modes[1].name || strstr(help().text, mode->name));
        }
        const Binding *const tables[] = {common_bindings, game->bindings};
        for (size_t table = 0; table < COUNT_OF(tables); table++) {
            for (const Binding *row = tables[table]; row->action != ACTION_NONE; row++) {
                assert_contains(complete(game->name, "--bind ''").text, row->name ? row->name : "");
                assert_contains(help().text, row->name ? row->name : "");
            }
        }
    }
}

static void only_what_fits_is_offered(void **state)
{
    (void)state;
    assert_string_equal(complete("pong --level", "h").text, "\nhard\n");
    assert_string_equal(complete("pong", "--level=w").text, "\n--level=wall\n");
    assert_string_equal(complete("pong --bind", "ser").text, "\nserve=\n");
    assert_string_equal(complete("pong --lobby", "''").text, "\n/\n");
    assert_string_equal(complete("pong --to", "''").text, "\n");
    assert_lacks(complete("pong", "--").text, "--angle");
    assert_lacks(complete("--name pong", "--").text, "--room");
    assert_lacks(complete("trace", "''").text, "kiosk");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_and_option_is_offered),
        cmocka_unit_test(every_mode_and_action_is_offered),
        cmocka_unit_test(only_what_fits_is_offered),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
