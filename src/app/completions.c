#include "usage.h"

#include "carom/arcade/keymap.h"
#include "options.h"

#include <string.h>

typedef struct {
    FILE *out;
    const char *typed; /* of the word being completed */
    Verb verb;
    const GameType *game;
} Context;

static void offer(const Context *context, const char *prefix, const char *word, const char *suffix,
                  const char *about)
{
    Message whole = message_of("%s%s%s", prefix, word, suffix);
    if (strncmp(whole.text, context->typed, strlen(context->typed)) == 0) {
        fprintf(context->out, "%s%s%s\n", whole.text, about ? "\t" : "", about ? about : "");
    }
}

/* The option that this word is, if it takes a value. */
static const OptionRow *valued_option(const Context *context, const char *word)
{
    for (int i = 0; i < COMMAND_GROUPS && strncmp(word, "--", 2) == 0; i++) {
        const OptionRow *row =
            option_named(command_group(context->verb, context->game, i), word + 2);
        if (row && row->kind != OPTION_FLAG) {
            return row;
        }
    }
    return NULL;
}

static void offer_actions(const Context *context, const char *prefix, const Binding *rows)
{
    for (; rows->action != ACTION_NONE; rows++) {
        if (rows->name) {
            offer(context, prefix, rows->name, "=", NULL);
        }
    }
}

static void offer_values(const Context *context, const char *prefix, const OptionRow *row)
{
    if (row == &common_options[COMMON_MODE] && context->game) {
        for (const GameMode *mode = context->game->modes; mode->name; mode++) {
            offer(context, prefix, mode->name, "", mode->about);
        }
    } else if (row == &common_options[COMMON_BIND]) {
        offer_actions(context, prefix, common_bindings);
        for (size_t i = 0; game_list[i]; i++) {
            if (!context->game || context->game == game_list[i]) {
                offer_actions(context, prefix, game_list[i]->bindings);
            }
        }
    } else if (row->kind == OPTION_PATH) {
        fputs("/\n", context->out);
    }
    for (size_t i = 0; row->choices && row->choices[i]; i++) {
        offer(context, prefix, row->choices[i], "", NULL);
    }
}

static void offer_words(const Context *context)
{
    const bool wants_game = !context->game && verb_takes_game(context->verb);
    for (int i = 0; i < COMMAND_GROUPS && (context->typed[0] == '-' || !wants_game); i++) {
        for (const OptionRow *row = command_group(context->verb, context->game, i); row->name;
             row++) {
            offer(context, "--", row->name, "", row->help);
        }
    }
    for (size_t i = 0; game_list[i] && wants_game; i++) {
        offer(context, "", game_list[i]->name, "", game_list[i]->modes[0].about);
    }
    for (Verb verb = 0; verb < VERB_COUNT && context->verb == VERB_MENU; verb++) {
        if (verbs[verb].name) {
            offer(context, "", verbs[verb].name, "", verbs[verb].about);
        }
    }
}

void completions_print(FILE *out, int count, char *const *words)
{
    Context context = {out, count > 0 ? words[count - 1] : "", VERB_MENU, NULL};
    const OptionRow *pending = NULL;
    for (int i = 0; i < count - 1; i++) {
        if (!pending && game_named(words[i])) {
            context.game = game_named(words[i]);
            context.verb = context.verb == VERB_MENU ? VERB_PLAY : context.verb;
        } else if (!pending && verb_named(words[i]) != VERB_COUNT) {
            context.verb = verb_named(words[i]);
        }
        pending = pending ? NULL : valued_option(&context, words[i]);
    }
    Message joined = message_of("%.*s", (int)strcspn(context.typed, "="), context.typed);
    const OptionRow *attached =
        strchr(context.typed, '=') ? valued_option(&context, joined.text) : NULL;
    if (pending) {
        offer_values(&context, "", pending);
    } else if (attached) {
        MESSAGE_ADD(joined, "=");
        offer_values(&context, joined.text, attached);
    } else {
        offer_words(&context);
    }
}
