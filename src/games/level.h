/* The --level option, which means the same in every game. */
#ifndef CAROM_GAMES_LEVEL_H
#define CAROM_GAMES_LEVEL_H

#include "carom/base/option.h"

/* Easy, normal and hard, ending with NULL. */
extern const char *const usual_levels[];

#define LEVEL_OPTION_NAME "level"

/* `only` and `on_menu` are sets of modes, as in an OptionRow. */
#define LEVEL_OPTION(about, names, only, on_menu)                                               \
    {                                                                                           \
        .name = LEVEL_OPTION_NAME, .argument = "LEVEL", .help = (about), .kind = OPTION_CHOICE, \
        .choices = (names), .fallback = "normal", .only_in = (only), .on_menu_in = (on_menu),   \
        .for_guests = true                                                                      \
    }

#endif
