#include "options.h"

#include "carom/arcade/arcade.h"
#include "carom/room/attendance.h"
#include "trace.h"

#include <stdlib.h>
#include <string.h>

static const char *check_name(const char *text)
{
    Message copy = message_of("%s", text);
    const PlayerName name = player_name(text);
    return name.text[0] && text_width(name.text) == text_width(text_trim(copy.text))
               ? NULL
               : "expected 1 to 16 columns of text";
}

ScreenSize size_parse(const char *text)
{
    char *end = NULL;
    const long cols = strtol(text, &end, 10);
    end += strspn(end, " ");
    const long rows = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    const bool fits = cols >= SMALLEST_COLS && cols <= CANVAS_MAX_COLS && rows >= SMALLEST_ROWS &&
                      rows <= CANVAS_MAX_ROWS && word_matches(end, "");
    return fits ? (ScreenSize){(int)cols, (int)rows} : (ScreenSize){0, 0};
}

static const char *check_size(const char *text)
{
    return size_parse(text).cols > 0 ? NULL : "expected COLSxROWS, from 40x12 to 1000x500";
}

static const char *const colour_choices[] = {"auto", "always", "never", NULL};
static const char *const keyboard_choices[] = {"auto", "plain", NULL};

const OptionRow common_options[] = {
    [COMMON_MODE] = {.name = "mode",
                     .argument = "MODE",
                     .help = "which of the game's modes",
                     .kind = OPTION_TEXT,
                     .high = 256,
                     .for_guests = true},
    [COMMON_SEED] = {.name = "seed",
                     .argument = "N",
                     .help = "the same game every time",
                     .kind = OPTION_WHOLE,
                     .low = 0,
                     .high = 0x1p64,
                     .for_guests = true},
    [COMMON_GRAPHICS] = {.name = "graphics",
                         .argument = "SET",
                         .help = "glyphs to draw with",
                         .kind = OPTION_CHOICE,
                         .choices = graphics_choices,
                         .fallback = "auto",
                         .for_guests = true},
    [COMMON_COLOR] = {.name = "color",
                      .argument = "WHEN",
                      .help = "use colours",
                      .kind = OPTION_CHOICE,
                      .choices = colour_choices,
                      .fallback = "auto",
                      .for_guests = true},
    [COMMON_FPS] = {.name = "fps",
                    .argument = "N",
                    .help = "frames a second, at most",
                    .kind = OPTION_WHOLE,
                    .low = 1,
                    .high = 240,
                    .fallback = "60",
                    .for_guests = true},
    [COMMON_SOUND] = {.name = "sound",
                      .help = "ring the bell for hits and points",
                      .kind = OPTION_FLAG,
                      .for_guests = true},
    [COMMON_NO_SOUND] = {.name = "no-sound",
                         .help = "undo an earlier --sound",
                         .kind = OPTION_FLAG,
                         .for_guests = true},
    [COMMON_KEYBOARD] = {.name = "keyboard",
                         .argument = "KIND",
                         .help = "plain never asks for key releases",
                         .kind = OPTION_CHOICE,
                         .choices = keyboard_choices,
                         .fallback = "auto",
                         .for_guests = true},
    [COMMON_BIND] = {.name = "bind",
                     .argument = "ACTION=KEY",
                     .help = "give an action another key; may be repeated",
                     .kind = OPTION_LIST,
                     .high = MAX_REBINDINGS,
                     .for_guests = true},
    [COMMON_NAME] = {.name = "name",
                     .argument = "NAME",
                     .help = "for scores and rooms (default: login name)",
                     .kind = OPTION_TEXT,
                     .high = PLAYER_NAME_SIZE - 1,
                     .check = check_name,
                     .for_guests = true},
    [COMMON_HELP] = {.name = "help",
                     .help = "print this summary; also -h",
                     .kind = OPTION_FLAG,
                     .for_guests = true},
    [COMMON_VERSION] = {.name = "version",
                        .help = "print the version",
                        .kind = OPTION_FLAG,
                        .for_guests = true},
    {0},
};

static const OptionRow no_options[] = {{0}};

#define LOBBY_OPTION                                                              \
    {                                                                             \
        .name = "lobby", .argument = "DIR", .help = "shared directory for rooms", \
        .kind = OPTION_PATH                                                       \
    }

static const OptionRow menu_options[] = {[MENU_LOBBY] = LOBBY_OPTION, {0}};

static const OptionRow play_options[] = {
    [PLAY_SEATS] = {.name = "seats",
                    .argument = "N",
                    .help = "players, people and computers together",
                    .kind = OPTION_WHOLE,
                    .low = 2,
                    .high = MAX_SEATS,
                    .for_guests = true},
    [PLAY_ROOM] = {.name = "room",
                   .argument = "NAME",
                   .help = "meet other terminals in this room",
                   .kind = OPTION_TEXT,
                   .high = 256,
                   .check = room_name_fault,
                   .for_guests = true},
    [PLAY_LOBBY] = LOBBY_OPTION,
    [PLAY_DAILY] = {.name = "daily",
                    .help = "today's course, the same for everyone",
                    .kind = OPTION_FLAG,
                    .for_guests = true},
    {0},
};

