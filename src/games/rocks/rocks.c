/* Rocks as a game: its options, keys and seats, and the order of a tick. */
#include "draw.h"
#include "impacts.h"
#include "outline.h"
#include "pilot.h"
#include "rock.h"
#include "saucer.h"
#include "ship.h"
#include "space.h"

#include "../level.h"
#include "../players.h"
#include "carom/base/memory.h"
#include "carom/canvas/write.h"

#include <stdlib.h>

#define ACTION_FIRE OWN_ACTION(0)

enum { WHEN_FLYING = 1 << 0, WHEN_OVER = 1 << 1, WHEN_WATCHING = 1 << 2 };

enum { OPT_PLAYERS, OPT_LEVEL };

enum { EASY, NORMAL, HARD, DAILY };

enum { VERDICT_TICKS = 2 * TICKS_PER_SECOND, SHARED_TICKS = 3 * 60 * TICKS_PER_SECOND };

/* By the time that a preview is shown, the pilot has all but cleared a first wave. */
enum { PREVIEW_WAVES_SKIPPED = 3 };

/* A shot is a point; this is its radius in a trace. */
enum { SHOT_RADIUS = 1 };

typedef struct {
    Rocks rocks; /* first, so that a pointer to the game is one to its state */
    Pilot pilots[MAX_SEATS];
    int over_ticks;
} RocksGame;

static const ScoreTable score_tables[] = {
    [EASY] = {"rocks-easy", "Rocks: easy", TABLE_BEST},
    [NORMAL] = {"rocks-normal", "Rocks: normal", TABLE_BEST},
    [HARD] = {"rocks-hard", "Rocks: hard", TABLE_BEST},
    [DAILY] = {"daily-rocks", "Rocks: daily", TABLE_DAILY},
    {0},
};

static const GameMode modes[] = {
    {.name = "waves",
     .title = "Rocks",
     .about = "Turn, thrust and fire. Rocks split when they are hit, and saucers shoot back.",
     .least_seats = 1,
     .most_seats = MAX_SEATS,
     .best = &score_tables[EASY],
     .daily = &score_tables[DAILY]},
    {0},
};

static const RocksLevel levels[] = {
    [EASY] = {.lives = 5,
              .rock_pace = 0.6,
              .saucer_seconds = 35,
              .saucer_shot_speed = 220,
              .saucer_aim_error = 20,
              .jump_risk = 0},
    [NORMAL] = {.lives = 3,
                .rock_pace = 0.8,
                .saucer_seconds = 25,
                .saucer_shot_speed = 270,
                .saucer_aim_error = 12,
                .jump_risk = 0.1},
    [HARD] = {.lives = 3,
              .rock_pace = 1.2,
              .saucer_seconds = 14,
              .saucer_shot_speed = 360,
              .saucer_aim_error = 6,
              .jump_risk = 0.2},
};

static const OptionRow options[] = {
    [OPT_PLAYERS] = PLAYERS_OPTION(1, 0),
    [OPT_LEVEL] = LEVEL_OPTION("the pace of the rocks and the skill of the saucers", usual_levels,
                               0, MODE_BIT(0)),
    {0},
};

static const Binding bindings[] = {
    {.action = ACTION_LEFT, .label = "turn", .when = WHEN_FLYING},
    {.action = ACTION_RIGHT, .label = "turn", .when = WHEN_FLYING},
    {.action = ACTION_UP, .label = "thrust", .when = WHEN_FLYING},
    {.action = ACTION_FIRE,
     .name = "fire",
     .key = ' ',
     .label = "fire",
     .when = WHEN_FLYING,
     .manner = HOLDING},
    {.action = ACTION_DOWN, .label = "jump", .when = WHEN_FLYING},
    {.action = ACTION_RESTART, .label = "again", .when = WHEN_OVER},
    {0},
};

/* Keeps only the terms of the game before, and its random numbers. */
static void begin(Rocks *game)
{
    *game = (Rocks){.purpose = game->purpose,
                    .level = game->level,
                    .phase = ROCKS_PLAYING,
                    .random = game->random,
                    .wave = game->purpose == PURPOSE_PREVIEW ? PREVIEW_WAVES_SKIPPED : 0,
                    .last_tick = game->purpose == PURPOSE_SHARED ? SHARED_TICKS : 0,
                    .seats = game->seats,
                    .people = game->people,
                    .sounds = game->sounds};
    for (Seat seat = 0; seat < game->seats; seat++) {
        game->ships[seat] = ship_start(game, seat);
    }
    rock_begin_wave(game);
    saucer_dismiss(game);
}

static void set_people(void *state, Seats people)
{
    Rocks *game = state;
    game->people = people;
}

static void *create(const GameSetup *setup)
{
    const OptionValue *option = setup->options->of;
    RocksGame *whole = memory_new(1, sizeof *whole);
    Rocks *game = &whole->rocks;
    game->purpose = setup->purpose;
    game->level = &levels[option[OPT_LEVEL].whole];
    game->random = random_seeded(setup->seed);
    game->seats = max_int(1, setup->seats);
    game->people = setup->people;
    begin(game);
    if (setup->purpose == PURPOSE_PLAY && game->people && !setup->restarted) {
        game->phase = ROCKS_READY;
    }
    return whole;
}

static void act(void *state, Seat seat, Action action)
{
    Rocks *game = state;
    if (!has_seat(game->people & FIRST_SEATS(game->seats), seat) || game->phase == ROCKS_OVER) {
        return;
    }
    Ship *ship = &game->ships[seat];
    if (action == ACTION_FIRE) {
        ship->triggered = true;
    } else if (action == ACTION_DOWN && game->phase == ROCKS_PLAYING) {
        ship_jump(game, ship);
    }
    game->phase = ROCKS_PLAYING;
}

