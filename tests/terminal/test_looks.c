/* Glyphs and colours under each TERM, locale, graphics set and choice of colour. */
#include "carom/canvas/canvas.h"
#include "carom/games/game.h"
#include "carom/os/locale.h"
#include "side_by_side.h"
#include "support/picture.h"

#include <stdlib.h>
#include <string.h>

/* A still screen with discs, a frame, text on a colour and text on the page. */
#define SCENE "orbit --mode chase --seed 1"

static bool is_half_block(Look look)
{
    return look.code == L'▀' || look.code == L'▄';
}

static bool is_finer_block(Look look)
{
    return look.code >= L'▀' && look.code <= L'▟' && !is_half_block(look);
}

static bool is_braille(Look look)
{
    return look.code >= L'⠀' && look.code <= L'⣿';
}

static bool is_octant(Look look)
{
    return look.code >= FIRST_OCTANT && look.code <= 0x1cde5;
}

/* Curses cannot pass on a glyph that the C library does not know. */
static Graphics shown_for(Graphics graphics)
{
    return graphics == GRAPHICS_OCTANTS && wcwidth(FIRST_OCTANT) != 1 ? GRAPHICS_FINE : graphics;
}

static bool is_beyond_ascii(Look look)
{
    return look.code > '~';
}

static Graphics graphics_shown(Pty *pty)
{
    const bool blocks = count_looks(pty, is_half_block) + count_looks(pty, is_finer_block) > 0;
    if (count_looks(pty, is_octant) > 0) {
        return GRAPHICS_OCTANTS;
    }
    if (blocks) {
        return count_looks(pty, is_finer_block) > 0 ? GRAPHICS_FINE : GRAPHICS_HALF;
    }
    if (count_looks(pty, is_braille) > 0) {
        return GRAPHICS_BRAILLE;
    }
    expect(pty, count_looks(pty, is_beyond_ascii) == 0 && pty_shows(pty, "#"));
    return GRAPHICS_ASCII;
}

static ColourDepth depth_of(int32_t colour)
{
    if (colour < 0) {
        return DEPTH_MONO;
    }
    if (colour >= PTY_RGB) {
        return DEPTH_DIRECT;
    }
    return colour < 8 ? DEPTH_8 : DEPTH_256;
}

static ColourDepth depth_shown(const Pty *pty)
{
    int deepest = DEPTH_MONO;
    for (int row = 0; row < pty_rows(pty); row++) {
        for (int col = 0; col < pty_cols(pty); col++) {
            const Look look = look_at(pty, col, row);
            deepest = max_int(deepest, max_int((int)depth_of(look.ink), (int)depth_of(look.paper)));
        }
    }
    return (ColourDepth)deepest;
}

static bool is_invisible(Look look)
{
    return look.code > ' ' && look.ink == look.paper;
}

static bool depends_on_theme(Look look)
{
    return look.ink < 0 || look.paper < 0;
}

/* A picture takes all its colours from the theme or none, so a light theme cannot hide a part. */
static void expect_looks(Pty *pty, Graphics graphics, ColourDepth depth)
{
    expect(pty, comes_to_rest(pty));
    expect(pty, pty_shows(pty, "Pick a way") && pty_shows(pty, "cuts you off"));
    expect(pty, graphics_shown(pty) == shown_for(graphics));
    expect(pty, depth_shown(pty) == depth);
    expect(pty, count_looks(pty, is_invisible) == 0);
    expect(pty, depth == DEPTH_MONO || count_looks(pty, depends_on_theme) == 0);
    pty_close(pty);
}

static void each_graphics_set_shows_at_each_depth(void **state)
{
    (void)state;
    static const char *const sets[GRAPHICS_COUNT] = {
        [GRAPHICS_OCTANTS] = "octants", [GRAPHICS_FINE] = "fine",   [GRAPHICS_HALF] = "half",
        [GRAPHICS_BRAILLE] = "braille", [GRAPHICS_ASCII] = "ascii",
    };
    static const char *const depths[] = {
        [DEPTH_MONO] = "NO_COLOR=1", [DEPTH_8] = "TERM=xterm", [DEPTH_256] = "TERM=xterm-256color"};
    for (Graphics set = 0; set < GRAPHICS_COUNT; set++) {
        for (ColourDepth depth = 0; depth < COUNT_OF(depths); depth++) {
            expect_looks(play(TERMINAL_WITH(depths[depth]), SCENE " --graphics %s", sets[set]), set,
                         depth);
        }
    }
}

