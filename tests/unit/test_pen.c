/* The pen filter must leave the picture as curses meant it, in fewer bytes. */
#include "carom/base/maths.h"
#include "carom/base/random.h"
#include "carom/base/text.h"
#include "carom/term/pen.h"
#include "support/check.h"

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
    static const char *const colours[] = {"9",       "1",     "7",         "8;5;16",
                                          "8;5;231", "8;5;7", "8;2;0;7;38"};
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
    Pens pens = {0};
    Bytes input = {0};
    Bytes output = {0};
    for (int frame = 0; frame < 2000; frame++) {
        const size_t read = input.length;
        const size_t written = output.length;
        for (int run = random_int(&random, 1, 6); run > 0; run--) {
            add_random_run(&input, &random);
        }
        pens_filter(&pens, input.data + read, input.length - read, &output);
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

static void expect_filtered(Pens *pens, const char *input, const char *wanted)
{
    Bytes output = {0};
    pens_filter(pens, input, strlen(input), &output);
    bytes_add(&output, "", 1);
    assert_string_equal(output.data, wanted);
    free(output.data);
}

static void changes_that_cannot_be_seen_are_dropped(void **state)
{
    (void)state;
    Pens pens = {0};
    expect_filtered(&pens, "\033(B\033[m\033[31m\033[44ma", "\033[31;44ma");
    expect_filtered(&pens, "\033[39;49m\033[2;2H\033[31m\033[44mb", "\033[2;2Hb");
    expect_filtered(&pens, "\033[32m ", " ");
    expect_filtered(&pens, "\033[34m\033[41mc\033[2b", "\033[7mccc");
}

static void defaults_stand_in_for_the_terminals_own_colours(void **state)
{
    (void)state;
    Pens pens = {0};
    pens_add_to_defaults(&pens, "\033[37m");
    pens_add_to_defaults(&pens, "\033[48;5;16m");
    expect_filtered(&pens, "a\033[mb\033[39;49m\033[K", "\033[37;48;5;16mab\033[K");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(same_picture_in_fewer_bytes),
        cmocka_unit_test(changes_that_cannot_be_seen_are_dropped),
        cmocka_unit_test(defaults_stand_in_for_the_terminals_own_colours),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