/* With nobody to ask, it starts the next game by itself. */
static bool plays_on(const Rocks *game)
{
    return !game->people && game->purpose != PURPOSE_SHARED;
}

static Seats seats_in_play(const Rocks *game)
{
    Seats seats = 0;
    for (Seat seat = 0; seat < game->seats; seat++) {
        seats |= game->ships[seat].phase != SHIP_OUT ? SEAT_BIT(seat) : 0;
    }
    return seats;
}

/* Nobody is made to watch the computer play on. */
static bool has_ended(const Rocks *game)
{
    const Seats contenders = game->people ? game->people : FIRST_SEATS(game->seats);
    return !(seats_in_play(game) & contenders) || game->ticks == game->last_tick;
}

static void play_tick(RocksGame *whole, const Input *input)
{
    Rocks *game = &whole->rocks;
    for (Seat seat = 0; seat < game->seats; seat++) {
        const Control control = has_seat(game->people, seat)
                                    ? input->seats[seat]
                                    : pilot_fly(&whole->pilots[seat], game, seat);
        ship_steer(game, &game->ships[seat], control);
    }
    impacts_resolve(game);
    game->ticks++;
    rock_tick_all(game);
    saucer_tick(game);
    for (Seat seat = 0; seat < game->seats; seat++) {
        ship_tick(game, seat);
    }
    if (has_ended(game)) {
        game->phase = ROCKS_OVER;
    }
}

static void step(void *state, const Input *input)
{
    RocksGame *whole = state;
    Rocks *game = &whole->rocks;
    if (game->phase == ROCKS_PLAYING) {
        play_tick(whole, input);
    } else if (plays_on(game) && ++whole->over_ticks >= VERDICT_TICKS) {
        whole->over_ticks = 0;
        begin(game);
    }
}

static void draw_clock(const Rocks *game, const Stage *stage)
{
    const int seconds = (game->last_tick - game->ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    Area area = stage->area;
    write_format(stage->canvas, area_take_bottom(&area, 1), ALIGN_CENTRE, COLOUR_TEXT,
                 "%d:%02d left", seconds / 60, seconds % 60);
}

static void draw(const void *state, const Stage *stage)
{
    const Rocks *game = state;
    rocks_draw(game, stage);
    if (game->last_tick > 0 && game->phase == ROCKS_PLAYING) {
        draw_clock(game, stage);
    }
}

static GameStatus status(const void *state, Seat viewer)
{
    const Rocks *game = state;
    const bool shared = game->purpose == PURPOSE_SHARED;
    const bool seated = shared ? has_seat(game->people, viewer) : game->people != 0;
    const bool over = game->phase == ROCKS_OVER && !plays_on(game);
    const bool ranked = seated && !shared && game->seats == 1;
    const Situations playing = seated ? WHEN_FLYING : WHEN_WATCHING;
    GameStatus status = {
        .moving = game->phase != ROCKS_READY && !over,
        .steered = game->people && !over,
        .at_stake = seated && game->phase == ROCKS_PLAYING &&
                    (!shared || has_seat(seats_in_play(game), viewer)),
        .over = over,
        .people = game->people,
        .now = over && seated ? WHEN_OVER : playing,
        .ever = playing,
        .sounds = game->sounds,
        .result = {ranked ? &score_tables[game->level - levels] : NULL, game->ships[0].points},
    };
    for (Seat seat = 0; seat < game->seats; seat++) {
        status.scores[seat] = game->ships[seat].points;
    }
    return status;
}

/* Bodies fly straight within a tick. */
typedef struct {
    BodySink sink;
    double ahead;
} Sample;

static void report(Sample sample, const char *name, Vec2 position, Vec2 velocity, double radius)
{
    report_body(sample.sink, (Body){.name = name,
                                    .position = space_advance(position, velocity, sample.ahead),
                                    .velocity = velocity,
                                    .radius = radius});
}

static void report_shots(Sample sample, const Shot *shots, int places)
{
    for (const Shot *shot = shots; shot < shots + places; shot++) {
        if (shot->ticks_left > 0) {
            const Message name = message_of("shot%d", shot->number);
            report(sample, name.text, shot->position, shot->velocity, SHOT_RADIUS);
        }
    }
}

static void bodies(void *state, double ahead, BodySink sink)
{
    static const char *const ship_names[MAX_SEATS] = {"ship", "ship2", "ship3", "ship4"};
    const Rocks *game = state;
    const Saucer *saucer = &game->saucer;
    const Sample sample = {sink, game->phase == ROCKS_PLAYING ? ahead : 0};
    for (Seat seat = 0; seat < game->seats; seat++) {
        const Ship *ship = &game->ships[seat];
        if (ship->phase == SHIP_FLYING) {
            report(sample, ship_names[seat], ship->position, ship->velocity, SHIP_RADIUS);
        }
        report_shots(sample, ship->shots, SHOTS_PER_SHIP);
    }
    for (const Rock *rock = game->rocks; rock < game->rocks + game->rock_count; rock++) {
        const Message name = message_of("rock%d", rock->number);
        report(sample, name.text, rock->position, rock->velocity, rock->radius);
    }
    if (saucer->kind != SAUCER_NONE) {
        report(sample, "saucer", saucer->position, saucer->velocity, saucer_radius(saucer->kind));
    }
    report_shots(sample, saucer->shots, SHOTS_PER_SAUCER);
}

const GameType rocks_game = {
    .name = "rocks",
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
