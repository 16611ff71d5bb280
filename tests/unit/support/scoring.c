#include "scoring.h"

Page write_version_1_scores(void)
{
    const Page page = read_fixture("scores-v1");
    write_file(SCORE_FILE, page.text);
    return page;
}

static const Ranking *nth_ranking(const Scores *scores, int number)
{
    const Ranking *ranking = scores->rankings;
    while (ranking->table->kind != TABLE_BEST || number-- > 0) {
        ranking++;
    }
    return ranking;
}

Ranking load_ranking(int table)
{
    Scores scores;
    assert_true(score_file_load(&scores, &(Message){{0}}));
    return *nth_ranking(&scores, table);
}

int add_result(const char *table_id, int points, const char *name)
{
    Scores scores;
    scores_init(&scores);
    const Result result = {scores_find(&scores, table_id)->table, points};
    const PlayerName player = player_name(name);
    const Date today = score_today_utc();
    return score_file_save(result, &player, &today, &scores, &(Message){{0}});
}

int add_best(int table, int points, const char *name)
{
    Scores scores;
    scores_init(&scores);
    return add_result(nth_ranking(&scores, table)->table->id, points, name);
}

Page score_listing(bool valid, const char *reason)
{
    Scores scores;
    Message why = {{0}};
    Page page = {{0}};
    assert_int_equal(score_file_load(&scores, &why), valid);
    assert_contains(why.text, reason);
    FILE *out = fmemopen(page.text, sizeof page.text, "w");
    scores_print(out, &scores);
    fclose(out);
    return page;
}
