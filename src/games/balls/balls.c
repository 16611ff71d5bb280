#include "carom/base/memory.h"
#include "draw.h"
#include "scene.h"
#include "state.h"

#include <stdlib.h>

#define ACTION_MORE OWN_ACTION(0)
#define ACTION_FEWER OWN_ACTION(1)
#define ACTION_GRAVITY OWN_ACTION(2)
#define ACTION_COLLISIONS OWN_ACTION(3)
#define ACTION_EDGES OWN_ACTION(4)
#define ACTION_SLOWER OWN_ACTION(5)
#define ACTION_FASTER OWN_ACTION(6)
#define ACTION_STEP OWN_ACTION(7)
#define ACTION_DULLER OWN_ACTION(8)
#define ACTION_BOUNCIER OWN_ACTION(9)

enum { OPT_COUNT, OPT_RADIUS, OPT_BALL, OPT_EDGES, OPT_COLLISIONS, OPT_RESTITUTION, OPT_GRAVITY };
enum { WHEN_CROWD = 1 << 0, WHEN_SINGLE = 1 << 1 };

/* Bounds the work in a tick, so that keys are answered however hard the scene is. */
enum { EVENTS_PER_TICK = 20000 };

static const double default_gravity = 300;
static const double heating = 1.1;
static const double coldest = 2; /* typical speeds */
static const double stirred = 100;
static const double hottest = 5000;
static const double slowest_pace = 1.0 / 16;
static const double fastest_pace = 8;
static const double restitution_step = 0.1;

/* Slow beside the balls, so that a gas stays near equilibrium. In units a second. */
static const double piston_speed = 60;
enum { PISTON_STOPS = 20, INNERMOST_STOP = 4 }; /* evenly spaced across the field */

static const GameMode modes[] = {
    [MODE_CROWD] = {.name = "crowd",
                    .title = "Balls",
                    .about = "A physics bench: add balls, heat them, switch on gravity."},
    [MODE_SINGLE] = {.name = "single",
                     .title = "One ball",
                     .about = "One ball, bouncing exactly off four walls."},
    {0},
};

static const OptionRow options[] = {
    [OPT_COUNT] = {.name = "count",
                   .argument = "N",
                   .help = "number of balls",
                   .kind = OPTION_WHOLE,
                   .low = 1,
                   .high = MAX_BALLS,
                   .only_in = MODE_BIT(MODE_CROWD),
                   .for_guests = true},
    [OPT_RADIUS] = {.name = "radius",
                    .argument = "R",
                    .help = "make all balls this size",
                    .kind = OPTION_REAL,
                    .low = 1,
                    .high = 30,
                    .only_in = MODE_BIT(MODE_CROWD),
                    .for_guests = true},
    [OPT_BALL] = {.name = "ball",
                  .argument = "X,Y,VX,VY,R[,MASS]",
                  .help = "place one ball; may be repeated",
                  .kind = OPTION_LIST,
                  .high = 256,
                  .check = scene_check_ball,
                  .only_in = MODE_BIT(MODE_CROWD),
                  .for_guests = true},
    [OPT_EDGES] = {.name = "edges",
                   .argument = "RULE",
                   .help = "what walls do",
                   .kind = OPTION_CHOICE,
                   .choices = edges_names,
                   .fallback = "bounce",
                   .on_menu_in = MODE_BIT(MODE_CROWD) | MODE_BIT(MODE_SINGLE),
                   .for_guests = true},
    [OPT_COLLISIONS] = {.name = "collisions",
                        .argument = "RULE",
                        .help = "what balls do",
                        .kind = OPTION_CHOICE,
                        .choices = collisions_names,
                        .fallback = "elastic",
                        .on_menu_in = MODE_BIT(MODE_CROWD),
                        .for_guests = true},
    [OPT_RESTITUTION] = {.name = "restitution",
                         .argument = "E",
                         .help = "how well things bounce",
                         .kind = OPTION_REAL,
                         .low = 0,
                         .high = 1,
                         .fallback = "1",
                         .for_guests = true},
    [OPT_GRAVITY] = {.name = "gravity",
                     .argument = "G",
                     .help = "in units a second squared",
                     .kind = OPTION_REAL,
                     .low = 0,
                     .high = 2000,
                     .fallback = "0",
                     .for_guests = true},
    {0},
};

