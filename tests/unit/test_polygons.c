#include "carom/base/random.h"
#include "carom/canvas/draw.h"
#include "support/check.h"
#include "support/picture.h"

#include <stdlib.h>

enum { COLS = 40, ROWS = 20, TRIALS = 200 };

static const Area whole = {0, 0, COLS, ROWS};

/* Its pixels are the units of view_of_area. */
static Canvas *begin_in_halves(void)
{
    Style style = BEST_STYLE;
    style.graphics = GRAPHICS_HALF;
    return picture_begin(COLS, ROWS, style);
}

static bool is_lit(const Canvas *canvas, int x, int y)
{
    const Cell *cell = canvas_cell(canvas, x, ROWS - 1 - y / 2);
    const bool inked = cell->glyph.code[0] == (y % 2 ? L'▀' : L'▄');
    return (inked ? cell->ink : cell->paper) != canvas_blank(DEPTH_256).paper;
}

static Vec2 random_pixel(Random *random)
{
    const int x = random_int(random, 0, COLS - 1);
    return (Vec2){x + 0.5, random_int(random, 0, 2 * ROWS - 1) + 0.5};
}

static void a_line_has_one_pixel_for_each_step_and_keeps_to_its_course(void **state)
{
    (void)state;
    const View view = view_of_area(whole);
    Random random = random_seeded(1);
    for (int trial = 0; trial < TRIALS; trial++) {
        const Vec2 from = random_pixel(&random);
        const Vec2 to = random_pixel(&random);
        const Vec2 span = vec_sub(to, from);
        const double steps = fmax(fabs(span.x), fabs(span.y));
        Canvas *canvas = begin_in_halves();
        draw_line(canvas, &view, from, to, COLOUR_BRIGHT);
        canvas_end(canvas);
        int lit = 0;
        for (int x = 0; x < COLS; x++) {
            for (int y = 0; y < 2 * ROWS; y++) {
                const double off = (x + 0.5 - from.x) * span.y - (y + 0.5 - from.y) * span.x;
                lit += is_lit(canvas, x, y);
                assert_true(!is_lit(canvas, x, y) || fabs(off) <= steps / 2);
            }
        }
        assert_int_equal(lit, (int)steps + 1);
        assert_true(is_lit(canvas, (int)from.x, (int)from.y));
        assert_true(is_lit(canvas, (int)to.x, (int)to.y));
        canvas_destroy(canvas);
    }
}

static void a_polygon_is_closed_and_hollow(void **state)
{
    (void)state;
    const View view = view_of_area(whole);
    const Vec2 square[] = {{4.5, 4.5}, {9.5, 4.5}, {9.5, 9.5}, {4.5, 9.5}};
    Canvas *canvas = begin_in_halves();
    draw_polygon(canvas, &view, square, COUNT_OF(square), COLOUR_BRIGHT);
    canvas_end(canvas);
    for (int x = 0; x < COLS; x++) {
        for (int y = 0; y < 2 * ROWS; y++) {
            assert_int_equal(is_lit(canvas, x, y), max_int(abs(2 * x - 13), abs(2 * y - 13)) == 5);
        }
    }
    canvas_destroy(canvas);
}

static void a_solid_has_no_seams_wherever_its_triangles_meet(void **state)
{
    (void)state;
    const View view = view_of_area(whole);
    const Vec2 corners[] = {{2, 3}, {37, 3}, {37, 36}, {2, 36}};
    Canvas *box = picture_begin(COLS, ROWS, BEST_STYLE);
    draw_box(box, &view, corners[0], corners[2], COLOUR_BRIGHT);
    canvas_end(box);
    Random random = random_seeded(2);
    for (int trial = 0; trial < TRIALS; trial++) {
        const double x = random_between(&random, 4, 35);
        Canvas *solid = picture_begin(COLS, ROWS, BEST_STYLE);
        draw_solid(solid, &view, (Vec2){x, random_between(&random, 4, 35)}, corners,
                   COUNT_OF(corners), COLOUR_BRIGHT);
        canvas_end(solid);
        assert_same_cells(solid, box, whole);
        canvas_destroy(solid);
    }
    canvas_destroy(box);
}

static void facets_of_many_colours_leave_no_hole_where_they_meet(void **state)
{
    (void)state;
    enum { FACETS = 9 };
    const View view = view_of_area(whole);
    const Vec2 peak = {20.5, 21};
    Canvas *canvas = picture_begin(COLS, ROWS, BEST_STYLE);
    for (int i = 0; i < FACETS; i++) {
        const Vec2 corners[] = {peak, vec_add(peak, vec_polar(15, 2 * PI * i / FACETS)),
                                vec_add(peak, vec_polar(15, 2 * PI * (i + 1) / FACETS))};
        draw_triangle(canvas, &view, corners, colour_of_hue((double)i / FACETS));
    }
    canvas_end(canvas);
    const CellPlace place = view_cell(&view, peak);
    const Cell *cell = canvas_cell(canvas, place.col, place.row);
    assert_int_not_equal(cell->paper, canvas_blank(DEPTH_256).paper);
    assert_true(cell->glyph.code[0] == L' ' || cell->ink != canvas_blank(DEPTH_256).paper);
    canvas_destroy(canvas);
}

static void far_off_corners_are_clipped_to_the_view(void **state)
{
    (void)state;
    const Area area = area_inset(whole, 5, 3);
    const View view = view_of_area(area);
    for (Graphics graphics = 0; graphics < GRAPHICS_COUNT; graphics++) {
        Style style = BEST_STYLE;
        style.graphics = graphics;
        Canvas *canvas = picture_begin(COLS, ROWS, style);
        const Vec2 corners[] = {{-1e9, -1e9}, {1e9, 1e9}, {-1e9, 1e9}};
        draw_polygon(canvas, &view, corners, COUNT_OF(corners), COLOUR_BRIGHT);
        draw_triangle(canvas, &view, corners, COLOUR_COOL);
        draw_line(canvas, &view, (Vec2){-1e9, 5}, (Vec2){1e9, 5}, COLOUR_BRIGHT);
        canvas_end(canvas);
        const Area extent = picture_extent(canvas);
        assert_true(area_holds(area, extent));
        assert_int_equal(extent.cols, area.cols);
        canvas_destroy(canvas);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_has_one_pixel_for_each_step_and_keeps_to_its_course),
        cmocka_unit_test(a_polygon_is_closed_and_hollow),
        cmocka_unit_test(a_solid_has_no_seams_wherever_its_triangles_meet),
        cmocka_unit_test(facets_of_many_colours_leave_no_hole_where_they_meet),
        cmocka_unit_test(far_off_corners_are_clipped_to_the_view),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
