/* Pong as a game: its options, keys and seats. */
#include "ball.h"
#include "computer.h"
#include "draw.h"

#include "../level.h"
#include "../players.h"
#include "carom/base/memory.h"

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
    WHEN_WATCHING = 1 << 5,
};

enum { OPT_PLAYERS, OPT_LEVEL, OPT_TO };

enum { VERDICT_TICKS = 2 * TICKS_PER_SECOND };

/* The default of --to. A shorter match can be won by luck, so it is not counted. */
enum { FULL_MATCH_POINTS = 11 };

typedef struct {
    PongMatch match;
    Purpose purpose;
    Seats people;
    Level level;
    Computer computers[SIDES];
    int won_ticks;
} Pong;

/* The rallies come first, and then the wins, each by level. */
enum { SCORES_WINS = LEVEL_WALL + 1, SCORES_DAILY = SCORES_WINS + LEVEL_HARD + 1 };

static const ScoreTable score_tables[] = {
    [LEVEL_EASY] = {"pong-easy", "Pong: longest rally, easy"},
    [LEVEL_NORMAL] = {"pong-normal", "Pong: longest rally, normal"},
    [LEVEL_HARD] = {"pong-hard", "Pong: longest rally, hard"},
    [LEVEL_WALL] = {"pong-wall", "Pong: longest rally, wall"},
    [SCORES_WINS + LEVEL_EASY] = {"pong-wins-easy", "Pong: wins, easy", TABLE_WINS},
    [SCORES_WINS + LEVEL_NORMAL] = {"pong-wins-normal", "Pong: wins, normal", TABLE_WINS},
    [SCORES_WINS + LEVEL_HARD] = {"pong-wins-hard", "Pong: wins, hard", TABLE_WINS},
    [SCORES_DAILY] = {"daily-pong", "Pong: longest rally, daily", TABLE_DAILY},
    {0},
};

static const GameMode modes[] = {
    {.name = "match",
     .title = "Pong",
     .about = "Return the ball. It speeds up with each hit, and the paddle's ends angle it.",
     .least_seats = 2,
     .most_seats = 2,
     .best = &score_tables[LEVEL_EASY],
     .daily = &score_tables[SCORES_DAILY]},
    {0},
};

static const char *const levels[] = {"easy", "normal", "hard", "wall", NULL};

static const OptionRow options[] = {
    [OPT_PLAYERS] = PLAYERS_OPTION(SIDES, MODE_BIT(0)),
    [OPT_LEVEL] = LEVEL_OPTION("the computer's skill", levels, 0, MODE_BIT(0)),
    [OPT_TO] = {.name = "to",
                .argument = "POINTS",
                .help = "points that win",
                .kind = OPTION_WHOLE,
                .low = 1,
                .high = PONG_MOST_POINTS,
                .fallback = "11",
                .on_menu_in = MODE_BIT(0),
                .menu_label = "first to",
                .for_guests = true},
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

static void set_people(void *state, Seats people)
{
    Pong *game = state;
    game->people = people;
}

static void *create(const GameSetup *setup)
{
    const OptionValue *option = setup->options->of;
    Random random = random_seeded(setup->seed);
    Pong *game = memory_new(1, sizeof *game);
    game->match = pong_match_start(random_bits(&random), (int)option[OPT_TO].whole);
    game->purpose = setup->purpose;
    /* A lone player is on the right, as the arrows are. */
    game->people = seat_count(setup->people) == 1 ? SEAT_BIT(SIDE_RIGHT) : setup->people;
    game->level = (Level)option[OPT_LEVEL].whole;
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        game->computers[side] = computer_start(game->level, side, random_bits(&random));
    }
    if (!game->people || setup->restarted) {
        pong_match_serve(&game->match);
    }
    return game;
}

static void act(void *state, Seat seat, Action action)
{
    (void)seat;
    Pong *game = state;
    if (game->purpose == PURPOSE_SHARED) {
        return; /* it serves itself, and nobody may stop a ball that is going past */
    }
    if (action == ACTION_SERVE || action == ACTION_SELECT) {
        pong_match_serve(&game->match);
    } else if (action == ACTION_STOP) {
        pong_match_stop(&game->match);
    }
}

