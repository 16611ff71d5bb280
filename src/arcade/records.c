/* Takes results from games to the score tables. */
#include "state.h"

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

static bool makes_top_ten(Arcade *arcade, Result result)
{
    const Services *services = &arcade->setup.services;
    Message unused;
    services->load_scores(services->context, &arcade->menu.scores, &unused);
    const Ranking *ranking = scores_find(&arcade->menu.scores, result.table->id);
    return ranking && ranking_place(ranking, result.points) > 0;
}

bool records_take(Arcade *arcade, bool may_ask)
{
    if (!arcade_in_game(arcade) || arcade->result_taken) {
        return true;
    }
    const Result result = play_status(&arcade->play).result;
    arcade->result_taken = true;
    if (!result.table || result.points <= 0) {
        return true;
    }
    if (may_ask && arcade->setup.asks_name && makes_top_ten(arcade, result)) {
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
