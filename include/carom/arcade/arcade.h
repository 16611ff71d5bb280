/* Everything between keys and cells: the menu, a game in play, pause, help and records. */
#ifndef CAROM_ARCADE_ARCADE_H
#define CAROM_ARCADE_ARCADE_H

#include "carom/arcade/errand.h"
#include "carom/arcade/keymap.h"
#include "carom/room/attendance.h"
#include "carom/room/replica.h"

enum { SMALLEST_COLS = 40, SMALLEST_ROWS = 12 };

/* The names of the graphics sets, after "auto", ending with NULL. */
extern const char *const graphics_choices[];

typedef enum {
    PLAYER_LOCAL,
    GUEST_KEYLESS, /* of a kiosk, as are the rest: unverified, and free to change their name */
    GUEST_UNNAMED, /* has a key, but is unverified until they have claimed a name */
    GUEST_NAMED,
} PlayerKind;

static inline bool is_unverified(PlayerKind kind)
{
    return kind == GUEST_KEYLESS || kind == GUEST_UNNAMED;
}

typedef struct {
    Terms terms;       /* with no game, the menu */
    const char *room;  /* in which to play them, or NULL */
    const char *lobby; /* as a shell would need it typed; NULL for the private one */
    uint64_t token;    /* tells this process from others in a room */
    bool daily;        /* the terms are to be played on the day's course */
    Date today;        /* in UTC */
    uint64_t seed;
    bool fixed_seed; /* every game starts from it, in a world that ignores the terminal's shape */
    const Rebindings *rebindings;
    PlayerName name;
    PlayerKind kind;
    const Attendance *others; /* in a kiosk, kept up by the caller while it is needed; else NULL */
    const char *notice;       /* for the first screen; NULL or empty for none */
    bool no_chat;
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
    bool stalled;      /* the link, so the player sees nothing new */
    bool behind;       /* ticks have had to be dropped */
    int idle_warning;  /* seconds until the idle limit, once it is near; else 0 */
} Conditions;

/* What the arcade needs of the front end. */
typedef struct {
    bool finished;
    bool ticks;
    bool key_releases;
    bool focus_reports;
    bool at_stake;
    bool awaited; /* others wait while the link is stalled */
    bool attendance;
    bool waiting; /* for an opponent or a seat, so the idle limit is longer */
    Graphics graphics;
    bool graphics_chosen;    /* by the player, so they are not to be adapted */
    unsigned bells, redraws; /* so far */
} Needs;

typedef struct Arcade Arcade;

Arcade *arcade_create(const ArcadeSetup *setup, int cols, int rows);

/* Leaves the game in play. That may ask for an errand, to save what has been earned. */
void arcade_close(Arcade *arcade);

/* Returns false if a score was lost, or the room to play in was. `last_word` gets the reason, or
 * else any news that the player has left too soon to see. */
bool arcade_destroy(Arcade *arcade, Message *last_word);

/* Hands over the next errand, if there is one. Scores to save come first. */
bool arcade_take_errand(Arcade *arcade, Errand *errand);
void arcade_errand_done(Arcade *arcade, const Errand *errand, const Outcome *outcome);

/* The room that the player is in or is entering, for the caller to keep connected; or NULL. It
 * stays until the caller has sent its last packets, and said so. */
Replica *arcade_room(Arcade *arcade);
bool arcade_has_left_room(const Arcade *arcade);
void arcade_forget_room(Arcade *arcade);

void arcade_key(Arcade *arcade, KeyEvent event);

/* Pasted text goes into a text box, and does nothing elsewhere. */
void arcade_paste(Arcade *arcade, int32_t character);

void arcade_tick(Arcade *arcade);
void arcade_resize(Arcade *arcade, int cols, int rows);
void arcade_break(Arcade *arcade, Break cause);
void arcade_set_date(Arcade *arcade, Date today);
void arcade_regain_focus(Arcade *arcade);
void arcade_set_conditions(Arcade *arcade, Conditions conditions);

void arcade_draw(const Arcade *arcade, Canvas *canvas);
Needs arcade_needs(const Arcade *arcade);

/* The player as other guests are to see them. */
Guest arcade_guest(const Arcade *arcade);

#endif
