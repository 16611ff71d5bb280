/* The launcher as a game: its modes, options and keys. */
#include "../level.h"
#include "../players.h"
#include "carom/base/memory.h"
#include "draw.h"
#include "duel.h"
#include "rules.h"

#include <stdlib.h>

/* The first options are the quantities, by AimNumber. */
enum { OPT_PLAYERS = AIM_NUMBER_COUNT, OPT_LEVEL, OPT_TO };
enum {
    WHEN_AIMING = 1 << 0,
    WHEN_ARMING = 1 << 1,
    WHEN_FIRING = 1 << 2,
    WHEN_PLAYING = 1 << 3,
    WHEN_OVER = 1 << 4,
    WHEN_WATCHING = 1 << 5,
    WHEN_CHOOSING = 1 << 6,
    WHEN_FLYING = 1 << 7,
};
enum { HIGHEST_TOWER = 400 }; /* metres, in targets */
enum { SCORES_TARGETS, SCORES_DAILY_TARGETS, SCORES_DAILY_DUEL, SCORES_FIRST_WINS };

/* The tables of wins are in the order of the levels. */
static const ScoreTable score_tables[] = {
    [SCORES_TARGETS] = {"targets", "Launcher: targets", TABLE_BEST},
    [SCORES_DAILY_TARGETS] = {"daily-targets", "Launcher: targets, daily", TABLE_DAILY},
    [SCORES_DAILY_DUEL] = {"daily-duel", "Launcher: duel, daily", TABLE_DAILY},
    [SCORES_FIRST_WINS] = {"duel-wins-easy", "Launcher: duels won, easy", TABLE_WINS},
    {"duel-wins-normal", "Launcher: duels won, normal", TABLE_WINS},
    {"duel-wins-hard", "Launcher: duels won, hard", TABLE_WINS},
    {0},
};

static const GameMode modes[] = {
    [MODE_PRACTICE] = {.name = "practice",
                       .title = "Practice",
                       .about = "Fire any shot, with or without air, and read off its flight."},
    [MODE_TARGETS] = {.name = "targets",
                      .title = "Targets",
                      .about = "Ten shots at ten flags. Mind the wind: closer scores more.",
                      .best = &score_tables[SCORES_TARGETS],
                      .daily = &score_tables[SCORES_DAILY_TARGETS]},
    [MODE_DUEL] = {.name = "duel",
                   .title = "Duel",
                   .about = "Cannons take turns across the hills, with five weapons.",
                   .featured = true,
                   .least_seats = 2,
                   .most_seats = MAX_SEATS,
                   .best = &score_tables[SCORES_FIRST_WINS],
                   .daily = &score_tables[SCORES_DAILY_DUEL]},
    {0},
};

static const OptionRow options[] = {
    [AIM_ANGLE] = {.name = "angle",
                   .argument = "DEGREES",
                   .help = "first angle",
                   .kind = OPTION_REAL,
                   .low = -UPRIGHT,
                   .high = UPRIGHT,
                   .fallback = "45",
                   .for_guests = true},
    [AIM_SPEED] = {.name = "speed",
                   .argument = "M/S",
                   .help = "first speed",
                   .kind = OPTION_REAL,
                   .low = 0.1,
                   .high = 2000,
                   .fallback = "50",
                   .for_guests = true},
    [AIM_GRAVITY] = {.name = "gravity",
                     .argument = "G",
                     .help = "in metres a second squared",
                     .kind = OPTION_REAL,
                     .low = 0.5,
                     .high = 30,
                     .fallback = "9.8",
                     .only_in = MODE_BIT(MODE_PRACTICE) | MODE_BIT(MODE_TARGETS),
                     .for_guests = true,
                     .unranks = true},
    [AIM_HEIGHT] = {.name = "height",
                    .argument = "METRES",
                    .help = "height of the launch",
                    .kind = OPTION_REAL,
                    .low = 0,
                    .high = 10000,
                    .fallback = "0",
                    .only_in = MODE_BIT(MODE_PRACTICE) | MODE_BIT(MODE_TARGETS),
                    .for_guests = true,
                    .unranks = true},
    [AIM_DRAG] = {.name = "drag",
                  .argument = "CD",
                  .help = "drag coefficient",
                  .kind = OPTION_REAL,
                  .low = 0,
                  .high = 2,
                  .fallback = "0",
                  .only_in = MODE_BIT(MODE_PRACTICE),
                  .for_guests = true},
    [AIM_MASS] = {.name = "mass",
                  .argument = "KG",
                  .help = "of the shot",
                  .kind = OPTION_REAL,
                  .low = 0.0001,
                  .high = 10000,
                  .fallback = "1",
                  .only_in = MODE_BIT(MODE_PRACTICE),
                  .for_guests = true},
    [AIM_DIAMETER] = {.name = "diameter",
                      .argument = "METRES",
                      .help = "with --drag",
                      .kind = OPTION_REAL,
                      .low = 0.001,
                      .high = 10,
                      .fallback = "0.1",
                      .only_in = MODE_BIT(MODE_PRACTICE),
                      .for_guests = true},
    [AIM_AIR] = {.name = "air",
                 .argument = "KG/M3",
                 .help = "its density",
                 .kind = OPTION_REAL,
                 .low = 0,
                 .high = 100,
                 .fallback = "1.2",
                 .only_in = MODE_BIT(MODE_PRACTICE),
                 .for_guests = true},
    [OPT_PLAYERS] = PLAYERS_OPTION(MAX_SEATS, MODE_BIT(MODE_DUEL)),
    [OPT_LEVEL] = LEVEL_OPTION("the computer's skill", usual_levels, 0, MODE_BIT(MODE_DUEL)),
    [OPT_TO] = {.name = "to",
                .argument = "ROUNDS",
                .help = "rounds that win a duel",
                .kind = OPTION_WHOLE,
                .low = 1,
                .high = MOST_ROUNDS_TO_WIN,
                .fallback = "2",
                .only_in = MODE_BIT(MODE_DUEL),
                .on_menu_in = MODE_BIT(MODE_DUEL),
                .menu_label = "first to",
                .for_guests = true},
    {0},
};

