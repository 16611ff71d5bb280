#include "carom/base/random.h"
#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"
#include "support/check.h"
#include "support/picture.h"

#include <string.h>

enum { COLS = 48, ROWS = 14, LOOKS = GRAPHICS_COUNT * (DEPTH_DIRECT + 1) };

static const Area whole = {0, 0, COLS, ROWS};

static Style style_of(int look)
{
    return (Style){.graphics = (Graphics)(look % GRAPHICS_COUNT),
                   .depth = (ColourDepth)(look / GRAPHICS_COUNT),
                   .unicode = true,
                   .cell_aspect = USUAL_CELL_ASPECT};
}

static Vec2 random_point(Random *random)
{
    const double x = random_between(random, -5, COLS + 5);
    return (Vec2){x, random_between(random, -5, 2 * ROWS + 5)};
}

static void draw_random_shape(Canvas *canvas, uint64_t seed)
{
    static const char *const texts[] = {"carom", "日本語", "a猫b", "e\xcc\x81", "─►"};
    Random random = random_seeded(seed);
    const View view = view_of_area(area_inset(whole, random_int(&random, 0, 3), 1));
    const Vec2 at = random_point(&random);
    const Vec2 to = random_point(&random);
    const double size = random_between(&random, 0.01, 7);
    const Vec2 corner = vec_add(at, (Vec2){size, 8 - size});
    const Colour colour = colour_of_hue(random_between(&random, 0, 1));
    switch (random_int(&random, 0, 10)) {
    case 0:
        draw_disc(canvas, &view, at, size, colour);
        break;
    case 1:
        draw_ring(canvas, &view, at, size, colour);
        break;
    case 2:
        draw_line(canvas, &view, at, to, colour);
        break;
    case 3:
        draw_box(canvas, &view, at, corner, colour);
        break;
    case 4:
        draw_bar(canvas, &view, at, corner, colour);
        break;
    case 5:
        draw_dot(canvas, &view, at, colour);
        break;
    case 6:
        draw_fill(canvas, (Area){(int)at.x, (int)at.y / 2, 7, 2}, BACKDROP(0, 0, 215));
        break;
    case 7:
        draw_triangle(canvas, &view, (Vec2[]){at, to, corner}, colour);
        break;
    default:
        write_at(canvas, &view, at, colour, texts[seed % COUNT_OF(texts)]);
    }
}

/* A scene is a list of seeds. Its first half is a part. */
enum { SHAPES = 2 * PART_INPUTS };

static void draw_scene(Canvas *canvas, const int seeds[SHAPES])
{
    PartInputs inputs = {whole};
    memcpy(inputs.numbers, seeds, sizeof inputs.numbers);
    if (canvas_begin_part(canvas, "half", inputs)) {
        for (int i = 0; i < PART_INPUTS; i++) {
            draw_random_shape(canvas, (uint64_t)seeds[i]);
        }
        canvas_end_part(canvas);
    }
    for (int i = PART_INPUTS; i < SHAPES && seeds[i] % 30 != 0; i++) {
        draw_random_shape(canvas, (uint64_t)seeds[i]);
    }
    canvas_end(canvas);
}

static void expect_changes_listed(const Canvas *before, const Canvas *after)
{
    size_t count = 0;
    size_t next = 0;
    const CellPlace *changes = canvas_changes(after, &count);
    for (int row = 0; row < ROWS; row++) {
        for (int col = 0; col < COLS; col++) {
            const Cell *cell = canvas_cell(after, col, row);
            const bool listed =
                next < count && changes[next].col == col && changes[next].row == row;
            const bool after_wide = col > 0 && canvas_cell(after, col - 1, row)->glyph.width == 2;
            assert_int_equal(listed,
                             memcmp(canvas_cell(before, col, row), cell, sizeof *cell) != 0);
            assert_int_equal(cell->glyph.width == 0, after_wide);
            next += listed;
        }
    }
    assert_int_equal(next, count);
}

static void frame_after_frame_equals_a_fresh_picture(void **state)
{
    (void)state;
    Random random = random_seeded(1);
    for (int look = 0; look < LOOKS; look++) {
        Style style = style_of(look);
        int seeds[SHAPES] = {0};
        Canvas *running = picture_begin(COLS, ROWS, style);
        Canvas *before = picture_begin(COLS, ROWS, style);
        for (int frame = 0; frame < 400; frame++) {
            const int one = random_int(&random, 0, SHAPES - 1);
            const int other = random_int(&random, 0, SHAPES - 1);
            const int moved = seeds[one];
            seeds[one] = random_chance(&random, 0.3) ? seeds[other] : random_int(&random, 1, 99999);
            seeds[other] = moved;
            style.lean ^= random_chance(&random, 0.02);
            style.ill_fitting ^= random_chance(&random, 0.02);

            Canvas *fresh = picture_begin(COLS, ROWS, style);
            draw_scene(fresh, seeds);
            canvas_begin(running, style);
            draw_scene(running, seeds);
            assert_same_cells(running, fresh, whole);
            expect_changes_listed(before, running);
            canvas_destroy(before);
            before = fresh;
        }
        canvas_destroy(before);
        canvas_destroy(running);
    }
}

