/* The real program in one real terminal, which the argument names. No check knows the artwork. */
#include "carom/games/game.h"
#include "support/ball.h"
#include "support/desk.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_SKIPPED = 77 };

static const RealTerminal terminals[] = {
    {"xterm", "xterm", .graphical = true},
    {"xterm-256color", "xterm", .graphical = true},
    {"xterm-cjk", "xterm", .graphical = true},
    /* Its half blocks spill over or not, by how it happens to group the cells that it paints. */
    {"pterm", "pterm", .graphical = true, .overhang = 1},
    {"vte", "xfce4-terminal", .graphical = true},
    {"kitty", "kitty", .graphical = true},
    {"kitty-themed", "kitty", .graphical = true},
    {"tmux", "tmux"},
    {"screen", "screen"},
    {"zellij", "zellij"},
    {"mosh", "mosh-server"},
};

static bool takes_players(const GameType *game)
{
    for (const OptionRow *row = game->options; row->name; row++) {
        if (strcmp(row->name, "players") == 0) {
            return true;
        }
    }
    return false;
}

/* The footer lists the keys that work, and is the last row to be drawn. */
static bool footer_differs(const Desk *desk, const void *shot)
{
    return !shots_match(&desk->shot, shot, desk->shot.rows - 1, desk->shot.rows);
}

static void toggle_pause(Desk *desk)
{
    const Shot before = desk->shot;
    desk_tap(desk, LETTER("p"));
    desk_expect(desk, desk_wait(desk, footer_differs, &before));
}

/* A still picture that many frames have built up must equal one drawn afresh. It does not if any
 * of them left a stale cell, or put a glyph in the wrong column. */
static void check_intact(Desk *desk)
{
    const Shot built_up = desk->shot;
    desk_erase(desk);
    desk_expect(desk, desk_leaves(desk, &built_up));
    desk_tap(desk, CTRL_L);
    desk_expect(desk, desk_shows(desk, &built_up));
}

static void play_and_quit(Desk *desk)
{
    desk_expect(desk, desk_keeps_moving(desk));
    toggle_pause(desk);
    desk_expect(desk, desk_comes_to_rest(desk));
    if (!desk->terminal->graphical) {
        desk_expect(desk, sees(desk->process, "Paused"));
    }
    check_intact(desk);
    toggle_pause(desk);
    desk_expect(desk, desk_keeps_moving(desk));
    desk_quit(desk);
}

static void every_game_moves_pauses_and_quits(void **state)
{
    Desk *desk = *state;
    for (const GameType *const *game = game_list; *game; game++) {
        const char *unattended = takes_players(*game) ? " --players 0" : "";
        desk_open(desk, 80, 24, message_of("%s --seed 1%s", (*game)->name, unattended).text);
        play_and_quit(desk);
        desk_close(desk);
    }
}

static bool has_many_colours(const Desk *desk, const void *unused)
{
    (void)unused;
    enum { BASIC_AND_BRIGHT_COLOURS = 16 };
    return shot_count_colours(&desk->shot) > BASIC_AND_BRIGHT_COLOURS;
}

static bool has_blocks(const Desk *desk, const void *unused)
{
    (void)unused;
    enum { MORE_THAN_BY_CHANCE = 10 }; /* as when a shot catches a cell half drawn */
    return shot_count_blocks(&desk->shot) >= MORE_THAN_BY_CHANCE;
}

static void balls_have_many_colours_and_block_glyphs(void **state)
{
    Desk *desk = *state;
    desk_open(desk, 120, 40, "balls --count 40 --seed 1");
    const bool colourful = desk_wait(desk, has_many_colours, NULL);
    const bool blocky = desk_wait(desk, has_blocks, NULL);
    print_message("%d colours, %d half blocks\n", shot_count_colours(&desk->shot),
                  shot_count_blocks(&desk->shot));
    desk_expect(desk, colourful && blocky);
}

typedef struct {
    int col;
    Tile tile; /* of its middle */
    int start; /* its top row at the serve */
} Paddle;

static Tile tile_in(const Shot *shot, int col, int row)
{
    return shot->tiles[row * shot->cols + col];
}

static bool column_differs(const Shot *a, const Shot *b, int col)
{
    for (int row = 0; row < a->rows - 1; row++) {
        if (tile_in(a, col, row).hash != tile_in(b, col, row).hash) {
            return true;
        }
    }
    return false;
}

/* Before the serve, the player's paddle is halfway down on the right, and nothing else moves. */
static Paddle nudge_paddle_down(Desk *desk)
{
    desk_expect(desk, sees(desk->process, HELP_HINT) && desk_comes_to_rest(desk));
    const Shot before = desk->shot;
    desk_tap(desk, ARROW_DOWN);
    desk_expect(desk, desk_leaves(desk, &before) && desk_comes_to_rest(desk));
    int col = before.cols - 1;
    while (col > 0 && !column_differs(&before, &desk->shot, col)) {
        col--;
    }
    desk_expect(desk, col > before.cols / 2);
    return (Paddle){col, tile_in(&before, col, (before.rows - 1) / 2)};
}

static int paddle_top(const Shot *shot, const Paddle *paddle)
{
    int row = 0;
    while (row < shot->rows && tile_in(shot, paddle->col, row).hash != paddle->tile.hash) {
        row++;
    }
    return row;
}

static bool paddle_has_risen(const Desk *desk, const void *context)
{
    const Paddle *paddle = context;
    return paddle_top(&desk->shot, paddle) < paddle->start;
}

