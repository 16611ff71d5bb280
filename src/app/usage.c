#include "usage.h"

#include "carom/arcade/keymap.h"
#include "options.h"

#include <string.h>

enum { DESCRIPTION_COLUMN = 26, LINE_WIDTH = 79 };

/* Prints a term and its description, which is wrapped beside it. */
static void print_entry(FILE *out, const char *term, const char *text)
{
    int column = fprintf(out, "  %s", term);
    bool line_is_full = column >= DESCRIPTION_COLUMN - 1;
    while (*text) {
        const int length = (int)strcspn(text, " ");
        if (line_is_full || column + 1 + length > LINE_WIDTH) {
            fputc('\n', out);
            column = 0;
            line_is_full = false;
        }
        column +=
            fprintf(out, "%*s%.*s", max_int(1, DESCRIPTION_COLUMN - column), "", length, text);
        text += length;
        text += strspn(text, " ");
    }
    fputc('\n', out);
}

static void print_option(FILE *out, const OptionRow *row)
{
    Message term = {{0}};
    Message text = {{0}};
    const Message allowed = option_allowed(row);
    MESSAGE_ADD(term, "--%s %s", row->name, row->argument ? row->argument : "");
    MESSAGE_ADD(text, "%s%s%s", row->help, allowed.text[0] ? ": " : "", allowed.text);
    if (row->fallback) {
        MESSAGE_ADD(text, " (default: %s)", row->fallback);
    }
    print_entry(out, term.text, text.text);
}

static void print_actions(FILE *out, const char *owner, const Binding *rows)
{
    Message names = {{0}};
    for (; rows->action != ACTION_NONE; rows++) {
        if (rows->name) {
            MESSAGE_ADD(names, "%s ", rows->name);
        }
    }
    print_entry(out, owner, names.text);
}

static void print_modes(FILE *out, const GameType *game)
{
    const char *names[MAX_MODES + 1];
    const OptionRow modes = mode_option(game, names);
    print_option(out, &modes);
}

void usage_print(FILE *out)
{
    static const char *const forms[VERB_COUNT] = {
        [VERB_MENU] = "carom",
        [VERB_PLAY] = "carom GAME",
        [VERB_SAVER] = "carom saver [GAME]",
        [VERB_TRACE] = "carom trace GAME",
        [VERB_SCORES] = "carom scores",
        [VERB_KIOSK] = "carom kiosk",
    };
    fputs("Usage: carom [COMMAND] [OPTIONS]\n", out);
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        print_entry(out, forms[verb], verbs[verb].about);
    }
    const char *owner = NULL;
    const OptionRow *rows = NULL;
    for (size_t group = 0; (rows = option_group(group, &owner)); group++) {
        if (rows->name) {
            fprintf(out, "\nOptions for %s:\n", owner);
        }
        if (game_named(owner)) {
            print_modes(out, game_named(owner));
        }
        for (; rows->name; rows++) {
            print_option(out, rows);
        }
    }
    fputs("\nActions for --bind:\n", out);
    print_actions(out, "everywhere", common_bindings);
    for (size_t i = 0; game_list[i]; i++) {
        print_actions(out, game_list[i]->name, game_list[i]->bindings);
    }
    fputs("\nPress ? in a game for its keys. The manual is: man carom\n", out);
}

static void print_guest_options(FILE *out, const OptionRow *rows)
{
    for (; rows->name; rows++) {
        if (rows->for_guests) {
            print_option(out, rows);
        }
    }
}

void usage_print_for_guest(FILE *out, const GameType *game)
{
    if (game) {
        fprintf(out, "Usage: ssh -t HOST %s [OPTIONS]\n", game->name);
        print_modes(out, game);
        print_guest_options(out, game->options);
        return;
    }
    fputs("Usage: ssh -t HOST [COMMAND] [OPTIONS]\n", out);
    print_entry(out, "(none)", "the front page, with a quick match");
    for (size_t i = 0; game_list[i]; i++) {
        const char *names[MAX_MODES + 1];
        const OptionRow modes = mode_option(game_list[i], names);
        print_entry(out, game_list[i]->name,
                    names[1] ? message_of("--mode %s", option_allowed(&modes).text).text
                             : game_list[i]->modes[0].about);
    }
    print_entry(out, "scores", verbs[VERB_SCORES].about);
    print_entry(out, "help GAME", "that game's own options");
    fputs("\nOptions for games:\n", out);
    print_guest_options(out, verbs[VERB_PLAY].options);
    Message others = {{0}};
    for (const OptionRow *row = common_options; row->name; row++) {
        if (row->for_guests && row != &common_options[COMMON_MODE] &&
            row != &common_options[COMMON_HELP]) {
            MESSAGE_ADD(others, "--%s%s%s ", row->name, row->argument ? "=" : "",
                        row->argument ? row->argument : "");
        }
    }
    print_entry(out, "and also", others.text);
    fputs("\nPress ? in a game for its keys.\n", out);
}
