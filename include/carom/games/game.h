/* What a game is to the rest of carom: one const table. */
#ifndef CAROM_GAMES_GAME_H
#define CAROM_GAMES_GAME_H

#include "carom/base/action.h"
#include "carom/base/maths.h"
#include "carom/base/option.h"
#include "carom/canvas/canvas.h"

enum { TICKS_PER_SECOND = 120, SEATS = 2 };
#define TICK (1.0 / TICKS_PER_SECOND)

/* Play that someone could lose starts again after three short counts. */
enum { TICKS_PER_COUNT = TICKS_PER_SECOND * 2 / 5, COUNTDOWN_TICKS = 3 * TICKS_PER_COUNT };

typedef struct {
    double axis; /* the held steering keys, from -1, down, to 1, up; there is none across */
    double lag;  /* seconds from a picture leaving to the player's answer arriving */
} Control;

/* A lone player has the first seat. */
typedef struct {
    Control seats[SEATS];
} Input;

typedef enum {
    PURPOSE_PLAY,
    PURPOSE_PREVIEW, /* plays itself, with little text */
    PURPOSE_TRACE,   /* plays itself from t = 0, at its true speed */
} Purpose;

typedef struct {
    Purpose purpose;
    int mode;
    const OptionValues *options; /* outlives the game */
    uint64_t seed;
    Area room;         /* what a world may shape itself to; empty if it must not */
    size_t max_bodies; /* a host's cap, or 0 */
    bool restarted;
} GameSetup;

typedef struct {
    const char *id; /* in the score file; NULL ends a list */
    const char *title;
} ScoreTable;

typedef struct {
    const ScoreTable *table; /* NULL where nothing is kept */
    int points;
} Result;

typedef struct {
    bool moving;   /* ticks change it even if no key is held */
    bool steered;  /* it reads the axes */
    bool versus;   /* two people steer at once */
    bool at_stake; /* a person could lose by looking away */
    bool slowed;   /* its time is running behind the clock */
    bool over;
    bool remote;     /* it runs elsewhere, so pausing and restarting are only requests */
    bool paused;     /* for a remote game */
    Situations now;  /* the binding rows that work now, and are in the footer; never empty */
    Situations ever; /* those that the help lists */
    unsigned sounds; /* how many there have been */
    Result result;   /* earned so far */
} GameStatus;

/* Where a game draws, and the key for each action, for its prompts. */
typedef struct {
    Canvas *canvas;
    Area area;
    const KeyLabel *keys;
} Stage;

typedef struct {
    const char *name;
    Vec2 position, velocity;
    double radius;
    bool gone; /* it left the field, here, at the time `gone_at` */
    double gone_at;
} Body;

typedef struct {
    void (*take)(void *context, const Body *body);
    void *context;
} BodySink;

typedef struct {
    const char *name; /* NULL ends a list */
    const char *about;
} GameMode;

typedef struct {
    const char *name, *title;
    const GameMode *modes;    /* the first is the default */
    const OptionRow *options; /* a name that another game has too must likewise be a flag or not */
    const Binding *bindings;
    const ScoreTable *score_tables; /* or NULL */

    bool trace_ends; /* by itself, with a body that has gone */

    /* Refuses options that are wrong only together. May be NULL. */
    bool (*check)(const GameSetup *setup, Message *why);

    /* All of the rest are needed. */
    void *(*create)(const GameSetup *setup);
    void (*destroy)(void *game);

    /* A press of a steering key, of select, or of one of its own. Held keys come to `step`. */
    void (*act)(void *game, Action action);

    /* Runs one tick. */
    void (*step)(void *game, const Input *input);

    /* Draws all of it, within the stage's area, however small that is. */
    void (*draw)(const void *game, const Stage *stage);
    GameStatus (*status)(const void *game);

    /* Reports the bodies `ahead` seconds into the coming tick, without changing what follows. */
    void (*bodies)(void *game, double ahead, BodySink sink);
} GameType;

enum { MAX_GAMES = 8, MAX_MODES = 8 };

/* Every game, in the menu's order, ending with NULL. */
extern const GameType *const game_list[];

static inline void report_body(BodySink sink, Body body)
{
    sink.take(sink.context, &body);
}

static inline int count_showing(int ticks_left)
{
    return (ticks_left + TICKS_PER_COUNT - 1) / TICKS_PER_COUNT;
}

static inline int seconds_to_ticks(double seconds)
{
    return round_to_int(seconds * TICKS_PER_SECOND);
}

#endif
