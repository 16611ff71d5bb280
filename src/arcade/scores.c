#include "carom/arcade/scores.h"

void scores_init(Scores *scores)
{
    scores->count = 0;
    for (size_t i = 0; game_list[i]; i++) {
        for (const ScoreTable *table = game_list[i]->score_tables;
             table && table->id && scores->count < MAX_SCORE_TABLES; table++) {
            scores->rankings[scores->count++] = (Ranking){.table = table};
        }
    }
}

Ranking *scores_find(Scores *scores, const char *id)
{
    for (int i = 0; i < scores->count; i++) {
        if (word_matches(id, scores->rankings[i].table->id)) {
            return &scores->rankings[i];
        }
    }
    return NULL;
}

int ranking_place(const Ranking *ranking, int points)
{
    int ahead = 0;
    while (ahead < ranking->count && ranking->best[ahead].points >= points) {
        ahead++;
    }
    return points > 0 && ahead < SCORES_PER_TABLE ? ahead + 1 : 0;
}

int ranking_add(Ranking *ranking, const Score *score)
{
    const int place = ranking_place(ranking, score->points);
    if (place > 0) {
        ranking->count = min_int(ranking->count + 1, SCORES_PER_TABLE);
        for (int i = ranking->count - 1; i >= place; i--) {
            ranking->best[i] = ranking->best[i - 1];
        }
        ranking->best[place - 1] = *score;
    }
    return place;
}

bool ranking_is_shown(const Ranking *ranking)
{
    return ranking->table->kind != TABLE_RETIRED || ranking->count > 0;
}
