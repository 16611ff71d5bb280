/* Help, version and wrong usage. */
#include "app/options.h"
#include "side_by_side.h"
#include "support/player.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2, HELP_COLUMNS = 80 };

static void expect_refusal(Pty *pty, const char *text)
{
    expect(pty, ends_with(pty, EXIT_USAGE) && is_refusal(pty, text));
    pty_close(pty);
}

static void help_names_every_option_within_80_columns(void **state)
{
    (void)state;
    Pty *pty = start(USUAL_TERMINAL, "--help");
    expect(pty, ends_with(pty, EXIT_SUCCESS) && !has_received(pty, "\033"));
    const char *owner = NULL;
    const OptionRow *rows = NULL;
    for (size_t table = 0; (rows = option_group(table, &owner)); table++) {
        for (const OptionRow *row = rows; row->name; row++) {
            char entry[64];
            snprintf(entry, sizeof entry, "\n  --%s ", row->name);
            expect(pty, has_received(pty, entry));
        }
    }
    for (const char *line = pty_output(pty, NULL); *line; line += strspn(line, "\r\n")) {
        const size_t length = strcspn(line, "\r\n");
        assert_in_range(length, 1, HELP_COLUMNS);
        line += length;
    }
}

static void help_and_version_work_in_any_environment(void **state)
{
    (void)state;
    static const struct {
        const char *arguments, *output;
    } cases[] = {
        {"-h", "Usage: carom"},
        {"pong --help", "Usage: carom"},
        {"--version", "carom " CAROM_VERSION "\r\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Pty *pty =
            start_in_script(TERMINAL_WITH("TERM", "CAROM_OPTS=--nonsense"),
                            "exec \"$@\" < /dev/null 2> /dev/null", "%s", cases[i].arguments);
        expect(pty, ends_with(pty, EXIT_SUCCESS) && has_received(pty, cases[i].output));
    }
}

/* The words that must come before the options of a table. */
static const char *command_for(const char *owner)
{
    if (verb_named(owner) == VERB_TRACE) {
        return "trace pong";
    }
    if (owner == verbs[VERB_PLAY].about) {
        return "orbit";
    }
    return game_named(owner) || verb_named(owner) != VERB_COUNT ? owner : "";
}

static void expect_value_refused(const char *command, const OptionRow *row, const char *value)
{
    Pty *pty = start(USUAL_TERMINAL, "%s --%s=%s", command, row->name, value);
    char naming[96];
    snprintf(naming, sizeof naming, "--%s '%s'", row->name, value);
    expect(pty, receives(pty, "\n") && has_received(pty, option_allowed(row).text));
    expect_refusal(pty, naming);
}

static void expect_limits_kept(const char *command, const OptionRow *row)
{
    char value[32];
    snprintf(value, sizeof value, "%.0f", ceil(row->low) - 1);
    expect_value_refused(command, row, value);
    snprintf(value, sizeof value, "%.0f", row->high + 1);
    expect_value_refused(command, row, value);
    expect_value_refused(command, row, row->kind == OPTION_WHOLE ? "1.5" : "nan");
}

static void a_refusal_names_the_option_the_value_and_what_is_allowed(void **state)
{
    (void)state;
    const char *owner = NULL;
    const OptionRow *rows = NULL;
    for (size_t table = 0; (rows = option_group(table, &owner)); table++) {
        for (const OptionRow *row = rows; row->name; row++) {
            if (row->kind == OPTION_WHOLE || row->kind == OPTION_REAL) {
                expect_limits_kept(command_for(owner), row);
            } else if (row->kind == OPTION_CHOICE) {
                expect_value_refused(command_for(owner), row, "nonsense");
            }
        }
    }
}

static void each_kind_of_wrong_usage_gets_one_line(void **state)
{
    (void)state;
    static const struct {
        const char *arguments, *mention;
    } cases[] = {
        {"tetris", "tetris"},
        {"pong orbit", "orbit"},
        {"trace", "needs a game"},
        {"--nonsense", "--nonsense"},
        {"-x", "-x"},
        {"--sound=loud", "--sound"},
        {"pong --to", "--to"},
        {"pong --to=", "--to"},
        {"pong --angle 3", "launcher"},
        {"pong --mode duel", "duel"},
        {"--mode duel", "needs a game"},
        {"pong --room a/b", "a/b"},
        {"launcher --speed inf", "inf"},
        {"launcher --angle 45x", "45x"},
        {"launcher --players 2", "duel"},
        {"balls --count 1e9", "1e9"},
        {"balls --mode single --count 3", "single"},
        {"balls --ball 1,2", "X,Y,VX,VY,R"},
        {"balls --ball 900,900,0,0,10", "900,900"},
        {"balls --ball 100,100,0,0,20 --ball 110,100,0,0,20", "overlaps"},
        {"orbit --text a\033[2Jb", "--text"},
        {"orbit --text a\nb", "--text"},
        {"orbit --text \377", "--text"},
        {"orbit --orb ab", "--orb"},
        {"--name=", "--name"},
        {"--name a-name-of-seventeen", "--name"},
        {"--bind up", "ACTION=KEY"},
        {"--bind jump=j", "jump"},
        {"--bind up=nonsense", "nonsense"},
        {"--bind up=ctrl-c", "Ctrl-C"},
        {"--bind up=x --bind down=x", "already bound"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        expect_refusal(start(USUAL_TERMINAL, "%s", cases[i].arguments), cases[i].mention);
    }
}

static void wrong_standing_options_are_blamed_on_the_variable(void **state)
{
    (void)state;
    static const char *const settings[] = {
        "CAROM_OPTS=--fps 0", "CAROM_OPTS=--mode match",    "CAROM_OPTS=--to 3",
        "CAROM_OPTS=orbit",   "CAROM_OPTS=--name 'unended",
    };
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        expect_refusal(start(TERMINAL_WITH(settings[i]), "pong"), "CAROM_OPTS");
    }
}

static void a_refusal_goes_to_standard_error(void **state)
{
    (void)state;
    expect_refusal(start_in_script(USUAL_TERMINAL, "exec \"$@\" > /dev/null", "--fps 0"), "--fps");
}

static void having_no_scores_is_said(void **state)
{
    (void)state;
    Pty *pty = start(USUAL_TERMINAL, "scores");
    expect(pty, ends_with(pty, EXIT_SUCCESS) && has_received(pty, "no scores yet"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(help_names_every_option_within_80_columns),
        TERMINAL_TEST(help_and_version_work_in_any_environment),
        TERMINAL_TEST(a_refusal_names_the_option_the_value_and_what_is_allowed),
        TERMINAL_TEST(each_kind_of_wrong_usage_gets_one_line),
        TERMINAL_TEST(wrong_standing_options_are_blamed_on_the_variable),
        TERMINAL_TEST(a_refusal_goes_to_standard_error),
        TERMINAL_TEST(having_no_scores_is_said),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
