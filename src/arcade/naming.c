#include "naming.h"

#include "carom/base/guest_name.h"
#include "flow.h"

#include <string.h>

void naming_ask(Arcade *arcade, Overlay overlay)
{
    /* A claim is for good, so no stray Enter may make one. */
    arcade->box =
        arcade->setup.kind == GUEST_UNNAMED
            ? textbox_start("", PLAYER_NAME_COLUMNS)
            : textbox_start(name_unmarked(arcade->setup.name.text).text, PLAYER_NAME_COLUMNS - 1);
    arcade->overlay = overlay;
}

PlayerName naming_wish(const Arcade *arcade)
{
    const PlayerName typed = name_unmarked(arcade->box.text);
    const bool unchanged = arcade->setup.kind == GUEST_KEYLESS &&
                           strcmp(name_marked(typed.text).text, arcade->setup.name.text) == 0;
    return unchanged ? (PlayerName){{0}} : typed;
}

static void go_on(Arcade *arcade)
{
    arcade->overlay = OVERLAY_NONE;
    flow_open(arcade);
}

void naming_close(Arcade *arcade, bool accepted)
{
    const PlayerName wish = naming_wish(arcade);
    if (arcade->renaming) {
        return;
    }
    if (accepted && wish.text[0]) {
        arcade->renaming = true;
        records_save(&arcade->records, &(Errand){ERRAND_RENAME, .wish = wish});
    } else {
        go_on(arcade);
    }
}

void naming_errand_done(Arcade *arcade, const Errand *errand, const Outcome *outcome)
{
    ArcadeSetup *setup = &arcade->setup;
    if (outcome->name.text[0]) {
        setup->name = outcome->name;
        setup->kind = setup->kind == GUEST_UNNAMED ? GUEST_NAMED : setup->kind;
    }
    if (errand->kind == ERRAND_SAVE_SCORE) {
        if (outcome->refusal.text[0] && !outcome->failed) {
            news_announce(&arcade->news, "Saved as %s: %s", setup->name.text,
                          outcome->refusal.text);
        }
        return;
    }
    arcade->renaming = false;
    if (outcome->name.text[0]) {
        go_on(arcade);
    } else {
        news_announce(&arcade->news, "%s",
                      outcome->failed ? outcome->why.text : outcome->refusal.text);
        arcade->box.replaces = true;
    }
}

const char *naming_prompt(const Arcade *arcade)
{
    return arcade->setup.kind == GUEST_UNNAMED ? "Type a name to keep. Esc skips."
                                               : "Type your name, then Enter.";
}
