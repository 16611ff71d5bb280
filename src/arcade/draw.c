/* Lays the screen out: the menu or the game, what is over it, the footer and the news. */
#include "hints.h"
#include "menu_draw.h"
#include "naming.h"
#include "room_draw.h"

#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"

#include <stdio.h>

static Remark remark_on_play(const Arcade *arcade, GameStatus status)
{
    const Play *play = &arcade->play;
    if (play->stepping) {
        return REMARK_PAUSED;
    }
    if (play_is_paused(play)) {
        return REMARK_NONE;
    }
    if (status.slowed || (arcade->conditions.behind && status.moving)) {
        return REMARK_SLOWED;
    }
    if (play->own && arcade->quick.on) {
        return REMARK_WAITING;
    }
    const bool latching = play->held.versus && status.steered && !held_uses_releases(&play->held);
    return latching ? REMARK_LATCHING : REMARK_NONE;
}

static Role role_of(const Play *play)
{
    const Member *self = play->room ? replica_self(play->room) : NULL;
    if (!self) {
        return ROLE_ALONE;
    }
    if (self->seat != NO_SEAT) {
        return ROLE_SEATED;
    }
    return self->queues ? ROLE_QUEUED : ROLE_WATCHING;
}

static PauseHint pause_hint(const Play *play, GameStatus status)
{
    const bool has_say = play->own || role_of(play) == ROLE_SEATED;
    if (has_say && !play_is_paused(play)) {
        return status.moving ? PAUSE_OFFERED : PAUSE_NEEDLESS;
    }
    const bool asked = play->own || play->room->room.roster.paused_by != NO_SEAT;
    return has_say && asked && !play->stepping ? PAUSE_ON : PAUSE_NEEDLESS;
}

/* By the match's own clock, so a still screen keeps its keys lit and needs no timer. */
static bool is_opening(const Play *play, GameStatus status)
{
    enum { OPENING_TICKS = 6 * TICKS_PER_SECOND };
    const bool plays = play->own || role_of(play) == ROLE_SEATED;
    return plays && !status.over && !play_is_paused(play) &&
           play_match(play)->ticks < OPENING_TICKS;
}

static Hints hints_of(const Arcade *arcade)
{
    if (!arcade_in_game(arcade)) {
        const Situations now = menu_situation(&arcade->menu);
        return (Hints){.keymap = &arcade->menu.keymap, .now = now, .ever = now};
    }
    const Play *play = &arcade->play;
    const GameStatus status = play_status(play);
    return (Hints){
        .keymap = &play->keymap,
        .now = status.now,
        .ever = status.ever,
        .versus = play->held.versus,
        .in_game = true,
        .opening = is_opening(play, status),
        .game_serial = arcade->matches_begun,
        .role = role_of(play),
        .chat = play->room && !arcade->setup.no_chat,
        .pause = pause_hint(play, status),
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
            const Terms *terms = &play_match(play)->terms;
            const GameMode *mode = &terms->game->modes[terms->mode];
            snprintf(title, sizeof title, "%s%s", mode->title,
                     play_is_paused(play) ? " - Paused" : "");
            hints_draw_help(hints, canvas, area, title, mode->about);
        } else {
            hints_draw_help(
                hints, canvas, area, "carom",
                arcade->setup.kind == PLAYER_LOCAL
                    ? "Pick a game. The manual is: man carom."
                    : "Pick a game. A name with ~ is unverified: no key vouches for it.");
        }
        break;
    case OVERLAY_RECORD_NAME:
        if (arcade->unnamed_place == 1) {
            snprintf(title, sizeof title, "%d: a new record!", arcade->unnamed.points);
        } else if (arcade->unnamed_place == 0) {
            snprintf(title, sizeof title, "%s", arcade->unnamed_win ? "A win!" : "Just beaten");
        } else {
            snprintf(title, sizeof title, "%d: top ten, place %d", arcade->unnamed.points,
                     arcade->unnamed_place);
        }
        textbox_draw(&arcade->box, canvas, area, title, naming_prompt(arcade));
        break;
    case OVERLAY_NAME:
        textbox_draw(&arcade->box, canvas, area, arcade->opened ? "Your name" : "Welcome to carom",
                     naming_prompt(arcade));
        break;
    case OVERLAY_ROOM_NAME:
        textbox_draw(&arcade->box, canvas, area, "A room, new or not",
                     "Type its name, then Enter.");
        break;
    case OVERLAY_CHAT_LINE:
    case OVERLAY_NONE:
        break;
    }
}

