/* The pen filter must leave the picture as curses meant it, in fewer bytes. */
#include "carom/base/maths.h"
#include "carom/base/random.h"
#include "carom/base/text.h"
#include "support/check.h"
#include "term/pen.h"

#include <stdlib.h>
#include <string.h>
#include <vterm.h>

enum { COLS = 30, ROWS = 6, OWN_INK = -1, OWN_PAPER = -2 };

static VTerm *open_terminal(void)
{
    VTerm *terminal = vterm_new(ROWS, COLS);
    vterm_set_utf8(terminal, true);
    vterm_screen_reset(vterm_obtain_screen(terminal), true);
    return terminal;
}

static int number_of(VTermColor colour)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(&colour) || VTERM_COLOR_IS_DEFAULT_BG(&colour)) {
        return VTERM_COLOR_IS_DEFAULT_FG(&colour) ? OWN_INK : OWN_PAPER;
    }
    return VTERM_COLOR_IS_INDEXED(&colour)
               ? colour.indexed.idx
               : 1 << 24 | colour.rgb.red << 16 | colour.rgb.green << 8 | colour.rgb.blue;
}

/* What the eye gets from a cell. */
typedef struct {
    uint32_t code;
    int ink, paper;
} Look;

static Look look_at(VTerm *terminal, int index)
{
    VTermScreenCell cell;
    vterm_screen_get_cell(vterm_obtain_screen(terminal), (VTermPos){index / COLS, index % COLS},
                          &cell);
    const int ink = number_of(cell.attrs.reverse ? cell.bg : cell.fg);
    const int paper = number_of(cell.attrs.reverse ? cell.fg : cell.bg);
    return cell.chars[0] > ' ' ? (Look){cell.chars[0], ink, paper} : (Look){' ', 0, paper};
}

/* As curses does it: everything afresh, and then a few cells. */
static void add_random_run(Bytes *frame, Random *random)
{
    static const char *const resets[] = {"\033(B\033[m", "\033(B\033[0m", "\033[0;7m",
                                         "\033[39;49m"};
    static const char *const colours[] = {"9", "1", "7", "8;5;16", "8;5;231", "8;5;7", "8;5;38"};
    static const char *const marks[] = {" ",  "   ",      "▀",      "a b",
                                        "▗▖", "x\033[3b", "\033[K", "\033[4X"};
    const int last_colour = (int)COUNT_OF(colours) - 1;
    Message run = {{0}};
    const int row = random_int(random, 1, ROWS);
    MESSAGE_ADD(run, "\033[%d;%dH", row, random_int(random, 1, COLS - 5));
    const char *mark = marks[random_int(random, 0, (int)COUNT_OF(marks) - 1)];
    /* Curses never erases in reverse video, on which terminals disagree. */
    const int last_reset = mark[0] == '\033' ? 1 : (int)COUNT_OF(resets) - 1;
    MESSAGE_ADD(run, "%s", resets[random_int(random, 0, last_reset)]);
    for (int layer = 3; layer <= 4; layer++) {
        MESSAGE_ADD(run, "\033[%d%sm", layer, colours[random_int(random, 0, last_colour)]);
    }
    bytes_add_text(frame, run.text);
    bytes_add_text(frame, mark);
}

static void same_picture_in_fewer_bytes(void **state)
{
    (void)state;
    Random random = random_seeded(1);
    VTerm *direct = open_terminal();
    VTerm *filtered = open_terminal();
    PenFilter filter = pen_filter_start(PLAIN_PEN, NULL);
    Bytes input = {0};
    Bytes output = {0};
    for (int frame = 0; frame < 2000; frame++) {
        const size_t read = input.length;
        const size_t written = output.length;
        for (int run = random_int(&random, 1, 6); run > 0; run--) {
            add_random_run(&input, &random);
        }
        pen_filter_run(&filter, input.data + read, input.length - read, &output);
        vterm_input_write(direct, input.data + read, input.length - read);
        vterm_input_write(filtered, output.data + written, output.length - written);
        for (int cell = 0; cell < COLS * ROWS; cell++) {
            const Look wanted = look_at(direct, cell);
            const Look seen = look_at(filtered, cell);
            assert_memory_equal(&seen, &wanted, sizeof seen);
        }
    }
    assert_at_most((double)output.length / (double)input.length, 0.7);
    free(input.data);
    free(output.data);
    vterm_free(direct);
    vterm_free(filtered);
}

static void expect_filtered(PenFilter *filter, const char *input, const char *wanted)
{
    Bytes output = {0};
    pen_filter_run(filter, input, strlen(input), &output);
    bytes_add(&output, "", 1);
    assert_string_equal(output.data, wanted);
    free(output.data);
}

static void changes_that_cannot_be_seen_are_dropped(void **state)
{
    (void)state;
    PenFilter filter = pen_filter_start(PLAIN_PEN, NULL);
    expect_filtered(&filter, "\033(B\033[m\033[31m\033[44ma", "\033[31;44ma");
    expect_filtered(&filter, "\033[39;49m\033[2;2H\033[31m\033[44mb", "\033[2;2Hb");
    expect_filtered(&filter, "\033[32m ", " ");
    expect_filtered(&filter, "\033[34m\033[41mc\033[2b", "\033[7mccc");
}

static void defaults_stand_in_for_the_terminals_own_colours(void **state)
{
    (void)state;
    PenFilter filter = pen_filter_start((Pen){.ink = 7, .paper = 16}, NULL);
    expect_filtered(&filter, "a\033[mb\033[39;49m\033[K", "\033[37;48;5;16mab\033[K");
}

/* Each frame gives every cell a colour that has never been used. */
static void direct_colours_never_run_out(void **state)
{
    (void)state;
    enum { CELLS = 1000, FRAMES = 200 };
    Palette *palette = palette_create(CELLS);
    Pen pens[CELLS] = {{0}};
    for (int frame = 0; frame < FRAMES; frame++) {
        for (int cell = 0; cell < CELLS; cell++) {
            const Pen before = pens[cell];
            pens[cell] =
                palette_assign(palette, (size_t)cell, SHADE_RGB | (frame * CELLS + cell), 16);
            assert_true(frame == 0 || before.ink != pens[cell].ink ||
                        before.paper != pens[cell].paper || before.reversed != pens[cell].reversed);
        }
        for (int cell = 0; cell < CELLS; cell++) {
            assert_int_equal(palette_resolve(palette, pens[cell]).ink,
                             SHADE_RGB | (frame * CELLS + cell));
        }
        palette_end_frame(palette);
    }
    palette_destroy(palette);
}

static void too_many_colours_at_once_get_the_nearest_of_256(void **state)
{
    (void)state;
    enum { CELLS = 20000 };
    Palette *palette = palette_create(CELLS);
    int approximate = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        const Shade wanted = SHADE_RGB | cell * 811;
        const Shade shown =
            palette_resolve(palette, palette_assign(palette, (size_t)cell, wanted, 16)).ink;
        assert_true(shown == wanted || shown == shade_in_256(wanted));
        approximate += shown != wanted;
    }
    assert_in_range(approximate, 1, CELLS - 8000);
    palette_destroy(palette);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(same_picture_in_fewer_bytes),
        cmocka_unit_test(direct_colours_never_run_out),
        cmocka_unit_test(too_many_colours_at_once_get_the_nearest_of_256),
        cmocka_unit_test(changes_that_cannot_be_seen_are_dropped),
        cmocka_unit_test(defaults_stand_in_for_the_terminals_own_colours),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
