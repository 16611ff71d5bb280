/* Flight with drag, against closed forms and a printed answer. */
#include "carom/base/random.h"
#include "carom/physics/trajectory.h"
#include "support/check.h"

static const double promised = 1e-6;

#define assert_close(value, wanted) assert_near(value, wanted, fabs(wanted) * promised)

static Trajectory path;

static double any_order_between(Random *random, double low, double high)
{
    return exp(random_between(random, log(low), log(high)));
}

/* Allen Downey, Modeling and Simulation in Python, whose solver has a tolerance of 1e-3. */
static void baseball_lands_where_the_book_says(void **state)
{
    (void)state;
    trajectory_solve(&path, (Flight){{0, 1}, vec_polar(40, PI / 4), {0, -9.8}},
                     sphere_drag(0.33, 0.145, 0.073, 1.2));
    assert_near(path.landing.place.x, 99.305, 0.01);
    assert_near(path.landing.time, 5.0045, 0.001);
}

/* The time to fall a height, from a downward speed. */
static double fall_time(double height, double speed, double gravity, double drag)
{
    const double terminal = sqrt(gravity / drag);
    const double ratio = speed / terminal;
    const double depth = drag * height;
    const double spent = -expm1(-2 * depth);
    const double last_ratio = sqrt(ratio * ratio * exp(-2 * depth) + spent);
    const double gain = (1 - ratio) * spent / (ratio + last_ratio);
    return terminal / gravity *
           (depth + (gain > -0.5 ? log1p(gain) : log((1 + last_ratio) / (1 + ratio))));
}

static void vertical_flights_match_their_closed_forms(void **state)
{
    (void)state;
    Random random = random_seeded(1);
    for (int i = 0; i < 1000; i++) {
        const double speed = any_order_between(&random, 0.1, 2000);
        const double gravity = any_order_between(&random, 0.5, 30);
        const double drag = any_order_between(&random, 1e-12, 1e8);
        const double height = i % 4 ? any_order_between(&random, 1e-3, 1e4) : 0;
        const double terminal = sqrt(gravity / drag);
        const double apex = height + log1p(pow(speed / terminal, 2)) / (2 * drag);
        trajectory_solve(&path, (Flight){{0, height}, {0, speed}, {0, -gravity}}, drag);
        assert_close(path.apex, apex);
        assert_close(path.landing.time, terminal / gravity * atan(speed / terminal) +
                                            fall_time(apex, 0, gravity, drag));
        assert_close(path.landing.velocity.y, -terminal * sqrt(-expm1(-2 * drag * apex)));
        assert_near(path.landing.place.x, 0, 0);

        trajectory_solve(&path, (Flight){{0, height}, {0, -speed}, {0, -gravity}}, drag);
        assert_close(path.landing.time, fall_time(height, speed, gravity, drag));
    }
}

/* Bernoulli's solution: with slope p = sinh u, 1 / vx^2 grows by (drag / g) d(u + sinh u cosh u).
 * Then dt = -vx dp / g, dx = vx dt and dy = p dx, which Simpson's rule sums. */
static Moment by_quadrature(Flight launch, double drag, double last_slope)
{
    enum { STRIPS = 4000 };
    const double gravity = -launch.acceleration.y;
    const double first = asinh(launch.velocity.y / launch.velocity.x);
    const double whole = first - asinh(last_slope);
    Moment sum = {.place = launch.start};
    for (int i = 1; i <= STRIPS; i++) {
        /* The strips crowd towards the launch, where drag is fiercest. */
        const double share = (double)i / STRIPS;
        const double turn = whole * pow(share, 8);
        const double weight = (i == STRIPS ? 1 : 2 + 2 * (i % 2)) / (3.0 * STRIPS);
        const double growth = turn + cosh(2 * first - turn) * sinh(turn);
        const double vx = 1 / sqrt(pow(launch.velocity.x, -2) + drag / gravity * growth);
        const double time = weight * 8 * whole * pow(share, 7) * cosh(first - turn) * vx / gravity;
        sum.time += time;
        sum.place = vec_advance(sum.place, (Vec2){1, sinh(first - turn)}, vx * time);
    }
    return sum;
}

static void slanting_flights_match_bernoullis_solution(void **state)
{
    (void)state;
    Random random = random_seeded(2);
    for (int i = 0; i < 400; i++) {
        const double angle = radians(random_between(&random, i % 2 ? -89.9 : 0.1, 89.9));
        const double height = i % 2 ? any_order_between(&random, 0.01, 1e4) : 0;
        const Flight launch = {{0, height},
                               vec_polar(any_order_between(&random, 0.1, 2000), angle),
                               {0, -any_order_between(&random, 0.5, 30)}};
        const double drag = any_order_between(&random, 1e-8, 1e8);
        trajectory_solve(&path, launch, drag);
        assert_true(path.knot_count < TRAJECTORY_KNOTS);

        /* Once it falls straight down, the rest of the way is at the terminal speed. */
        const Vec2 last = path.landing.velocity;
        const Moment wanted = by_quadrature(launch, drag, fmax(last.y / last.x, -1e9));
        assert_close(path.landing.place.x, wanted.place.x);
        assert_close(path.landing.time, wanted.time - wanted.place.y / last.y);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(baseball_lands_where_the_book_says),
        cmocka_unit_test(vertical_flights_match_their_closed_forms),
        cmocka_unit_test(slanting_flights_match_bernoullis_solution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