static const Binding bindings[] = {
    {.action = ACTION_UP, .label = "angle", .when = WHEN_AIMING, .manner = REPEATING},
    {.action = ACTION_DOWN, .label = "angle", .when = WHEN_AIMING, .manner = REPEATING},
    {.action = ACTION_LEFT, .label = "speed", .when = WHEN_AIMING, .manner = REPEATING},
    {.action = ACTION_RIGHT, .label = "speed", .when = WHEN_AIMING, .manner = REPEATING},
    {.action = ACTION_FIRE, .name = "fire", .key = ' ', .label = "fire", .when = WHEN_FIRING},
    {.action = ACTION_WEAPON, .name = "weapon", .key = 'e', .label = "weapon", .when = WHEN_ARMING},
    {.action = ACTION_OBJECT,
     .name = "object",
     .key = 'o',
     .label = "object",
     .when = WHEN_CHOOSING},
    {.action = ACTION_STEP,
     .name = "step",
     .key = '.',
     .label = "step",
     .when = WHEN_FLYING,
     .manner = STEPPING},
    {.action = ACTION_FAST, .name = "fast", .key = 'f', .label = "4x time", .when = WHEN_PLAYING},
    {.action = ACTION_DIGIT_0, .label = "type", .when = WHEN_AIMING},
    {.action = ACTION_SELECT, .label = "switch", .when = WHEN_AIMING},
    {.action = ACTION_PLUS_TEN, .label = "+/-10", .when = WHEN_AIMING, .manner = REPEATING},
    {.action = ACTION_MINUS_TEN, .label = "+/-10", .when = WHEN_AIMING, .manner = REPEATING},
    {.action = ACTION_RESTART, .label = "play again", .when = WHEN_OVER},
    {0},
};

/* The rows have the ranges of practice. The games have a field to keep to. */
static bool check_game_ranges(const GameSetup *setup, Message *why)
{
    static const struct {
        int least, most;
    } ranges[] = {[AIM_ANGLE] = {MIN_ANGLE, UPRIGHT},
                  [AIM_SPEED] = {MIN_SPEED, MAX_SPEED},
                  [AIM_HEIGHT] = {0, HIGHEST_TOWER}};
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        const double value = setup->options->of[i].number;
        if (value < ranges[i].least || value > ranges[i].most) {
            return refuse(why, "--%s '%.15g': expected %d to %d in %s; only practice goes further",
                          options[i].name, value, ranges[i].least, ranges[i].most,
                          modes[setup->mode].name);
        }
    }
    return true;
}

static bool check_practice(const GameSetup *setup, Message *why)
{
    const OptionValue *option = setup->options->of;
    for (int number = AIM_DIAMETER; number <= AIM_AIR; number++) {
        if (option[number].given && !option[AIM_DRAG].given) {
            return refuse(why, "--%s needs --drag: 0.47 for a smooth ball, or 0 for no drag",
                          options[number].name);
        }
    }
    return true;
}

static bool check(const GameSetup *setup, Message *why)
{
    if (!(setup->mode == MODE_PRACTICE ? check_practice : check_game_ranges)(setup, why)) {
        return false;
    }
    const int players = (int)setup->options->of[OPT_PLAYERS].whole;
    if (setup->mode != MODE_DUEL) {
        return players <= 1 ||
               refuse(why, "--players '%d': expected 0 or 1, or --mode duel", players);
    }
    return players <= setup->seats || setup->seats == modes[MODE_DUEL].least_seats ||
           refuse(why, "--players '%d': more than --seats %d", players, setup->seats);
}