static Message banner_of(const Arcade *arcade)
{
    if (arcade->quick.offer_ticks > 0) {
        return quick_offer(arcade);
    }
    if (arcade->conditions.idle_warning > 0) {
        return message_of("Still there? Press a key within %d s to stay.",
                          arcade->conditions.idle_warning);
    }
    return arcade->news.ticks > 0 ? arcade->news.banner : (Message){{0}};
}

static void draw_banner(const char *text, Canvas *canvas, Area area)
{
    const int cols = min_int(text_width(text), area.cols - 2);
    const int rows = wrapped_rows(text, cols);
    const Area strip = area_centred(area_take_top(&area, rows), cols + 2, rows);
    draw_fill(canvas, strip, BACKDROP(255, 215, 0));
    write_wrapped(canvas, area_inset(strip, 1, 0), ALIGN_CENTRE, INK(0, 0, 0), text);
}

static void draw_too_small(const Arcade *arcade, Canvas *canvas, Area area)
{
    const bool paused = arcade->play.own || role_of(&arcade->play) == ROLE_SEATED;
    char text[64];
    snprintf(text, sizeof text, "%sToo small: carom needs %dx%d.", paused ? "Paused. " : "",
             SMALLEST_COLS, SMALLEST_ROWS);
    write_wrapped(canvas, area_centred(area, area.cols, wrapped_rows(text, area.cols)),
                  ALIGN_CENTRE, COLOUR_BRIGHT, text);
}

static void draw_own_match(const Play *play, Canvas *canvas, Area area)
{
    const KeyLabel *keys = play->keymap.labels;
    Message sequel = {{0}};
    if (play_status(play).over) {
        MESSAGE_ADD(sequel, "Press %s %s.", keys[ACTION_RESTART].text,
                    play->own->terms.seats > 1 ? "for a rematch" : "to play again");
    }
    match_draw(play->own, (Stage){canvas, area, keys, play_viewer(play), play->names, sequel.text});
    if (play_is_paused(play) && !play->stepping) {
        const char *cause = play->cause == BREAK_LINK_STALLED ? "The link stalled. " : "";
        cause = play->cause == BREAK_FOCUS_LOST ? "The window lost focus. " : cause;
        write_card(canvas, area, "Paused",
                   message_of("%sPress %s to go on.", cause, keys[ACTION_PAUSE].text).text);
    }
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
    if (arcade->overlay == OVERLAY_CHAT_LINE) {
        textbox_draw_line(&arcade->box, canvas, footer, " Say: ");
    } else if (arcade->advice_ticks > 0 && !hints.opening && arcade_needs(arcade).ticks) {
        hints_draw_advice(canvas, footer, arcade->advice);
    } else if (arcade->overlay == OVERLAY_NONE || arcade->overlay == OVERLAY_HELP) {
        hints_draw_footer(&hints, canvas, footer);
    }
    const Play *play = &arcade->play;
    if (play->room) {
        room_draw(&(RoomView){play->room, &arcade->setup, play->keymap.labels, arcade->chat_hidden,
                              arcade->spill_ticks > 0},
                  canvas, area);
    } else if (play->own) {
        draw_own_match(play, canvas, area);
    } else if (arcade->opened) {
        menu_draw(&arcade->menu, canvas, area);
    }
    draw_overlay(arcade, &hints, canvas, area);
    const Message banner = banner_of(arcade);
    if (banner.text[0]) {
        draw_banner(banner.text, canvas, area);
    }
}
