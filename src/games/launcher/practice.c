#include "practice.h"

#include "hills.h"

#include <string.h>

/* Seconds. A flight that is longer than the first is shown in at most the second. */
enum { LONGEST_IN_REAL_TIME = 40, LONGEST_SPEEDED_UP = 20 };

/* A step is the round time that makes from this many to ten times as many in a flight. */
enum { FEWEST_STEPS = 20 };

static const double least_share_of_view = 0.2; /* a shot that fills less is zoomed in on */
static const double least_scale = 1e-5;        /* the ruler is then in millimetres */

typedef struct {
    const char *name;
    double drag, mass, diameter;
} Object;

static const Object objects[] = {
    {"no drag", 0, 1, 0.1},
    {"baseball", 0.33, 0.145, 0.073},
    {"golf ball", 0.25, 0.0459, 0.0427},
    {"ping-pong ball", 0.47, 0.0027, 0.04},
    {"beach ball", 0.47, 0.1, 0.5},
    {"cannonball", 0.47, 5.44, 0.114},
};

/* What Page Up adds. */
static const double strides[AIM_NUMBER_COUNT] = {
    [AIM_ANGLE] = 10, [AIM_SPEED] = 10, [AIM_HEIGHT] = 10,     [AIM_GRAVITY] = 1,
    [AIM_DRAG] = 0.1, [AIM_MASS] = 0.1, [AIM_DIAMETER] = 0.01, [AIM_AIR] = 0.1,
};

/* The next of 1, 2, 5, 10, 20 and so on, in either direction from 1. */
static double round_up(double value)
{
    const double decade = pow(10, floor(log10(value)));
    const double leading = value / decade;
    if (leading <= 2) {
        return decade * ceil(leading);
    }
    return decade * (leading <= 5 ? 5 : 10);
}

static Quantities quantities_of(const OptionValues *options)
{
    Quantities quantities;
    for (int number = 0; number < AIM_NUMBER_COUNT; number++) {
        quantities.of[number] = options->of[number].number;
    }
    return quantities;
}

Cannon practice_cannon(const Quantities *quantities)
{
    const double *of = quantities->of;
    return (Cannon){
        .place = {0, of[AIM_HEIGHT]}, .facing = 1, .aim = {of[AIM_ANGLE], of[AIM_SPEED]}};
}

static Forces forces_of(const Quantities *quantities)
{
    return (Forces){.gravity = quantities->of[AIM_GRAVITY]};
}

static Flight launch_of(const Quantities *quantities)
{
    const Cannon cannon = practice_cannon(quantities);
    return cannon_flight(&cannon, cannon.aim, forces_of(quantities));
}

static void solve(Trajectory *path, const Quantities *quantities)
{
    const double *of = quantities->of;
    trajectory_solve(path, launch_of(quantities),
                     sphere_drag(of[AIM_DRAG], of[AIM_MASS], of[AIM_DIAMETER], of[AIM_AIR]));
}

/* The view stays as it is while it can, so that one shot can be compared with the last. */
static void fit_view(Practice *practice, Vec2 extent, bool may_zoom_in)
{
    const double needed = fmax(extent.x / FIELD_WIDTH, extent.y / FIELD_HEIGHT);
    const bool small = needed > 0 && needed < least_share_of_view * practice->scale;
    if (needed > practice->scale || (small && may_zoom_in)) {
        practice->scale = round_up(fmax(needed, least_scale));
    }
}

static void keep_launch_in_view(Practice *practice)
{
    fit_view(practice, launch_of(&practice->quantities).start, false);
}

static void choose_gunners_aim(Practice *practice)
{
    const Cannon cannon = practice_cannon(&practice->quantities);
    const Vec2 anywhere = {random_between(&practice->random, 200, FIELD_WIDTH), 0};
    gunner_size_up(&practice->gunner, &cannon, anywhere, forces_of(&practice->quantities),
                   &practice->random);
}

static void fly_to(Practice *practice, double ticks)
{
    practice->flight_ticks = ticks;
    if (ticks / TICKS_PER_SECOND < practice->path.landing.time) {
        return;
    }
    practice->flying = false;
    practice->just_landed = true;
    practice->sounds++;
    memmove(practice->past + 1, practice->past, (SHOTS_KEPT - 1) * sizeof *practice->past);
    practice->past[0] = practice->shot;
    practice->past_count = min_int(practice->past_count + 1, SHOTS_KEPT);
    if (practice->by_gunner) {
        choose_gunners_aim(practice);
    }
}

static void fire(Practice *practice)
{
    const Trajectory *path = &practice->path;
    PracticeShot *shot = &practice->shot;
    solve(&practice->path, &practice->quantities);
    *shot = (PracticeShot){.aim = practice_cannon(&practice->quantities).aim,
                           .range = path->landing.place.x,
                           .apex = path->apex,
                           .time = path->landing.time};
    for (int i = 0; i < TRAIL_POINTS; i++) {
        shot->trail[i] = trajectory_at(path, shot->time * i / (TRAIL_POINTS - 1)).place;
    }
    fit_view(practice, (Vec2){shot->range, shot->apex}, true);

    /* As in the games, an aim is typed angle first. Any other quantity is being varied. */
    const AimNumber marked = practice->editor.marked;
    practice->editor = (AimEditor){.marked = marked == AIM_SPEED ? AIM_ANGLE : marked};
    practice->flying = true;
    fly_to(practice, 0);
}

