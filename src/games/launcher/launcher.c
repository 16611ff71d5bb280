/* The launcher as a game: its modes, options and keys. */
#include "carom/base/memory.h"
#include "draw.h"
#include "rules.h"

#include <stdlib.h>

enum { OPT_ANGLE, OPT_SPEED, OPT_GRAVITY, OPT_HEIGHT, OPT_PLAYERS, OPT_LEVEL };
enum { WHEN_AIMING = 1 << 0, WHEN_PLAYING = 1 << 1, WHEN_OVER = 1 << 2, WHEN_WATCHING = 1 << 3 };

static const GameMode modes[] = {
    [MODE_PRACTICE] = {"practice", "Set an angle and a speed, fire, and read off the parabola."},
    [MODE_TARGETS] = {"targets", "Ten shots at ten flags. Mind the wind: closer scores more."},
    [MODE_DUEL] = {"duel", "Cannons take turns across the hills. Two rounds win.", 2, MAX_SEATS},
    {0},
};

static const char *const levels[] = {"easy", "normal", "hard", NULL};

static const OptionRow options[] = {
    [OPT_ANGLE] = {.name = "angle",
                   .argument = "DEGREES",
                   .help = "first angle",
                   .kind = OPTION_REAL,
                   .low = MIN_ANGLE,
                   .high = UPRIGHT,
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
                     .high = MAX_SEATS,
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
    const int players = (int)setup->options->of[OPT_PLAYERS].whole;
    if (setup->mode != MODE_DUEL) {
        return players <= 1 ||
               refuse(why, "--players '%d': expected 0 or 1, or --mode duel", players);
    }
    return players <= setup->seats || setup->seats == modes[MODE_DUEL].least_seats ||
           refuse(why, "--players '%d': more than --seats %d", players, setup->seats);
}

static void seat_players(Launcher *game, const GameSetup *setup)
{
    const int most = max_int(1, modes[setup->mode].most_seats);
    const int players = min_int((int)setup->options->of[OPT_PLAYERS].whole, most);
    game->seats = clamp_int(setup->seats, max_int(1, modes[setup->mode].least_seats), most);
    if (setup->purpose == PURPOSE_PLAY) {
        game->seats = max_int(game->seats, players);
        game->people = FIRST_SEATS(players);
    } else if (setup->purpose != PURPOSE_PREVIEW) {
        game->people = FIRST_SEATS(game->seats);
    }
}

static void *create(const GameSetup *setup)
{
    const OptionValue *option = setup->options->of;
    Launcher *game = memory_new(1, sizeof *game);
    game->mode = (LauncherMode)setup->mode;
    game->purpose = setup->purpose;
    game->random = random_seeded(setup->seed);
    game->forces.gravity = option[OPT_GRAVITY].number;
    game->fast =
        is_played(setup->purpose) ? game->mode != MODE_PRACTICE : setup->purpose == PURPOSE_PREVIEW;
    seat_players(game, setup);
    for (Seat seat = 0; seat < game->seats; seat++) {
        game->cannons[seat] = (Cannon){
            .place = {0, option[OPT_HEIGHT].number},
            .facing = 1,
            .aim = {option[OPT_ANGLE].number, option[OPT_SPEED].number},
            .max_angle = UPRIGHT,
        };
        game->gunners[seat].level = (GunnerLevel)option[OPT_LEVEL].whole;
    }
    rules_start(game);
    return game;
}

static void set_people(void *state, Seats people)
{
    Launcher *game = state;
    game->people = people & FIRST_SEATS(game->seats);
}

static void act(void *state, Seat seat, Action action)
{
    rules_act(state, seat, action);
}

static void step(void *state, const Input *input)
{
    (void)input;
    rules_tick(state);
}

static void draw(const void *state, const Stage *stage)
{
    launcher_draw(state, stage);
}

static Situations situations(const Launcher *game, Seat viewer)
{
    const bool shared = game->purpose == PURPOSE_SHARED;
    if (game->phase == PHASE_OVER) {
        return shared && viewer == NO_SEAT ? WHEN_WATCHING : WHEN_OVER;
    }
    if (rules_has_turn(game, !shared && viewer == NO_SEAT ? game->turn : viewer)) {
        return WHEN_PLAYING | (game->phase == PHASE_AIMING ? WHEN_AIMING : 0);
    }
    return shared ? WHEN_WATCHING : WHEN_PLAYING;
}

static GameStatus status(const void *state, Seat viewer)
{
    const Launcher *game = state;
    const bool over = game->phase == PHASE_OVER;
    const bool timed = rules_turn_is_timed(game);
    const bool scored = game->mode == MODE_TARGETS && game->people && game->purpose == PURPOSE_PLAY;
    GameStatus report = {
        .moving = !over && (timed || !rules_person_is_aiming(game)),
        .at_stake = timed && viewer == game->turn,
        .over = over,
        .people = game->people,
        .takes_turns = true,
        .turn = game->turn,
        .now = situations(game, viewer),
        .ever = WHEN_PLAYING | WHEN_AIMING,
        .sounds = game->sounds,
        .result = {scored ? score_tables : NULL, game->targets.score},
    };
    for (Seat seat = 0; seat < game->seats; seat++) {
        report.scores[seat] = game->mode == MODE_DUEL ? game->duel.wins[seat] : game->targets.score;
    }
    return report;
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
    .set_people = set_people,
    .create = create,
    .destroy = free,
    .act = act,
    .step = step,
    .draw = draw,
    .status = status,
    .bodies = bodies,
};
