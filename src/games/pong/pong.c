/* Pong at one terminal. */
#include "ball.h"
#include "computer.h"

#include "carom/base/memory.h"
#include "carom/base/room_name.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ACTION_SERVE OWN_ACTION(0)
#define ACTION_STOP OWN_ACTION(1)

enum {
    WHEN_STOPPED = 1 << 0,
    WHEN_PLAYING = 1 << 1,
    WHEN_WON = 1 << 2,
    WHEN_ALONE = 1 << 3,
    WHEN_VERSUS = 1 << 4,
};

enum { VERDICT_TICKS = 2 * TICKS_PER_SECOND };

typedef struct {
    PongMatch match;
    Purpose purpose;
    int players;
    Level level;
    Computer computers[SIDES];
    int won_ticks;
} Pong;

static const GameMode modes[] = {
    {"match", "Return the ball. It speeds up with each hit, and the paddle's ends angle it.", 2, 2},
    {0},
};

static const char *const levels[] = {"easy", "normal", "hard", "wall", NULL};

static const OptionRow options[] = {
    [PONG_OPT_PLAYERS] = {.name = "players",
                          .argument = "N",
                          .help = "people at the keyboard",
                          .kind = OPTION_WHOLE,
                          .low = 0,
                          .high = 2,
                          .fallback = "1",
                          .on_menu_in = MODE_BIT(0),
                          .for_guests = true},
    [PONG_OPT_LEVEL] = {.name = "level",
                        .argument = "LEVEL",
                        .help = "the computer's skill",
                        .kind = OPTION_CHOICE,
                        .choices = levels,
                        .fallback = "normal",
                        .on_menu_in = MODE_BIT(0),
                        .for_guests = true},
    [PONG_OPT_TO] = {.name = "to",
                     .argument = "POINTS",
                     .help = "points that win",
                     .kind = OPTION_WHOLE,
                     .low = 1,
                     .high = PONG_MOST_POINTS,
                     .fallback = "11",
                     .on_menu_in = MODE_BIT(0),
                     .for_guests = true},
    [PONG_OPT_ROOM] = {.name = "room",
                       .argument = "NAME",
                       .help = "meet another terminal in this room",
                       .kind = OPTION_TEXT,
                       .high = 256,
                       .check = room_name_fault,
                       .for_guests = true},
    [PONG_OPT_LOBBY] = {.name = "lobby",
                        .argument = "DIR",
                        .help = "shared directory for rooms",
                        .kind = OPTION_PATH,
                        .for_guests = false},
    {0},
};

static const Binding bindings[] = {
    {.action = ACTION_SERVE, .name = "serve", .key = ' ', .label = "serve", .when = WHEN_STOPPED},
    {.action = ACTION_UP, .label = "move", .when = WHEN_ALONE},
    {.action = ACTION_DOWN, .label = "move", .when = WHEN_ALONE},
    {.action = ACTION_UP, .label = "left", .when = WHEN_VERSUS},
    {.action = ACTION_DOWN, .label = "left", .when = WHEN_VERSUS},
    {.action = ACTION_UP2, .label = "right", .when = WHEN_VERSUS},
    {.action = ACTION_DOWN2, .label = "right", .when = WHEN_VERSUS},
    {.action = ACTION_STOP, .name = "stop", .key = 'x', .label = "stop", .when = WHEN_PLAYING},
    {.action = ACTION_RESTART, .label = "rematch", .when = WHEN_WON},
    {0},
};

static const ScoreTable score_tables[] = {
    [LEVEL_EASY] = {"pong-easy", "Pong: longest rally, easy"},
    [LEVEL_NORMAL] = {"pong-normal", "Pong: longest rally, normal"},
    [LEVEL_HARD] = {"pong-hard", "Pong: longest rally, hard"},
    [LEVEL_WALL] = {"pong-wall", "Pong: longest rally, wall"},
    {0},
};

static bool check(const GameSetup *setup, Message *why)
{
    const OptionValue *option = setup->options->of;
    if (option[PONG_OPT_ROOM].given && setup->purpose == PURPOSE_TRACE) {
        return refuse(why, "--room '%s': a trace is of a match at one terminal",
                      option[PONG_OPT_ROOM].text);
    }
    return !option[PONG_OPT_ROOM].given || option[PONG_OPT_PLAYERS].whole == 1 ||
           refuse(why, "--players '%.48s': in a room each terminal has 1",
                  option[PONG_OPT_PLAYERS].text);
}

static void *create(const GameSetup *setup)
{
    const OptionValue *option = setup->options->of;
    Random random = random_seeded(setup->seed);
    Pong *game = memory_new(1, sizeof *game);
    game->match = pong_match_start(random_bits(&random), (int)option[PONG_OPT_TO].whole);
    game->purpose = setup->purpose;
    game->players = setup->purpose == PURPOSE_PLAY ? (int)option[PONG_OPT_PLAYERS].whole : 0;
    game->level = (Level)option[PONG_OPT_LEVEL].whole;
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        game->computers[side] = computer_start(game->level, side, random_bits(&random));
    }
    if (game->players == 0 || setup->restarted) {
        pong_match_serve(&game->match);
    }
    return game;
}