static const OptionRow trace_options[] = {
    [TRACE_SECONDS] = {.name = "seconds",
                       .argument = "S",
                       .help = "how long",
                       .kind = OPTION_REAL,
                       .low = 0,
                       .high = LONGEST_TRACE,
                       .fallback = "10"},
    [TRACE_EVERY] = {.name = "every",
                     .argument = "S",
                     .help = "time between samples",
                     .kind = OPTION_REAL,
                     .low = 1e-5,
                     .high = LONGEST_TRACE,
                     .fallback = "0.1"},
    [TRACE_COLUMNS] = {.name = "columns",
                       .argument = "LIST",
                       .help = "which to print; also m, px, py and ke",
                       .kind = OPTION_TEXT,
                       .high = 256,
                       .fallback = USUAL_COLUMNS,
                       .check = trace_columns_fault},
    {0},
};

static const OptionRow kiosk_options[] = {
    [KIOSK_LOBBY] = LOBBY_OPTION,
    [KIOSK_MAX_GUESTS] = {.name = "max-guests",
                          .argument = "N",
                          .help = "most guests at once",
                          .kind = OPTION_WHOLE,
                          .low = 1,
                          .high = MAX_GUESTS,
                          .fallback = "200"},
    [KIOSK_MAX_CPU] = {.name = "max-cpu",
                       .argument = "PERCENT",
                       .help = "a guest's share of one core",
                       .kind = OPTION_WHOLE,
                       .low = 1,
                       .high = 100,
                       .fallback = "15"},
    [KIOSK_MAX_RATE] = {.name = "max-rate",
                        .argument = "KBIT/S",
                        .help = "a guest's share of the network",
                        .kind = OPTION_WHOLE,
                        .low = 50,
                        .high = 1e6,
                        .fallback = "3000"},
    [KIOSK_MAX_BALLS] = {.name = "max-balls",
                         .argument = "N",
                         .help = "most balls for a guest",
                         .kind = OPTION_WHOLE,
                         .low = 15,
                         .high = 100000,
                         .fallback = "1000"},
    [KIOSK_MAX_FPS] = {.name = "max-fps",
                       .argument = "N",
                       .help = "highest frame rate",
                       .kind = OPTION_WHOLE,
                       .low = 1,
                       .high = 240,
                       .fallback = "60"},
    [KIOSK_MAX_SIZE] = {.name = "max-size",
                        .argument = "COLSxROWS",
                        .help = "largest screen",
                        .kind = OPTION_TEXT,
                        .high = 32,
                        .fallback = "240x70",
                        .check = check_size},
    [KIOSK_IDLE] = {.name = "idle",
                    .argument = "SECONDS",
                    .help = "disconnect after no key for",
                    .kind = OPTION_WHOLE,
                    .low = 1,
                    .high = 86400,
                    .fallback = "600"},
    [KIOSK_NO_CHAT] = {.name = "no-chat", .help = "let nobody talk in rooms", .kind = OPTION_FLAG},
    [KIOSK_FORGET] = {.name = "forget",
                      .argument = "NAME",
                      .help = "remove a name with its scores, and end",
                      .kind = OPTION_TEXT,
                      .high = 256},
    {0},
};

const VerbRow verbs[VERB_COUNT] = {
    [VERB_MENU] = {.about = "the menu", .options = menu_options, .for_guests = true},
    [VERB_PLAY] = {.about = "one game", .options = play_options, .for_guests = true},
    [VERB_SAVER] = {.name = "saver",
                    .about = "a screensaver: games play themselves until any key",
                    .options = no_options},
    [VERB_TRACE] = {.name = "trace",
                    .about = "a game's motion as CSV, with no screen",
                    .options = trace_options},
    [VERB_SCORES] = {.name = "scores",
                     .about = "the score tables",
                     .options = no_options,
                     .for_guests = true},
    [VERB_KIOSK] = {.name = "kiosk",
                    .about = "entry point for an sshd ForceCommand",
                    .options = kiosk_options},
};

const OptionRow *option_group(size_t index, const char **owner)
{
    if (index == 0) {
        *owner = "every game";
        return common_options;
    }
    size_t games = 0;
    while (game_list[games]) {
        games++;
    }
    if (index <= games) {
        *owner = game_list[index - 1]->name;
        return game_list[index - 1]->options;
    }
    const size_t verb = index - 1 - games;
    if (verb >= VERB_COUNT) {
        return NULL;
    }
    *owner = verbs[verb].name ? verbs[verb].name : verbs[verb].about;
    return verbs[verb].options;
}

const OptionRow *command_group(Verb verb, const GameType *game, int index)
{
    const OptionRow *const groups[COMMAND_GROUPS] = {common_options, verbs[verb].options,
                                                     game ? game->options : no_options};
    return groups[index];
}

const OptionRow *option_named(const OptionRow *rows, const char *name)
{
    while (rows->name && strcmp(rows->name, name) != 0) {
        rows++;
    }
    return rows->name ? rows : NULL;
}

Verb verb_named(const char *name)
{
    Verb verb = 0;
    while (verb < VERB_COUNT && !(verbs[verb].name && word_matches(name, verbs[verb].name))) {
        verb++;
    }
    return verb;
}

OptionRow mode_option(const GameType *game, const char *names[MAX_MODES + 1])
{
    size_t count = 0;
    for (; count < MAX_MODES && game->modes[count].name; count++) {
        names[count] = game->modes[count].name;
    }
    names[count] = NULL;
    OptionRow row = common_options[COMMON_MODE];
    row.kind = OPTION_CHOICE;
    row.choices = names;
    row.fallback = names[0];
    return row;
}