static const Binding bindings[] = {
    {.action = ACTION_MORE,
     .name = "more",
     .key = '+',
     .label = "balls",
     .when = WHEN_CROWD,
     .manner = REPEATING},
    {.action = ACTION_FEWER,
     .name = "fewer",
     .key = '-',
     .label = "balls",
     .when = WHEN_CROWD,
     .manner = REPEATING},
    {.action = ACTION_UP, .label = "heat", .when = ALWAYS, .manner = REPEATING},
    {.action = ACTION_DOWN, .label = "heat", .when = ALWAYS, .manner = REPEATING},
    {.action = ACTION_GRAVITY, .name = "gravity", .key = 'v', .label = "gravity", .when = ALWAYS},
    {.action = ACTION_LEFT, .label = "piston", .when = WHEN_CROWD, .manner = REPEATING},
    {.action = ACTION_RIGHT, .label = "piston", .when = WHEN_CROWD, .manner = REPEATING},
    {.action = ACTION_DULLER, .name = "duller", .key = 'z', .label = "bounce", .when = ALWAYS},
    {.action = ACTION_BOUNCIER, .name = "bouncier", .key = 'x', .label = "bounce", .when = ALWAYS},
    {.action = ACTION_COLLISIONS,
     .name = "collisions",
     .key = 'c',
     .label = "rules",
     .when = WHEN_CROWD},
    {.action = ACTION_EDGES, .name = "edges", .key = 'e', .label = "rules", .when = ALWAYS},
    {.action = ACTION_SLOWER, .name = "slower", .key = '[', .label = "pace", .when = ALWAYS},
    {.action = ACTION_FASTER, .name = "faster", .key = ']', .label = "pace", .when = ALWAYS},
    {.action = ACTION_STEP,
     .name = "step",
     .key = '.',
     .label = "step",
     .when = ALWAYS,
     .manner = STEPPING},
    {0},
};

static size_t max_count(const GameSetup *setup)
{
    return setup->max_bodies > 0 ? setup->max_bodies : MAX_BALLS;
}

static bool check(const GameSetup *setup, Message *why)
{
    const OptionValue *count = &setup->options->of[OPT_COUNT];
    const OptionValue *balls = &setup->options->of[OPT_BALL];
    if (count->given && balls->given) {
        return refuse(why, "--count '%.48s': give either --count or --ball", count->text);
    }
    if (setup->options->of[OPT_RADIUS].given && balls->given) {
        return refuse(why, "--radius is for random balls: each --ball has its own");
    }
    if (count->whole + balls->item_count > max_count(setup)) {
        return refuse(why, "--%s: this host allows at most %zu balls",
                      count->given ? "count" : "ball", max_count(setup));
    }
    return scene_check_apart(balls, why);
}

static Scene first_scene(Balls *game, const GameSetup *setup)
{
    const OptionValue *option = setup->options->of;
    if (game->mode == MODE_SINGLE) {
        return scene_single(game->rules);
    }
    if (option[OPT_BALL].given) {
        return scene_listed(game->rules, &option[OPT_BALL]);
    }
    const Area field_area = balls_field_area(setup->screen, setup->purpose);
    const double aspect =
        field_area.rows > 0 ? fmin(field_area.cols / (2.0 * field_area.rows), 8) : 0;
    return scene_random(game->rules, (size_t)option[OPT_COUNT].whole, game->radius, aspect,
                        &game->random);
}

static void reset_gauges(Balls *game)
{
    gauges_reset(&game->gauges, game->discs, game->rules, game->field.y);
}

