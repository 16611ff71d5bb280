#include "command.h"

#include "arguments.h"

#include <stdlib.h>

void command_init(Command *command)
{
    *command = (Command){.common = options_defaults(common_options)};
}

void command_finish(Command *command)
{
    options_finish(&command->common);
    options_finish(&command->of_verb);
    options_finish(&command->of_game);
}

bool command_only_asks(const Command *command)
{
    return command->common.of[COMMON_HELP].given || command->common.of[COMMON_VERSION].given;
}

bool command_is_daily(const Command *command)
{
    return command->verb == VERB_PLAY && command->of_verb.of[PLAY_DAILY].given;
}

const char *command_room(const Command *command)
{
    return command->verb == VERB_PLAY ? command->of_verb.of[PLAY_ROOM].text : NULL;
}

const char *command_lobby(const Command *command)
{
    return command->of_verb.of[command->verb == VERB_PLAY ? PLAY_LOBBY : MENU_LOBBY].text;
}

Terms command_terms(const Command *command)
{
    const OptionValue *seats = &command->of_verb.of[PLAY_SEATS];
    Terms terms = terms_default(command->game, command->mode);
    terms.options = command->of_game;
    if (command->verb == VERB_PLAY && seats->given) {
        terms.seats = (int)seats->whole;
    } else if (command_room(command)) {
        terms.seats = max_int(2, terms.seats);
    }
    return terms;
}

static Message game_names(void)
{
    const char *names[MAX_GAMES + 1] = {NULL};
    for (size_t i = 0; game_list[i]; i++) {
        names[i] = game_list[i]->name;
    }
    return option_allowed(&(OptionRow){.kind = OPTION_CHOICE, .choices = names});
}

static const GameType *game_with_mode(const char *word)
{
    for (size_t i = 0; game_list[i]; i++) {
        for (const GameMode *mode = game_list[i]->modes; mode->name; mode++) {
            if (word_matches(word, mode->name)) {
                return game_list[i];
            }
        }
    }
    return NULL;
}

static bool read_word(Command *command, Source source, const char *word, Message *why)
{
    const Verb verb = verb_named(word);
    if (source != FROM_STANDING_OPTIONS && word_matches(word, "help")) {
        command->common.of[COMMON_HELP].given = true; /* ssh keeps --help for itself */
        return true;
    }
    if (game_with_mode(word)) {
        return refuse(why, "'%.48s' is a mode: say carom %s%s --mode %.48s", word,
                      command->verb == VERB_SAVER ? "saver " : "", game_with_mode(word)->name,
                      word);
    }
    if (source == FROM_STANDING_OPTIONS || command->game || !verb_takes_game(command->verb)) {
        return refuse(why, "unexpected word '%.48s' (see carom --help)", word);
    }
    if (command->verb == VERB_MENU && verb != VERB_COUNT) {
        command->verb = verb;
        return source != FROM_GUEST || verbs[verb].for_guests ||
               refuse(why, "'%s' is not allowed for guests", verbs[verb].name);
    }
    command->game = game_named(word);
    command->verb = command->verb == VERB_MENU ? VERB_PLAY : command->verb;
    return command->game ||
           refuse(why, "unknown game '%.48s': expected %s", word, game_names().text);
}

static bool refuse_misplaced(Verb verb, Argument argument, Message *why)
{
    const char *name = argument.option;
    if (option_named(verbs[VERB_PLAY].options, name)) {
        return verb == VERB_MENU ? refuse(why, "--%s '%.48s' needs a game: say carom GAME --%s",
                                          name, argument.text, name)
                                 : refuse(why, "--%s '%.48s' does not apply to %s", name,
                                          argument.text, verbs[verb].name);
    }
    Message owners = {{0}};
    const char *owner = NULL;
    const OptionRow *rows = NULL;
    for (size_t group = 0; (rows = option_group(group, &owner)); group++) {
        if (option_named(rows, name)) {
            MESSAGE_ADD(owners, "%s%s", owners.text[0] ? ", " : "", owner);
        }
    }
    return refuse(why, "--%s is only for: %s", name, owners.text);
}

static bool read_option(Command *command, Source source, Argument argument, Message *why)
{
    OptionValues *values[COMMAND_GROUPS] = {&command->common, &command->of_verb, &command->of_game};
    for (int i = 0; i < COMMAND_GROUPS; i++) {
        const OptionRow *group = command_group(command->verb, command->game, i);
        const OptionRow *row = option_named(group, argument.option);
        if (!row) {
            continue;
        }
        const ptrdiff_t index = row - group;
        const bool standing = group == common_options && index != COMMON_MODE &&
                              index != COMMON_HELP && index != COMMON_VERSION;
        if (source == FROM_STANDING_OPTIONS && !standing) {
            break;
        }
        if (source == FROM_GUEST && !row->for_guests) {
            return refuse(why, "--%s is not allowed for guests", row->name);
        }
        if (row == &common_options[COMMON_NO_SOUND]) {
            command->common.of[COMMON_SOUND].given = false;
        }
        return option_parse(row, argument.text, &values[i]->of[index], why);
    }
    if (source == FROM_STANDING_OPTIONS) {
        return refuse(why, "--%s is not allowed: only options common to all games, but not --mode",
                      argument.option);
    }
    return refuse_misplaced(command->verb, argument, why);
}

