/* Any text gives tables that are in order and printable, and saving them again loses nothing. */
#include "app/score_sheet.h"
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

static void check_saving(const Scores *scores, const Sheet *sheet)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    score_sheet_write(out, scores, sheet);
    fclose(out);

    Scores saved;
    const Sheet again = score_sheet_read(text, length, &saved);
    REQUIRE(again.state == sheet->state && again.unread_length == sheet->unread_length);
    REQUIRE(memcmp(again.unread, sheet->unread, sheet->unread_length) == 0);
    for (int i = 0; i < scores->count; i++) {
        check_same(&scores->rankings[i], &saved.rankings[i]);
    }
    free(again.unread);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Scores scores;
    const Sheet sheet = score_sheet_read((const char *)data, size, &scores);
    const bool ours = sheet.state == SHEET_SOUND || sheet.state == SHEET_DAMAGED;
    REQUIRE(sheet.state != SHEET_DAMAGED || (sheet.unread_length > 0 && sheet.first_bad_line > 1));
    for (int i = 0; i < scores.count; i++) {
        REQUIRE(ours || scores.rankings[i].count == 0);
        check_ranking(&scores.rankings[i]);
    }
    if (ours) {
        check_saving(&scores, &sheet);
    }
    free(sheet.unread);
    return 0;
}
