#include "score_wins.h"

#include "carom/base/memory.h"

#include <string.h>

/* Removes the name from wherever it is, and returns its wins. */
static int take_wins(Ranking *ranking, RunnersUp *others, const PlayerName *name)
{
    for (int i = 0; i < ranking->count; i++) {
        const int wins = ranking->best[i].points;
        if (strcmp(ranking->best[i].name.text, name->text) == 0) {
            memmove(&ranking->best[i], &ranking->best[i + 1],
                    (size_t)(--ranking->count - i) * sizeof(Score));
            return wins;
        }
    }
    for (int i = 0; i < others->count; i++) {
        const RunnerUp *other = &others->items[i];
        const int wins = other->score.points;
        if (other->table == ranking->table && strcmp(other->score.name.text, name->text) == 0) {
            others->items[i] = others->items[--others->count];
            return wins;
        }
    }
    return 0;
}

static void keep(RunnersUp *others, RunnerUp other)
{
    if (!others->items) {
        others->items = memory_new(MAX_RUNNERS_UP, sizeof other);
    }
    int place = others->count;
    if (place < MAX_RUNNERS_UP) {
        others->count++;
    } else {
        place = 0;
        for (int i = 1; i < others->count; i++) {
            place = others->items[i].score.points < others->items[place].score.points ? i : place;
        }
    }
    others->items[place] = other;
}

void wins_add(Ranking *ranking, RunnersUp *others, Score wins)
{
    const int earlier = take_wins(ranking, others, &wins.name);
    wins.points += min_int(earlier, MAX_POINTS - wins.points);
    if (ranking->count == SCORES_PER_TABLE) {
        const bool enters = ranking_place(ranking, wins.points) > 0;
        keep(others, (RunnerUp){ranking->table, enters ? ranking->best[ranking->count - 1] : wins});
    }
    ranking_add(ranking, &wins);
}