/* Key releases are asked for only once the ball is in play. */
static void a_tap_is_a_tap(void **state)
{
    Desk *desk = *state;
    desk_open(desk, 80, 24, "pong --seed 1");
    Paddle paddle = nudge_paddle_down(desk);
    paddle.start = paddle_top(&desk->shot, &paddle);
    desk_tap(desk, LETTER(" "));
    desk_expect(desk, desk_keeps_moving(desk));
    desk_tap(desk, ARROW_UP);
    desk_expect(desk, desk_wait(desk, paddle_has_risen, &paddle));

    /* A paddle that had not stopped would be at the wall by then. */
    const double seconds_to_cross_the_court = 0.86;
    pty_run(1.5 * seconds_to_cross_the_court);
    shot_take(&desk->shot, &desk->pane);
    desk_expect(desk, paddle_top(&desk->shot, &paddle) > paddle.start / 3);
}

static void a_crowd_on_a_large_screen_plays_and_quits(void **state)
{
    Desk *desk = *state;
    desk_open(desk, 240, 67, "balls --count 400 --seed 1");
    play_and_quit(desk);
}

static bool ball_is_round(const Desk *desk, const void *unused)
{
    (void)unused;
    const BallSize ball = ball_measure(desk->pane.pixels);
    const double ellipse = M_PI / 4 * ball.width * ball.height;
    return ball.height > desk->pane.pixels.height / 3.0 && fabs(ball.area / ellipse - 1) < 0.02 &&
           fabs(ball.height / ball.width - 1) <= 0.03;
}

static void a_ball_is_round(void **state)
{
    Desk *desk = *state;
    desk_open(desk, 120, 40, "balls --seed 1 --ball 250,200,0,0,180");
    const bool round = desk_wait(desk, ball_is_round, NULL) && desk_comes_to_rest(desk) &&
                       ball_is_round(desk, NULL);
    const BallSize ball = ball_measure(desk->pane.pixels);
    print_message("The ball is %.1f pixels wide and %.1f high\n", ball.width, ball.height);
    desk_expect(desk, round);
}

static bool hides_the_theme(const Desk *desk, const void *unused)
{
    (void)unused;
    return shot_count(&desk->shot, desk->blank) == 0;
}

/* Bars come when curses scrolls, which it chooses to do at some sizes only. */
static void the_menu_leaves_no_bars_of_the_theme(void **state)
{
    static const int sizes[][2] = {{80, 24}, {100, 30}, {120, 40}};
    enum { GAMES_AND_TOYS = 9 };
    static const double watch = 0.3; /* seconds for bars to appear in */
    Desk *desk = *state;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        desk_open(desk, sizes[i][0], sizes[i][1], "--seed 1");
        desk_expect(desk, desk_keeps_moving(desk) && desk_wait(desk, hides_the_theme, NULL));
        for (int entry = 0; entry < GAMES_AND_TOYS; entry++) {
            desk_tap(desk, ARROW_DOWN);
            pty_run(watch);
            desk_expect(desk, desk_wait(desk, hides_the_theme, NULL));
        }
        desk_quit(desk);
        desk_close(desk);
    }
}

#define EVERY_STOCK_TERMINAL "xterm pterm vte kitty tmux screen zellij mosh"
#define CHECK(test, names) \
    {                      \
#test, test, names \
    }

static const struct {
    const char *name;
    CMUnitTestFunction test;
    const char *terminals;
} checks[] = {
    CHECK(every_game_moves_pauses_and_quits, EVERY_STOCK_TERMINAL " xterm-cjk"),
    CHECK(balls_have_many_colours_and_block_glyphs, EVERY_STOCK_TERMINAL),
    CHECK(a_ball_is_round, "xterm vte kitty"),
    CHECK(a_crowd_on_a_large_screen_plays_and_quits, "xterm xterm-256color"),
    CHECK(the_menu_leaves_no_bars_of_the_theme, "kitty-themed"),
    CHECK(a_tap_is_a_tap, "zellij"),
};

static bool has_word(const char *words, const char *word)
{
    return strstr(message_of(" %s ", words).text, message_of(" %s ", word).text) != NULL;
}

static bool is_installed(const char *program)
{
    const bool installed = succeeds(PTY_LIST("sh", "-c", "command -v \"$0\"", program));
    if (!installed) {
        printf("Skipped: %s is not installed.\n", program);
    }
    return installed;
}

static int close_desk(void **state)
{
    desk_close(*state);
    return 0;
}

static int run_checks(const RealTerminal *terminal)
{
    if (!is_installed(terminal->program) ||
        (terminal->graphical && !(is_installed("Xvfb") && is_installed("xdotool")))) {
        return EXIT_SKIPPED;
    }
    Desk desk = {.terminal = terminal};
    struct CMUnitTest tests[COUNT_OF(checks)];
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(checks); i++) {
        if (has_word(checks[i].terminals, terminal->name)) {
            tests[count++] =
                (struct CMUnitTest){checks[i].name, checks[i].test, NULL, close_desk, &desk};
        }
    }
    return _cmocka_run_group_tests(terminal->name, tests, count, NULL, NULL);
}

int main(int argc, char **argv)
{
    for (size_t i = 0; i < COUNT_OF(terminals); i++) {
        if (argc == 2 && strcmp(argv[1], terminals[i].name) == 0) {
            return run_checks(&terminals[i]);
        }
    }
    fputs("usage: test_real TERMINAL\n", stderr);
    return EXIT_FAILURE;
}