static bool is_computer(const Pong *game, Side side)
{
    return !has_seat(game->people, (Seat)side);
}

/* With nobody to ask, it starts the next match by itself. */
static bool plays_on(const Pong *game)
{
    return !game->people && game->purpose != PURPOSE_SHARED;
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
    if (game->purpose == PURPOSE_SHARED) {
        pong_match_serve(match);
    }
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        if (!is_computer(game, side)) {
            sides.seats[side] = input->seats[side];
        } else if (game->level != LEVEL_WALL && match->phase != PONG_STOPPED) {
            sides.seats[side].stick.y = computer_steer(&game->computers[side], match);
        }
    }
    pong_match_tick(match, &sides);
    copy_ball_to_walls(game);
    if (match->phase == PONG_WON && plays_on(game) && ++game->won_ticks >= VERDICT_TICKS) {
        pong_match_restart(match);
        game->won_ticks = 0;
        pong_match_serve(match);
    }
}

static void draw(const void *state, const Stage *stage)
{
    const Pong *game = state;
    const bool preview = game->purpose == PURPOSE_PREVIEW;
    pong_draw_match(&game->match, stage, !preview);
    if (game->match.phase == PONG_STOPPED) {
        Message prompt = message_of("First to %d.", game->match.points_to_win);
        if (game->purpose != PURPOSE_SHARED) {
            MESSAGE_ADD(prompt, " %s serves.", stage->keys[ACTION_SERVE].text);
        }
        pong_draw_prompt(stage, prompt.text);
    } else if (game->match.phase == PONG_WON && !preview) {
        pong_draw_verdict(&game->match, stage);
    }
}

static const ScoreTable *table_won(const Pong *game)
{
    const PongMatch *match = &game->match;
    const bool alone = game->purpose == PURPOSE_PLAY && game->people == SEAT_BIT(SIDE_RIGHT);
    const bool won =
        match->phase == PONG_WON && match->scores[SIDE_RIGHT] > match->scores[SIDE_LEFT];
    const bool counted = match->points_to_win >= FULL_MATCH_POINTS && game->level != LEVEL_WALL;
    return alone && won && counted ? &score_tables[SCORES_WINS + game->level] : NULL;
}

static GameStatus status(const void *state, Seat viewer)
{
    static const Situations of_players[] = {0, WHEN_ALONE, WHEN_VERSUS};
    const Pong *game = state;
    const bool shared = game->purpose == PURPOSE_SHARED;
    const int players = shared ? has_seat(game->people, viewer) : seat_count(game->people);
    const bool stopped = game->match.phase == PONG_STOPPED && !shared;
    const bool over = game->match.phase == PONG_WON && !plays_on(game);
    const Situations serving = stopped ? WHEN_STOPPED : WHEN_PLAYING;
    const Situations now = over ? WHEN_WON : of_players[players] | (shared ? 0 : serving);
    return (GameStatus){
        .moving = !stopped && !over,
        .steered = game->people && !over,
        .people = game->people,
        .scores = {game->match.scores[SIDE_LEFT], game->match.scores[SIDE_RIGHT]},
        .at_stake = players > 0 && !stopped && !over,
        .over = over,
        .now = shared && players == 0 ? WHEN_WATCHING : now,
        .ever = of_players[players] | (shared ? WHEN_WATCHING : WHEN_STOPPED | WHEN_PLAYING),
        .sounds = game->match.sounds,
        .result = {players == 1 && !shared ? &score_tables[game->level] : NULL,
                   game->match.longest_rally},
        .won = table_won(game),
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
    .modes = modes,
    .options = options,
    .bindings = bindings,
    .score_tables = score_tables,
    .set_people = set_people,
    .create = create,
    .destroy = free,
    .act = act,
    .step = step,
    .draw = draw,
    .status = status,
    .bodies = bodies,
};
