#include "launcher.h"

#include "carom/base/memory.h"

#include <stdlib.h>

enum { OPT_ANGLE, OPT_SPEED, OPT_GRAVITY, OPT_HEIGHT, OPT_PLAYERS, OPT_LEVEL };
enum { WHEN_AIMING = 1 << 0, WHEN_PLAYING = 1 << 1, WHEN_OVER = 1 << 2 };

static const GameMode modes[] = {
    [MODE_PRACTICE] = {"practice", "Set an angle and a speed, fire, and read off the parabola."},
    [MODE_TARGETS] = {"targets", "Ten shots at ten flags. Mind the wind: closer scores more."},
    [MODE_DUEL] = {"duel", "Two cannons take turns across the hills. Best of three."},
    {0},
};

static const char *const levels[] = {"easy", "normal", "hard", NULL};

static const OptionRow options[] = {
    [OPT_ANGLE] = {.name = "angle",
                   .argument = "DEGREES",
                   .help = "first angle",
                   .kind = OPTION_REAL,
                   .low = MIN_ANGLE,
                   .high = MAX_ANGLE,
                   .fallback = "45",
                   .for_guests = true},
    [OPT_SPEED] = {.name = "speed",
                   .argument = "M/S",
                   .help = "first speed",
                   .kind = OPTION_REAL,
                   .low = MIN_SPEED,
                   .high = MAX_SPEED,
                   .fallback = "50",
                   .for_guests = true},
    [OPT_GRAVITY] = {.name = "gravity",
                     .argument = "G",
                     .help = "in metres a second squared",
                     .kind = OPTION_REAL,
                     .low = 0.5,
                     .high = 30,
                     .fallback = "9.8",
                     .only_in = MODE_BIT(MODE_PRACTICE) | MODE_BIT(MODE_TARGETS),
                     .for_guests = true,
                     .unranks = true},
    [OPT_HEIGHT] = {.name = "height",
                    .argument = "METRES",
                    .help = "height of the launch",
                    .kind = OPTION_REAL,
                    .low = 0,
                    .high = 400,
                    .fallback = "0",
                    .only_in = MODE_BIT(MODE_PRACTICE) | MODE_BIT(MODE_TARGETS),
                    .for_guests = true,
                    .unranks = true},
    [OPT_PLAYERS] = {.name = "players",
                     .argument = "N",
                     .help = "people at the keyboard",
                     .kind = OPTION_WHOLE,
                     .low = 0,
                     .high = 2,
                     .fallback = "1",
                     .on_menu_in = MODE_BIT(MODE_DUEL),
                     .for_guests = true},
    [OPT_LEVEL] = {.name = "level",
                   .argument = "LEVEL",
                   .help = "the computer's skill",
                   .kind = OPTION_CHOICE,
                   .choices = levels,
                   .fallback = "normal",
                   .on_menu_in = MODE_BIT(MODE_DUEL),
                   .for_guests = true},
    {0},
};

static const Binding bindings[] = {
    {.action = ACTION_UP, .label = "angle", .when = WHEN_AIMING, .manner = REPEATING},
    {.action = ACTION_DOWN, .label = "angle", .when = WHEN_AIMING, .manner = REPEATING},
    {.action = ACTION_LEFT, .label = "speed", .when = WHEN_AIMING, .manner = REPEATING},
    {.action = ACTION_RIGHT, .label = "speed", .when = WHEN_AIMING, .manner = REPEATING},
    {.action = ACTION_FIRE, .name = "fire", .key = ' ', .label = "fire", .when = WHEN_AIMING},
    {.action = ACTION_FAST, .name = "fast", .key = 'f', .label = "4x time", .when = WHEN_PLAYING},
    {.action = ACTION_RESTART, .label = "play again", .when = WHEN_OVER},
    {0},
};

static const ScoreTable score_tables[] = {{"targets", "Launcher: targets"}, {0}};

static bool check(const GameSetup *setup, Message *why)
{
    return setup->mode == MODE_DUEL || setup->options->of[OPT_PLAYERS].whole < 2 ||
           refuse(why, "--players '2': expected 0 or 1, or --mode duel");
}

static void *create(const GameSetup *setup)
{
    const OptionValue *option = setup->options->of;
    const bool playing = setup->purpose == PURPOSE_PLAY;
    Launcher *game = memory_new(1, sizeof *game);
    game->mode = (LauncherMode)setup->mode;
    game->purpose = setup->purpose;
    game->random = random_seeded(setup->seed);
    game->gravity = option[OPT_GRAVITY].number;
    game->fast = playing ? game->mode != MODE_PRACTICE : setup->purpose == PURPOSE_PREVIEW;
    for (int seat = 0; seat < SIDES; seat++) {
        game->cannons[seat] = (Cannon){
            .place = {0, option[OPT_HEIGHT].number},
            .facing = seat == 0 ? 1 : -1,
            .aim = {option[OPT_ANGLE].number, option[OPT_SPEED].number},
            .computer = playing ? seat >= (int)option[OPT_PLAYERS].whole
                                : setup->purpose == PURPOSE_PREVIEW,
            .gunner.level = (GunnerLevel)option[OPT_LEVEL].whole,
        };
    }
    launcher_start(game);
    return game;
}

static void act(void *state, Seat seat, Action action)
{
    (void)seat;
    Launcher *game = state;
    if (action == ACTION_FAST) {
        game->fast = !game->fast;
    } else if (!game->cannons[game->turn].computer) {
        launcher_apply(game, action);
    }
}

static void step(void *state, const Input *input)
{
    (void)input;
    launcher_tick(state);
}

static GameStatus status(const void *state, Seat viewer)
{
    (void)viewer;
    const Launcher *game = state;
    const bool over = game->phase == PHASE_OVER;
    const bool aiming = game->phase == PHASE_AIMING && !game->cannons[game->turn].computer;
    const bool scored = game->mode == MODE_TARGETS && !game->cannons[0].computer;
    return (GameStatus){
        .moving = !aiming && !over,
        .over = over,
        .people = SEAT_BIT(0),
        .now = over ? WHEN_OVER : WHEN_PLAYING | (aiming ? WHEN_AIMING : 0),
        .ever = WHEN_PLAYING | WHEN_AIMING,
        .sounds = game->sounds,
        .result = {scored ? score_tables : NULL, game->score},
    };
}

static void bodies(void *state, double ahead, BodySink sink)
{
    const Launcher *game = state;
    const Shot *shot = &game->shot;
    const double now = game->flight_ticks / TICKS_PER_SECOND + ahead;
    const bool gone = game->phase != PHASE_FLYING || now >= shot->landing.time;
    report_body(sink,
                (Body){
                    .name = "shot",
                    .position = gone ? shot->landing.place : flight_position(&shot->flight, now),
                    .velocity = flight_velocity(&shot->flight, gone ? shot->landing.time : now),
                    .radius = SHOT_RADIUS,
                    .gone = gone,
                    .gone_at = shot->landing.time,
                });
}

const GameType launcher_game = {
    .name = "launcher",
    .title = "Launcher",
    .modes = modes,
    .options = options,
    .bindings = bindings,
    .score_tables = score_tables,
    .trace_ends = true,
    .check = check,
    .create = create,
    .destroy = free,
    .act = act,
    .step = step,
    .draw = launcher_draw,
    .status = status,
    .bodies = bodies,
};
