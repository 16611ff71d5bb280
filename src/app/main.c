#include "kiosk.h"
#include "store/names.h"
#include "store/score_file.h"
#include "trace.h"
#include "usage.h"

#include "carom/os/locale.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2 };

typedef struct {
    Command command;
    HostPolicy policy;
    Words standing, guest;
} Invocation;

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

static bool read_standing_options(Invocation *call, Message *why)
{
    Message inner;
    Words *words = &call->standing;
    return (words_split(words, variable("CAROM_OPTS"), &inner) &&
            command_read(&call->command, FROM_STANDING_OPTIONS, words->count, words->items,
                         &inner)) ||
           refuse(why, "CAROM_OPTS: %s", inner.text);
}

/* The command line is read once by itself: a kiosk and --help owe nothing to CAROM_OPTS. */
static bool read_invocation(Invocation *call, int argc, char **argv, Message *why)
{
    Command *command = &call->command;
    if (!command_read(command, FROM_COMMAND_LINE, argc, argv, why)) {
        return false;
    }
    if (command_only_asks(command)) {
        return true;
    }
    if (command->verb == VERB_KIOSK) {
        return command->of_verb.of[KIOSK_FORGET].given ||
               kiosk_admit(command, variable("SSH_ORIGINAL_COMMAND"), &call->guest, &call->policy,
                           why);
    }
    command_finish(command);
    command_init(command);
    return read_standing_options(call, why) &&
           command_read(command, FROM_COMMAND_LINE, argc, argv, why);
}

static uint64_t choose_seed(const Command *command)
{
    const OptionValue *seed = &command->common.of[COMMON_SEED];
    return seed->given ? seed->whole : session_nonce();
}

static bool trace(const Command *command, Message *why)
{
    const OptionValue *option = command->of_verb.of;
    const Terms terms = command_terms(command);
    const GameSetup setup =
        terms_setup(&terms, (GameSetup){.purpose = PURPOSE_TRACE, .seed = choose_seed(command)});
    const bool to_the_end = command->game->trace_ends && !option[TRACE_SECONDS].given;
    const TraceSetup wanted = {to_the_end ? LONGEST_TRACE : option[TRACE_SECONDS].number,
                               option[TRACE_EVERY].number, option[TRACE_COLUMNS].text};
    const bool ended = trace_print(stdout, command->game, &setup, wanted);
    return ended || !to_the_end || ferror(stdout) ||
           refuse(why, "the trace stops in mid-air: the flight lasts longer than the limit of %d s",
                  LONGEST_TRACE);
}

static bool carry_out(const Invocation *call, Message *why)
{
    const Command *command = &call->command;
    const OptionValue *option = command->of_verb.of;
    if (command->common.of[COMMON_HELP].given && call->policy.guest) {
        usage_print_for_guest(stdout, command->game);
    } else if (command->common.of[COMMON_HELP].given) {
        usage_print(stdout);
    } else if (command->common.of[COMMON_VERSION].given) {
        puts("carom " CAROM_VERSION);
    } else if (command->verb == VERB_TRACE) {
        return trace(command, why);
    } else if (command->verb == VERB_KIOSK) {
        return names_forget(option[KIOSK_FORGET].text, why) && puts(why->text) != EOF;
    } else if (command->verb == VERB_SCORES) {
        Scores scores;
        const bool whole = score_file_load(&scores, why);
        scores_print(stdout, &scores);
        return whole;
    } else {
        return session_play(command, &call->policy, choose_seed(command), why);
    }
    return true;
}

int main(int argc, char **argv)
{
    locale_use_utf8();
    if (argc > 1 && strcmp(argv[1], "complete") == 0) {
        completions_print(stdout, argc - 2, argv + 2);
        return EXIT_SUCCESS;
    }
    Invocation call = {
        .policy = {.largest = {CANVAS_MAX_COLS, CANVAS_MAX_ROWS},
                   .max_fps = INFINITY,
                   .cpu_share = INFINITY,
                   .max_rate = INFINITY,
                   .idle_limit = INFINITY},
    };
    command_init(&call.command);
    Message why;
    int status = EXIT_SUCCESS;
    if (!read_invocation(&call, argc, argv, &why)) {
        status = EXIT_USAGE;
    } else if (!carry_out(&call, &why)) {
        status = EXIT_FAILURE;
    } else if (fflush(stdout) != 0 || ferror(stdout)) {
        refuse(&why, "cannot write the output: %s", strerror(errno));
        status = EXIT_FAILURE;
    }
    if (status != EXIT_SUCCESS) {
        fflush(stdout);
        fprintf(stderr, "carom: %s\n", why.text);
    }
    command_finish(&call.command);
    words_finish(&call.standing);
    words_finish(&call.guest);
    return status;
}
