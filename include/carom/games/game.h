/* What a game is to the rest of carom: one const struct. */
#ifndef CAROM_GAMES_GAME_H
#define CAROM_GAMES_GAME_H

#include "carom/base/action.h"
#include "carom/base/maths.h"
#include "carom/base/option.h"
#include "carom/canvas/canvas.h"

enum { TICKS_PER_SECOND = 120 };
#define TICK (1.0 / TICKS_PER_SECOND)

/* Play that someone could lose starts again after three short counts. */
enum { TICKS_PER_COUNT = TICKS_PER_SECOND * 2 / 5, COUNTDOWN_TICKS = 3 * TICKS_PER_COUNT };

/* A side in a game, from 0, which a person or the computer plays. */
typedef int Seat;
enum { NO_SEAT = -1, MAX_SEATS = 4 };

typedef unsigned Seats;
#define SEAT_BIT(seat) ((Seats)1 << (seat))
#define FIRST_SEATS(count) (SEAT_BIT(count) - 1)

/* What one person is holding down. */
typedef struct {
    Vec2 stick;  /* the steering keys, each axis from -1 to 1; y is up */
    bool button; /* the key of the binding row whose manner is HOLDING */
    double lag;  /* seconds from a picture leaving to the player's answer arriving */
} Control;

typedef struct {
    Control seats[MAX_SEATS];
} Input;

typedef enum {
    PURPOSE_PLAY,   /* at one keyboard */
    PURPOSE_SHARED, /* a person in each seat, apart: it starts at once, and waits long for nobody */
    PURPOSE_PREVIEW, /* plays itself, with little text */
    PURPOSE_TRACE,   /* plays itself from t = 0, at its true speed */
} Purpose;

typedef struct {
    Purpose purpose;
    int mode;
    const OptionValues *options; /* outlives the game */
    uint64_t seed;
    int seats;         /* within the mode's range */
    Seats people;      /* at first: the lowest seats, and more than `seats` if --players says so */
    Area screen;       /* what a world may shape itself to; empty if it must not */
    size_t max_bodies; /* a host's cap, or 0 */
    bool restarted;
} GameSetup;

typedef enum {
    TABLE_BEST,    /* the ten highest results */
    TABLE_RETIRED, /* the same, under rules that have changed: shown only if it has any */
    TABLE_DAILY,   /* the same, of the present UTC day alone */
    TABLE_WINS,    /* a count for each name */
} TableKind;

typedef struct {
    const char *id; /* in the score file; NULL ends a list */
    const char *title;
    TableKind kind;
} ScoreTable;

typedef struct {
    const ScoreTable *table; /* NULL where nothing is kept */
    int points;
} Result;

typedef struct {
    bool moving;   /* ticks change it even if no key is held */
    bool steered;  /* it reads the controls */
    bool at_stake; /* a person could lose by looking away */
    bool slowed;   /* its time is running behind the clock */
    bool over;
    Seats people;     /* the computer has the other seats */
    bool takes_turns; /* so people at one keyboard share all its keys */
    Seat turn;
    int scores[MAX_SEATS]; /* once it is over, the one highest has won */
    Situations now;        /* the binding rows that work now, and are in the footer; never empty */
    Situations ever;       /* those that the help lists */
    unsigned sounds;       /* how many there have been */
    Result result;         /* earned so far */
    const ScoreTable *won; /* of wins, once a lone person has beaten the computer; else NULL */
} GameStatus;

/* Where a game draws, and for whom. */
typedef struct {
    Canvas *canvas;
    Area area;
    const KeyLabel *keys;    /* for each action, for prompts */
    Seat viewer;             /* NO_SEAT for a watcher, or for several people at one keyboard */
    const PlayerName *names; /* for each seat */
    const char *sequel;      /* a sentence on what can be done next; empty until the game is over */
} Stage;

typedef struct {
    const char *name;
    Vec2 position, velocity;
    double radius;
    bool gone; /* it left the field, here, at the time `gone_at` */
    double gone_at;
    double mass; /* 0 in a game without masses, where it counts as 1 */
} Body;

