#include "carom/canvas/write.h"
#include "games/sides.h"
#include "support/check.h"
#include "support/picture.h"

typedef struct {
    double of[3];
} Triple;

typedef struct {
    Triple rows[3];
} Matrix;

/* Normal sight, then deuteranopia and protanopia on linear RGB, from Machado, Oliveira and
 * Fernandes, "A Physiologically-based Model for Simulation of Color Vision Deficiency" (2009). */
static const Matrix sights[] = {
    {{{{1, 0, 0}}, {{0, 1, 0}}, {{0, 0, 1}}}},
    {{{{0.367322, 0.860646, -0.227968}},
      {{0.280085, 0.672501, 0.047413}},
      {{-0.011820, 0.042940, 0.968881}}}},
    {{{{0.152286, 1.052583, -0.204868}},
      {{0.114503, 0.786281, 0.099216}},
      {{-0.003882, -0.048116, 1.051998}}}},
};

/* In CIE76 units, of which about 2.3 can just be noticed. */
static const double plainly_apart = 30;

static Triple transformed(const Matrix *matrix, Triple triple)
{
    Triple result = {{0}};
    for (int i = 0; i < 3; i++) {
        const double *row = matrix->rows[i].of;
        result.of[i] =
            clamp(row[0] * triple.of[0] + row[1] * triple.of[1] + row[2] * triple.of[2], 0, 1);
    }
    return result;
}

static double linear(int level)
{
    const double value = level / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static Triple lab_seen(Colour colour, const Matrix *sight)
{
    /* From sRGB to XYZ, as shares of D65 white. */
    static const Matrix to_xyz = {
        {{{0.4339, 0.3762, 0.1899}}, {{0.2126, 0.7152, 0.0722}}, {{0.0177, 0.1095, 0.8728}}}};
    const Triple light = {{linear(colour.red), linear(colour.green), linear(colour.blue)}};
    Triple xyz = transformed(&to_xyz, transformed(sight, light));
    for (int i = 0; i < 3; i++) {
        xyz.of[i] = xyz.of[i] > 0.008856 ? cbrt(xyz.of[i]) : 7.787 * xyz.of[i] + 16.0 / 116;
    }
    return (Triple){
        {116 * xyz.of[1] - 16, 500 * (xyz.of[0] - xyz.of[1]), 200 * (xyz.of[1] - xyz.of[2])}};
}

static double least_difference(Colour one, Colour other)
{
    double least = INFINITY;
    for (size_t i = 0; i < COUNT_OF(sights); i++) {
        const Triple a = lab_seen(one, &sights[i]);
        const Triple b = lab_seen(other, &sights[i]);
        least = fmin(least, hypot(a.of[0] - b.of[0], hypot(a.of[1] - b.of[1], a.of[2] - b.of[2])));
    }
    return least;
}

/* As xterm shows the eight, near enough. */
static Colour with_eight(Colour colour)
{
    const Shade shade = colour_nearest(colour, DEPTH_8);
    return INK(shade & 1 ? 205 : 0, shade & 2 ? 205 : 0, shade & 4 ? 205 : 0);
}

static void assert_apart(Colour one, Colour other)
{
    assert_true(least_difference(one, other) > plainly_apart);
    assert_true(least_difference(with_eight(one), with_eight(other)) > plainly_apart);
}

static void the_simulation_confuses_green_with_orange(void **state)
{
    (void)state;
    assert_true(least_difference(INK(95, 215, 0), INK(255, 175, 0)) < plainly_apart / 2);
}

static void sides_stay_apart_for_red_green_colour_blindness(void **state)
{
    (void)state;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        assert_apart(side_colour(seat), COLOUR_PAGE);
        for (Seat other = 0; other < seat; other++) {
            assert_apart(side_colour(seat), side_colour(other));
        }
    }
}

static void sides_have_their_own_marks_in_every_style(void **state)
{
    (void)state;
    for (int i = 0; i < 2 * GRAPHICS_COUNT; i++) {
        Style style = BEST_STYLE;
        style.graphics = (Graphics)(i / 2);
        style.wide_ambiguous = i % 2;
        Canvas *canvas = picture_begin(MAX_SEATS, 1, style);
        Area line = canvas_area(canvas);
        for (Seat seat = 0; seat < MAX_SEATS; seat++) {
            write_on(canvas, &line, COLOUR_TEXT, side_mark(canvas, seat));
        }
        canvas_end(canvas);
        for (Seat seat = 0; seat < MAX_SEATS; seat++) {
            for (Seat other = 0; other < seat; other++) {
                assert_int_not_equal(canvas_cell(canvas, seat, 0)->glyph.code[0],
                                     canvas_cell(canvas, other, 0)->glyph.code[0]);
            }
        }
        canvas_destroy(canvas);
    }
}

static void a_stated_role_decides_only_among_eight_colours(void **state)
{
    (void)state;
    const Colour plain = INK(0, 215, 255);
    const Colour stated = INK_OR(0, 215, 255, BASIC_BLUE);
    assert_int_equal(colour_nearest(plain, DEPTH_8), 6);
    assert_int_equal(colour_nearest(stated, DEPTH_8), 4);
    assert_int_equal(colour_nearest(stated, DEPTH_256), colour_nearest(plain, DEPTH_256));
    assert_int_equal(colour_nearest(colour_blend(stated, COLOUR_PAGE, 0.9), DEPTH_8), 4);
}

static void text_in_eight_colours_is_light_on_dark_or_dark_on_light(void **state)
{
    (void)state;
    enum { BLACK, RED, GREEN, YELLOW, BLUE, WHITE = 7 };
    assert_int_equal(shade_for_text(RED, BLUE, DEPTH_8), WHITE);
    assert_int_equal(shade_for_text(YELLOW, GREEN, DEPTH_8), BLACK);
    assert_int_equal(shade_for_text(YELLOW, BLUE, DEPTH_8), YELLOW);
    assert_int_equal(shade_for_text(RED, BLACK, DEPTH_8), RED);
}

static void a_gradient_in_256_colours_keeps_its_ends_and_is_never_grey(void **state)
{
    (void)state;
    const Colour night = BACKDROP(0, 0, 95);
    const Colour dawn = BACKDROP(255, 135, 95);
    for (int percent = 0; percent <= 100; percent++) {
        const Colour colour = colour_graded(night, dawn, percent / 100.0, DEPTH_256);
        assert_false(colour.red == colour.green && colour.green == colour.blue);
        assert_false(colour_nearest(colour, DEPTH_DIRECT) & SHADE_RGB);
    }
    const Colour ends[] = {colour_graded(night, dawn, 0, DEPTH_256),
                           colour_graded(night, dawn, 1, DEPTH_256)};
    assert_memory_equal(&ends[0], &night, sizeof night);
    assert_memory_equal(&ends[1], &dawn, sizeof dawn);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_simulation_confuses_green_with_orange),
        cmocka_unit_test(sides_stay_apart_for_red_green_colour_blindness),
        cmocka_unit_test(sides_have_their_own_marks_in_every_style),
        cmocka_unit_test(a_stated_role_decides_only_among_eight_colours),
        cmocka_unit_test(text_in_eight_colours_is_light_on_dark_or_dark_on_light),
        cmocka_unit_test(a_gradient_in_256_colours_keeps_its_ends_and_is_never_grey),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
