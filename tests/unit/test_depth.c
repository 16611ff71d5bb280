#include "carom/canvas/depth.h"
#include "support/check.h"
#include "support/picture.h"

enum { COLS = 40, ROWS = 20 };

static const Vec2 middle = {20, 20};

#define ZENITH BACKDROP_OR(0, 95, 215, BASIC_BLUE)
#define HORIZON BACKDROP(135, 215, 255)

typedef void Scene(Canvas *canvas, const View *view);

static void ball(Canvas *canvas, const View *view)
{
    draw_ball(canvas, view, middle, 10, COLOUR_ALERT);
}

static void sky(Canvas *canvas, const View *view)
{
    draw_sky(canvas, view->area, ZENITH, HORIZON);
}

static void trail(Canvas *canvas, const View *view)
{
    const Vec2 points[] = {{35, 20}, {25, 22}, {15, 20}, {5, 15}};
    draw_trail(canvas, view, points, COUNT_OF(points), COLOUR_COOL, COLOUR_PAGE);
}

static Canvas *drawn(Scene *scene, ColourDepth depth, bool lean)
{
    Style style = BEST_STYLE;
    style.depth = depth;
    style.lean = lean;
    Canvas *canvas = picture_begin(COLS, ROWS, style);
    const View view = view_of_area(canvas_area(canvas));
    scene(canvas, &view);
    canvas_end(canvas);
    return canvas;
}

/* How many shades the scene adds to the page. */
static int shades_in(Scene *scene, ColourDepth depth, bool lean)
{
    Canvas *canvas = drawn(scene, depth, lean);
    Shade seen[COLS * ROWS + 1] = {canvas_blank(depth).paper};
    int count = 1;
    for (int i = 0; i < COLS * ROWS; i++) {
        const Cell *cell = canvas_cell(canvas, i % COLS, i / COLS);
        seen[count] = cell->glyph.code[0] == L' ' ? cell->paper : cell->ink;
        int first = 0;
        while (seen[first] != seen[count]) {
            first++;
        }
        count += first == count;
    }
    canvas_destroy(canvas);
    return count - 1;
}

static void depth_shows_where_there_are_colours_and_bytes_for_it(void **state)
{
    (void)state;
    for (ColourDepth depth = DEPTH_256; depth <= DEPTH_DIRECT; depth++) {
        assert_int_equal(shades_in(ball, depth, false), 3);
        assert_true(shades_in(sky, depth, false) >= 4);
        assert_true(shades_in(trail, depth, false) >= 2);
    }
}

static void assert_flat(ColourDepth depth, bool lean)
{
    assert_int_equal(shades_in(ball, depth, lean), 1);
    assert_int_equal(shades_in(sky, depth, lean), 1);
    assert_int_equal(shades_in(trail, depth, lean), 0);
}

static void a_thin_link_or_eight_colours_get_a_flat_picture(void **state)
{
    (void)state;
    assert_flat(DEPTH_DIRECT, true);
    assert_flat(DEPTH_8, false);
}

static void a_sky_in_eight_colours_is_its_top(void **state)
{
    (void)state;
    Canvas *canvas = drawn(sky, DEPTH_8, false);
    assert_int_equal(canvas_cell(canvas, 0, ROWS - 1)->paper, colour_nearest(ZENITH, DEPTH_8));
    canvas_destroy(canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(depth_shows_where_there_are_colours_and_bytes_for_it),
        cmocka_unit_test(a_thin_link_or_eight_colours_get_a_flat_picture),
        cmocka_unit_test(a_sky_in_eight_colours_is_its_top),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
