/* Windows of every size, and changes between them. */
#include "carom/arcade/arcade.h"
#include "side_by_side.h"
#include "support/phase.h"
#include "support/picture.h"

#include <stdlib.h>

typedef struct {
    int cols, rows;
} Size;

/* The footer ends in the bottom right corner, or a margin of one column from it. */
static bool is_fitted(void *context)
{
    const Pty *pty = context;
    const int row = pty_rows(pty) - 1;
    const int col = pty_cols(pty) - 1;
    return pty_cell(pty, col, row).code != ' ' || pty_cell(pty, col - 1, row).code != ' ';
}

static void resize_to(Pty *pty, Size size)
{
    pty_forget_output(pty);
    pty_resize(pty, size.cols, size.rows);
    expect(pty, is_cleared(pty));
    if (size.cols >= SMALLEST_COLS && size.rows >= SMALLEST_ROWS) {
        expect(pty, pty_wait(is_fitted, pty, PATIENCE) && !pty_shows(pty, "Too small"));
    }
}

static void every_phase_survives_every_size(void **state)
{
    (void)state;
    static const Size sizes[] = {
        {500, 200}, {40, 12}, {500, 12}, {40, 200}, {81, 25}, {1, 1},
        {1, 200},   {500, 1}, {2, 2},    {39, 11},  {80, 24},
    };
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        Pty *pty = play_until(phase, USUAL_TERMINAL);
        for (size_t i = 0; i < COUNT_OF(sizes); i++) {
            resize_to(pty, sizes[i]);
        }
        pty_send(pty, "q");
        expect(pty, ends_with(pty, EXIT_SUCCESS) && is_restored(pty));
    }
}

static void too_small_a_window_gets_a_notice_and_a_pause(void **state)
{
    (void)state;
    static const Size sizes[] = {{39, 12}, {40, 11}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Pty *pty = play_until(IN_RALLY, USUAL_TERMINAL);
        resize_to(pty, sizes[i]);
        expect(pty, sees(pty, "Too small") && sees(pty, "40x12") && comes_to_rest(pty));
        resize_to(pty, (Size){40, 12});
        expect(pty, pty_shows(pty, "Paused"));
        pty_send(pty, "p");
        expect(pty, stops_seeing(pty, "Paused") && keeps_moving(pty, 5));
    }
}

static void a_window_that_is_large_enough_does_not_pause(void **state)
{
    (void)state;
    Pty *pty = play(USUAL_TERMINAL, "orbit");
    resize_to(pty, (Size){40, 12});
    expect(pty, keeps_moving(pty, 5) && !pty_shows(pty, "Paused"));
}

static void it_can_start_in_a_single_cell(void **state)
{
    (void)state;
    Pty *pty = start((PtySetup){.cols = 1, .rows = 1}, "balls");
    expect(pty, is_cleared(pty));
    resize_to(pty, (Size){80, 24});
    pty_send(pty, "p");
    expect(pty, stops_seeing(pty, "Paused") && keeps_moving(pty, 5));
}

/* Where writing the last cell would scroll, curses inserts it from the column before. */
static void a_single_cell_is_not_reached_from_its_left(void **state)
{
    (void)state;
    Pty *pty =
        start((PtySetup){.cols = 1, .rows = 1, .environment = PTY_LIST("TERM=screen")}, "balls");
    expect(pty, is_cleared(pty) && receives(pty, "P"));
    expect(pty, !has_received(pty, "\033[H\033[J\b"));
}

static void resizing_leaves_every_world_unchanged(void **state)
{
    (void)state;
    for (size_t i = 0; game_list[i]; i++) {
        for (const GameMode *mode = game_list[i]->modes; mode->name; mode++) {
            Pty *pty = play(USUAL_TERMINAL, "%s --mode %s --graphics fine", game_list[i]->name,
                            mode->name);
            pty_send(pty, " " PRESS_UP);
            expect(pty, keeps_moving(pty, 3));
            pty_send(pty, "p");
            expect(pty, sees(pty, "Paused") && comes_to_rest(pty));
            Picture *before = picture_take(pty);
            resize_to(pty, (Size){200, 50});
            resize_to(pty, (Size){10, 4});
            resize_to(pty, (Size){80, 24});
            expect(pty, returns_to(pty, before));
            pty_close(pty);
        }
    }
}

static void stale_size_variables_are_ignored(void **state)
{
    (void)state;
    Pty *pty = play(TERMINAL_WITH("COLUMNS=50", "LINES=15"), "launcher");
    expect(pty, is_fitted(pty));
    resize_to(pty, (Size){120, 40});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(every_phase_survives_every_size),
        TERMINAL_TEST(too_small_a_window_gets_a_notice_and_a_pause),
        TERMINAL_TEST(a_window_that_is_large_enough_does_not_pause),
        TERMINAL_TEST(it_can_start_in_a_single_cell),
        TERMINAL_TEST(a_single_cell_is_not_reached_from_its_left),
        TERMINAL_TEST(resizing_leaves_every_world_unchanged),
        TERMINAL_TEST(stale_size_variables_are_ignored),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
