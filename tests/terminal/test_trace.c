/* `carom trace`: its format, and the figures that define the games. */
#include "side_by_side.h"
#include "support/player.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ROWS = 512 };

typedef struct {
    double time;
    char body[16];
    Vec2 position, velocity;
    double radius;
} Row;

typedef struct {
    Row rows[MOST_ROWS];
    int count;
} Trace;

#define assert_near(value, expected, tolerance) \
    assert_true(fabs((value) - (expected)) <= (tolerance))

static const double exact = 1e-9;
static const double three_places = 0.0005;

static void take_text(const char **text, const char *expected)
{
    assert_true(strncmp(*text, expected, strlen(expected)) == 0);
    *text += strlen(expected);
}

static double take_number(const char **text, const char *separator)
{
    char *end = NULL;
    const double number = strtod(*text, &end);
    assert_true(end > *text && isfinite(number));
    *text = end;
    take_text(text, separator);
    return number;
}

static Row take_row(const char **text)
{
    Row row = {.time = take_number(text, ",")};
    snprintf(row.body, sizeof row.body, "%.*s", (int)strcspn(*text, ","), *text);
    take_text(text, row.body);
    take_text(text, ",");
    row.position.x = take_number(text, ",");
    row.position.y = take_number(text, ",");
    row.velocity.x = take_number(text, ",");
    row.velocity.y = take_number(text, ",");
    row.radius = take_number(text, "\r\n");
    return row;
}

static const char *trace_text(const char *arguments)
{
    Pty *pty = start(TERMINAL_WITH("TERM"), "trace %s", arguments);
    expect(pty, ends_with(pty, EXIT_SUCCESS));
    return pty_output(pty, NULL);
}

static Trace trace_of(const char *arguments)
{
    Trace trace = {.count = 0};
    const char *text = trace_text(arguments);
    take_text(&text, "t,body,x,y,vx,vy,r\r\n");
    while (*text) {
        assert_true(trace.count < MOST_ROWS);
        trace.rows[trace.count++] = take_row(&text);
    }
    assert_true(trace.count > 0);
    return trace;
}

static Row last_row_of(const char *arguments)
{
    const Trace trace = trace_of(arguments);
    return trace.rows[trace.count - 1];
}

static void expect_body(Row row, const char *name, Vec2 position)
{
    assert_string_equal(row.body, name);
    assert_near(vec_distance(row.position, position), 0, exact);
}

static void by_default_it_samples_ten_seconds_by_tenths(void **state)
{
    (void)state;
    const Trace trace = trace_of("balls --mode single");
    assert_int_equal(trace.count, 101);
    for (int i = 0; i < trace.count; i++) {
        assert_near(trace.rows[i].time, i * 0.1, exact);
    }
}

static void a_shot_ends_exactly_where_it_leaves_the_field(void **state)
{
    (void)state;
    Row end = last_row_of("launcher");
    assert_string_equal(end.body, "shot");
    assert_near(end.time, 7.215, three_places);
    assert_near(end.position.x, 50 * 50 / 9.8, 1e-12); /* which takes 15 digits */
    assert_near(end.position.y, 0, exact);

    end = last_row_of("launcher --speed 100");
    assert_near(end.position.x, 100 * 100 / 9.8, 1e-11);
    assert_near(end.position.y, 0, exact);

    end = last_row_of("launcher --mode targets --speed 100 --height 400 --seed 1");
    assert_near(end.position.x, 640, exact);

    assert_near(last_row_of("launcher --angle 0").time, 0, exact);
}

static void a_flight_too_long_to_trace_is_a_failure(void **state)
{
    (void)state;
    static const char flight[] =
        "launcher --height 10000 --drag 2 --diameter 10 --air 50 --every 43200";
    Pty *pty = start(USUAL_TERMINAL, "trace %s", flight);
    expect(pty, ends_with(pty, EXIT_FAILURE) && has_received(pty, "\n86400,shot,"));
    expect(pty, has_received(pty, "carom: the trace stops in mid-air"));
}

static void a_shot_straight_up_passes_the_open_top(void **state)
{
    (void)state;
    const Row apex = last_row_of("launcher --angle 90 --speed 100 --seconds 10.204 --every 10.204");
    assert_near(apex.position.y, 510.204, three_places);
}

static void the_single_ball_meets_the_floor_and_the_wall_on_time(void **state)
{
    (void)state;
    expect_body(last_row_of("balls --mode single --seconds 1.175 --every 1.175"), "0",
                (Vec2){285, 15});
    expect_body(last_row_of("balls --mode single --seconds 1.675 --every 1.675"), "0",
                (Vec2){385, 115});
}

static void a_light_ball_rebounds_from_a_heavy_one(void **state)
{
    (void)state;
    const Trace trace =
        trace_of("balls --ball 100,200,4,0,10,0.5 --ball 122,200,0,0,10,3.5 --seconds 1 --every 1");
    assert_int_equal(trace.count, 4);
    assert_near(trace.rows[2].velocity.x, -3, exact);
    assert_near(trace.rows[3].velocity.x, 1, exact);
}

