#include "carom/base/random.h"
#include "games/dashboard.h"
#include "support/check.h"
#include "support/picture.h"

enum { PLAYERS = 4, FIGURES = 6 };

static const double wide_field = 1.6;

typedef struct {
    Area field, extent;
    Page page;
} Shown;

static Dashboard sample(int figures)
{
    Dashboard dashboard = {.title = "Duel", .cols = 18, .lines = PLAYERS + FIGURES};
    dashboard_number(&dashboard, 120, COLOUR_BRIGHT);
    for (int i = 0; i < PLAYERS; i++) {
        dashboard_figure(&dashboard, "Bartholomew", "%d", 71 + i)->brief = true;
    }
    dashboard_gap(&dashboard);
    for (int i = 0; i < figures; i++) {
        dashboard_figure(&dashboard, "Wind", "%d m/s", i);
    }
    dashboard_note(&dashboard, "Two rounds win.");
    return dashboard;
}

static Shown show(Dashboard *dashboard, int cols, int rows, double shape)
{
    Canvas *canvas = picture_begin(cols, rows, BEST_STYLE);
    Shown shown = {.field = dashboard_draw(dashboard, canvas, canvas_area(canvas), shape)};
    canvas_end(canvas);
    shown.extent = picture_extent(canvas);
    shown.page = picture_text(canvas);
    canvas_destroy(canvas);
    return shown;
}

static Shown show_sample(int cols, int rows, double shape)
{
    Dashboard dashboard = sample(FIGURES);
    return show(&dashboard, cols, rows, shape);
}

static void it_is_beside_the_field_on_a_wide_screen(void **state)
{
    (void)state;
    const Shown shown = show_sample(80, 23, wide_field);
    assert_int_equal(shown.extent.col, shown.field.col + shown.field.cols);
    assert_contains(shown.page.text, "5 m/s");
    assert_contains(shown.page.text, "Two rounds win.");
}

static void it_is_under_the_field_in_columns_on_a_tall_screen(void **state)
{
    (void)state;
    const Shown shown = show_sample(45, 34, ANY_SHAPE);
    assert_int_equal(shown.field.cols, 45);
    assert_int_equal(shown.extent.row, shown.field.rows);
    assert_int_equal(shown.extent.rows, (PLAYERS + FIGURES) / 2);
    assert_contains(shown.page.text, "5 m/s");
}

static void a_tiny_screen_has_one_line_with_every_brief_value(void **state)
{
    (void)state;
    const Shown shown = show_sample(40, 11, wide_field);
    assert_int_equal(shown.extent.rows, 1);
    assert_contains(shown.page.text, "Barth 71  Barth 72  Barth 73  Barth 74");
}

static void a_large_screen_has_no_empty_slab(void **state)
{
    (void)state;
    assert_in_range(show_sample(200, 54, wide_field).extent.rows, PLAYERS + FIGURES, 24);
}

static bool overlap(Area one, Area other)
{
    return max_int(one.col, other.col) < min_int(one.col + one.cols, other.col + other.cols) &&
           max_int(one.row, other.row) < min_int(one.row + one.rows, other.row + other.rows);
}

static void assert_nothing_overlaps(const Dashboard *dashboard, Area field, Area stage)
{
    for (int i = 0; i < dashboard->count; i++) {
        const Area area = dashboard->items[i].area;
        assert_true(area.rows == 0 || area_holds(stage, area));
        assert_false(overlap(area, field));
        for (int other = 0; other < i; other++) {
            assert_false(overlap(area, dashboard->items[other].area));
        }
    }
}

static void at_any_size_nothing_overlaps_and_the_field_holds_still(void **state)
{
    (void)state;
    Random random = random_seeded(1);
    for (int trial = 0; trial < 300; trial++) {
        const Area stage = {0, 0, (int)random_between(&random, 1, 130),
                            (int)random_between(&random, 1, 50)};
        const double shape = trial % 3 ? random_between(&random, 0.5, 3) : ANY_SHAPE;
        Dashboard full = sample(FIGURES);
        Dashboard sparse = sample(1);
        if (trial % 2) {
            dashboard_block(&full, 4, 10);
            dashboard_block(&sparse, 4, 10);
        }
        const Area field = show(&full, stage.cols, stage.rows, shape).field;
        const Area later = show(&sparse, stage.cols, stage.rows, shape).field;
        assert_true(area_holds(stage, field));
        assert_memory_equal(&field, &later, sizeof field);
        assert_nothing_overlaps(&full, field, stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_beside_the_field_on_a_wide_screen),
        cmocka_unit_test(it_is_under_the_field_in_columns_on_a_tall_screen),
        cmocka_unit_test(a_tiny_screen_has_one_line_with_every_brief_value),
        cmocka_unit_test(a_large_screen_has_no_empty_slab),
        cmocka_unit_test(at_any_size_nothing_overlaps_and_the_field_holds_still),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