static void half_covered_wide_glyph_goes_whole(void **state)
{
    (void)state;
    Canvas *canvas = picture_begin(7, 1, BEST_STYLE);
    write_text(canvas, canvas_area(canvas), ALIGN_LEFT, COLOUR_TEXT, "日本語版");
    write_text(canvas, (Area){3, 0, 1, 1}, ALIGN_LEFT, COLOUR_TEXT, "x");
    canvas_end(canvas);
    assert_string_equal(picture_text(canvas).text, "日 x語 \n");
    canvas_destroy(canvas);
}

static void smallest_bodies_stay_visible(void **state)
{
    (void)state;
    Random random = random_seeded(2);
    const View view = view_filling(whole, (Vec2){0, 0}, (Vec2){960, 540});
    for (int i = 0; i < 200 * LOOKS; i++) {
        Style style = style_of(i % LOOKS);
        style.lean = random_chance(&random, 0.3);
        style.ill_fitting = random_chance(&random, 0.3);
        const double radius = random_between(&random, 0.01, 10);
        const double x = random_between(&random, radius, 960 - radius);
        const Vec2 centre = {x, random_between(&random, radius, 540 - radius)};
        const Vec2 half = {radius, radius};
        Canvas *canvas = picture_begin(COLS, ROWS, style);
        const bool is_disc = random_chance(&random, 0.7);
        if (is_disc) {
            draw_disc(canvas, &view, centre, radius, COLOUR_BRIGHT);
        } else {
            draw_bar(canvas, &view, vec_sub(centre, half), vec_add(centre, half), COLOUR_BRIGHT);
        }
        canvas_end(canvas);
        const Area drawn = picture_extent(canvas);
        if (drawn.cols == 0 || drawn.cols * drawn.rows > 6) {
            fail_msg("%s of radius %g at %g,%g in set %d, depth %d: %dx%d cells",
                     is_disc ? "disc" : "bar", radius, centre.x, centre.y, style.graphics,
                     style.depth, drawn.cols, drawn.rows);
        }
        assert_near(drawn.col + drawn.cols / 2.0, view_to_screen(&view, centre).x, 1.01);
        assert_near(drawn.row + drawn.rows / 2.0, view_to_screen(&view, centre).y, 1.01);
        canvas_destroy(canvas);
    }
}

static void a_fitted_view_keeps_circles_round_in_any_cell(void **state)
{
    (void)state;
    Random random = random_seeded(3);
    for (int i = 0; i < 2000; i++) {
        const Style style = {.cell_aspect = random_between(&random, 1.6, 2.5)};
        const Area area = {.cols = random_int(&random, 40, 300),
                           .rows = random_int(&random, 11, 80)};
        Canvas *canvas = picture_begin(1, 1, style);
        const View view = view_fitting(canvas, area, (Vec2){0, 0}, (Vec2){i % 2 ? 960 : 675, 540});
        assert_near(view.cells_per_unit.y * style.cell_aspect / view.cells_per_unit.x, 1, 0.03);
        assert_true(view.area.rows == area.rows || view.area.cols > area.cols - 5);
        canvas_destroy(canvas);
    }
}

static void discs_are_round_and_solid_cells_are_spaces(void **state)
{
    (void)state;
    for (Graphics graphics = 0; graphics_are_blocks(graphics); graphics++) {
        Canvas *canvas = picture_begin(COLS, ROWS, (Style){graphics, DEPTH_256, .cell_aspect = 2});
        const View view = view_fitting(canvas, whole, (Vec2){-14, -14}, (Vec2){14, 14});
        draw_disc(canvas, &view, (Vec2){0, 0}, 10, COLOUR_ACCENT);
        canvas_end(canvas);
        assert_int_equal(picture_extent(canvas).cols, 20);
        assert_int_equal(picture_extent(canvas).rows, 10);
        assert_false(picture_is_marked(canvas, COLS / 2 - 10, ROWS / 2 - 5));
        const Cell *middle = canvas_cell(canvas, COLS / 2, ROWS / 2);
        assert_int_equal(middle->glyph.code[0], L' ');
        assert_int_equal(middle->paper, colour_nearest(COLOUR_ACCENT, DEPTH_256));
        canvas_destroy(canvas);
    }
}