static void *create(const GameSetup *setup)
{
    const OptionValue *option = setup->options->of;
    Balls *game = memory_new(1, sizeof *game);
    game->mode = (BallsMode)setup->mode;
    game->purpose = setup->purpose;
    game->random = random_seeded(setup->seed);
    game->rules = (DiscRules){
        .edges = (Edges)option[OPT_EDGES].whole,
        .collisions = (Collisions)option[OPT_COLLISIONS].whole,
        .restitution = option[OPT_RESTITUTION].number,
        .gravity = option[OPT_GRAVITY].number,
    };
    game->gravity = game->rules.gravity > 0 ? game->rules.gravity : default_gravity;
    game->max_count = max_count(setup);
    game->placed = option[OPT_BALL].given;
    game->radius = option[OPT_RADIUS].number;
    game->pace = 1;
    const Scene scene = first_scene(game, setup);
    game->field = scene.field;
    game->discs = scene.discs;
    game->piston_goal = scene.field.x;
    game->first_hue = random_between(&game->random, 0, 1);
    reset_gauges(game);
    return game;
}

static void destroy(void *state)
{
    Balls *game = state;
    discs_destroy(game->discs);
    free(game);
}

static void step(void *state, const Input *input)
{
    (void)input;
    Balls *game = state;
    const bool tracing = game->purpose == PURPOSE_TRACE;
    game->ticks += game->pace;
    game->slowed_ticks = max_int(0, game->slowed_ticks - 1);
    if (!discs_advance(game->discs, game->ticks / TICKS_PER_SECOND,
                       tracing ? SIZE_MAX : EVENTS_PER_TICK)) {
        game->ticks = discs_time(game->discs) * TICKS_PER_SECOND;
        game->slowed_ticks = TICKS_PER_SECOND / 4;
    }
    if (game->purpose == PURPOSE_PLAY && discs_at_rest(game->discs)) {
        /* No more ticks will come, so these readings stay on the screen. */
        game->slowed_ticks = 0;
        reset_gauges(game);
    } else if (game->purpose == PURPOSE_PLAY) {
        gauges_tick(&game->gauges, game->discs);
    }
}

/* By a tenth, so that the keys matter as much to a large crowd as to a small one. */
static void change_count(Balls *game, bool more)
{
    const size_t count = discs_count(game->discs);
    const size_t change = count < 20 ? 1 : count / 10;
    if (more) {
        const size_t allowed = count < game->max_count ? game->max_count - count : 0;
        const Scene scene = {game->field, game->discs};
        game->full =
            scene_add(scene, change < allowed ? change : allowed, game->radius, &game->random) == 0;
    } else if (count > 1) {
        discs_truncate(game->discs, count - change);
        game->full = false;
    }
}

static double typical_speed(const Balls *game)
{
    const double count = (double)discs_count(game->discs);
    return sqrt(2 * count * mean_kinetic_energy(game->discs) / game->gauges.total_mass);
}

/* A tenth more of next to nothing would not show. */
static void stir(Balls *game)
{
    const double speed = typical_speed(game);
    if (speed > 0) {
        discs_scale_speeds(game->discs, stirred / speed);
        return;
    }
    Discs *still = game->discs;
    game->discs =
        scene_stirred((Scene){game->field, still}, game->rules, stirred, &game->random).discs;
    discs_destroy(still);
    game->ticks = 0;
    game->piston_goal = game->field.x;
}

static void change_heat(Balls *game, bool hotter)
{
    const bool still = discs_at_rest(game->discs) || typical_speed(game) < coldest / 2;
    const double speed = sqrt(2 * game->gauges.energy / game->gauges.total_mass);
    if (hotter ? speed < hottest : speed > coldest) {
        discs_scale_speeds(game->discs, hotter ? heating : 1 / heating);
    }
    if (hotter && still) {
        stir(game);
    }
}

