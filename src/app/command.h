/* What carom has been asked to do, checked in full before anything is done. */
#ifndef CAROM_APP_COMMAND_H
#define CAROM_APP_COMMAND_H

#include "carom/arcade/keymap.h"
#include "carom/match/match.h"
#include "options.h"

typedef enum {
    FROM_STANDING_OPTIONS, /* CAROM_OPTS */
    FROM_COMMAND_LINE,
    FROM_GUEST, /* only what the allow-list has */
} Source;

typedef struct {
    Verb verb;
    const GameType *game;
    int mode;
    OptionValues common, of_verb, of_game;
    Rebindings rebindings;
    size_t max_bodies; /* a host's cap, or 0 */
} Command;

void command_init(Command *command);
void command_finish(Command *command);

/* Lays one source over what is there: common options stay unless it gives them again.
 * The command borrows the words. */
bool command_read(Command *command, Source source, int argc, char *const *argv, Message *why);

/* Whether it is --help or --version, which need no more than that to be right. */
bool command_only_asks(const Command *command);

/* Of a command that names a game. */
Terms command_terms(const Command *command);

bool command_is_daily(const Command *command);

/* NULL if not given. */
const char *command_room(const Command *command);
const char *command_lobby(const Command *command);

#endif
