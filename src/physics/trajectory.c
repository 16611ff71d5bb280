#include "carom/physics/trajectory.h"

enum { STEPS_PER_KNOT = 16 };

/* The most that one step changes the velocity, as a share of it. The error goes as its fourth
 * power. */
static const double step_share = 1.0 / 64;

/* Steps stop shrinking at this share of the flight's own speeds, to pass a vertical shot's apex. */
static const double slowest_share = 1e-3;

/* This near to the terminal velocity, as a share of it, the motion is linear to 1e-10. */
static const double settled_share = 1e-5;

double sphere_drag(double coefficient, double mass, double diameter, double air_density)
{
    return air_density * coefficient * (PI * diameter * diameter / 4) / (2 * mass);
}

static double gravity_of(const Trajectory *path)
{
    return -path->launch.acceleration.y;
}

static double terminal_speed(const Trajectory *path)
{
    return sqrt(gravity_of(path) / path->drag);
}

static Vec2 acceleration_at(const Trajectory *path, Vec2 velocity)
{
    return vec_advance(path->launch.acceleration, velocity, -path->drag * vec_length(velocity));
}

static Vec2 weighted_mean(Vec2 first, Vec2 second, Vec2 third, Vec2 fourth)
{
    return vec_scale(vec_advance(vec_add(first, fourth), vec_add(second, third), 2), 1.0 / 6);
}

/* One step of the classical Runge-Kutta method. */
static Moment step(const Trajectory *path, Moment from, double span)
{
    const Vec2 v1 = from.velocity;
    const Vec2 a1 = acceleration_at(path, v1);
    const Vec2 v2 = vec_advance(v1, a1, span / 2);
    const Vec2 a2 = acceleration_at(path, v2);
    const Vec2 v3 = vec_advance(v1, a2, span / 2);
    const Vec2 a3 = acceleration_at(path, v3);
    const Vec2 v4 = vec_advance(v1, a3, span);
    const Vec2 a4 = acceleration_at(path, v4);
    return (Moment){from.time + span, vec_advance(from.place, weighted_mean(v1, v2, v3, v4), span),
                    vec_advance(v1, weighted_mean(a1, a2, a3, a4), span)};
}

/* Short where drag is fierce, and where a slow shot turns sharply. */
static double span_from(const Trajectory *path, Moment from)
{
    const double speed = vec_length(from.velocity);
    const double slowest =
        slowest_share * fmin(vec_length(path->launch.velocity), terminal_speed(path));
    return step_share * fmax(speed, slowest) / (gravity_of(path) + path->drag * speed * speed);
}

/* The motion, linearised about the terminal velocity. Steps would have to stay as short as the
 * relaxation time, which may be a millisecond in a fall of hours. */
static Moment settled_fall(const Trajectory *path, Moment from, double time)
{
    const double terminal = terminal_speed(path);
    const double relaxation = terminal / gravity_of(path);
    const double span = time - from.time;
    const Vec2 excess = {from.velocity.x, from.velocity.y + terminal};
    const Vec2 lost = {-expm1(-span / relaxation), -expm1(-2 * span / relaxation)};
    return (Moment){time,
                    {from.place.x + excess.x * lost.x * relaxation,
                     from.place.y + excess.y * lost.y * relaxation / 2 - terminal * span},
                    {excess.x * (1 - lost.x), excess.y * (1 - lost.y) - terminal}};
}

/* As if there were no ground. */
static Moment moment_at(const Trajectory *path, double time)
{
    if (path->knot_count == 0) {
        return (Moment){time, flight_position(&path->launch, time),
                        flight_velocity(&path->launch, time)};
    }
    int knot = path->knot_count - 1;
    while (knot > 0 && path->knots[knot].time > time) {
        knot--;
    }
    Moment moment = path->knots[knot];
    if (path->settled && knot == path->knot_count - 1) {
        return settled_fall(path, moment, time);
    }
    for (;;) {
        const double span = span_from(path, moment);
        if (moment.time + span >= time) {
            return step(path, moment, time - moment.time);
        }
        moment = step(path, moment, span);
    }
}

/* Returns a time by which it has landed. */
static double lay_knots(Trajectory *path)
{
    const double terminal = terminal_speed(path);
    Moment moment = {0, path->launch.start, path->launch.velocity};
    path->knots[path->knot_count++] = moment;
    while (moment.place.y >= 0 && !path->settled && path->knot_count < TRAJECTORY_KNOTS) {
        for (int i = 0; i < STEPS_PER_KNOT; i++) {
            moment = step(path, moment, span_from(path, moment));
        }
        path->knots[path->knot_count++] = moment;
        path->settled =
            vec_distance(moment.velocity, (Vec2){0, -terminal}) < settled_share * terminal;
    }
    return moment.time + 2 * fmax(0, moment.place.y) / terminal;
}

static bool is_aloft(Moment moment)
{
    return moment.place.y > 0;
}

static bool is_rising(Moment moment)
{
    return moment.velocity.y > 0;
}

/* Bisects, to the last bit, for the end of a condition that holds from the launch. */
static Moment end_of(const Trajectory *path, bool (*holds)(Moment), double late)
{
    double early = 0;
    for (;;) {
        const double middle = (early + late) / 2;
        if (middle <= early || middle >= late) {
            return moment_at(path, late);
        }
        *(holds(moment_at(path, middle)) ? &early : &late) = middle;
    }
}

void trajectory_solve(Trajectory *path, Flight launch, double drag)
{
    *path = (Trajectory){.launch = launch, .drag = drag};
    const double time_in_vacuum = flight_time_to_ground(&launch);
    if (drag > 0 && isfinite(terminal_speed(path)) && time_in_vacuum > 0) {
        path->landing = end_of(path, is_aloft, lay_knots(path));
        path->apex = launch.velocity.y > 0 ? end_of(path, is_rising, path->landing.time).place.y
                                           : launch.start.y;
    } else {
        path->landing = moment_at(path, time_in_vacuum);
        path->apex = flight_apex(&launch, time_in_vacuum);
    }
    path->landing.place.y = 0;
}

Moment trajectory_at(const Trajectory *path, double time)
{
    return time < path->landing.time ? moment_at(path, time) : path->landing;
}
