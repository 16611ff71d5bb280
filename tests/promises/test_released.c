/* What release 1.0.0 documented still runs, and what it stored still opens. */
#include "referees.h"
#include "side_by_side.h"
#include "support/player.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SCORES FIXTURES "/scores-v1"

static int make_home(void **state)
{
    referees_adopt();
    *state = pty_make_directory();
    return 0;
}

static void empty_the_rooms(const char *home)
{
    pty_close_all();
    referees_end(line_of("%s/carom", home).text);
    referees_end(line_of("%s/lobby", home).text);
}

static int remove_home(void **state)
{
    empty_the_rooms(*state);
    pty_remove_directory(*state);
    return 0;
}

static Pty *type_in_shell(const char *home, const char *command)
{
    print_message("%s\n", command);
    return pty_open((PtySetup){PTY_LIST("sh", PRELUDE, carom_program, command), .home = home,
                               .cols = 100, .rows = 50});
}

typedef struct {
    Pty *pty;
    const char *text;
} Awaited;

/* A picture's text may be sent in pieces, and a listing's may have scrolled off. */
static bool has_appeared(void *context)
{
    const Awaited *awaited = context;
    return pty_shows(awaited->pty, awaited->text) || has_received(awaited->pty, awaited->text);
}

static void every_example_runs(void **state)
{
    static const char separator[] = " : ";
    FILE *examples = fopen(FIXTURES "/examples-1.0.0", "r");
    assert_non_null(examples);
    int count = 0;
    for (Line line; fgets(line.text, sizeof line.text, examples);) {
        if (strchr("#\n", line.text[0])) {
            continue;
        }
        char *command = strstr(line.text, separator);
        assert_non_null(command);
        *command = '\0';
        command = text_trim(command + strlen(separator));

        Pty *pty = type_in_shell(*state, command);
        expect(pty, pty_wait(has_appeared, &(Awaited){pty, text_trim(line.text)}, PATIENCE));
        pty_send(pty, strstr(command, "quit=ctrl-x") ? "\030" : "q");
        expect(pty, ends_with(pty, EXIT_SUCCESS) && is_restored(pty));
        empty_the_rooms(*state);
        count++;
    }
    fclose(examples);
    assert_true(count > 0);
}

/* Each line of the fixture has a date of its own, by which its row is found. */
static void expect_every_score_listed(const char *home)
{
    Pty *pty = type_in_shell(home, "carom scores");
    expect(pty, ends_with(pty, EXIT_SUCCESS));
    FILE *scores = fopen(SCORES, "r");
    assert_non_null(scores);
    Line line;
    assert_non_null(fgets(line.text, sizeof line.text, scores)); /* the format's name */
    while (fgets(line.text, sizeof line.text, scores)) {
        char points[16];
        char date[16];
        PlayerName name;
        assert_int_equal(sscanf(line.text, "%*s %15s %15s %63[^\n]", points, date, name.text), 3);
        const char *screen = pty_text(pty);
        const char *start = strstr(screen, date);
        expect(pty, start);
        while (start > screen && start[-1] != '\n') {
            start--;
        }
        const Line row = line_of("%.*s ", (int)strcspn(start, "\n"), start);
        expect(pty, strstr(row.text, line_of(" %s ", points).text));
        expect(pty, strstr(row.text, line_of(" %s ", name.text).text));
    }
    fclose(scores);
}

static void expect_success(const char *home, const char *command)
{
    Pty *pty = type_in_shell(home, command);
    expect(pty, ends_with(pty, EXIT_SUCCESS));
}

static void stored_scores_all_show_and_survive_a_save(void **state)
{
    expect_success(*state, "mkdir -p state/carom && cat '" SCORES "' > state/carom/scores");
    expect_every_score_listed(*state);

    /* Flags are random, so a whole game of ten shots may miss. */
    Pty *pty = play((PtySetup){.home = *state}, "launcher --mode targets --angle 10 --speed 90 "
                                                "--name Newcomer");
    for (int shot = 1; sees(pty, "Space fire") && figure(pty, "Score ") <= 0; shot++) {
        pty_send(pty, shot % 9 == 0 ? "r " : " ");
        expect(pty, stops_seeing(pty, "Space fire"));
    }
    pty_send(pty, "q");
    expect(pty, ends_with(pty, EXIT_SUCCESS));

    expect_success(*state, "grep ' Newcomer$' state/carom/scores");
    expect_success(*state, "! grep -vxFf state/carom/scores '" SCORES "'");
    expect_every_score_listed(*state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(every_example_runs, make_home, remove_home),
        cmocka_unit_test_setup_teardown(stored_scores_all_show_and_survive_a_save, make_home,
                                        remove_home),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
