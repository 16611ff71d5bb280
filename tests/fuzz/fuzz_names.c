/* Any text gives printable names or a printable reason, and saving the names again loses nothing.
 */
#include "app/store/name_rules.h"
#include "app/store/names_text.h"
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

static void check_name(const PlayerName *name)
{
    const FoldedName folded = name_fold(name);
    Message why = {{0}};
    REQUIRE(name->text[0] && !text_fault(name->text));
    REQUIRE(text_width(name->text) <= PLAYER_NAME_COLUMNS);
    REQUIRE(!wcschr(folded.codes, L' ') && !wcschr(folded.codes, L'A'));
    REQUIRE(!name_check_claimable(name, &why) || name->text[0] != '~');
}

static void check_round_trip(const Claims *claims)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    names_text_write(out, claims);
    fclose(out);

    Claims again = {0};
    REQUIRE(names_text_parse(&again, text, length, &(Message){{0}}) &&
            again.count == claims->count);
    for (int i = 0; i < claims->count; i++) {
        check_name(&claims->items[i].name);
        REQUIRE(strcmp(again.items[i].key.text, claims->items[i].key.text) == 0);
        REQUIRE(strcmp(again.items[i].name.text, claims->items[i].name.text) == 0);
    }
    free(again.items);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Claims claims = {0};
    Message why = {{0}};
    const bool valid = names_text_parse(&claims, (const char *)data, size, &why);
    REQUIRE(valid == !why.text[0] && !text_fault(why.text));
    check_round_trip(&claims);
    free(claims.items);
    return 0;
}
