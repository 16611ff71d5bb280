#include "banner.h"
#include "chase.h"

#include "carom/base/memory.h"

#include <stdlib.h>

typedef enum { MODE_BANNER, MODE_CHASE } OrbitMode;
enum { OPT_TEXT, OPT_ORB };
enum { WHEN_BANNER = 1 << 0, WHEN_CHASED = 1 << 1, WHEN_CAUGHT = 1 << 2 };

typedef struct {
    OrbitMode mode;
    Purpose purpose;
    union {
        Banner banner;
        Chase chase;
    };
} Orbit;

static const char *check_orb(const char *text)
{
    Glyph glyph;
    const bool one = text_next(&text, &glyph) && *text == '\0' && glyph.code[0] != L' ';
    return one ? NULL : "expected one visible character";
}

static const GameMode modes[] = {
    [MODE_BANNER] = {"banner", "Two orbs circle a banner, as discs or as glyphs."},
    [MODE_CHASE] = {"chase", "Collect sparks while three orbs leave their orbit to hunt you."},
    {0},
};

static const OptionRow options[] = {
    [OPT_TEXT] = {.name = "text",
                  .argument = "TEXT",
                  .help = "the banner's words",
                  .kind = OPTION_TEXT,
                  .high = 4096,
                  .fallback = "Hello world",
                  .only_in = MODE_BIT(MODE_BANNER),
                  .for_guests = true},
    [OPT_ORB] = {.name = "orb",
                 .argument = "CHARACTER",
                 .help = "draw the orbs as this glyph",
                 .kind = OPTION_TEXT,
                 .high = 32,
                 .check = check_orb,
                 .only_in = MODE_BIT(MODE_BANNER),
                 .for_guests = true},
    {0},
};

static const Binding bindings[] = {
    {.action = ACTION_LEFT, .label = "speed", .when = WHEN_BANNER, .manner = REPEATING},
    {.action = ACTION_RIGHT, .label = "speed", .when = WHEN_BANNER, .manner = REPEATING},
    {.action = ACTION_UP, .label = "radius", .when = WHEN_BANNER, .manner = REPEATING},
    {.action = ACTION_DOWN, .label = "radius", .when = WHEN_BANNER, .manner = REPEATING},
    {.action = ACTION_GLYPHS,
     .name = "glyphs",
     .key = 'o',
     .label = "discs/glyphs",
     .when = WHEN_BANNER},
    {.action = ACTION_UP, .label = "head that way", .when = WHEN_CHASED},
    {.action = ACTION_DOWN, .label = "head that way", .when = WHEN_CHASED},
    {.action = ACTION_LEFT, .label = "head that way", .when = WHEN_CHASED},
    {.action = ACTION_RIGHT, .label = "head that way", .when = WHEN_CHASED},
    {.action = ACTION_RESTART, .label = "play again", .when = WHEN_CAUGHT},
    {0},
};

static const ScoreTable score_tables[] = {{"chase", "Orbit: chase"}, {0}};

static void *create(const GameSetup *setup)
{
    const OptionValue *orb = &setup->options->of[OPT_ORB];
    const bool playing = setup->purpose == PURPOSE_PLAY;
    Orbit *game = memory_new(1, sizeof *game);
    game->mode = (OrbitMode)setup->mode;
    game->purpose = setup->purpose;
    if (game->mode == MODE_CHASE) {
        game->chase = chase_start(setup->seed, !playing);
    } else {
        game->banner = banner_start(setup->options->of[OPT_TEXT].text, orb->given ? orb->text : "@",
                                    orb->given, playing);
    }
    return game;
}

static void act(void *state, Seat seat, Action action)
{
    (void)seat;
    Orbit *game = state;
    if (game->mode == MODE_CHASE) {
        chase_act(&game->chase, action);
    } else {
        banner_act(&game->banner, action);
    }
}

static void step(void *state, const Input *input)
{
    (void)input;
    Orbit *game = state;
    if (game->mode == MODE_CHASE) {
        chase_tick(&game->chase);
    } else {
        banner_tick(&game->banner);
    }
}

static void draw(const void *state, const Stage *stage)
{
    const Orbit *game = state;
    if (game->mode == MODE_CHASE) {
        chase_draw(&game->chase, stage, game->purpose == PURPOSE_PLAY);
    } else {
        banner_draw(&game->banner, stage);
    }
}

static GameStatus status(const void *state, Seat viewer)
{
    (void)viewer;
    const Orbit *game = state;
    if (game->mode == MODE_BANNER) {
        return (GameStatus){.moving = game->banner.speed != 0,
                            .people = SEAT_BIT(0),
                            .now = WHEN_BANNER,
                            .ever = WHEN_BANNER};
    }
    const Chase *chase = &game->chase;
    const bool over = chase->phase == CHASE_CAUGHT;
    return (GameStatus){
        .moving = chase->phase == CHASE_RUNNING || (chase->plays_itself && !over),
        .at_stake = chase->phase == CHASE_RUNNING && !chase->plays_itself,
        .over = over,
        .people = chase->plays_itself ? 0 : SEAT_BIT(0),
        .now = over ? WHEN_CAUGHT : WHEN_CHASED,
        .ever = WHEN_CHASED,
        .sounds = chase->sounds,
        .result = {chase->plays_itself ? NULL : score_tables, chase->score},
    };
}

static void bodies(void *state, double ahead, BodySink sink)
{
    const Orbit *game = state;
    if (game->mode == MODE_CHASE) {
        chase_bodies(&game->chase, ahead, sink);
    } else {
        banner_bodies(&game->banner, ahead, sink);
    }
}

const GameType orbit_game = {
    .name = "orbit",
    .title = "Orbit",
    .modes = modes,
    .options = options,
    .bindings = bindings,
    .score_tables = score_tables,
    .create = create,
    .destroy = free,
    .act = act,
    .step = step,
    .draw = draw,
    .status = status,
    .bodies = bodies,
};
