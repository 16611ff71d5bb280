/* The options that belong to no one game. */
#ifndef CAROM_APP_OPTIONS_H
#define CAROM_APP_OPTIONS_H

#include "carom/games/game.h"
#include "carom/term/terminal.h"

enum {
    COMMON_MODE,
    COMMON_SEED,
    COMMON_GRAPHICS,
    COMMON_COLOR,
    COMMON_FPS,
    COMMON_SOUND,
    COMMON_NO_SOUND,
    COMMON_KEYBOARD,
    COMMON_BIND,
    COMMON_NAME,
    COMMON_HELP,
    COMMON_VERSION,
};
enum { KEYBOARD_AUTO, KEYBOARD_PLAIN };
enum { TRACE_SECONDS, TRACE_EVERY, TRACE_COLUMNS };
enum { LONGEST_TRACE = 86400 };
enum { MENU_LOBBY };
enum { PLAY_SEATS, PLAY_ROOM, PLAY_LOBBY, PLAY_DAILY };
enum {
    KIOSK_LOBBY,
    KIOSK_MAX_GUESTS,
    KIOSK_MAX_CPU,
    KIOSK_MAX_RATE,
    KIOSK_MAX_BALLS,
    KIOSK_MAX_FPS,
    KIOSK_MAX_SIZE,
    KIOSK_IDLE,
    KIOSK_NO_CHAT,
    KIOSK_FORGET,
};

typedef enum {
    VERB_MENU,
    VERB_PLAY,
    VERB_SAVER,
    VERB_TRACE,
    VERB_SCORES,
    VERB_KIOSK,
    VERB_COUNT
} Verb;

typedef struct {
    const char *name; /* NULL where no word is typed */
    const char *about;
    const OptionRow *options;
    bool for_guests;
} VerbRow;

extern const OptionRow common_options[];
extern const VerbRow verbs[VERB_COUNT];

/* Every group of options in turn, and the command that it belongs to; NULL after the last. */
const OptionRow *option_group(size_t index, const char **owner);

/* The groups that a command takes: the common one, its verb's, and its game's or an empty one. */
enum { COMMAND_GROUPS = 3 };
const OptionRow *command_group(Verb verb, const GameType *game, int index);

const OptionRow *option_named(const OptionRow *rows, const char *name);

/* Whether a game's name may follow the verb's own. */
static inline bool verb_takes_game(Verb verb)
{
    return verb == VERB_MENU || verb == VERB_SAVER || verb == VERB_TRACE;
}

/* VERB_COUNT if there is none. */
Verb verb_named(const char *name);

/* The --mode row with this game's modes, for which `names` is the storage, as its choices. */
OptionRow mode_option(const GameType *game, const char *names[MAX_MODES + 1]);

/* Reads COLSxROWS; both are 0 if it is not that, or out of range. */
ScreenSize size_parse(const char *text);

#endif
