#include "records.h"

#include "carom/base/memory.h"

#include <stdlib.h>
#include <string.h>

void records_init(Records *records)
{
    scores_init(&records->scores);
    records->stale = true;
}

void records_finish(Records *records)
{
    free(records->unsaved);
}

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

const char *records_unranking_option(const Terms *terms)
{
    const OptionRow *rows = terms->game->options;
    OptionValues standard = options_defaults(rows);
    const char *name = NULL;
    for (size_t i = 0; rows[i].name && !name; i++) {
        if (rows[i].unranks && !is_default(&rows[i], &terms->options.of[i], &standard.of[i])) {
            name = rows[i].name;
        }
    }
    options_finish(&standard);
    return name;
}

int records_place(Records *records, Result result)
{
    const Ranking *ranking = result.table ? scores_find(&records->scores, result.table->id) : NULL;
    return ranking ? ranking_place(ranking, result.points) : 0;
}

void records_save(Records *records, const Errand *errand)
{
    records->unsaved = memory_resize(records->unsaved, records->unsaved_count + 1, sizeof(Errand));
    records->unsaved[records->unsaved_count++] = *errand;
}

bool records_take_errand(Records *records, Errand *errand)
{
    if (records->unsaved_count > 0) {
        *errand = records->unsaved[0];
        memmove(records->unsaved, records->unsaved + 1, --records->unsaved_count * sizeof(Errand));
        return true;
    }
    const bool stale = records->stale;
    records->stale = false;
    *errand = (Errand){.kind = ERRAND_LOAD_SCORES};
    return stale;
}

static void announce_save(Result result, const Outcome *outcome, News *news)
{
    if (outcome->failed) {
        refuse(&news->failure, "score not saved: %s", outcome->why.text);
        news_announce(news, "Score not saved: %s", outcome->why.text);
    } else if (result.table->kind == TABLE_WINS) {
        news_announce(news, "One more in %s", result.table->title);
    } else if (outcome->place == 1) {
        news_announce(news, "New record! %d in %s", result.points, result.table->title);
    } else if (outcome->place > 1) {
        news_announce(news, "Top ten, place %d: %d in %s", outcome->place, result.points,
                      result.table->title);
    }
    if (outcome->place > 0) {
        news->unseen = news->banner;
    }
}

void records_errand_done(Records *records, const Errand *errand, const Outcome *outcome, News *news)
{
    if (outcome->scores.count > 0) {
        records->scores = outcome->scores;
    }
    if (errand->kind == ERRAND_SAVE_SCORE) {
        announce_save(errand->result, outcome, news);
        return;
    }
    records->trouble = outcome->failed ? outcome->why : (Message){{0}};
    if (outcome->failed && !records->ever_read) {
        news_announce(news, "%s", outcome->why.text);
    }
    records->ever_read = true;
}
