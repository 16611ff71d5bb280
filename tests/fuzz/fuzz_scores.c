/* Any text gives tables that are in order and printable, and saving them again loses nothing. */
#include "app/store/score_text.h"
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

static void check_ranking(const Ranking *ranking)
{
    REQUIRE(ranking->count >= 0 && ranking->count <= SCORES_PER_TABLE);
    for (int i = 0; i < ranking->count; i++) {
        const Score *score = &ranking->best[i];
        REQUIRE(score->points > 0 && (i == 0 || score->points <= score[-1].points));
        REQUIRE(strspn(score->date, "0123456789-") == DATE_SIZE - 1);
        REQUIRE(score->name.text[0] && !text_fault(score->name.text));
        REQUIRE(text_width(score->name.text) <= PLAYER_NAME_COLUMNS);
    }
}

static void check_same(const Ranking *one, const Ranking *other)
{
    REQUIRE(one->count == other->count);
    for (int i = 0; i < one->count; i++) {
        REQUIRE(one->best[i].points == other->best[i].points);
        REQUIRE(strcmp(one->best[i].date, other->best[i].date) == 0);
        REQUIRE(strcmp(one->best[i].name.text, other->best[i].name.text) == 0);
    }
}

static void check_saving(const ScoreText *parsed)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    score_text_write(out, parsed);
    fclose(out);

    ScoreText again;
    score_text_parse(&again, text, length, NULL);
    REQUIRE(again.validity == parsed->validity && again.unread_length == parsed->unread_length);
    REQUIRE(memcmp(again.unread, parsed->unread, parsed->unread_length) == 0);
    for (int i = 0; i < parsed->scores.count; i++) {
        check_same(&parsed->scores.rankings[i], &again.scores.rankings[i]);
    }
    score_text_finish(&again);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    ScoreText parsed;
    score_text_parse(&parsed, (const char *)data, size, NULL);
    const bool ours = parsed.validity != SCORES_UNREADABLE;
    REQUIRE(parsed.validity != SCORES_BAD_LINES || parsed.unread_length > 0);
    REQUIRE((parsed.validity == SCORES_VALID) == !parsed.fault.text[0] &&
            !text_fault(parsed.fault.text));
    for (int i = 0; i < parsed.scores.count; i++) {
        REQUIRE(ours || parsed.scores.rankings[i].count == 0);
        check_ranking(&parsed.scores.rankings[i]);
    }
    if (ours) {
        check_saving(&parsed);
    }
    score_text_finish(&parsed);
    return 0;
}