static bool check_seats(const Command *command, const Terms *terms, Message *why)
{
    const GameType *game = terms->game;
    const int most = max_int(1, game->modes[terms->mode].most_seats);
    if (terms->seats <= most) {
        return true;
    }
    const char *option = command_room(command) ? "room" : "seats";
    if (most > 1) {
        return refuse(why, "--seats '%d': %s has at most %d", terms->seats, terms_title(terms).text,
                      most);
    }
    if (shared_mode(game) < 0) {
        return refuse(why, "--%s does not apply to %s, which has one player", option, game->name);
    }
    return refuse(why, "--%s needs --mode %s", option, game->modes[shared_mode(game)].name);
}

static bool check_players(const Command *command, Message *why)
{
    const OptionRow *rows = command->game->options;
    const OptionRow *row = option_named(rows, "players");
    const OptionValue *players = row ? &command->of_game.of[row - rows] : NULL;
    return !command_room(command) || !players || players->whole == 1 ||
           refuse(why, "--players '%.48s': in a room each terminal has 1", players->text);
}

/* Also picks the first mode that has a daily course, if none was given. */
static bool check_daily(Command *command, bool mode_given, Message *why)
{
    const GameType *game = command->game;
    while (!mode_given && !game->modes[command->mode].daily &&
           command->mode + 1 < mode_count(game)) {
        command->mode++;
    }
    if (!game->modes[command->mode].daily) {
        return refuse(why, "--daily does not apply to %s, which keeps no scores",
                      mode_given ? game->modes[command->mode].name : game->name);
    }
    const char *other = command->common.of[COMMON_SEED].given ? "seed" : NULL;
    other = command->of_verb.of[PLAY_SEATS].given ? "seats" : other;
    other = command_room(command) ? "room" : other;
    for (size_t i = 0; game->options[i].name; i++) {
        other = command->of_game.of[i].given ? game->options[i].name : other;
    }
    return !other ||
           refuse(why, "--%s does not go with --daily, which is the same for everyone", other);
}

static Purpose purpose_of(const Command *command)
{
    if (command->verb == VERB_PLAY) {
        return command_room(command) ? PURPOSE_SHARED : PURPOSE_PLAY;
    }
    return command->verb == VERB_TRACE ? PURPOSE_TRACE : PURPOSE_PREVIEW;
}

static bool check_game(Command *command, Message *why)
{
    const GameType *game = command->game;
    OptionValue mode = command->common.of[COMMON_MODE];
    if (!game) {
        if (command->verb == VERB_TRACE) {
            return refuse(why, "trace needs a game: %s", game_names().text);
        }
        return !mode.given ||
               refuse(why, "--mode '%.48s' needs a game: %s", mode.text, game_names().text);
    }
    const char *names[MAX_MODES + 1];
    const OptionRow row = mode_option(game, names);
    if (mode.given && !option_parse(&row, mode.text, &mode, why)) {
        return false;
    }
    const bool has_company = command_room(command) ||
                             (command->verb == VERB_PLAY && command->of_verb.of[PLAY_SEATS].given);
    command->mode = !mode.given && has_company ? max_int(0, shared_mode(game)) : (int)mode.whole;
    if (command_is_daily(command) && !check_daily(command, mode.given, why)) {
        return false;
    }
    for (const OptionRow *own = game->options; own->name; own++) {
        if (command->of_game.of[own - game->options].given && own->only_in &&
            !(own->only_in & MODE_BIT(command->mode))) {
            return refuse(why, "--%s does not apply to --mode %s", own->name, names[command->mode]);
        }
    }
    const Terms terms = command_terms(command);
    const GameSetup setup = terms_setup(
        &terms, (GameSetup){.purpose = purpose_of(command), .max_bodies = command->max_bodies});
    return check_seats(command, &terms, why) && check_players(command, why) &&
           (!game->check || game->check(&setup, why));
}

static bool read_arguments(Command *command, Source source, const Arguments *arguments,
                           Message *why)
{
    command->verb = VERB_MENU;
    command->game = NULL;
    for (size_t i = 0; i < arguments->count; i++) {
        if (!arguments->items[i].option &&
            !read_word(command, source, arguments->items[i].text, why)) {
            return false;
        }
    }
    options_finish(&command->of_verb);
    command->of_verb = options_defaults(verbs[command->verb].options);
    if (command->game) {
        command->of_game = options_defaults(command->game->options);
    }
    for (size_t i = 0; i < arguments->count; i++) {
        if (arguments->items[i].option && !read_option(command, source, arguments->items[i], why)) {
            return false;
        }
    }
    OptionValue *common = command->common.of;
    const bool bound = rebindings_add(&command->rebindings, &common[COMMON_BIND], why);
    common[COMMON_BIND].item_count = 0;
    return bound && (command_only_asks(command) || check_game(command, why));
}

bool command_read(Command *command, Source source, int argc, char *const *argv, Message *why)
{
    Arguments arguments;
    const bool read = arguments_scan(&arguments, argc, argv, why) &&
                      read_arguments(command, source, &arguments, why);
    free(arguments.items);
    return read;
}
