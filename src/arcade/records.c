/* Takes results from games to the score tables. */
#include "state.h"

#include <string.h>

static bool is_default(const OptionRow *row, const OptionValue *value, const OptionValue *standard)
{
    if (!value->given || !row->fallback) {
        return !value->given;
    }
    if (row->kind == OPTION_WHOLE || row->kind == OPTION_CHOICE) {
        return value->whole == standard->whole;
    }
    return row->kind == OPTION_REAL ? value->number == standard->number
                                    : strcmp(value->text, standard->text) == 0;
}

const char *records_unranking_option(const Arcade *arcade)
{
    const Play *play = &arcade->play;
    if (!play_status(play).result.table) {
        return NULL;
    }
    const OptionRow *rows = play->game.type->options;
    OptionValues standard = options_defaults(rows);
    const char *name = arcade->setup.fixed_seed ? "seed" : NULL;
    for (size_t i = 0; rows[i].name && !name; i++) {
        if (rows[i].unranks &&
            !is_default(&rows[i], &play->setup.options->of[i], &standard.of[i])) {
            name = rows[i].name;
        }
    }
    options_finish(&standard);
    return name;
}

static void save(Arcade *arcade, Result result)
{
    const Services *services = &arcade->setup.services;
    Message why;
    const int place = services->save_score(services->context, result, &arcade->setup.name, &why);
    if (place < 0) {
        refuse(&arcade->unsaved, "score not saved: %s", why.text);
        arcade_announce(arcade, "Score not saved: %s", why.text);
    } else if (place == 1) {
        arcade_announce(arcade, "New record! %d in %s", result.points, result.table->title);
    } else if (place > 1) {
        arcade_announce(arcade, "Top ten, place %d: %d in %s", place, result.points,
                        result.table->title);
    }
    if (place > 0) {
        arcade->unseen = arcade->news;
    }
}

/* Returns 0 outside the top ten. */
static int place_of(Arcade *arcade, Result result)
{
    const Services *services = &arcade->setup.services;
    Message unused;
    services->load_scores(services->context, &arcade->menu.scores, &unused);
    const Ranking *ranking = scores_find(&arcade->menu.scores, result.table->id);
    return ranking ? ranking_place(ranking, result.points) : 0;
}

bool records_take(Arcade *arcade, bool may_ask)
{
    if (!arcade_in_game(arcade) || arcade->result_taken) {
        return true;
    }
    const GameStatus status = play_status(&arcade->play);
    const Result result = status.result;
    arcade->result_taken = true;
    if (arcade->unranked_by && status.over) {
        arcade_announce(arcade, "Not ranked: --%s", arcade->unranked_by);
    }
    if (arcade->unranked_by || !result.table || result.points <= 0) {
        return true;
    }
    const int place = may_ask && arcade->setup.asks_name ? place_of(arcade, result) : 0;
    if (place > 0) {
        arcade->unnamed_place = place;
        arcade->unnamed = result;
        arcade->field = field_start(arcade->setup.name.text, PLAYER_NAME_COLUMNS);
        arcade->overlay = OVERLAY_RECORD_NAME;
        return false;
    }
    save(arcade, result);
    return true;
}

void records_name(Arcade *arcade)
{
    const PlayerName typed = player_name(arcade->field.text);
    if (typed.text[0]) {
        arcade->setup.name = typed;
    }
    arcade->overlay = OVERLAY_NONE;
    save(arcade, arcade->unnamed);
}

void records_check(Arcade *arcade)
{
    const Services *services = &arcade->setup.services;
    Message why;
    if (!services->load_scores(services->context, &arcade->menu.scores, &why)) {
        arcade_announce(arcade, "%s", why.text);
    }
}
