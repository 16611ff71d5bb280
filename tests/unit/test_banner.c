#include "games/orbit/field.h"
#include "games/orbit/font.h"
#include "support/check.h"
#include "support/trial.h"

#include <string.h>

#define BANNER_BLUE INK(0, 0, 215)
#define BANNER_RED INK(215, 0, 0)

static void orbs_circle_anticlockwise_in_four_seconds(void **state)
{
    (void)state;
    static const Vec2 quarters[] = {{250, 50}, {400, 200}, {250, 350}, {100, 200}};
    Trial *trial = trial_start("orbit");
    for (size_t second = 0; second <= 4000; second++) {
        const Bodies orbs = trial_bodies(trial);
        assert_int_equal(orbs.count, 2);
        assert_near(vec_distance(orbs.of[0].position, quarters[second % 4]), 0, 1e-9);
        assert_near(vec_distance(orbs.of[1].position, quarters[(second + 2) % 4]), 0, 1e-9);
        assert_near(vec_length(orbs.of[0].velocity), 2 * PI * 150 / 4, 1e-9);
        assert_near(orbs.of[0].radius, 20, 0);
        trial_run(trial, 1);
    }
    trial_end(trial);
}

static void arrows_change_speed_and_radius(void **state)
{
    (void)state;
    Trial *trial = trial_start("orbit");
    const Body before = trial_bodies(trial).of[0];
    trial_press(trial, KEYCODE_RIGHT, 1);
    assert_true(trial_bodies(trial).of[0].velocity.x > before.velocity.x);
    trial_press(trial, KEYCODE_UP, 1);
    assert_true(trial_bodies(trial).of[0].position.y < before.position.y);
    trial_press(trial, KEYCODE_UP, 100);
    trial_press(trial, KEYCODE_LEFT, 100);
    assert_at_least(trial_bodies(trial).of[0].position.y, 20);
    assert_true(trial_bodies(trial).of[0].velocity.x < 0);
    trial_end(trial);
}

/* The rectangle of cells that have this background. */
static Area cells_on(const Canvas *canvas, Colour colour)
{
    const Area all = canvas_area(canvas);
    const Shade paper = colour_nearest(colour, DEPTH_256);
    Area found = {0};
    for (int i = 0; i < all.cols * all.rows; i++) {
        const int col = i % all.cols;
        const int row = i / all.cols;
        if (canvas_cell(canvas, col, row)->paper == paper) {
            found = found.cols == 0 ? (Area){col, row, 1, 1} : found;
            found.cols = max_int(found.cols, col - found.col + 1);
            found.rows = row - found.row + 1;
        }
    }
    return found;
}

static void banner_has_its_size_colours_and_place(void **state)
{
    (void)state;
    enum { COLS = 103, ROWS = 41 };
    Trial *trial = trial_start("orbit --text Héllo");
    Canvas *canvas = trial_picture(trial, COLS, ROWS);
    const Area frame = cells_on(canvas, BANNER_RED);
    const Area inside = cells_on(canvas, BANNER_BLUE);
    assert_near(frame.cols, 240.0 / 500 * COLS, 1);
    assert_near(frame.rows, 80.0 / 400 * ROWS, 1.5);
    assert_near(inside.col - frame.col, 9.0 / 500 * COLS, 1);
    assert_near(frame.col + frame.cols / 2.0, COLS / 2.0, 0.5);
    assert_near(frame.row + frame.rows / 2.0, ROWS / 2.0, 0.5);
    assert_contains(picture_text(canvas).text, "Héllo");
    assert_int_equal(picture_count(canvas, COLOUR_BRIGHT), text_width("Héllo"));
    canvas_destroy(canvas);
    trial_end(trial);
}

static void words_grow_with_the_screen_and_stay_as_text(void **state)
{
    (void)state;
    static const int sizes[][2] = {{40, 11}, {80, 23}, {200, 54}, {400, 110}};
    Trial *trial = trial_start("orbit");
    int before = 0;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Canvas *canvas = trial_picture(trial, sizes[i][0], sizes[i][1]);
        const int white = picture_count(canvas, COLOUR_BRIGHT);
        assert_at_least(white, 2 * before + 1);
        before = white;
        canvas_destroy(canvas);
    }
    assert_contains(trial_text(trial, 40, 11).text, "Hello");
    assert_contains(trial_text(trial, 80, 23).text, "Hello world");
    trial_end(trial);
}

static bool same_letter(const char *const *one, const char *const *other)
{
    for (; *one && *other && strcmp(*one, *other) == 0; other++) {
        one++;
    }
    return !*one && !*other;
}

static void the_font_has_a_letter_of_its_own_for_all_printable_ascii(void **state)
{
    (void)state;
    for (int code = ' '; code <= '~'; code++) {
        const char *const *rows = font_letter((char)code);
        int count = 0;
        for (; rows[count]; count++) {
            assert_int_equal(strlen(rows[count]), strlen(rows[0]));
            assert_int_equal(strspn(rows[count], "# "), strlen(rows[0]));
        }
        assert_in_range(count, FONT_ASCENT, FONT_ASCENT + FONT_DESCENT);
        for (int other = ' '; other < code; other++) {
            assert_false(same_letter(rows, font_letter((char)other)));
        }
    }
    assert_null(font_letter('\n'));
    assert_null(font_letter("é"[0]));
}