void practice_start(Practice *practice, const GameSetup *setup, const OptionRow *rows,
                    bool by_gunner, GunnerLevel level)
{
    *practice = (Practice){
        .limits = rows,
        .quantities = quantities_of(setup->options),
        .by_gunner = by_gunner,
        .true_speed = setup->purpose == PURPOSE_TRACE,
        .fast = setup->purpose == PURPOSE_PREVIEW,
        .gunner = {.level = level},
        .random = random_seeded(setup->seed),
        .scale = 1,
    };
    keep_launch_in_view(practice);
    if (setup->purpose == PURPOSE_TRACE) {
        fire(practice);
    } else if (by_gunner) {
        choose_gunners_aim(practice);
    }
}

/* NULL if the quantities are not those of any. */
static const Object *present_object(const Practice *practice)
{
    const double *of = practice->quantities.of;
    for (const Object *object = objects; object < objects + COUNT_OF(objects); object++) {
        const bool same_body = object->mass == of[AIM_MASS] && object->diameter == of[AIM_DIAMETER];
        if (object->drag == of[AIM_DRAG] && (same_body || object->drag == 0)) {
            return object;
        }
    }
    return NULL;
}

const char *practice_object_name(const Practice *practice)
{
    const Object *object = present_object(practice);
    return object ? object->name : "your own";
}

static void choose_next_object(Practice *practice)
{
    const Object *present = present_object(practice);
    const Object *next =
        &objects[present ? (size_t)(present - objects + 1) % COUNT_OF(objects) : 0];
    practice->quantities.of[AIM_DRAG] = next->drag;
    practice->quantities.of[AIM_MASS] = next->mass;
    practice->quantities.of[AIM_DIAMETER] = next->diameter;
    practice->editor = (AimEditor){.marked = practice->editor.marked};
}

static void work_cannon(Practice *practice, AimEditor *editor, Action action)
{
    const Quantities before = practice->quantities;
    Dials dials = {.count = AIM_NUMBER_COUNT, .decimal = true};
    for (int number = 0; number < AIM_NUMBER_COUNT; number++) {
        const OptionRow *row = &practice->limits[number];
        dials.of[number] =
            (Dial){&practice->quantities.of[number], row->low, row->high, strides[number]};
    }
    if (action == ACTION_FIRE) {
        fire(practice);
    } else if (action == ACTION_OBJECT) {
        choose_next_object(practice);
    } else {
        aim_editor_turn(editor, &dials, action);
        keep_launch_in_view(practice);
    }
    for (int number = 0; number < AIM_NUMBER_COUNT; number++) {
        practice->just_landed &= practice->quantities.of[number] == before.of[number];
    }
}

static void step_flight(Practice *practice)
{
    const double seconds = pow(10, floor(log10(practice->shot.time / FEWEST_STEPS)));
    const double ticks = seconds * TICKS_PER_SECOND;
    const double rounding = 1e-6; /* of a step */
    fly_to(practice, (floor(practice->flight_ticks / ticks + rounding) + 1) * ticks);
}

void practice_act(Practice *practice, Action action)
{
    if (action == ACTION_FAST) {
        practice->fast = !practice->fast;
    } else if (practice->flying && action == ACTION_STEP) {
        step_flight(practice);
    } else if (!practice->flying && !practice->by_gunner) {
        work_cannon(practice, &practice->editor, action);
    }
}

double practice_pace(const Practice *practice)
{
    const double time = practice->shot.time;
    const bool speeded_up =
        practice->flying && !practice->true_speed && time > LONGEST_IN_REAL_TIME;
    return (speeded_up ? round_up(time / LONGEST_SPEEDED_UP) : 1) *
           (practice->fast ? FAST_PACE : 1);
}

void practice_tick(Practice *practice)
{
    aim_editor_tick(&practice->editor);
    if (practice->flying) {
        fly_to(practice, practice->flight_ticks + practice_pace(practice));
    } else if (practice->by_gunner) {
        const Cannon cannon = practice_cannon(&practice->quantities);
        work_cannon(practice, &(AimEditor){0}, gunner_press(&practice->gunner, &cannon));
    }
}

bool practice_needs_ticks(const Practice *practice)
{
    return practice->flying || practice->by_gunner || aim_editor_needs_ticks(&practice->editor);
}

Moment practice_moment(const Practice *practice)
{
    const Flight launch = launch_of(&practice->quantities);
    return practice->flying
               ? trajectory_at(&practice->path, practice->flight_ticks / TICKS_PER_SECOND)
               : (Moment){0, launch.start, launch.velocity};
}

Body practice_body(const Practice *practice, double ahead)
{
    const double *of = practice->quantities.of;
    const double now = practice->flight_ticks / TICKS_PER_SECOND + ahead;
    const Moment moment = trajectory_at(&practice->path, now);
    return (Body){
        .name = "shot",
        .position = moment.place,
        .velocity = moment.velocity,
        .radius = of[AIM_DRAG] > 0 ? of[AIM_DIAMETER] / 2 : SHOT_RADIUS,
        .gone = now >= practice->path.landing.time,
        .gone_at = practice->path.landing.time,
        .mass = of[AIM_MASS],
    };
}