static void g_goes_round_the_graphics_sets(void **state)
{
    (void)state;
    static const struct {
        const char *news;
        Graphics graphics;
    } turns[] = {
        {"Graphics: half", GRAPHICS_HALF},   {"Graphics: braille", GRAPHICS_BRAILLE},
        {"Graphics: ascii", GRAPHICS_ASCII}, {"Graphics: octants", GRAPHICS_OCTANTS},
        {"Graphics: fine", GRAPHICS_FINE},
    };
    Pty *pty = play(USUAL_TERMINAL, SCENE);
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        pty_send(pty, "g");
        expect(pty, sees(pty, turns[i].news) && comes_to_rest(pty));
        expect(pty, graphics_shown(pty) == shown_for(turns[i].graphics));
    }
}

static void glyphs_and_colours_fit_the_environment(void **state)
{
    (void)state;
    static const struct {
        const char *environment[3];
        Graphics graphics;
        ColourDepth depth;
    } cases[] = {
        {{"TERM=xterm-256color"}, GRAPHICS_FINE, DEPTH_256},
        {{"TERM=xterm"}, GRAPHICS_HALF, DEPTH_8},
        {{"TERM=screen"}, GRAPHICS_HALF, DEPTH_8},
        {{"TERM=tmux-256color"}, GRAPHICS_FINE, DEPTH_256},
        {{"TERM=linux"}, GRAPHICS_ASCII, DEPTH_8},
        {{"TERM=vt100"}, GRAPHICS_ASCII, DEPTH_MONO},
        {{"TERM=xterm-not-yet-invented"}, GRAPHICS_FINE, DEPTH_256},
        {{"LANG=xx_XX.UTF-8"}, GRAPHICS_FINE, DEPTH_256},
        {{"LANG", "LC_CTYPE=C.UTF-8"}, GRAPHICS_FINE, DEPTH_256},
        {{"LANG", "LC_CTYPE=UTF-8"}, GRAPHICS_FINE, DEPTH_256},
        {{"LANG"}, GRAPHICS_FINE, DEPTH_256},
        {{"LANG=C"}, GRAPHICS_FINE, DEPTH_256},
        {{"LC_ALL=C"}, GRAPHICS_ASCII, DEPTH_256},
        {{"NO_COLOR="}, GRAPHICS_FINE, DEPTH_256},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        expect_looks(play((PtySetup){.environment = cases[i].environment}, SCENE),
                     cases[i].graphics, cases[i].depth);
    }
}

static void a_direct_colour_terminal_gets_exact_colours(void **state)
{
    (void)state;
    if (!succeeds(PTY_LIST("tput", "-T", "xterm-direct", "colors"))) {
        print_message("This system has no description of xterm-direct.\n");
        skip();
    }
    static const char *const environments[] = {"TERM=xterm-direct", "TERM=xterm-direct256",
                                               "COLORTERM=truecolor"};
    for (size_t i = 0; i < COUNT_OF(environments); i++) {
        Pty *pty = play(TERMINAL_WITH(environments[i]), "launcher");
        assert_int_equal(look_at(pty, 20, 0).paper, PTY_RGB | 10 << 16 | 15 << 8 | 70);
        pty = play(TERMINAL_WITH(environments[i]), "orbit");
        assert_int_equal(look_at(pty, 40, 11).paper, 20); /* the palette has this very blue */
    }
}

