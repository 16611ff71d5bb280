/* The arcade's state, shared by what changes it and what draws it. */
#ifndef CAROM_ARCADE_STATE_H
#define CAROM_ARCADE_STATE_H

#include "menu.h"
#include "play.h"
#include "quick.h"
#include "textbox.h"

/* What lies over the menu or the game, and takes the keys. */
typedef enum {
    OVERLAY_NONE,
    OVERLAY_HELP,
    OVERLAY_NAME,
    OVERLAY_RECORD_NAME,
    OVERLAY_ROOM_NAME,
    OVERLAY_CHAT_LINE,
} Overlay;

struct Arcade {
    ArcadeSetup setup;
    Random random;
    Area screen;
    Conditions conditions;
    Needs needs; /* those that outlast a moment */
    News news;
    Records records;

    Menu menu;
    Play play;
    Quick quick;
    bool opened;   /* what the command named has begun; it waits for a new guest's name */
    bool renaming; /* the answer to a wish is awaited */
    int matches_begun;
    unsigned sounds_heard;
    bool was_at_stake;

    Replica *room; /* from entering until the last packets have gone; `play` has it in between */
    bool left_room;
    unsigned room_matches; /* as of the match in play */
    bool chat_hidden;
    unsigned lines_heard;
    int spill_ticks; /* for which a long line of chat may take the roster's row */

    Key last_key;
    int last_key_ticks; /* for how much longer it may be repeating */
    bool ignoring_last_key;

    Overlay overlay;
    bool help_paused; /* so closing the help resumes */
    TextBox box;

    const char *unranked_by; /* the option that makes the game non-standard, or NULL */
    Date course;             /* empty unless the game is a daily one */
    bool result_taken;       /* from the game in play */
    Result unnamed;          /* a top-ten result that waits for its name */
    const ScoreTable *unnamed_win;
    int unnamed_place;
    Action after_naming; /* what the player was doing when asked */

    const char *advice; /* on the link; NULL until it has been given, which is once */
    int advice_ticks;
};

static inline bool arcade_in_game(const Arcade *arcade)
{
    return play_match(&arcade->play) != NULL;
}

/* From asking to enter until leaving, whether or not its match is on show. */
static inline bool arcade_in_room(const Arcade *arcade)
{
    return arcade->room && !arcade->left_room;
}

/* The player has a seat in a room, and another is empty. */
static inline bool arcade_lacks_opponent(const Arcade *arcade)
{
    const Replica *replica = arcade->room;
    return arcade_in_room(arcade) && replica->room.match && replica_seat(replica) != NO_SEAT &&
           (room_awaited(&replica->room) & replica->room.roster.open);
}

/* All but the footer. */
static inline Area arcade_play_area(const Arcade *arcade)
{
    return (Area){0, 0, arcade->screen.cols, arcade->screen.rows - 1};
}

static inline bool arcade_is_cramped(const Arcade *arcade)
{
    return arcade->screen.cols < SMALLEST_COLS || arcade->screen.rows < SMALLEST_ROWS;
}

#endif