static void *create(const GameSetup *setup)
{
    const OptionValue *option = setup->options->of;
    Launcher *game = memory_new(1, sizeof *game);
    game->mode = (LauncherMode)setup->mode;
    game->purpose = setup->purpose;
    game->seats = max_int(setup->seats, seat_count(setup->people));
    /* A trace follows the shot that the options describe, so no gunner may aim it. */
    game->people = setup->purpose == PURPOSE_TRACE ? FIRST_SEATS(game->seats) : setup->people;
    if (game->mode == MODE_PRACTICE) {
        practice_start(&game->practice, setup, options, !game->people,
                       (GunnerLevel)option[OPT_LEVEL].whole);
        return game;
    }
    game->random = random_seeded(setup->seed);
    game->forces.gravity = option[AIM_GRAVITY].number;
    game->fast = setup->purpose != PURPOSE_TRACE;
    game->duel.rounds_to_win = (int)option[OPT_TO].whole;
    for (Seat seat = 0; seat < game->seats; seat++) {
        game->cannons[seat] = (Cannon){
            .place = {0, option[AIM_HEIGHT].number},
            .facing = 1,
            .aim = {option[AIM_ANGLE].number, option[AIM_SPEED].number},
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
    Launcher *game = state;
    if (game->mode != MODE_PRACTICE) {
        rules_act(game, seat, action);
    } else if (seat == 0) {
        practice_act(&game->practice, action);
    }
}

static void step(void *state, const Input *input)
{
    (void)input;
    Launcher *game = state;
    if (game->mode == MODE_PRACTICE) {
        practice_tick(&game->practice);
    } else {
        rules_tick(game);
    }
}

static void draw(const void *state, const Stage *stage)
{
    launcher_draw(state, stage);
}

static Situations aiming_situations(const Launcher *game)
{
    return WHEN_AIMING | (game->mode == MODE_DUEL ? WHEN_ARMING : 0);
}

static Situations situations(const Launcher *game, Seat viewer)
{
    const bool shared = game->purpose == PURPOSE_SHARED;
    if (game->phase == PHASE_OVER) {
        return shared && viewer == NO_SEAT ? WHEN_WATCHING : WHEN_OVER;
    }
    const Seat seat = !shared && viewer == NO_SEAT ? game->turn : viewer;
    const bool has_turn = rules_has_turn(game, seat);
    return (has_turn || !shared ? WHEN_PLAYING : WHEN_WATCHING) |
           (rules_may_aim(game, seat) ? aiming_situations(game) : 0) |
           (has_turn && game->phase == PHASE_AIMING ? WHEN_FIRING : 0);
}

/* Only a person who plays alone earns anything. */
static void report_earnings(const Launcher *game, GameStatus *report)
{
    const bool alone = game->purpose == PURPOSE_PLAY && game->people == SEAT_BIT(0);
    if (game->mode == MODE_TARGETS) {
        report->result =
            (Result){alone ? &score_tables[SCORES_TARGETS] : NULL, game->targets.score};
    } else if (game->mode == MODE_DUEL && alone) {
        report->result.points = duel_points(game);
        if (report->over && game->duel.round_winner == 0) {
            report->won = &score_tables[SCORES_FIRST_WINS + game->gunners[0].level];
        }
    }
}

static GameStatus practice_status(const Launcher *game)
{
    const Practice *practice = &game->practice;
    const Situations setting = practice->by_gunner ? 0 : WHEN_AIMING | WHEN_FIRING | WHEN_CHOOSING;
    return (GameStatus){
        .moving = practice_needs_ticks(practice),
        .people = game->people,
        .takes_turns = true,
        .now = WHEN_PLAYING | (practice->flying ? WHEN_FLYING : setting),
        .ever = WHEN_PLAYING | WHEN_FLYING | setting,
        .sounds = practice->sounds,
    };
}

static GameStatus status(const void *state, Seat viewer)
{
    const Launcher *game = state;
    if (game->mode == MODE_PRACTICE) {
        return practice_status(game);
    }
    const bool over = game->phase == PHASE_OVER;
    const bool timed = rules_turn_is_timed(game);
    GameStatus report = {
        .moving = rules_need_ticks(game),
        .at_stake = timed && viewer == game->turn,
        .over = over,
        .people = game->people,
        .takes_turns = true,
        .turn = game->turn,
        .now = situations(game, viewer),
        .ever = WHEN_PLAYING | WHEN_FIRING | aiming_situations(game),
        .sounds = game->sounds,
    };
    report_earnings(game, &report);
    for (Seat seat = 0; seat < game->seats; seat++) {
        report.scores[seat] = game->mode == MODE_DUEL ? game->duel.wins[seat] : game->targets.score;
    }
    return report;
}

static void bodies(void *state, double ahead, BodySink sink)
{
    const Launcher *game = state;
    if (game->mode == MODE_PRACTICE) {
        report_body(sink, practice_body(&game->practice, ahead));
        return;
    }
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
