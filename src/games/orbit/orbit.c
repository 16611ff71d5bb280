#include "autopilot.h"
#include "banner.h"
#include "chase_draw.h"

#include "../level.h"
#include "carom/base/memory.h"

#include <stdlib.h>

typedef enum { MODE_BANNER, MODE_CHASE } OrbitMode;
enum { OPT_TEXT, OPT_ORB, OPT_LEVEL };
enum { SCORES_DAILY = CHASE_HARD + 1, SCORES_RETIRED };
enum { WHEN_BANNER = 1 << 0, WHEN_CHASED = 1 << 1, WHEN_OVER = 1 << 2, WHEN_WATCHING = 1 << 3 };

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

static const ScoreTable score_tables[] = {
    [CHASE_EASY] = {"chase-easy", "Orbit: chase, easy"},
    [CHASE_NORMAL] = {"chase-normal", "Orbit: chase, normal"},
    [CHASE_HARD] = {"chase-hard", "Orbit: chase, hard"},
    [SCORES_DAILY] = {"daily-chase", "Orbit: chase, daily", TABLE_DAILY},
    [SCORES_RETIRED] = {"chase", "Orbit: chase (1.0 rules)", TABLE_RETIRED},
    {0},
};

static const GameMode modes[] = {
    [MODE_BANNER] = {.name = "banner",
                     .title = "Banner",
                     .about = "Two orbs circle a banner, as discs or as glyphs."},
    [MODE_CHASE] = {.name = "chase",
                    .title = "Chase",
                    .about = "Clear the sparks while three orbs leave their orbit to hunt you.",
                    .least_seats = 1,
                    .most_seats = MAX_SEATS,
                    .best = &score_tables[CHASE_EASY],
                    .daily = &score_tables[SCORES_DAILY]},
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
    [OPT_LEVEL] = LEVEL_OPTION("how hard the chase is", usual_levels, MODE_BIT(MODE_CHASE),
                               MODE_BIT(MODE_CHASE)),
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
    {.action = ACTION_RESTART, .label = "play again", .when = WHEN_OVER},
    {0},
};

static void *create(const GameSetup *setup)
{
    const OptionValue *orb = &setup->options->of[OPT_ORB];
    Orbit *game = memory_new(1, sizeof *game);
    game->mode = (OrbitMode)setup->mode;
    game->purpose = setup->purpose;
    if (game->mode == MODE_CHASE) {
        game->chase = chase_start(setup, (ChaseLevel)setup->options->of[OPT_LEVEL].whole);
    } else {
        game->banner = banner_start(setup->options->of[OPT_TEXT].text, orb->given ? orb->text : "@",
                                    orb->given, is_played(setup->purpose));
    }
    return game;
}

static void set_people(void *state, Seats people)
{
    Orbit *game = state;
    if (game->mode == MODE_CHASE) {
        game->chase.people = people & FIRST_SEATS(game->chase.seats);
    }
}

static void act(void *state, Seat seat, Action action)
{
    Orbit *game = state;
    if (game->mode == MODE_BANNER) {
        banner_act(&game->banner, action);
    } else if (has_seat(game->chase.people, seat)) {
        chase_steer(&game->chase, seat, action);
    }
}

static void step_chase(Chase *chase)
{
    autopilot_steer(chase);
    chase_tick(chase);
}

static void step(void *state, const Input *input)
{
    (void)input;
    Orbit *game = state;
    if (game->mode == MODE_CHASE) {
        step_chase(&game->chase);
    } else {
        banner_tick(&game->banner);
    }
}

static void draw(const void *state, const Stage *stage)
{
    const Orbit *game = state;
    if (game->mode == MODE_CHASE) {
        chase_draw(&game->chase, stage, is_played(game->purpose));
    } else {
        banner_draw(&game->banner, stage);
    }
}

static GameStatus chase_status(const Chase *chase, Purpose purpose, Seat viewer)
{
    const bool watching = purpose == PURPOSE_SHARED && !has_seat(chase->people, viewer);
    const bool ranked = purpose == PURPOSE_PLAY && !chase_is_contest(chase);
    GameStatus status = {
        .moving = chase_is_moving(chase),
        .at_stake = chase_is_moving(chase) && is_played(purpose) && !watching,
        .over = chase->phase == CHASE_OVER,
        .people = chase->people,
        .now = chase->phase == CHASE_OVER ? WHEN_OVER : WHEN_CHASED,
        .ever = WHEN_CHASED,
        .sounds = chase->sounds,
        .result = {ranked ? &score_tables[chase->level] : NULL, chase->runners[0].score},
    };
    if (watching) {
        status.now = WHEN_WATCHING;
    }
    for (Seat seat = 0; seat < chase->seats; seat++) {
        status.scores[seat] = chase->runners[seat].score;
    }
    return status;
}

static GameStatus status(const void *state, Seat viewer)
{
    const Orbit *game = state;
    if (game->mode == MODE_CHASE) {
        return chase_status(&game->chase, game->purpose, viewer);
    }
    return (GameStatus){.moving = game->banner.speed != 0,
                        .people = SEAT_BIT(0),
                        .now = WHEN_BANNER,
                        .ever = WHEN_BANNER};
}

static void bodies(void *state, double ahead, BodySink sink)
{
    const Orbit *game = state;
    if (game->mode == MODE_CHASE) {
        Chase next = game->chase;
        step_chase(&next);
        chase_bodies(&game->chase, &next, ahead, sink);
    } else {
        banner_bodies(&game->banner, ahead, sink);
    }
}

const GameType orbit_game = {
    .name = "orbit",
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
