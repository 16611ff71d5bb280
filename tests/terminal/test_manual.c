/* The man page mentions everything that is in the tables. */
#include "app/options.h"
#include "carom/arcade/keymap.h"
#include "support/player.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static char page[1 << 18];

static int read_page(void **state)
{
    (void)state;
    FILE *file = fopen(CAROM_MANUAL, "r");
    if (!file) {
        return -1;
    }
    const size_t length = fread(page, 1, sizeof page, file);
    fclose(file);
    return length < sizeof page ? 0 : -1;
}

/* A macro's arguments run to the end of the line, or to the next macro, which has a capital. */
static bool is_among_arguments(const char *word, const char *arguments)
{
    while (*arguments == ' ' && !isupper((unsigned char)arguments[1])) {
        const size_t length = strcspn(++arguments, " \n");
        if (length == strlen(word) && strncmp(arguments, word, length) == 0) {
            return true;
        }
        arguments += length;
    }
    return false;
}

/* Returns 1, and says so, if the page never gives the word to that macro; otherwise 0. */
static int lacks(const char *macro, const char *word)
{
    for (const char *found = strstr(page, macro); found; found = strstr(found + 1, macro)) {
        if (is_among_arguments(word, found + strlen(macro))) {
            return 0;
        }
    }
    print_error("%s lacks \"%s %s\"\n", CAROM_MANUAL, macro, word);
    return 1;
}

static int lacks_option(const OptionRow *row)
{
    char flag[64];
    snprintf(flag, sizeof flag, "-%s", row->name);
    int missing = lacks("Fl", flag);
    for (const char *const *choice = row->choices; choice && *choice; choice++) {
        missing += lacks("Cm", *choice);
    }
    return missing;
}

static int lacks_actions(const Binding *rows)
{
    int missing = 0;
    for (; rows->action != ACTION_NONE; rows++) {
        missing += rows->name ? lacks("Cm", rows->name) : 0;
    }
    return missing;
}

static void it_has_every_option_and_choice(void **state)
{
    (void)state;
    int missing = 0;
    const char *owner = NULL;
    const OptionRow *rows = NULL;
    for (size_t table = 0; (rows = option_group(table, &owner)); table++) {
        for (const OptionRow *row = rows; row->name; row++) {
            missing += lacks_option(row);
        }
    }
    assert_int_equal(missing, 0);
}

static void it_has_every_command_game_and_mode(void **state)
{
    (void)state;
    int missing = 0;
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        missing += verbs[verb].name ? lacks("Cm", verbs[verb].name) : 0;
    }
    for (size_t i = 0; game_list[i]; i++) {
        missing += lacks("Cm", game_list[i]->name);
        for (const GameMode *mode = game_list[i]->modes; mode->name; mode++) {
            missing += lacks("Cm", mode->name);
        }
    }
    assert_int_equal(missing, 0);
}

static void it_has_every_action(void **state)
{
    (void)state;
    int missing = lacks_actions(common_bindings);
    for (size_t i = 0; game_list[i]; i++) {
        missing += lacks_actions(game_list[i]->bindings);
    }
    assert_int_equal(missing, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_has_every_option_and_choice),
        cmocka_unit_test(it_has_every_command_game_and_mode),
        cmocka_unit_test(it_has_every_action),
    };
    return cmocka_run_group_tests(tests, read_page, NULL);
}
