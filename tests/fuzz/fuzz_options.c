/* A line is refused with a printable reason, or its values are in range and its game can start.
 * From a guest it also keeps to the allow-list and the host's caps. */
#include "app/kiosk.h"
#include "carom/base/maths.h"
#include "carom/base/memory.h"
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_BODIES = 20, HIGHEST_FPS = 30 };

static const char host[] = "kiosk --max-balls 20 --max-fps 30 --lobby /lobby";

static void check_values(const OptionRow *rows, const OptionValues *values, Source source)
{
    for (const OptionRow *row = rows; row->name; row++) {
        const OptionValue *value = &values->of[row - rows];
        if (!value->given) {
            continue;
        }
        REQUIRE(source != FROM_GUEST || (row->for_guests && row->kind != OPTION_PATH));
        if (row->kind == OPTION_WHOLE || row->kind == OPTION_REAL) {
            REQUIRE(value->number >= row->low && value->number <= row->high);
        } else if (row->kind == OPTION_CHOICE) {
            REQUIRE(word_matches(value->text, row->choices[value->whole]));
        } else if (row->kind == OPTION_TEXT) {
            REQUIRE(!text_fault(value->text) && (double)strlen(value->text) <= row->high);
        }
    }
}

static void count_body(void *count, const Body *body)
{
    REQUIRE(isfinite(vec_length(body->position)) && isfinite(vec_length(body->velocity)));
    ++*(int *)count;
}

/* Only a guest's game is sure to be small enough to start quickly. */
static void start_game(const Command *command)
{
    const Terms terms = command_terms(command);
    const GameSetup setup = terms_setup(
        &terms, (GameSetup){.purpose = PURPOSE_PLAY, .max_bodies = command->max_bodies});
    void *game = command->game->create(&setup);
    int count = 0;
    command->game->step(game, &(Input){0});
    command->game->bodies(game, 0, (BodySink){count_body, &count});
    REQUIRE(count > 0 && count <= MOST_BODIES);
    command->game->destroy(game);
}

static void check_command(const Command *command, Source source)
{
    const OptionValue *common = command->common.of;
    check_values(common_options, &command->common, source);
    check_values(verbs[command->verb].options, &command->of_verb, source);
    if (command->game) {
        check_values(command->game->options, &command->of_game, source);
        const Keymap keymap = keymap_build(command->game->bindings, &command->rebindings);
        REQUIRE(keymap_action(&keymap, (KeyEvent){.key = KEYCODE_ESCAPE}, ALWAYS) == ACTION_BACK);
    }
    if (source == FROM_STANDING_OPTIONS) {
        REQUIRE(command->verb == VERB_MENU && !common[COMMON_MODE].given);
    } else if (source == FROM_GUEST) {
        REQUIRE(command->verb != VERB_TRACE && command->verb != VERB_KIOSK);
        REQUIRE(!common[COMMON_FPS].given || common[COMMON_FPS].number <= HIGHEST_FPS);
        if (command->game && !common[COMMON_HELP].given && !common[COMMON_VERSION].given) {
            start_game(command);
        }
    }
}

static void try_line(const char *line, Source source)
{
    Command command;
    Words words;
    Words guest_words = {0};
    Message why = {{0}};
    command_init(&command);
    bool accepted = words_split(&words, source == FROM_GUEST ? host : line, &why) &&
                    command_read(&command, source == FROM_GUEST ? FROM_COMMAND_LINE : source,
                                 words.count, words.items, &why);
    if (source == FROM_GUEST) {
        HostPolicy policy;
        REQUIRE(accepted);
        accepted = kiosk_admit(&command, line, &guest_words, &policy, &why);
        REQUIRE(strcmp(policy.lobby, "/lobby") == 0 && policy.max_fps == HIGHEST_FPS);
    }
    if (accepted) {
        check_command(&command, source);
    } else {
        REQUIRE(why.text[0] && !text_fault(why.text));
    }
    command_finish(&command);
    words_finish(&words);
    words_finish(&guest_words);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *line = memory_new(size + 1, 1);
    memcpy(line, data, size);
    for (Source source = FROM_STANDING_OPTIONS; source <= FROM_GUEST; source++) {
        try_line(line, source);
    }
    free(line);
    return 0;
}
