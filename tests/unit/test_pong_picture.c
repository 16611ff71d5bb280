#include "games/pong/draw.h"
#include "support/check.h"
#include "support/picture.h"

#include <string.h>

static const Area stages[] = {{0, 0, 40, 11}, {0, 0, 45, 34}, {0, 0, 80, 23}, {0, 0, 200, 54}};

/* Without colour, where the least can be told apart. */
static Canvas *picture_of(const PongMatch *match, Area area, Graphics graphics)
{
    static const PlayerName names[MAX_SEATS] = {{"Ann"}, {"Bob"}};
    const Style style = {.graphics = graphics,
                         .depth = DEPTH_MONO,
                         .unicode = true,
                         .cell_aspect = USUAL_CELL_ASPECT};
    Canvas *canvas = picture_begin(area.cols, area.rows, style);
    pong_draw_match(match, &(Stage){.canvas = canvas, .area = area, .viewer = 1, .names = names},
                    true);
    canvas_end(canvas);
    return canvas;
}

/* Between the right side's name and its paddle. */
static const double clear_x = 0.92 * PONG_WIDTH;

static bool ball_shows_on_row(Area area, Graphics graphics, double y, int row)
{
    PongMatch match = pong_match_start(1, 11);
    match.ball = (Vec2){clear_x, y};
    Canvas *canvas = picture_of(&match, area, graphics);
    const bool shows = picture_is_marked(canvas, (int)(clear_x / PONG_WIDTH * area.cols), row);
    canvas_destroy(canvas);
    return shows;
}

static void the_ball_bounces_in_the_row_next_to_a_wall(void **state)
{
    (void)state;
    for (const Area *area = stages; area < stages + COUNT_OF(stages); area++) {
        for (Graphics graphics = 0; graphics < GRAPHICS_COUNT; graphics++) {
            const int lowest = area->rows - 2;
            assert_true(ball_shows_on_row(*area, graphics, PONG_HEIGHT - PONG_BALL_RADIUS, 1));
            assert_true(ball_shows_on_row(*area, graphics, PONG_BALL_RADIUS, lowest));
            assert_false(ball_shows_on_row(*area, graphics, PONG_HEIGHT / 2.0, lowest));
        }
    }
}

static void the_walls_span_every_stage_even_without_colour(void **state)
{
    (void)state;
    const PongMatch match = pong_match_start(1, 11);
    for (const Area *area = stages; area < stages + COUNT_OF(stages); area++) {
        for (Graphics graphics = 0; graphics < GRAPHICS_COUNT; graphics++) {
            Canvas *canvas = picture_of(&match, *area, graphics);
            for (int col = 0; col < area->cols; col++) {
                assert_true(picture_is_marked(canvas, col, 0));
                assert_true(picture_is_marked(canvas, col, area->rows - 1));
            }
            canvas_destroy(canvas);
        }
    }
}

static void each_name_has_its_sides_mark(void **state)
{
    (void)state;
    const PongMatch match = pong_match_start(1, 11);
    Canvas *canvas = picture_of(&match, stages[0], GRAPHICS_FINE);
    const Page page = picture_text(canvas);
    assert_non_null(strstr(page.text, "● Ann"));
    assert_non_null(strstr(page.text, "▲ Bob"));
    canvas_destroy(canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ball_bounces_in_the_row_next_to_a_wall),
        cmocka_unit_test(the_walls_span_every_stage_even_without_colour),
        cmocka_unit_test(each_name_has_its_sides_mark),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
