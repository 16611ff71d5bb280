#include "games/rocks/draw.h"
#include "games/rocks/rock.h"
#include "games/sides.h"
#include "support/check.h"
#include "support/picture.h"

#include "carom/canvas/view.h"

#include <string.h>

/* The field fills this exactly, under the tally. */
enum { COLS = 80, FIELD_ROWS = 22, ROWS = FIELD_ROWS + 1 };

static const Vec2 middle = {FIELD_WIDTH / 2.0, FIELD_HEIGHT / 2.0};

static Rocks game_of(int seats)
{
    Rocks game = {.phase = ROCKS_PLAYING, .wave = 3, .ticks = 1000, .seats = seats};
    for (Seat seat = 0; seat < seats; seat++) {
        game.ships[seat] = (Ship){.phase = SHIP_WAITING, .position = middle, .lives = 2};
    }
    return game;
}

static Style mono(Graphics graphics)
{
    Style style = BEST_STYLE;
    style.graphics = graphics;
    style.depth = DEPTH_MONO;
    return style;
}

static Canvas *sized_picture_of(const Rocks *game, Style style, Seat viewer, int cols, int rows)
{
    static const PlayerName names[MAX_SEATS] = {{"Ann"}, {"Bartholomew"}, {"Cy"}, {"Di"}};
    Canvas *canvas = picture_begin(cols, rows, style);
    rocks_draw(game, &(Stage){.canvas = canvas,
                              .area = canvas_area(canvas),
                              .viewer = viewer,
                              .names = names,
                              .sequel = "Again?"});
    canvas_end(canvas);
    return canvas;
}

static Canvas *picture_of(const Rocks *game, Style style, Seat viewer)
{
    return sized_picture_of(game, style, viewer, COLS, ROWS);
}

static bool says(const Rocks *game, Seat viewer, const char *text)
{
    Canvas *canvas = picture_of(game, BEST_STYLE, viewer);
    const Page page = picture_text(canvas);
    canvas_destroy(canvas);
    return strstr(page.text, text) != NULL;
}

/* From the field's middle to the marked cell that is farthest from it, in columns. */
static Vec2 farthest_mark(const Canvas *canvas)
{
    Vec2 farthest = {0, 0};
    for (int row = 1; row < ROWS; row++) {
        for (int col = 0; col < COLS; col++) {
            const Vec2 offset = {col + 0.5 - COLS / 2.0, FIELD_ROWS - 2 * (row - 0.5)};
            if (picture_is_marked(canvas, col, row) && vec_length(offset) > vec_length(farthest)) {
                farthest = offset;
            }
        }
    }
    return farthest;
}

static void the_heading_can_be_read_in_every_graphics_set_without_colour(void **state)
{
    (void)state;
    Rocks game = game_of(1);
    game.ships[0].phase = SHIP_FLYING;
    for (Graphics graphics = 0; graphics < GRAPHICS_COUNT; graphics++) {
        for (int degrees = -360; degrees <= 360; degrees += 7) {
            game.ships[0].heading = radians(degrees);
            Canvas *canvas = picture_of(&game, mono(graphics), 0);
            const Vec2 shown = vec_with_length(farthest_mark(canvas), 1);
            assert_true(vec_dot(shown, vec_polar(1, radians(degrees))) > cos(radians(15)));
            canvas_destroy(canvas);
        }
    }
}

static Rocks preview_of_a_rock(Vec2 position, double radius)
{
    Rocks game = game_of(1);
    game.purpose = PURPOSE_PREVIEW;
    game.rock_count = 1;
    game.rocks[0] = (Rock){.position = position, .radius = radius};
    for (int i = 0; i < ROCK_CORNERS; i++) {
        game.rocks[0].corners[i] = vec_polar(radius, 2 * PI * i / ROCK_CORNERS);
    }
    return game;
}

static void a_rock_smaller_than_a_pixel_still_shows(void **state)
{
    (void)state;
    const Rocks game = preview_of_a_rock(middle, 2);
    for (Graphics graphics = 0; graphics < GRAPHICS_COUNT; graphics++) {
        Style starless = mono(graphics);
        starless.depth = DEPTH_8;
        Canvas *canvas = picture_of(&game, starless, NO_SEAT);
        assert_in_range(picture_extent(canvas).cols, 1, 2);
        canvas_destroy(canvas);
    }
}