static void move_piston(Balls *game, bool outward)
{
    if (game->mode != MODE_CROWD || game->rules.edges == EDGES_WRAP) {
        return;
    }
    /* Presses add up, but one the other way turns it back from where it is. */
    const double width = discs_width(game->discs);
    const double from = outward ? fmax(width, game->piston_goal) : fmin(width, game->piston_goal);
    const double stop = round(from / game->field.x * PISTON_STOPS) + (outward ? 1 : -1);
    game->piston_goal = game->field.x * (clamp(stop, INNERMOST_STOP, PISTON_STOPS) / PISTON_STOPS);
    discs_move_wall(game->discs, game->piston_goal, piston_speed);
}

static void change_rule(Balls *game, Action action)
{
    DiscRules *rules = &game->rules;
    if (action == ACTION_GRAVITY) {
        rules->gravity = rules->gravity > 0 ? 0 : game->gravity;
    } else if (action == ACTION_EDGES) {
        rules->edges = rules->edges == EDGES_WRAP ? EDGES_BOUNCE : EDGES_WRAP;
    } else if (action == ACTION_DULLER || action == ACTION_BOUNCIER) {
        const double steps = round(rules->restitution / restitution_step);
        rules->restitution =
            clamp((steps + (action == ACTION_BOUNCIER ? 1 : -1)) * restitution_step, 0, 1);
    } else {
        rules->collisions =
            rules->collisions == COLLISIONS_ELASTIC ? COLLISIONS_REVERSE : COLLISIONS_ELASTIC;
    }
    discs_set_rules(game->discs, *rules);
    if (rules->edges == EDGES_WRAP) {
        game->piston_goal = game->field.x;
    }
}

static void act(void *state, Seat seat, Action action)
{
    (void)seat;
    Balls *game = state;
    if (action == ACTION_STEP) {
        step(game, NULL);
        step(game, NULL);
        return;
    }
    if (action == ACTION_SLOWER || action == ACTION_FASTER) {
        game->pace =
            clamp(game->pace * (action == ACTION_FASTER ? 2 : 0.5), slowest_pace, fastest_pace);
        return;
    }
    if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        move_piston(game, action == ACTION_RIGHT);
        return;
    }
    if (action == ACTION_MORE || action == ACTION_FEWER) {
        change_count(game, action == ACTION_MORE);
    } else if (action == ACTION_UP || action == ACTION_DOWN) {
        change_heat(game, action == ACTION_UP);
    } else if (action == ACTION_GRAVITY || action == ACTION_EDGES || action == ACTION_COLLISIONS ||
               action == ACTION_DULLER || action == ACTION_BOUNCIER) {
        change_rule(game, action);
    } else {
        return;
    }
    reset_gauges(game);
}

static GameStatus status(const void *state, Seat viewer)
{
    (void)viewer;
    const Balls *game = state;
    const Situations situation = game->mode == MODE_CROWD ? WHEN_CROWD : WHEN_SINGLE;
    return (GameStatus){
        .moving = !discs_at_rest(game->discs),
        .people = SEAT_BIT(0),
        .slowed = game->slowed_ticks > 0,
        .now = situation,
        .ever = situation,
    };
}

static void bodies(void *state, double ahead, BodySink sink)
{
    Balls *game = state;
    discs_advance(game->discs, game->ticks / TICKS_PER_SECOND + ahead, SIZE_MAX);
    for (size_t i = 0; i < discs_count(game->discs); i++) {
        const Disc ball = discs_get(game->discs, i);
        const BallName name = ball_name(i);
        report_body(sink, (Body){name.text, ball.position, ball.velocity, .radius = ball.radius,
                                 .mass = ball.mass});
    }
}

const GameType balls_game = {
    .name = "balls",
    .modes = modes,
    .options = options,
    .bindings = bindings,
    .check = check,
    .create = create,
    .destroy = destroy,
    .act = act,
    .step = step,
    .draw = balls_draw,
    .status = status,
    .bodies = bodies,
};
