/* Random players come and go in rooms of every shared mode and at a kiosk's front page, and the
 * saver's window and link keep changing: no crash, hang or sanitizer's report, from any process.
 *
 * CAROM_SOAK_SECONDS  for each of the three, shared among its modes
 * CAROM_SOAK_SEED     another sequence of deeds */
#include "carom/os/clock.h"
#include "referees.h"
#include "side_by_side.h"
#include "support/monkey.h"

#include <stdlib.h>

enum { PLAYERS = 4 };

/* A referee has no standard error, so every process reports to a file in the home. */
static const char reporting_to_files[] =
    "ASAN_OPTIONS=\"$ASAN_OPTIONS:log_path=$HOME/report\" "
    "UBSAN_OPTIONS=\"$UBSAN_OPTIONS:log_path=$HOME/report\" exec \"$@\"";

typedef struct {
    const char *home;
    const GameType *game; /* NULL at the kiosk */
    Message arguments;
    Random random;
} Gathering;

static double number_in(const char *variable, double fallback)
{
    const char *value = getenv(variable);
    return value && *value ? strtod(value, NULL) : fallback;
}

static Pty *arrive(Gathering *gathering, int player)
{
    const PtySetup setup = {.home = gathering->home,
                            .key_releases = random_chance(&gathering->random, 0.5)};
    Pty *pty = gathering->game ? start_in_script(setup, reporting_to_files, "%s --name P%d",
                                                 gathering->arguments.text, player)
                               : start_in_script(setup, reporting_to_files, "kiosk");
    expect(pty, is_cleared(pty));
    if (!gathering->game) {
        expect(pty, sees(pty, "Quick match"));
        pty_send(pty, random_chance(&gathering->random, 0.7) ? PRESS_ENTER : "");
    }
    return pty;
}

static bool has_ended(void *pty)
{
    return !pty_is_running(pty);
}

/* Esc backs out of one screen at a time, and a key that comes during a suspension is lost. */
static void leave(Pty *pty)
{
    pty_resize(pty, 80, 24);
    for (const double deadline = clock_now() + PATIENCE;
         !has_ended(pty) && clock_now() < deadline;) {
        pty_send(pty, "\033[27u");
        pty_wait(has_ended, pty, 0.05);
    }
    expect(pty, ends_with(pty, EXIT_SUCCESS) && is_restored(pty));
    pty_close(pty);
}

/* Most turns are short, so that the players' keys interleave. */
static void gather(Gathering *gathering, double seconds)
{
    Random *random = &gathering->random;
    Pty *players[PLAYERS];
    for (int i = 0; i < PLAYERS; i++) {
        players[i] = arrive(gathering, i);
    }
    for (const double end = clock_now() + seconds; clock_now() < end;) {
        const int i = random_int(random, 0, PLAYERS - 1);
        const Monkey monkey = {players[i], random, gathering->game};
        monkey_play(&monkey, random_chance(random, 0.05) ? 1 : random_between(random, 0, 0.04));
        if (random_chance(random, 0.05)) {
            pty_send(players[i],
                     "tgood shot, Zoë\r"); /* libvterm crashes on wide text in one column */
        }
        if (has_ended(players[i]) || random_chance(random, 0.01)) {
            expect(players[i], !has_ended(players[i]) || !gathering->game);
            leave(players[i]);
            players[i] = arrive(gathering, i);
        } else if (random_chance(random, 0.005)) {
            pty_close(players[i]); /* killed, so the seat is kept */
            players[i] = arrive(gathering, i);
        } else if (random_chance(random, 0.9)) {
            pty_resize(players[i], 80, 24); /* a window too small would hold up the match */
        }
    }
    for (int i = 0; i < PLAYERS; i++) {
        leave(players[i]);
    }
}

static Gathering gathering_in(const char *home)
{
    return (Gathering){home, .random = random_seeded((uint64_t)number_in("CAROM_SOAK_SEED", 1))};
}

static void expect_no_reports(const char *home)
{
    Pty *pty = pty_open((PtySetup){PTY_LIST("sh", "-c", "! grep -hs . report.*"), .home = home,
                                   .cols = 200, .rows = 100});
    expect(pty, ends_with(pty, EXIT_SUCCESS));
}

static void rooms_survive(void **state)
{
    Gathering gatherings[MAX_GAMES * MAX_MODES];
    int count = 0;
    for (size_t i = 0; game_list[i]; i++) {
        for (const GameMode *mode = game_list[i]->modes; mode->name; mode++) {
            if (mode->most_seats > 1) {
                Gathering *gathering = &gatherings[count];
                *gathering = gathering_in(*state);
                gathering->game = game_list[i];
                gathering->arguments =
                    message_of("%s --mode %s --room r%d", game_list[i]->name, mode->name, count++);
            }
        }
    }
    for (int i = 0; i < count; i++) {
        gather(&gatherings[i], number_in("CAROM_SOAK_SECONDS", 2) / count);
    }
    expect_no_reports(*state);
}

static void kiosk_survives(void **state)
{
    Gathering gathering = gathering_in(*state);
    gather(&gathering, number_in("CAROM_SOAK_SECONDS", 2));
    expect_no_reports(*state);
}

/* Any key would end it, so the only input is the terminal's background. */
static void watch_saver(Gathering *gathering, double seconds)
{
    Random *random = &gathering->random;
    Pty *pty = start_in_script((PtySetup){.home = gathering->home}, reporting_to_files, "saver %s",
                               gathering->arguments.text);
    expect(pty, is_cleared(pty));
    for (const double end = clock_now() + seconds; clock_now() < end;) {
        const int grey = random_int(random, 0, 255);
        pty_send(pty, message_of("\033]11;rgb:%02x/%02x/%02x\a", grey, grey, grey / 2).text);
        const int cols = random_int(random, 1, MONKEY_MAX_COLS / 2);
        pty_resize(pty, cols, random_int(random, 1, MONKEY_MAX_ROWS / 2));
        pty_set_link(pty, (PtyLink){.kbit = random_chance(random, 0.2) ? 1000 : 0});
        pty_run(random_between(random, 0, fmin(seconds, 0.5)));
        pty_forget_output(pty);
    }
    pty_set_link(pty, (PtyLink){.kbit = 0});
    expect(pty, !has_ended(pty));
    leave(pty);
}

static void saver_survives(void **state)
{
    Gathering gathering = gathering_in(*state);
    int count = 0;
    for (size_t i = 0; game_list[i]; i++) {
        count += mode_count(game_list[i]);
    }
    for (size_t i = 0; game_list[i]; i++) {
        for (const GameMode *mode = game_list[i]->modes; mode->name; mode++) {
            gathering.arguments = message_of("%s --mode %s", game_list[i]->name, mode->name);
            watch_saver(&gathering, number_in("CAROM_SOAK_SECONDS", 2) / count);
        }
    }
    expect_no_reports(*state);
}

static int make_home(void **state)
{
    referees_adopt();
    *state = pty_make_directory();
    return 0;
}

static int remove_home(void **state)
{
    pty_close_all();
    referees_end(line_of("%s/carom", (char *)*state).text);
    pty_remove_directory(*state);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(rooms_survive, make_home, remove_home),
        cmocka_unit_test_setup_teardown(kiosk_survives, make_home, remove_home),
        cmocka_unit_test_setup_teardown(saver_survives, make_home, remove_home),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