/* With half blocks, white shows as ink or as paper in every cell that a letter touches. */
static void large_letters_keep_off_the_frame(void **state)
{
    (void)state;
    static const char *const texts[] = {"W", "gypsy jig", "  Back in  five minutes ", "|_| @ {}"};
    Style style = BEST_STYLE;
    style.graphics = GRAPHICS_HALF;
    const Shade white = colour_nearest(COLOUR_BRIGHT, DEPTH_256);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Trial *trial = trial_start("orbit --text '%s'", texts[i]);
        for (int rows = 41; rows < 70; rows += 3) {
            Canvas *canvas = trial_draw(trial, 200, rows, (Area){0, 0, 200, rows}, style);
            const Area inside = cells_on(canvas, BANNER_BLUE);
            assert_at_least(picture_count(canvas, COLOUR_BRIGHT), 2 * text_width(texts[i]));
            for (int row = inside.row; row < inside.row + inside.rows; row++) {
                const Cell *left = canvas_cell(canvas, inside.col, row);
                const Cell *right = canvas_cell(canvas, inside.col + inside.cols - 1, row);
                assert_true(left->glyph.code[0] == L' ' && left->paper != white);
                assert_true(right->glyph.code[0] == L' ' && right->paper != white);
            }
            canvas_destroy(canvas);
        }
        trial_end(trial);
    }
}

static void wide_and_accented_text_is_centred(void **state)
{
    (void)state;
    static const char *const texts[] = {"é", "Héllo world", "日本語", "e\xcc\x81te\xcc\x81",
                                        "año 年"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Trial *trial = trial_start("orbit --text '%s'", texts[i]);
        Canvas *canvas = trial_picture(trial, 80, 23);
        const Area inside = cells_on(canvas, BANNER_BLUE);
        int before = 0;
        while (
            before < inside.cols &&
            canvas_cell(canvas, inside.col + before, inside.row + inside.rows / 2)->glyph.code[0] ==
                L' ') {
            before++;
        }
        assert_contains(picture_text(canvas).text, texts[i]);
        assert_int_equal(before, (inside.cols - text_width(texts[i])) / 2);
        canvas_destroy(canvas);
        trial_end(trial);
    }
}

static void long_text_wraps_and_then_is_clipped(void **state)
{
    (void)state;
    Trial *trial =
        trial_start("orbit --text 'The quick brown fox jumps over the lazy dog %0500d Z'", 0);
    const Page page = trial_text(trial, 80, 23);
    assert_contains(page.text, "The quick brown fox");
    assert_contains(page.text, "lazy dog");
    assert_lacks(page.text, "fox jumps over");
    assert_lacks(page.text, "Z");
    trial_end(trial);
}

static void orbs_switch_between_discs_and_glyphs(void **state)
{
    (void)state;
    Trial *trial = trial_start("orbit --orb 猫");
    assert_contains(trial_text(trial, 80, 23).text, "猫");
    trial_press(trial, 'o', 1);
    assert_lacks(trial_text(trial, 80, 23).text, "猫");
    Canvas *canvas = trial_picture(trial, 80, 23);
    assert_at_least(picture_count(canvas, ORB_GREEN), 6);
    assert_at_least(picture_count(canvas, ORB_BLUE), 6);
    canvas_destroy(canvas);
    trial_end(trial);
}

static void orbs_never_damage_the_banner(void **state)
{
    (void)state;
    static const int sizes[][2] = {{40, 11}, {80, 23}, {131, 40}};
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        const int *size = sizes[i / 2];
        Trial *trial =
            trial_start("orbit --orb 猫 --text 'Twenty-two wide 日本語 letters or more'");
        Canvas *first = trial_picture(trial, size[0], size[1]);
        trial_press(trial, 'o', (int)i % 2);
        for (int frame = 0; frame < 400; frame++) {
            trial_press(trial, KEYCODE_DOWN, frame % 25 == 0);
            trial_run(trial, 0.075);
            Canvas *later = trial_picture(trial, size[0], size[1]);
            const Area inside = cells_on(first, BANNER_BLUE);
            assert_same_cells(first, later, area_inset(inside, -1, 0));
            canvas_destroy(later);
        }
        canvas_destroy(first);
        trial_end(trial);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(orbs_circle_anticlockwise_in_four_seconds),
        cmocka_unit_test(arrows_change_speed_and_radius),
        cmocka_unit_test(banner_has_its_size_colours_and_place),
        cmocka_unit_test(words_grow_with_the_screen_and_stay_as_text),
        cmocka_unit_test(the_font_has_a_letter_of_its_own_for_all_printable_ascii),
        cmocka_unit_test(large_letters_keep_off_the_frame),
        cmocka_unit_test(wide_and_accented_text_is_centred),
        cmocka_unit_test(long_text_wraps_and_then_is_clipped),
        cmocka_unit_test(orbs_switch_between_discs_and_glyphs),
        cmocka_unit_test(orbs_never_damage_the_banner),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