static void a_rock_in_a_corner_shows_in_all_four(void **state)
{
    (void)state;
    const Rocks game = preview_of_a_rock((Vec2){5, 5}, 60);
    for (Graphics graphics = 0; graphics < GRAPHICS_COUNT; graphics++) {
        Canvas *canvas = picture_of(&game, mono(graphics), NO_SEAT);
        unsigned quarters = 0;
        for (int row = 0; row < ROWS; row++) {
            for (int col = 0; col < COLS; col++) {
                const unsigned quarter = 1U << (2 * (row > ROWS / 2) + (col > COLS / 2));
                quarters |= picture_is_marked(canvas, col, row) ? quarter : 0;
            }
        }
        assert_int_equal(quarters, 0xf);
        assert_int_equal(picture_extent(canvas).rows, ROWS);
        canvas_destroy(canvas);
    }
}

static void the_field_stands_on_end_to_fill_a_tall_screen(void **state)
{
    (void)state;
    enum { TALL_COLS = 45, TALL_ROWS = 34 };
    const Rocks game = preview_of_a_rock((Vec2){FIELD_WIDTH - 40, 40}, 30);
    Canvas *canvas = sized_picture_of(&game, mono(GRAPHICS_FINE), NO_SEAT, TALL_COLS, TALL_ROWS);
    const Area rock = picture_extent(canvas);
    assert_true(rock.cols > 0 && area_holds((Area){TALL_COLS - 7, 0, 7, 3}, rock));
    canvas_destroy(canvas);
}

static void each_of_several_ships_tows_its_own_mark(void **state)
{
    (void)state;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        Rocks game = game_of(MAX_SEATS);
        game.purpose = PURPOSE_PREVIEW;
        game.ships[seat].phase = SHIP_FLYING;
        Canvas *canvas = picture_of(&game, mono(GRAPHICS_FINE), NO_SEAT);
        const Page page = picture_text(canvas);
        for (Seat other = 0; other < MAX_SEATS; other++) {
            assert_int_equal(strstr(page.text, side_mark(canvas, other)) != NULL, other == seat);
        }
        canvas_destroy(canvas);
    }
}

static bool looks_the_same_later(Rocks game, int ticks)
{
    Canvas *before = picture_of(&game, BEST_STYLE, 0);
    game.ticks += ticks;
    Canvas *after = picture_of(&game, BEST_STYLE, 0);
    const Page pages[] = {picture_text(before), picture_text(after)};
    canvas_destroy(before);
    canvas_destroy(after);
    return strcmp(pages[0].text, pages[1].text) == 0;
}

static void stars_move_only_between_waves_and_end_where_they_began(void **state)
{
    (void)state;
    Rocks game = preview_of_a_rock(middle, 30);
    game.cleared_at = game.ticks;
    assert_true(looks_the_same_later(game, WAVE_PAUSE_TICKS / 3));
    game.rock_count = 0;
    assert_false(looks_the_same_later(game, WAVE_PAUSE_TICKS / 3));
    assert_true(looks_the_same_later(game, WAVE_PAUSE_TICKS));
}

static void the_tally_keeps_every_seats_figures_and_shortens_names(void **state)
{
    (void)state;
    Rocks game = game_of(MAX_SEATS);
    game.ships[1].points = 123450;
    game.ships[2].lives = 12;
    assert_true(says(&game, 0, "You 0 ●● "));
    assert_true(says(&game, 0, "Barth"));
    assert_true(says(&game, 0, " 123450 ▲▲ Cy 0 ■12"));
    assert_true(says(&game, 0, "Wave 3"));
    game.purpose = PURPOSE_PREVIEW;
    assert_false(says(&game, NO_SEAT, "Wave"));
}

static void the_verdict_names_the_one_highest(void **state)
{
    (void)state;
    Rocks game = game_of(3);
    game.phase = ROCKS_OVER;
    game.ships[2].points = 500;
    assert_true(says(&game, 2, "You won with 500 points"));
    assert_true(says(&game, 0, "Cy won with 500 points"));
    assert_true(says(&game, 0, "Again?"));
    game.ships[0].points = 500;
    assert_true(says(&game, 0, "A draw at 500 points"));
    game.seats = 1;
    assert_true(says(&game, 0, "Game over: 500 points"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_heading_can_be_read_in_every_graphics_set_without_colour),
        cmocka_unit_test(a_rock_smaller_than_a_pixel_still_shows),
        cmocka_unit_test(a_rock_in_a_corner_shows_in_all_four),
        cmocka_unit_test(the_field_stands_on_end_to_fill_a_tall_screen),
        cmocka_unit_test(each_of_several_ships_tows_its_own_mark),
        cmocka_unit_test(stars_move_only_between_waves_and_end_where_they_began),
        cmocka_unit_test(the_tally_keeps_every_seats_figures_and_shortens_names),
        cmocka_unit_test(the_verdict_names_the_one_highest),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
