/* Thin lines, small balls, ground and octants, read back from the glyphs that show them. */
#include "canvas/pixels.h"
#include "carom/base/random.h"
#include "carom/canvas/draw.h"
#include "support/check.h"
#include "support/picture.h"

#include <stdlib.h>
#include <string.h>

enum { COLS = 40, ROWS = 20, WIDTH = 2 * COLS, HEIGHT = 4 * ROWS, TRIALS = 50 };

static const Area whole = {0, 0, COLS, ROWS};

/* Two by four to a cell, rows from the top. */
typedef struct {
    bool lit[HEIGHT][WIDTH];
    int count;
} Dots;

static Canvas *begin_in(Graphics graphics)
{
    Style style = BEST_STYLE;
    style.graphics = graphics;
    return picture_begin(COLS, ROWS, style);
}

static Pattern pattern_of(wchar_t glyph)
{
    for (int pattern = 0; pattern <= UINT8_MAX; pattern++) {
        if (octant_glyph((Pattern)pattern) == glyph || braille_glyph((Pattern)pattern) == glyph) {
            return (Pattern)pattern;
        }
    }
    fail_msg("U+%04X is no pattern of two by four", (unsigned)glyph);
    return 0;
}

/* Ends the frame and destroys the canvas. */
static Dots take_dots(Canvas *canvas)
{
    canvas_end(canvas);
    Dots dots = {0};
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const Cell *cell = canvas_cell(canvas, x / 2, y / 4);
            const bool inked = (pattern_of(cell->glyph.code[0]) >> (y % 4 * 2 + x % 2)) & 1;
            dots.lit[y][x] = (inked ? cell->ink : cell->paper) != canvas_blank(DEPTH_256).paper;
            dots.count += dots.lit[y][x];
        }
    }
    canvas_destroy(canvas);
    return dots;
}

static int neighbours(const Dots *dots, int x, int y)
{
    int count = -1;
    for (int i = 0; i < 9; i++) {
        count += dots->lit[y - 1 + i / 3][x - 1 + i % 3];
    }
    return count;
}

/* The digits are those of the characters' names, such as BLOCK OCTANT-23. */
static void octants_are_where_unicode_has_them(void **state)
{
    (void)state;
    static const struct {
        const char *digits;
        wchar_t glyph;
    } named[] = {{"3", 0x1cd00},  {"23", 0x1cd01},  {"123", 0x1cd02},    {"58", 0x1cd80},
                 {"17", 0x1cd36}, {"178", 0x1cdac}, {"2345678", 0x1cde5}};
    for (size_t i = 0; i < COUNT_OF(named); i++) {
        unsigned pattern = 0;
        for (const char *digit = named[i].digits; *digit; digit++) {
            pattern |= 1U << (*digit - '1');
        }
        assert_int_equal(octant_glyph((Pattern)pattern), named[i].glyph);
    }
    for (int pattern = 0; pattern <= UINT8_MAX; pattern++) {
        assert_true(octant_glyph((Pattern)pattern) || octant_glyph((Pattern)~pattern));
    }
}

static void rings_are_thin_and_unbroken(void **state)
{
    (void)state;
    static const Graphics sets[] = {GRAPHICS_OCTANTS, GRAPHICS_FINE, GRAPHICS_BRAILLE};
    const View view = view_of_area(whole);
    Random random = random_seeded(1);
    for (int trial = 0; trial < TRIALS; trial++) {
        const double radius = random_between(&random, 2, 17);
        const double x = random_between(&random, 19, 21);
        Canvas *canvas = begin_in(sets[trial % 3]);
        draw_ring(canvas, &view, (Vec2){x, random_between(&random, 19, 21)}, radius, COLOUR_TEXT);
        const Dots dots = take_dots(canvas);
        /* A circle takes 4 sqrt(2) pixels for each one of its radius. */
        assert_near(dots.count, 4 * sqrt(2) * 2 * radius, 6);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            assert_true(!dots.lit[i / WIDTH][i % WIDTH] ||
                        neighbours(&dots, i % WIDTH, i / WIDTH) >= 2);
        }
    }
}

static void an_ascii_curve_follows_its_slope(void **state)
{
    (void)state;
    Canvas *canvas = picture_begin(9, 2, (Style){.graphics = GRAPHICS_ASCII});
    const View view = view_of_area(canvas_area(canvas));
    const Vec2 points[] = {{0.2, 3.9}, {0.2, 2.2}, {0.7, 0.2}, {3.2, 0.2}, {8.9, 3.9}};
    draw_curve(canvas, &view, points, COUNT_OF(points), COLOUR_TEXT);
    canvas_end(canvas);
    assert_string_equal(picture_text(canvas).text, "|     _-'\n"
                                                   "\\__.-'   \n");
    canvas_destroy(canvas);
}