typedef struct {
    void (*take)(void *context, const Body *body);
    void *context;
} BodySink;

typedef struct {
    const char *name;  /* NULL ends a list */
    const char *title; /* its entry in the menu */
    const char *about;
    bool featured;               /* so the menu lists it before the others */
    int least_seats, most_seats; /* 0 means 1; a mode that can have more can be played in rooms */

    /* Whose top score the menu shows; NULL for a toy. If the menu offers a level, this is the
     * first level's table, and the others follow it. */
    const ScoreTable *best;
    const ScoreTable *daily; /* gets the result's points on the daily course; NULL if it has none */
} GameMode;

typedef struct {
    const char *name;
    const GameMode *modes;    /* the first is the default */
    const OptionRow *options; /* a name that another game has too must likewise be a flag or not */
    const Binding *bindings;
    const ScoreTable *score_tables; /* or NULL */

    bool trace_ends; /* by itself, with a body that has gone */

    /* Refuses options that are wrong only together. May be NULL. */
    bool (*check)(const GameSetup *setup, Message *why);

    /* Gives these seats to people and the others to the computer, at any moment of a game of
     * PURPOSE_SHARED. NULL if no mode has seats. */
    void (*set_people)(void *game, Seats people);

    /* All of the rest are needed. */
    void *(*create)(const GameSetup *setup);
    void (*destroy)(void *game);

    /* A press of a steering key, of select, or of one of its own. Held keys come to `step`.
     * Any seat may press any of them at any time. */
    void (*act)(void *game, Seat seat, Action action);

    /* Runs one tick. */
    void (*step)(void *game, const Input *input);

    /* Draws all of it, within the stage's area, however small that is. */
    void (*draw)(const void *game, const Stage *stage);

    /* Only the situations and `at_stake` may depend on the viewer, which may be NO_SEAT. */
    GameStatus (*status)(const void *game, Seat viewer);

    /* Reports the bodies `ahead` seconds into the coming tick, without changing what follows. */
    void (*bodies)(void *game, double ahead, BodySink sink);
} GameType;

enum { MAX_GAMES = 8, MAX_MODES = 8 };

/* Every game, in the menu's order, ending with NULL. */
extern const GameType *const game_list[];

/* In any letter case; NULL if there is none. */
const GameType *game_named(const char *name);

int mode_count(const GameType *game);

/* The mode's `best` table at the level in `options`; NULL for a toy. */
const ScoreTable *mode_best_table(const GameType *game, int mode, const OptionValues *options);

/* As many as --players says; one in a game without that option. */
int keyboard_people(const GameType *game, const OptionValues *options);

static inline bool control_equals(Control one, Control other)
{
    return one.stick.x == other.stick.x && one.stick.y == other.stick.y &&
           one.button == other.button && one.lag == other.lag;
}

static inline bool has_seat(Seats seats, Seat seat)
{
    return seat != NO_SEAT && (seats & SEAT_BIT(seat));
}

static inline int seat_count(Seats seats)
{
    int count = 0;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        count += has_seat(seats, seat);
    }
    return count;
}

typedef struct {
    Seat seat; /* NO_SEAT if the highest score is shared */
    int score;
} Lead;

static inline Lead lead_of(const int scores[MAX_SEATS], int seats)
{
    Lead lead = {0, scores[0]};
    for (Seat seat = 1; seat < seats; seat++) {
        if (scores[seat] >= lead.score) {
            lead = (Lead){scores[seat] > lead.score ? seat : NO_SEAT, scores[seat]};
        }
    }
    return lead;
}

static inline bool is_played(Purpose purpose)
{
    return purpose == PURPOSE_PLAY || purpose == PURPOSE_SHARED;
}

/* As the subject of a sentence, such as "You won". */
static inline const char *stage_subject(const Stage *stage, Seat seat)
{
    return seat == stage->viewer ? "You" : stage->names[seat].text;
}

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
