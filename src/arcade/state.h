/* The arcade's state, shared by what changes it and what draws it. */
#ifndef CAROM_ARCADE_STATE_H
#define CAROM_ARCADE_STATE_H

#include "field.h"
#include "menu.h"
#include "play.h"

/* What lies over the menu or the game, and takes the keys. */
typedef enum { OVERLAY_NONE, OVERLAY_HELP, OVERLAY_RECORD_NAME, OVERLAY_ROOM_NAME } Overlay;

struct Arcade {
    ArcadeSetup setup;
    Random random;
    Area screen;
    Conditions conditions;
    Needs needs; /* those that outlast a moment */

    Menu menu;
    Play play;
    int games_begun;
    unsigned sounds_heard;
    bool was_at_stake;

    Key last_key;
    int last_key_ticks; /* for how much longer it may be repeating */
    bool ignoring_last_key;

    Overlay overlay;
    bool help_paused; /* so closing the help resumes */
    Field field;

    const char *unranked_by; /* the option that makes the game non-standard, or NULL */
    bool result_taken;       /* from the game in play */
    Result unnamed;          /* a top-ten result that waits for its name */
    int unnamed_place;       /* as of when the name was asked for */
    Action after_naming;     /* what the player was doing when asked */
    Message unseen;  /* news of a record, until a key shows that the player has stayed for it */
    Message unsaved; /* why a record was lost, if one was */

    const char *advice; /* on the link; NULL until it has been given, which is once */
    int advice_ticks;

    Message news; /* across the top, until a key or for a few seconds of play */
    int news_ticks;
};

static inline bool arcade_in_game(const Arcade *arcade)
{
    return arcade->play.game.state != NULL;
}

static inline bool arcade_is_cramped(const Arcade *arcade)
{
    return arcade->screen.cols < SMALLEST_COLS || arcade->screen.rows < SMALLEST_ROWS;
}

/* arcade.c */

void arcade_announce(Arcade *arcade, const char *format, ...) PRINTF_LIKE(2);
void arcade_start_game(Arcade *arcade, const GameType *type, GameSetup setup);
bool arcade_join_room(Arcade *arcade, const char *name, Message *why);

/* Picks up what a key, a tick or a message from a room has brought about. */
void arcade_follow_game(Arcade *arcade);

/* Ends the game in play, by quitting, going back or restarting. */
void arcade_end_game(Arcade *arcade, Action how);

/* records.c */

/* Only standard games are ranked. Names the option that keeps the game in play out of
 * its score table; NULL if none does, or it has no table. */
const char *records_unranking_option(const Arcade *arcade);

/* Takes the result of the game in play, once. Returns false if it now waits for a name. */
bool records_take(Arcade *arcade, bool may_ask);

/* Saves the record that waits, under what has been typed so far. */
void records_name(Arcade *arcade);

/* Announces it if the score file is not as it should be. */
void records_check(Arcade *arcade);

#endif
