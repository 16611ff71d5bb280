#include "balls.h"

#include "carom/base/memory.h"
#include "scene.h"

#include <stdio.h>
#include <stdlib.h>

#define ACTION_MORE OWN_ACTION(0)
#define ACTION_FEWER OWN_ACTION(1)
#define ACTION_GRAVITY OWN_ACTION(2)
#define ACTION_COLLISIONS OWN_ACTION(3)
#define ACTION_EDGES OWN_ACTION(4)
#define ACTION_SLOWER OWN_ACTION(5)
#define ACTION_FASTER OWN_ACTION(6)
#define ACTION_STEP OWN_ACTION(7)

enum { OPT_COUNT, OPT_BALL, OPT_EDGES, OPT_COLLISIONS, OPT_GRAVITY };
enum { WHEN_CROWD = 1 << 0, WHEN_SINGLE = 1 << 1 };

/* Bounds the work in a tick, so that keys are answered however hard the scene is. */
enum { EVENTS_PER_TICK = 20000 };

static const double default_gravity = 300;
static const double heating = 1.1;
static const double coldest = 2; /* typical speeds */
static const double hottest = 5000;
static const double slowest_pace = 1.0 / 16;
static const double fastest_pace = 8;

static const GameMode modes[] = {
    [MODE_CROWD] = {"crowd", "A physics bench: add balls, heat them, switch on gravity."},
    [MODE_SINGLE] = {"single", "One ball, bouncing exactly off four walls."},
    {0},
};

const char *const edges_names[] = {[EDGES_BOUNCE] = "bounce", [EDGES_WRAP] = "wrap", NULL};
const char *const collisions_names[] = {
    [COLLISIONS_ELASTIC] = "elastic", [COLLISIONS_REVERSE] = "reverse", NULL};

static const OptionRow options[] = {
    [OPT_COUNT] = {.name = "count",
                   .argument = "N",
                   .help = "number of balls",
                   .kind = OPTION_WHOLE,
                   .low = 1,
                   .high = MAX_BALLS,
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
    {.action = ACTION_COLLISIONS,
     .name = "collisions",
     .key = 'c',
     .label = "rule",
     .when = WHEN_CROWD},
    {.action = ACTION_EDGES, .name = "edges", .key = 'e', .label = "edges", .when = ALWAYS},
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
    return scene_random(game->rules, (size_t)option[OPT_COUNT].whole, aspect, &game->random);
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
        .gravity = option[OPT_GRAVITY].number,
        .restitution = 1,
    };
    game->gravity = game->rules.gravity > 0 ? game->rules.gravity : default_gravity;
    game->max_count = max_count(setup);
    game->pace = 1;
    const Scene scene = first_scene(game, setup);
    game->field = scene.field;
    game->discs = scene.discs;
    game->first_hue = random_between(&game->random, 0, 1);
    gauges_reset(&game->gauges, game->discs);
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
    if (game->purpose == PURPOSE_PLAY) {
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
        game->full = scene_add(scene, change < allowed ? change : allowed, &game->random) == 0;
    } else if (count > 1) {
        discs_truncate(game->discs, count - change);
        game->full = false;
    }
}

static void change_heat(Balls *game, bool hotter)
{
    const double speed = sqrt(2 * game->gauges.energy / game->gauges.total_mass);
    if (hotter ? speed < hottest : speed > coldest) {
        discs_scale_speeds(game->discs, hotter ? heating : 1 / heating);
    }
}

static void change_rule(Balls *game, Action action)
{
    DiscRules *rules = &game->rules;
    if (action == ACTION_GRAVITY) {
        rules->gravity = rules->gravity > 0 ? 0 : game->gravity;
    } else if (action == ACTION_EDGES) {
        rules->edges = rules->edges == EDGES_WRAP ? EDGES_BOUNCE : EDGES_WRAP;
    } else {
        rules->collisions =
            rules->collisions == COLLISIONS_ELASTIC ? COLLISIONS_REVERSE : COLLISIONS_ELASTIC;
    }
    discs_set_rules(game->discs, *rules);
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
    if (action == ACTION_MORE || action == ACTION_FEWER) {
        change_count(game, action == ACTION_MORE);
    } else if (action == ACTION_UP || action == ACTION_DOWN) {
        change_heat(game, action == ACTION_UP);
    } else if (action == ACTION_GRAVITY || action == ACTION_EDGES || action == ACTION_COLLISIONS) {
        change_rule(game, action);
    } else {
        return;
    }
    gauges_reset(&game->gauges, game->discs);
}

static GameStatus status(const void *state, Seat viewer)
{
    (void)viewer;
    const Balls *game = state;
    const Situations situation = game->mode == MODE_CROWD ? WHEN_CROWD : WHEN_SINGLE;
    return (GameStatus){
        .moving = true,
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
        char name[24];
        snprintf(name, sizeof name, "%zu", i);
        report_body(sink, (Body){name, ball.position, ball.velocity, .radius = ball.radius});
    }
}

const GameType balls_game = {
    .name = "balls",
    .title = "Balls",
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