static void replies_outrank_the_environment_and_the_player_outranks_both(void **state)
{
    (void)state;
    static const struct {
        const PtyMake *make;
        const char *environment[3], *options;
        Graphics graphics;
        ColourDepth depth;
    } cases[] = {
        {&pty_xterm, {NULL}, "", GRAPHICS_FINE, DEPTH_DIRECT},
        {&pty_xterm_cjk, {NULL}, "", GRAPHICS_BRAILLE, DEPTH_DIRECT},
        {&pty_xterm_latin1, {NULL}, "", GRAPHICS_ASCII, DEPTH_DIRECT},
        {&pty_putty, {"LANG"}, "", GRAPHICS_HALF, DEPTH_256},
        {&pty_vte, {NULL}, "", GRAPHICS_FINE, DEPTH_DIRECT},
        {&pty_kitty, {"TERM=xterm-unheard-of"}, "", GRAPHICS_FINE, DEPTH_DIRECT},
        {&pty_tmux, {NULL}, "", GRAPHICS_FINE, DEPTH_256},
        {&pty_tmux, {"LANG"}, "", GRAPHICS_ASCII, DEPTH_256},
        {&pty_screen, {"COLORTERM=truecolor"}, "", GRAPHICS_HALF, DEPTH_8},
        {&pty_screen, {"TERM=xterm-256color"}, "", GRAPHICS_FINE, DEPTH_256},
        {&pty_zellij, {NULL}, "", GRAPHICS_FINE, DEPTH_256},
        {&pty_mosh, {"COLORTERM=truecolor"}, "", GRAPHICS_FINE, DEPTH_256},
        {&pty_putty, {"LANG"}, "--graphics fine", GRAPHICS_FINE, DEPTH_256},
        {&pty_putty, {"LC_ALL=C"}, "", GRAPHICS_ASCII, DEPTH_256},
        {&pty_xterm, {"NO_COLOR=1"}, "", GRAPHICS_FINE, DEPTH_MONO},
        {&pty_xterm, {NULL}, "--color never", GRAPHICS_FINE, DEPTH_MONO},
    };
    /* Near, the replies come before the first picture; far, they must mend it. */
    for (int far = 0; far <= 1; far++) {
        Pty *ptys[COUNT_OF(cases)];
        for (size_t i = 0; i < COUNT_OF(cases); i++) {
            const PtySetup setup = {.make = cases[i].make,
                                    .environment = cases[i].environment,
                                    .link.round_trip = 0.1 * far};
            ptys[i] = start(setup, "launcher --mode duel --seed 1 %s", cases[i].options);
        }
        for (size_t i = 0; i < COUNT_OF(cases); i++) {
            Pty *pty = ptys[i];
            print_message("%s\n", cases[i].make->title);
            expect(pty, sees(pty, HELP_HINT) && comes_to_rest(pty));
            expect(pty,
                   graphics_shown(pty) == cases[i].graphics && depth_shown(pty) == cases[i].depth);
            expect(pty, cases[i].depth == DEPTH_MONO || count_looks(pty, depends_on_theme) == 0);
        }
        pty_close_all();
    }
}

static bool is_of_ambiguous_width(Look look)
{
    return is_beyond_ascii(look) && !is_braille(look) && look.code != L'世';
}

static void no_ambiguous_glyph_goes_where_they_are_wide(void **state)
{
    (void)state;
    Pty *pty = play((PtySetup){.make = &pty_xterm_cjk}, "orbit --text 世é→ж");
    pty_send(pty, "p");
    expect(pty, sees(pty, "p resume") && comes_to_rest(pty));
    expect(pty, count_looks(pty, is_of_ambiguous_width) == 0);
}

/* The single ball's field is 400 by 300. Its ceiling and floor are half blocks, which run on over
 * a side wall at each end. */
static void the_field_has_its_true_shape_in_pixels(void **state)
{
    (void)state;
    const PtyMake *const makes[] = {&pty_xterm, &pty_putty, &pty_vte, &pty_kitty, &pty_tmux};
    for (size_t i = 0; i < COUNT_OF(makes); i++) {
        Pty *pty = play((PtySetup){.make = makes[i]}, "balls --mode single --seed 1");
        expect(pty, keeps_moving(pty, 10));
        int top = 0;
        int bottom = pty_rows(pty) - 1;
        while (top < bottom && look_at(pty, 40, top).code != L'▄') {
            top++;
        }
        while (bottom > top && look_at(pty, 40, bottom).code != L'▀') {
            bottom--;
        }
        const int rows = bottom - top - 1;
        int cols = -2;
        for (int col = 0; col < pty_cols(pty); col++) {
            cols += look_at(pty, col, top).code == L'▄';
        }
        const double shape = (double)(cols * makes[i]->cell_width) / (rows * makes[i]->cell_height);
        expect(pty, fabs(shape / (400.0 / 300) - 1) < 0.03);
    }
}