static void a_line_does_not_hide_the_body_that_it_meets(void **state)
{
    (void)state;
    const View view = view_of_area(whole);
    for (Graphics graphics = 0; graphics < GRAPHICS_COUNT; graphics++) {
        Canvas *canvas = begin_in(graphics);
        draw_line(canvas, &view, (Vec2){0, 20.2}, (Vec2){COLS, 20.2}, COLOUR_COOL);
        draw_dot(canvas, &view, (Vec2){10.2, 21.7}, COLOUR_ALERT);
        canvas_end(canvas);
        assert_int_equal(picture_count(canvas, COLOUR_ALERT), 1);
        assert_in_range(picture_count(canvas, COLOUR_COOL), COLS - 1, COLS);
        canvas_destroy(canvas);
    }
}

/* Moves the picture up and left as far as it goes. */
static Dots in_corner(const Dots *dots)
{
    int left = WIDTH;
    int top = HEIGHT;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        if (dots->lit[i / WIDTH][i % WIDTH]) {
            left = min_int(left, i % WIDTH);
            top = min_int(top, i / WIDTH);
        }
    }
    Dots moved = {.count = dots->count};
    for (int y = top; y < HEIGHT; y++) {
        memcpy(moved.lit[y - top], &dots->lit[y][left], (size_t)(WIDTH - left));
    }
    return moved;
}

static void a_small_ball_has_no_corners_and_keeps_its_shape(void **state)
{
    (void)state;
    const View view = view_of_area(whole);
    Random random = random_seeded(2);
    for (int trial = 0; trial < TRIALS; trial++) {
        const double radius = random_between(&random, 1.3, 2.1);
        Dots places[2];
        for (size_t i = 0; i < COUNT_OF(places); i++) {
            Canvas *canvas = begin_in((Graphics)(trial % GRAPHICS_ASCII));
            const double x = random_between(&random, 0, COLS);
            draw_disc(canvas, &view, (Vec2){x, random_between(&random, 0, 2 * ROWS)}, radius,
                      COLOUR_TEXT);
            const Dots dots = take_dots(canvas);
            places[i] = in_corner(&dots);
        }
        assert_true(places[0].lit[2][2] && !places[0].lit[0][0]);
        assert_memory_equal(places[0].lit, places[1].lit, sizeof places[0].lit);
    }
}

static void the_smallest_balls_are_bullets_and_two_in_a_cell_both_show(void **state)
{
    (void)state;
    const View view = view_of_area(whole);
    Canvas *canvas = begin_in(GRAPHICS_FINE);
    draw_disc(canvas, &view, (Vec2){0.5, 0.5}, 0.5, COLOUR_TEXT);
    draw_disc(canvas, &view, (Vec2){5.5, 0.5}, 0.5, COLOUR_COOL);
    draw_disc(canvas, &view, (Vec2){5.5, 1.5}, 0.5, COLOUR_ALERT);
    canvas_end(canvas);
    assert_int_equal(canvas_cell(canvas, 0, ROWS - 1)->glyph.code[0], L'●');
    assert_int_equal(picture_count(canvas, COLOUR_COOL), 1);
    assert_int_equal(picture_count(canvas, COLOUR_ALERT), 1);
    canvas_destroy(canvas);
}

static void gentle_ground_rises_by_eighths(void **state)
{
    (void)state;
    Canvas *canvas = picture_begin(7, 2, BEST_STYLE);
    const View view = view_of_area(canvas_area(canvas));
    const double heights[] = {2.125, 2.5625, 3, 3.4375, 3.875};
    draw_ground(canvas, &view, heights, COUNT_OF(heights), COLOUR_TEXT);
    canvas_end(canvas);
    assert_string_equal(picture_text(canvas).text, "▁▂▃▄▅▆▇\n       \n");
    assert_int_equal(picture_count(canvas, COLOUR_TEXT), 14);
    canvas_destroy(canvas);
}

static void fine_stands_in_for_octants_that_cannot_be_sent(void **state)
{
    (void)state;
    const Style styles[] = {{.graphics = GRAPHICS_OCTANTS, .lacks_octants = true},
                            {.graphics = GRAPHICS_OCTANTS, .lean = true}};
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        Canvas *canvas = picture_begin(1, 1, styles[i]);
        assert_int_equal(canvas_style(canvas).graphics, GRAPHICS_FINE);
        canvas_destroy(canvas);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(octants_are_where_unicode_has_them),
        cmocka_unit_test(rings_are_thin_and_unbroken),
        cmocka_unit_test(an_ascii_curve_follows_its_slope),
        cmocka_unit_test(a_line_does_not_hide_the_body_that_it_meets),
        cmocka_unit_test(a_small_ball_has_no_corners_and_keeps_its_shape),
        cmocka_unit_test(the_smallest_balls_are_bullets_and_two_in_a_cell_both_show),
        cmocka_unit_test(gentle_ground_rises_by_eighths),
        cmocka_unit_test(fine_stands_in_for_octants_that_cannot_be_sent),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