static void act(void *state, Seat seat, Action action)
{
    (void)seat;
    Pong *game = state;
    if (action == ACTION_SERVE || action == ACTION_SELECT) {
        pong_match_serve(&game->match);
    } else if (action == ACTION_STOP) {
        pong_match_stop(&game->match);
    }
}

static bool is_computer(const Pong *game, Side side)
{
    return game->players == 0 || (game->players == 1 && side == SIDE_LEFT);
}

static void copy_ball_to_walls(Pong *game)
{
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        if (game->level == LEVEL_WALL && is_computer(game, side)) {
            game->match.paddles[side] = paddle_in_field(game->match.ball.y);
        }
    }
}

static void step(void *state, const Input *input)
{
    Pong *game = state;
    PongMatch *match = &game->match;
    Input sides = {0};
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        if (!is_computer(game, side)) {
            sides.seats[side] = input->seats[game->players == 2 ? side : 0];
        } else if (game->level != LEVEL_WALL && match->phase != PONG_STOPPED) {
            sides.seats[side].stick.y = computer_steer(&game->computers[side], match);
        }
    }
    pong_match_tick(match, &sides);
    copy_ball_to_walls(game);
    if (match->phase == PONG_WON && game->players == 0 && ++game->won_ticks >= VERDICT_TICKS) {
        pong_match_restart(match);
        game->won_ticks = 0;
        pong_match_serve(match);
    }
}

static void draw(const void *state, const Stage *stage)
{
    static const char *const sides[SIDES] = {"Left", "Right"};
    static const char *const solo[SIDES] = {"Computer", "You"};
    const Pong *game = state;
    const char *const *names = game->players == 1 ? solo : sides;
    const bool preview = game->purpose == PURPOSE_PREVIEW;
    pong_match_draw(&game->match, stage, preview ? NULL : names);
    char prompt[64];
    if (game->match.phase == PONG_STOPPED) {
        snprintf(prompt, sizeof prompt, "First to %d. %s serves.", game->match.points_to_win,
                 stage->keys[ACTION_SERVE].text);
        pong_draw_prompt(stage, prompt);
    } else if (game->match.phase == PONG_WON && !preview) {
        snprintf(prompt, sizeof prompt, "Press %s for a rematch.",
                 stage->keys[ACTION_RESTART].text);
        pong_draw_verdict(&game->match, stage, names[game->match.receiver],
                          game->players > 0 ? prompt : "");
    }
}

static GameStatus status(const void *state, Seat viewer)
{
    (void)viewer;
    static const Situations seating[] = {0, WHEN_ALONE, WHEN_VERSUS};
    const Pong *game = state;
    const bool people = game->players > 0;
    const bool stopped = game->match.phase == PONG_STOPPED;
    const bool over = game->match.phase == PONG_WON && people;
    return (GameStatus){
        .moving = !stopped && !over,
        .steered = people && !over,
        .people = game->players == 2 ? FIRST_SEATS(2) : (Seats)game->players,
        .at_stake = people && !stopped && !over,
        .over = over,
        .now = over ? WHEN_WON : seating[game->players] | (stopped ? WHEN_STOPPED : WHEN_PLAYING),
        .ever = seating[game->players] | WHEN_STOPPED | WHEN_PLAYING,
        .sounds = game->match.sounds,
        .result = {game->players == 1 ? &score_tables[game->level] : NULL,
                   game->match.longest_rally},
    };
}

/* In a tick the paddles move first, so the ball is flown against where they will be. */
static Body ball_within_tick(const PongMatch *match, const PongMatch *next, double ahead)
{
    PongMatch part = *match;
    if (ahead > 0 && match->phase == PONG_RALLY) {
        memcpy(part.paddles, next->paddles, sizeof part.paddles);
        ball_fly(&part, ahead, false);
    }
    return (Body){.name = "ball",
                  .position = part.ball,
                  .velocity = part.velocity,
                  .radius = PONG_BALL_RADIUS};
}

static void bodies(void *state, double ahead, BodySink sink)
{
    const Pong *game = state;
    Pong next = *game;
    step(&next, &(Input){0});
    const Body ball = ball_within_tick(&game->match, &next.match, ahead);
    report_body(sink, ball);
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        const double speed = (next.match.paddles[side] - game->match.paddles[side]) / TICK;
        const double y = game->level == LEVEL_WALL ? paddle_in_field(ball.position.y)
                                                   : game->match.paddles[side] + speed * ahead;
        report_body(sink, (Body){.name = side == SIDE_LEFT ? "left" : "right",
                                 .position = {pong_paddle_x(side), y},
                                 .velocity = {0, speed},
                                 .radius = PONG_PADDLE_LENGTH / 2.0});
    }
}

const GameType pong_game = {
    .name = "pong",
    .title = "Pong",
    .modes = modes,
    .options = options,
    .bindings = bindings,
    .score_tables = score_tables,
    .check = check,
    .create = create,
    .destroy = free,
    .act = act,
    .step = step,
    .draw = draw,
    .status = status,
    .bodies = bodies,
};
