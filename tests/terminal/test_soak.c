/* A random player goes through every mode and the menu: no crash, report, leak, hang or growth.
 *
 * CAROM_SOAK_SECONDS  for each game, shared among its modes and numbers of players
 * CAROM_SOAK_GAME     only this game, or "menu"
 * CAROM_SOAK_SEED     another sequence of deeds */
#include "app/options.h"
#include "carom/os/clock.h"
#include "side_by_side.h"
#include "support/monkey.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A lobby that cannot exist keeps the random player from leaving a referee behind. */
#define MENU_ARGUMENTS "--lobby /dev/null/lobby"

/* Reports go to a file, where no picture can paint over them. A large quarantine of freed memory
 * would pass for growth. */
static const char recording_errors[] =
    "ASAN_OPTIONS=\"$ASAN_OPTIONS:quarantine_size_mb=1:allocator_release_to_os_interval_ms=0\" "
    "exec \"$@\" 2> errors";

/* Allocators keep some of what windows of other sizes have used. */
static const double tolerated_growth = 1.25;

static const char *setting(const char *name, const char *fallback)
{
    const char *value = getenv(name);
    return value && *value ? value : fallback;
}

static bool is_wanted(const char *name)
{
    return strcmp(setting("CAROM_SOAK_GAME", name), name) == 0;
}

static double seconds_a_game(void)
{
    return strtod(setting("CAROM_SOAK_SECONDS", "6"), NULL);
}

static bool has_no_reports(const Pty *pty)
{
    char path[256];
    snprintf(path, sizeof path, "%s/errors", pty_home(pty));
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    bool empty = true;
    for (char line[512]; fgets(line, sizeof line, file); empty = false) {
        fputs(line, stderr);
    }
    fclose(file);
    return empty;
}

static bool has_footer(const Pty *pty)
{
    for (int col = 0; col < pty_cols(pty); col++) {
        if (pty_cell(pty, col, pty_rows(pty) - 1).code != ' ') {
            return true;
        }
    }
    return false;
}

/* A clearing alone may be left over from a smaller window. A text box hides the footer. */
static bool has_redrawn_or_ended(void *pty)
{
    return (has_been_cleared(pty) && (has_footer(pty) || pty_shows(pty, "└"))) ||
           !pty_is_running(pty);
}

static bool has_ended(void *pty)
{
    return !pty_is_running(pty);
}

/* A key that comes during a suspension is lost, so it is pressed until it has its effect. */
static bool responds_to(Pty *pty, const char *key, PtyCondition *effect)
{
    const double deadline = clock_now() + PATIENCE;
    bool responded = false;
    while (!responded && clock_now() < deadline) {
        pty_send(pty, key);
        responded = pty_wait(effect, pty, 0.5);
    }
    return responded;
}

/* Memory is compared in one state: a new game, in the largest window. It is 0 without /proc. */
static long resident_kib(Pty *pty)
{
    pty_resize(pty, MONKEY_MAX_COLS, MONKEY_MAX_ROWS);
    for (int i = 0; i < 2; i++) {
        pty_forget_output(pty);
        expect(pty, responds_to(pty, "r" PRESS_CTRL_L, has_redrawn_or_ended));
    }
    PtyUsage usage;
    const long resident = pty_usage(pty_pid(pty), &usage) ? usage.resident_kib : 0;
    pty_resize(pty, 80, 24);
    return resident;
}