static void fine_bars_move_by_eighths_of_a_row(void **state)
{
    (void)state;
    const View view = view_of_area(whole);
    Canvas *canvas = picture_begin(COLS, ROWS, BEST_STYLE);
    for (int eighth = 0; eighth <= 16; eighth++) {
        size_t changes = 0;
        const double y = 4 + eighth / 4.0;
        canvas_begin(canvas, BEST_STYLE);
        draw_bar(canvas, &view, (Vec2){3, y}, (Vec2){4, y + 8}, COLOUR_BRIGHT);
        canvas_end(canvas);
        canvas_changes(canvas, &changes);
        assert_in_range(changes, 1, eighth == 0 ? 4 : 2);
    }
    canvas_destroy(canvas);
}

static void text_wraps_at_spaces_and_is_clipped(void **state)
{
    (void)state;
    static const char text[] = "one two unbreakable 日本語日本語 end";
    Canvas *canvas = picture_begin(7, 4, BEST_STYLE);
    write_wrapped(canvas, canvas_area(canvas), ALIGN_RIGHT, COLOUR_TEXT, text);
    canvas_end(canvas);
    assert_string_equal(picture_text(canvas).text, "one two\nunbreak\n   able\n 日本語\n");
    assert_int_equal(wrapped_rows(text, 7), 6);
    assert_int_equal(wrapped_rows("日", 1), 0);
    canvas_destroy(canvas);
}

static void seven_bit_terminal_gets_seven_bit_text(void **state)
{
    (void)state;
    Canvas *canvas = picture_begin(5, 1, (Style){.graphics = GRAPHICS_ASCII});
    write_text(canvas, canvas_area(canvas), ALIGN_LEFT, COLOUR_TEXT, "←─e\xcc\x81\033ß");
    canvas_end(canvas);
    assert_string_equal(picture_text(canvas).text, "<-e??\n");
    canvas_destroy(canvas);
}

static void colours_go_to_the_nearest_that_there_is(void **state)
{
    (void)state;
    const struct {
        Colour colour;
        Shade mono, of_8, of_256, direct;
    } colours[] = {
        {INK(255, 0, 0), SHADE_INK, 1, 196, 196},
        {INK(0, 215, 0), SHADE_INK, 2, 40, 40},
        {INK(255, 80, 0), SHADE_INK, 1, 202, SHADE_RGB | 0xff5000},
        {INK(255, 255, 255), SHADE_INK, 7, 231, 231},
        {INK(128, 128, 128), SHADE_INK, 7, 244, 244},
        {BACKDROP(100, 200, 255), SHADE_PAPER, 6, 81, SHADE_RGB | 0x64c8ff},
        {BACKDROP(0, 0, 0), SHADE_PAPER, 0, 16, 16},
    };
    for (size_t i = 0; i < COUNT_OF(colours); i++) {
        assert_int_equal(colour_nearest(colours[i].colour, DEPTH_MONO), colours[i].mono);
        assert_int_equal(colour_nearest(colours[i].colour, DEPTH_8), colours[i].of_8);
        assert_int_equal(colour_nearest(colours[i].colour, DEPTH_256), colours[i].of_256);
        assert_int_equal(colour_nearest(colours[i].colour, DEPTH_DIRECT), colours[i].direct);
    }
}

static void every_hue_shows_on_black(void **state)
{
    (void)state;
    for (int degree = 0; degree < 360; degree++) {
        const Colour hue = colour_of_hue(degree / 360.0);
        assert_at_least(hue.red + hue.green + hue.blue, 300);
        for (ColourDepth depth = DEPTH_MONO; depth <= DEPTH_DIRECT; depth++) {
            assert_int_not_equal(colour_nearest(hue, depth), colour_nearest(COLOUR_PAGE, depth));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frame_after_frame_equals_a_fresh_picture),
        cmocka_unit_test(half_covered_wide_glyph_goes_whole),
        cmocka_unit_test(smallest_bodies_stay_visible),
        cmocka_unit_test(a_fitted_view_keeps_circles_round_in_any_cell),
        cmocka_unit_test(discs_are_round_and_solid_cells_are_spaces),
        cmocka_unit_test(fine_bars_move_by_eighths_of_a_row),
        cmocka_unit_test(text_wraps_at_spaces_and_is_clipped),
        cmocka_unit_test(seven_bit_terminal_gets_seven_bit_text),
        cmocka_unit_test(colours_go_to_the_nearest_that_there_is),
        cmocka_unit_test(every_hue_shows_on_black),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
