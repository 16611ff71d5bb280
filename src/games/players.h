/* The --players option, from which `keyboard_people` works out who plays. */
#ifndef CAROM_GAMES_PLAYERS_H
#define CAROM_GAMES_PLAYERS_H

#include "carom/base/option.h"

#define PLAYERS_OPTION_NAME "players"

/* `on_menu` is a set of modes, as in an OptionRow. */
#define PLAYERS_OPTION(most, on_menu)                                                   \
    {                                                                                   \
        .name = PLAYERS_OPTION_NAME, .argument = "N", .help = "people at the keyboard", \
        .kind = OPTION_WHOLE, .high = (most), .fallback = "1", .on_menu_in = (on_menu), \
        .for_guests = true                                                              \
    }

#endif