static void the_orbs_make_a_quarter_turn_anticlockwise_in_a_second(void **state)
{
    (void)state;
    const Trace trace = trace_of("orbit --seconds 1 --every 1");
    assert_int_equal(trace.count, 4);
    expect_body(trace.rows[0], "green", (Vec2){250, 50});
    expect_body(trace.rows[1], "blue", (Vec2){250, 350});
    expect_body(trace.rows[2], "green", (Vec2){400, 200});
    expect_body(trace.rows[3], "blue", (Vec2){100, 200});
}

static void pong_serves_upward_from_the_centre(void **state)
{
    (void)state;
    const Trace trace = trace_of("pong --seconds 0");
    assert_int_equal(trace.count, 3);
    expect_body(trace.rows[0], "ball", (Vec2){480, 270});
    assert_near(hypot(trace.rows[0].velocity.x, trace.rows[0].velocity.y), 420, exact);
    assert_true(trace.rows[0].velocity.y > 0);
    assert_string_equal(trace.rows[1].body, "left");
    assert_string_equal(trace.rows[2].body, "right");
}

static void a_seed_decides_the_game(void **state)
{
    (void)state;
    const char *first = trace_text("balls --seed 7 --every 5");
    assert_string_equal(first, trace_text("balls --seed 7 --every 5"));
    assert_string_not_equal(first, trace_text("balls --seed 8 --every 5"));
}

static void it_stops_when_its_reader_does(void **state)
{
    (void)state;
    Pty *pty = start_in_script(USUAL_TERMINAL, "trap '' PIPE; \"$@\" | head -n 1",
                               "trace pong --seconds 86400 --every 0.00001");
    expect(pty, ends_with(pty, EXIT_SUCCESS) && has_received(pty, "cannot write"));
}

static void columns_give_mass_momentum_and_energy(void **state)
{
    (void)state;
    assert_string_equal(
        trace_text("balls --ball 100,100,30,-40,10,2.5 --seconds 0 --columns KE,body,m,px,py"),
        "ke,body,m,px,py\r\n3125,0,2.5,75,-100\r\n");
    static const char *const faulty[] = {"t,z", "t,t", "t,", ","};
    for (size_t i = 0; i < COUNT_OF(faulty); i++) {
        Pty *pty = start(USUAL_TERMINAL, "trace pong --columns %s", faulty[i]);
        expect(pty, ends_with(pty, 2));
        expect(pty, is_refusal(pty, "--columns"));
    }
}

static void a_shot_has_mass_in_a_vacuum(void **state)
{
    (void)state;
    assert_string_equal(
        trace_text("launcher --mass 2 --angle 90 --speed 30 --seconds 0 --columns m,py,ke"),
        "m,py,ke\r\n2,60,900\r\n");
}

static void the_start_of_a_fall_of_days_can_be_traced(void **state)
{
    (void)state;
    assert_string_equal(trace_text("launcher --height 10000 --drag 2 --diameter 10 --air 50 "
                                   "--seconds 2 --every 1 --columns t"),
                        "t\r\n0\r\n1\r\n2\r\n");
}

static void sample_times_print_as_typed(void **state)
{
    (void)state;
    assert_non_null(strstr(trace_text("launcher --every 0.001 --seconds 2 --columns t"),
                           "\n1.95\r\n1.951\r\n1.952\r"));
    assert_string_equal(trace_text("launcher --every 0.00001 --seconds 0.00003 --columns t"),
                        "t\r\n0\r\n0.00001\r\n0.00002\r\n0.00003\r\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(columns_give_mass_momentum_and_energy),
        TERMINAL_TEST(a_shot_has_mass_in_a_vacuum),
        TERMINAL_TEST(the_start_of_a_fall_of_days_can_be_traced),
        TERMINAL_TEST(sample_times_print_as_typed),
        TERMINAL_TEST(by_default_it_samples_ten_seconds_by_tenths),
        TERMINAL_TEST(a_shot_ends_exactly_where_it_leaves_the_field),
        TERMINAL_TEST(a_flight_too_long_to_trace_is_a_failure),
        TERMINAL_TEST(a_shot_straight_up_passes_the_open_top),
        TERMINAL_TEST(the_single_ball_meets_the_floor_and_the_wall_on_time),
        TERMINAL_TEST(a_light_ball_rebounds_from_a_heavy_one),
        TERMINAL_TEST(the_orbs_make_a_quarter_turn_anticlockwise_in_a_second),
        TERMINAL_TEST(pong_serves_upward_from_the_centre),
        TERMINAL_TEST(a_seed_decides_the_game),
        TERMINAL_TEST(it_stops_when_its_reader_does),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
