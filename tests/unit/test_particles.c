#include "carom/canvas/particles.h"
#include "support/check.h"
#include "support/picture.h"

enum { COLS = 80, ROWS = 40 };

static const Burst central = {
    .born = 1, .lifetime = 2, .origin = {40, 40}, .speed = 20, .count = 40};

typedef struct {
    Area extent;
    int cells;
} Marks;

typedef void Drawing(const Particles *particles, double now, Canvas *canvas, const View *view);

static Marks marks_of(Drawing *drawing, Burst burst, double now, Style style)
{
    Particles particles = {.added = 0};
    particles_add(&particles, burst);
    Canvas *canvas = picture_begin(COLS, ROWS, style);
    const View view = view_of_area(canvas_area(canvas));
    drawing(&particles, now, canvas, &view);
    canvas_end(canvas);
    Marks marks = {picture_extent(canvas), 0};
    for (int i = 0; i < COLS * ROWS; i++) {
        marks.cells += picture_is_marked(canvas, i % COLS, i / COLS);
    }
    canvas_destroy(canvas);
    return marks;
}

static Marks marks_at(Burst burst, double now)
{
    return marks_of(particles_draw, burst, now, BEST_STYLE);
}

static void a_burst_spreads_from_its_origin_and_dies_out(void **state)
{
    (void)state;
    assert_int_equal(marks_at(central, 0.99).cells, 0);
    assert_int_equal(marks_at(central, 1).cells, 1);
    assert_in_range(marks_at(central, 1.2).extent.cols, 4, 9);
    assert_in_range(marks_at(central, 1.9).extent.cols, 15, 37);
    assert_true(marks_at(central, 2.7).cells < marks_at(central, 1.9).cells);
    assert_int_equal(marks_at(central, 3).cells, 0);
}

static void a_burst_drifts_and_falls(void **state)
{
    (void)state;
    Burst burst = central;
    burst.speed = 0;
    burst.drift = (Vec2){21, 0};
    burst.acceleration = (Vec2){0, -88};
    const Area extent = marks_at(burst, 1.5).extent;
    assert_int_equal(extent.col, 50);
    assert_int_equal(extent.row, 25);
}

static void a_lean_style_gets_fewer(void **state)
{
    (void)state;
    Style lean = BEST_STYLE;
    lean.lean = true;
    assert_in_range(marks_of(particles_draw, central, 1.9, lean).cells, 1,
                    marks_at(central, 1.9).cells / 2);
}

static void only_wrapped_particles_come_back_at_the_opposite_edge(void **state)
{
    (void)state;
    Burst burst = central;
    burst.origin = (Vec2){1, 1};
    const Area near_corner = {0, ROWS / 2, COLS / 2, ROWS / 2};
    assert_true(area_holds(near_corner, marks_at(burst, 1.5).extent));
    const Area extent = marks_of(particles_draw_wrapped, burst, 1.5, BEST_STYLE).extent;
    assert_true(extent.cols > COLS * 3 / 4 && extent.rows > ROWS * 3 / 4);
}

static bool any_show(const Particles *particles, double now)
{
    Canvas *canvas = picture_begin(COLS, ROWS, BEST_STYLE);
    const View view = view_of_area(canvas_area(canvas));
    particles_draw(particles, now, canvas, &view);
    canvas_end(canvas);
    const bool shown = picture_extent(canvas).cols > 0;
    canvas_destroy(canvas);
    return shown;
}

static void a_new_burst_replaces_only_the_oldest(void **state)
{
    (void)state;
    Particles particles = {.added = 0};
    assert_false(any_show(&particles, 0));
    particles_add(&particles, central);
    for (int i = 0; i < MAX_BURSTS; i++) {
        assert_true(any_show(&particles, 2));
        particles_add(&particles, (Burst){.born = 1, .lifetime = 0.5});
    }
    assert_false(any_show(&particles, 2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_burst_spreads_from_its_origin_and_dies_out),
        cmocka_unit_test(a_burst_drifts_and_falls),
        cmocka_unit_test(a_lean_style_gets_fewer),
        cmocka_unit_test(only_wrapped_particles_come_back_at_the_opposite_edge),
        cmocka_unit_test(a_new_burst_replaces_only_the_oldest),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