static void the_colour_option_outranks_the_environment(void **state)
{
    (void)state;
    expect_looks(play(TERMINAL_WITH("NO_COLOR=1"), SCENE " --color always"), GRAPHICS_FINE,
                 DEPTH_256);
    expect_looks(play(USUAL_TERMINAL, SCENE " --color never"), GRAPHICS_FINE, DEPTH_MONO);
}

/* A colour's number has two digits, and of the other attributes that carom uses only 27 has. */
static bool sets_colour(const char *parameters)
{
    const size_t length = strspn(parameters, "0123456789;:");
    return parameters[length] == 'm' && strcspn(parameters, "349") < length;
}

static void no_mode_sends_a_colour_or_an_eighth_bit_where_unwanted(void **state)
{
    (void)state;
    for (size_t i = 0; game_list[i]; i++) {
        for (const GameMode *mode = game_list[i]->modes; mode->name; mode++) {
            Pty *pty = play(TERMINAL_WITH("NO_COLOR=1", "LC_ALL=C"), "%s --mode %s",
                            game_list[i]->name, mode->name);
            pty_send(pty, " " PRESS_UP);
            expect(pty, keeps_moving(pty, 3));
            pty_send(pty, "?");
            expect(pty, sees(pty, "redraw"));
            pty_send(pty, "q");
            expect(pty, ends_with(pty, EXIT_SUCCESS));
            for (const char *byte = pty_output(pty, NULL); *byte; byte++) {
                assert_in_range((unsigned char)*byte, 1, '~');
                assert_false(strncmp(byte, "\033[", 2) == 0 && sets_colour(byte + 2));
            }
        }
    }
}

static void wide_and_accented_text_is_shown_whole(void **state)
{
    (void)state;
    Pty *pty = play(TERMINAL_WITH("LANG=xx_XX.UTF-8"), "orbit --text 世界café --orb ★");
    expect(pty, pty_shows(pty, "世界café") && sees(pty, "★"));
}

static void without_a_usable_terminal_it_says_what_to_do(void **state)
{
    (void)state;
    static const char *const scripts[] = {
        "unset TERM; exec \"$@\"", "TERM= exec \"$@\"",       "TERM=dumb exec \"$@\"",
        "exec \"$@\" < /dev/null", "exec \"$@\" > /dev/null",
    };
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        Pty *pty = start_in_script(USUAL_TERMINAL, scripts[i], "pong");
        expect(pty, ends_with(pty, EXIT_FAILURE) && is_refusal(pty, "ssh -t"));
    }
    Pty *pty = start_in_script(USUAL_TERMINAL, "ulimit -f 0; exec \"$@\"", "pong");
    expect(pty, ends_with(pty, EXIT_FAILURE) && is_refusal(pty, "ulimit -f"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(each_graphics_set_shows_at_each_depth),
        TERMINAL_TEST(g_goes_round_the_graphics_sets),
        TERMINAL_TEST(glyphs_and_colours_fit_the_environment),
        TERMINAL_TEST(a_direct_colour_terminal_gets_exact_colours),
        TERMINAL_TEST(replies_outrank_the_environment_and_the_player_outranks_both),
        TERMINAL_TEST(no_ambiguous_glyph_goes_where_they_are_wide),
        TERMINAL_TEST(the_field_has_its_true_shape_in_pixels),
        TERMINAL_TEST(the_colour_option_outranks_the_environment),
        TERMINAL_TEST(no_mode_sends_a_colour_or_an_eighth_bit_where_unwanted),
        TERMINAL_TEST(wide_and_accented_text_is_shown_whole),
        TERMINAL_TEST(without_a_usable_terminal_it_says_what_to_do),
    };
    locale_use_utf8(); /* so that wcwidth answers as it does in carom */
    return run_side_by_side(tests, COUNT_OF(tests));
}