static void soak(const GameType *game, const char *arguments, double seconds, Random *random)
{
    static const char *const terms[] = {"TERM=xterm-256color", "TERM=xterm", "TERM=screen",
                                        "TERM=xterm-direct"};
    PtySetup setup = TERMINAL_WITH(terms[random_int(random, 0, COUNT_OF(terms) - 1)]);
    setup.key_releases = random_int(random, 0, 1) == 1;
    setup.synchronized = random_int(random, 0, 1) == 1;
    Pty *pty = start_in_script(setup, recording_errors, "%s --seed %" PRIu64, arguments,
                               random_bits(random));
    expect(pty, is_cleared(pty));

    /* How much of its sequence is used depends on timing, so the player has one of its own. */
    Random deeds = random_seeded(random_bits(random));
    const Monkey monkey = {pty, &deeds, game};
    monkey_play(&monkey, seconds / 4);
    const long early = resident_kib(pty);
    monkey_play(&monkey, seconds * 3 / 4);
    const long late = resident_kib(pty);
    print_message("resident: %ld KiB, then %ld KiB\n", early, late);

    const bool lasted = pty_is_running(pty) || !game; /* Esc may have left the menu */
    const bool ended = responds_to(pty, "\033[27u", has_ended) && ends_with(pty, EXIT_SUCCESS);
    expect(pty, has_no_reports(pty));
    expect(pty, lasted);
    expect(pty, ended);
    expect(pty, is_restored(pty));
    assert_true((double)late <= (double)early * tolerated_growth);
    pty_close(pty);
}

/* The menu's choices for a mode, taken at random. */
static void add_choices(Message *arguments, const GameType *game, int mode, Random *random)
{
    for (const OptionRow *row = game->options; row->name; row++) {
        int count = 0;
        while (row->choices && row->choices[count]) {
            count++;
        }
        if (count > 0 && row->on_menu_in & MODE_BIT(mode)) {
            text_append(arguments->text, sizeof arguments->text, " --%s %s", row->name,
                        row->choices[random_int(random, 0, count - 1)]);
        }
    }
}

static void soak_game(const GameType *game, Random *random)
{
    enum { MOST_PEOPLE = 2, MOST_RUNS = MAX_MODES * (MOST_PEOPLE + 1) };
    Message runs[MOST_RUNS] = {{{0}}};
    int count = 0;
    const OptionRow *players = option_named(game->options, "players");
    for (int mode = 0; game->modes[mode].name; mode++) {
        const bool seated = players && players->on_menu_in & MODE_BIT(mode);
        for (int people = 0; people <= (seated ? MOST_PEOPLE : 0); people++) {
            Message *run = &runs[count++];
            text_append(run->text, sizeof run->text, "%s --mode %s", game->name,
                        game->modes[mode].name);
            if (seated) {
                text_append(run->text, sizeof run->text, " --players %d", people);
            }
            add_choices(run, game, mode, random);
        }
    }
    for (int i = 0; i < count; i++) {
        soak(game, runs[i].text, seconds_a_game() / count, random);
    }
}

static Random seeded(void)
{
    return random_seeded(strtoull(setting("CAROM_SOAK_SEED", "1"), NULL, 10));
}

static void a_game_survives(void **state)
{
    const GameType *const *game = *state;
    Random random = seeded();
    soak_game(*game, &random);
}

static void the_menu_survives(void **state)
{
    (void)state;
    Random random = seeded();
    const double end = clock_now() + seconds_a_game() / 2;
    while (clock_now() < end) {
        soak(NULL, MENU_ARGUMENTS, end - clock_now(), &random);
    }
}

int main(void)
{
    enum { MOST_GAMES = 32 };
    const GameType *games[MOST_GAMES];
    struct CMUnitTest tests[MOST_GAMES + 1];
    size_t count = 0;
    for (size_t i = 0; game_list[i]; i++) {
        assert_true(i < MOST_GAMES);
        if (is_wanted(game_list[i]->name)) {
            games[i] = game_list[i];
            tests[count++] = (struct CMUnitTest){games[i]->name, a_game_survives, NULL,
                                                 close_terminals, &games[i]};
        }
    }
    if (is_wanted("menu")) {
        tests[count++] = (struct CMUnitTest)TERMINAL_TEST(the_menu_survives);
    }
    if (count == 0 || !(seconds_a_game() > 0)) {
        fputs("CAROM_SOAK_GAME must be a game or menu, and CAROM_SOAK_SECONDS above 0.\n", stderr);
        return EXIT_FAILURE;
    }
    return run_side_by_side(tests, count);
}
