/* A game in play, whose course follows from its terms, its seed and its moves. */
#ifndef CAROM_MATCH_MATCH_H
#define CAROM_MATCH_MATCH_H

#include "carom/games/game.h"

/* The count of ticks stops here. It bounds the work of replaying a log. */
enum { LONGEST_MATCH = 24 * 60 * 60 * TICKS_PER_SECOND };

/* What is to be played. */
typedef struct {
    const GameType *game;
    int mode;
    int seats;
    OptionValues options; /* borrows text and lists */
} Terms;

typedef enum { MOVE_CONTROL, MOVE_ACT, MOVE_PAUSE, MOVE_RESUME, MOVE_PEOPLE } MoveKind;

/* Anything but a tick that changes a match. */
typedef struct {
    MoveKind kind;
    Seat seat; /* of a control or an action */
    union {
        Control control; /* counts until the next */
        Action action;
        Seats people;
    };
} Move;

typedef enum { MATCH_RUNNING, MATCH_PAUSED, MATCH_COUNTDOWN } MatchPhase;

typedef struct {
    Terms terms;
    GameSetup setup;
    void *state; /* the game's */
    MatchPhase phase;
    int countdown_ticks;
    int ticks;
    Input input;
} Match;

/* The terms with the fewest seats and the default options. */
Terms terms_default(const GameType *game, int mode);

/* The first mode that can be played in a room, or -1. */
int shared_mode(const GameType *game);

/* The terms with the fewest seats that make a contest, for a game that has a shared mode. */
Terms terms_shared(const GameType *game);

/* The game's name, or the mode's if the game has several. */
PlayerName terms_title(const Terms *terms);

/* The setup with the terms laid over it. It points into them. */
GameSetup terms_setup(const Terms *terms, GameSetup setup);

/* A shared match starts paused. */
Match *match_create(const Terms *terms, GameSetup setup);

/* Takes NULL too. */
void match_destroy(Match *match);

void match_apply(Match *match, Move move);
void match_tick(Match *match);

/* Whether a tick could change anything. */
bool match_needs_ticks(const Match *match);

GameStatus match_status(const Match *match, Seat viewer);

/* The seat of the only person in it, or NO_SEAT. */
Seat match_sole_person(const Match *match);

/* Of its bodies, scores and clock, to compare two runs of it. */
uint32_t match_checksum(const Match *match);

/* What a seat is called where its player has no name: "You", "Left", "Computer 3". */
PlayerName match_seat_name(const Match *match, Seat seat);

/* A stage without names gets those of `match_seat_name`. */
void match_draw(const Match *match, Stage stage);

#endif
