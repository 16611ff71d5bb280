#include "carom/games/game.h"

#include "level.h"
#include "players.h"

extern const GameType launcher_game, balls_game, orbit_game, pong_game, rocks_game;

const GameType *const game_list[] = {&launcher_game, &balls_game, &orbit_game,
                                     &pong_game,     &rocks_game, NULL};

_Static_assert(COUNT_OF(game_list) - 1 <= MAX_GAMES, "raise MAX_GAMES");

const GameType *game_named(const char *name)
{
    size_t index = 0;
    while (game_list[index] && !word_matches(name, game_list[index]->name)) {
        index++;
    }
    return game_list[index];
}

int mode_count(const GameType *game)
{
    int count = 0;
    while (game->modes[count].name) {
        count++;
    }
    return count;
}

const ScoreTable *mode_best_table(const GameType *game, int mode, const OptionValues *options)
{
    const ScoreTable *first = game->modes[mode].best;
    for (const OptionRow *row = game->options; first && row->name; row++) {
        if (word_matches(row->name, LEVEL_OPTION_NAME) && (row->on_menu_in & MODE_BIT(mode))) {
            return first + options->of[row - game->options].whole;
        }
    }
    return first;
}

int keyboard_people(const GameType *game, const OptionValues *options)
{
    for (const OptionRow *row = game->options; row->name; row++) {
        if (word_matches(row->name, PLAYERS_OPTION_NAME)) {
            return (int)options->of[row - game->options].whole;
        }
    }
    return 1;
}
