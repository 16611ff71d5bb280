#include "arguments.h"

#include "carom/base/memory.h"
#include "options.h"

#include <getopt.h>
#include <string.h>

enum { MAX_OPTIONS = (1 + MAX_GAMES + VERB_COUNT) * OPTIONS_PER_GROUP };
enum { PLAIN_WORD = 1, FIRST_LONG = 256 };

/* Every option of every command, each name once. */
static void list_options(struct option options[MAX_OPTIONS + 1])
{
    int count = 0;
    const char *owner = NULL;
    const OptionRow *row = NULL;
    for (size_t group = 0; (row = option_group(group, &owner)); group++) {
        for (; row->name; row++) {
            int index = 0;
            while (index < count && strcmp(options[index].name, row->name) != 0) {
                index++;
            }
            const int takes = row->kind == OPTION_FLAG ? no_argument : required_argument;
            options[index] = (struct option){row->name, takes, NULL, FIRST_LONG + index};
            count = max_int(count, index + 1);
        }
    }
    options[count] = (struct option){0};
}

bool arguments_scan(Arguments *arguments, int argc, char *const *argv, Message *why)
{
    struct option options[MAX_OPTIONS + 1];
    list_options(options);
    *arguments = (Arguments){.items = memory_new((size_t)argc, sizeof(Argument))};
    opterr = 0;
    optind = 0;
    int word = 1;
    for (int found = 0; (found = getopt_long(argc, argv, "-:h", options, NULL)) != -1;
         word = optind) {
        const bool took_option = found >= FIRST_LONG && optind == word + 2 &&
                                 strncmp(optarg, "--", 2) == 0 && optarg[2] >= 'a' &&
                                 optarg[2] <= 'z';
        if (found == ':' || took_option) {
            return refuse(why, "%.48s needs a value (see carom --help)", argv[word]);
        }
        if (found == '?' && optopt >= FIRST_LONG) {
            return refuse(why, "'%.48s': --%s takes no value", argv[word],
                          options[optopt - FIRST_LONG].name);
        }
        if (found == '?' || (found == 'h' && strcmp(argv[word], "-h") != 0)) {
            return refuse(why, "unknown option '%.48s' (see carom --help for the full names)",
                          argv[word]);
        }
        Argument *argument = &arguments->items[arguments->count++];
        *argument = (Argument){.text = optarg ? optarg : ""};
        if (found != PLAIN_WORD) {
            argument->option = found == 'h' ? "help" : options[found - FIRST_LONG].name;
        }
    }
    for (int i = optind; i < argc; i++) {
        arguments->items[arguments->count++] = (Argument){.text = argv[i]};
    }
    return true;
}
