/* Everything between keys and cells: the menu, a game in play, pause, help and records. */
#ifndef CAROM_ARCADE_ARCADE_H
#define CAROM_ARCADE_ARCADE_H

#include "carom/arcade/keymap.h"
#include "carom/arcade/services.h"

enum { SMALLEST_COLS = 40, SMALLEST_ROWS = 12 };

/* The names of the graphics sets, after "auto", ending with NULL. */
extern const char *const graphics_choices[];

typedef struct {
    Services services;
    const GameType *game; /* NULL for the menu */
    int mode;
    const OptionValues *options;
    int seats;        /* 0 for the fewest */
    const char *room; /* to join instead, or NULL */
    uint64_t seed;
    bool fixed_seed; /* every game starts from it, in a world that ignores the terminal's shape */
    const Rebindings *rebindings;
    PlayerName name;
    bool asks_name; /* at each record */
    bool sound;
    size_t max_bodies;
    Graphics graphics;
    bool graphics_chosen; /* or else they follow the terminal */
} ArcadeSetup;

typedef enum {
    BREAK_ASKED,
    BREAK_SUSPENDED,
    BREAK_TOO_SMALL,
    BREAK_FOCUS_LOST,
    BREAK_LINK_STALLED,
} Break;

/* What the front end knows and the arcade does not. */
typedef struct {
    double lag;
    double limiting_rate; /* of an SSH link that holds the picture back, in bit/s; else 0 */
    bool key_releases;
    Graphics graphics; /* the best that the terminal can show */
    bool behind;       /* ticks have had to be dropped */
} Conditions;

/* What the arcade needs of the front end. */
typedef struct {
    bool finished;
    bool ticks;
    bool key_releases;
    bool focus_reports;
    bool at_stake;
    Graphics graphics;
    bool graphics_chosen;    /* by the player, so they are not to be adapted */
    unsigned bells, redraws; /* so far */
} Needs;

typedef struct Arcade Arcade;

/* Returns NULL only if a room cannot be joined. */
Arcade *arcade_create(const ArcadeSetup *setup, int cols, int rows, Message *why);

/* Saves what has been earned, and returns false if something could not be. `last_word` gets the
 * reason, or else any news that the player has left too soon to see. */
bool arcade_destroy(Arcade *arcade, Message *last_word);

void arcade_key(Arcade *arcade, KeyEvent event);

/* Pasted text goes into a text field, and does nothing elsewhere. */
void arcade_paste(Arcade *arcade, int32_t character);

void arcade_tick(Arcade *arcade);
void arcade_resize(Arcade *arcade, int cols, int rows);
void arcade_break(Arcade *arcade, Break cause);
void arcade_regain_focus(Arcade *arcade);
void arcade_set_conditions(Arcade *arcade, Conditions conditions);

void arcade_draw(const Arcade *arcade, Canvas *canvas);
Needs arcade_needs(const Arcade *arcade);

#endif
