/* Lays the screen out: the menu or the game, what is over it, the footer and the news. */
#include "hints.h"
#include "state.h"

#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"

#include <stdio.h>

static Remark remark_on_play(const Arcade *arcade, GameStatus status)
{
    const Play *play = &arcade->play;
    if (play->phase == PLAY_STEPPING) {
        return REMARK_PAUSED;
    }
    if (play_is_paused(play)) {
        return REMARK_NONE;
    }
    if (status.slowed || (arcade->conditions.behind && status.moving)) {
        return REMARK_SLOWED;
    }
    const bool latching = play->held.versus && status.steered && !held_uses_releases(&play->held);
    return latching ? REMARK_LATCHING : REMARK_NONE;
}

static Hints hints_of(const Arcade *arcade)
{
    if (!arcade_in_game(arcade)) {
        const Situations now = menu_situation(&arcade->menu);
        return (Hints){.keymap = &arcade->menu.keymap, .now = now, .ever = now};
    }
    const Play *play = &arcade->play;
    const GameStatus status = play_status(play);
    const bool can_pause = status.remote ? status.at_stake : status.moving;
    const PauseHint running = can_pause ? PAUSE_OFFERED : PAUSE_NEEDLESS;
    const bool held_up = play_is_paused(play) && play->phase != PLAY_STEPPING;
    return (Hints){
        .keymap = &play->keymap,
        .now = status.now,
        .ever = status.ever,
        .versus = play->held.versus,
        .in_game = true,
        .game_serial = arcade->games_begun,
        .pause = held_up ? PAUSE_ON : running,
        .remark = remark_on_play(arcade, status),
        .unranked_by = arcade->unranked_by,
    };
}

static void draw_overlay(const Arcade *arcade, const Hints *hints, Canvas *canvas, Area area)
{
    const Play *play = &arcade->play;
    char title[64];
    switch (arcade->overlay) {
    case OVERLAY_HELP:
        if (arcade_in_game(arcade)) {
            snprintf(title, sizeof title, "%s%s", play->game.type->title,
                     play_is_paused(play) ? " - Paused" : "");
            hints_draw_help(hints, canvas, area, title,
                            play->game.type->modes[play->setup.mode].about);
        } else {
            hints_draw_help(hints, canvas, area, "carom", "Pick a game. The manual is: man carom.");
        }
        break;
    case OVERLAY_RECORD_NAME:
        if (arcade->unnamed_place == 1) {
            snprintf(title, sizeof title, "%d: a new record!", arcade->unnamed.points);
        } else {
            snprintf(title, sizeof title, "%d: top ten, place %d", arcade->unnamed.points,
                     arcade->unnamed_place);
        }
        field_draw(&arcade->field, canvas, area, title, "Type your name, then Enter.");
        break;
    case OVERLAY_ROOM_NAME:
        field_draw(&arcade->field, canvas, area, "A new room", "Type its name, then Enter.");
        break;
    case OVERLAY_NONE:
        break;
    }
}

static void draw_news(const Arcade *arcade, Canvas *canvas, Area area)
{
    const int cols = min_int(text_width(arcade->news.text), area.cols - 2);
    const int rows = wrapped_rows(arcade->news.text, cols);
    const Area strip = area_centred(area_take_top(&area, rows), cols + 2, rows);
    draw_fill(canvas, strip, BACKDROP(255, 215, 0));
    write_wrapped(canvas, area_inset(strip, 1, 0), ALIGN_CENTRE, INK(0, 0, 0), arcade->news.text);
}

static void draw_too_small(const Arcade *arcade, Canvas *canvas, Area area)
{
    char text[64];
    snprintf(text, sizeof text, "%sToo small: carom needs %dx%d.",
             arcade_in_game(arcade) ? "Paused. " : "", SMALLEST_COLS, SMALLEST_ROWS);
    write_wrapped(canvas, area_centred(area, area.cols, wrapped_rows(text, area.cols)),
                  ALIGN_CENTRE, COLOUR_BRIGHT, text);
}

void arcade_draw(const Arcade *arcade, Canvas *canvas)
{
    Area area = arcade->screen;
    if (arcade_is_cramped(arcade)) {
        draw_too_small(arcade, canvas, area);
        return;
    }
    const Hints hints = hints_of(arcade);
    const Area footer = area_take_bottom(&area, 1);
    if (arcade->advice_ticks > 0 && arcade_needs(arcade).ticks) {
        hints_draw_advice(canvas, footer, arcade->advice);
    } else if (arcade->overlay == OVERLAY_NONE || arcade->overlay == OVERLAY_HELP) {
        hints_draw_footer(&hints, canvas, footer);
    }
    if (arcade_in_game(arcade)) {
        play_draw(&arcade->play, canvas, area);
    } else {
        menu_draw(&arcade->menu, canvas, area);
    }
    draw_overlay(arcade, &hints, canvas, area);
    if (arcade->news_ticks > 0) {
        draw_news(arcade, canvas, area);
    }
}
