#include "menu_draw.h"

#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"

#include <stdio.h>
#include <string.h>

#define HIGHLIGHT BACKDROP(0, 95, 215)

enum { LOGO_DOTS_WIDE = 25, LOGO_DOTS_HIGH = 5, NARROW_COLUMN = 22, SPACIOUS_ROWS = 20 };

static void draw_logo(Canvas *canvas, Area *column)
{
    static const char *const letters[][LOGO_DOTS_HIGH + 1] = {
        {" ###", "#   ", "#   ", "#   ", " ###"},      {" ## ", "#  #", "####", "#  #", "#  #"},
        {"### ", "#  #", "### ", "# # ", "#  #"},      {" ## ", "#  #", "#  #", "#  #", " ## "},
        {"#   #", "## ##", "# # #", "#   #", "#   #"},
    };
    const Colour colours[] = {COLOUR_ALERT, INK(255, 175, 0), INK(135, 255, 95), COLOUR_COOL,
                              INK(215, 135, 255)};
    const int dot = min_int(column->cols / LOGO_DOTS_WIDE, column->rows / SPACIOUS_ROWS);
    if (dot == 0 || (canvas_style(canvas).graphics == GRAPHICS_ASCII && dot % 2 != 0)) {
        write_text(canvas, area_take_top(column, dot > 0 ? 3 : 1), ALIGN_LEFT, COLOUR_ACCENT,
                   " C A R O M");
        return;
    }
    const View view = view_of_area(area_take_top(column, 3 * dot + 1));
    const double left = floor((view.high.x - dot * LOGO_DOTS_WIDE) / 2);
    for (size_t i = 0; i < COUNT_OF(letters); i++) {
        draw_bitmap(canvas, &view, (Vec2){left + 5.0 * dot * (double)i, view.high.y}, dot,
                    letters[i], colours[i]);
    }
}

static void draw_entries(const Menu *menu, Canvas *canvas, Area *column)
{
    static const char *const others[] = {
        [ENTRY_DAILY] = "Daily", [ENTRY_ROOMS] = "Rooms", [ENTRY_SCORES] = "Scores"};
    const int spacing = column->rows >= 30 ? 2 : 1;
    for (int entry = 0; entry < menu_entry_count(menu); entry++) {
        const EntryKind kind = menu_entry_kind(menu, entry);
        const bool chosen = entry == menu->entry;
        area_take_top(column, spare(kind == ENTRY_DAILY && column->rows > 9));
        Area rows = area_take_top(column, spacing);
        Area line = area_take_top(&rows, 1);
        if (chosen) {
            draw_fill(canvas, line, HIGHLIGHT);
        }
        write_on(canvas, &line, COLOUR_BRIGHT, chosen ? " ► " : "   ");
        write_on(canvas, &line, chosen ? COLOUR_BRIGHT : COLOUR_TEXT,
                 kind == ENTRY_GAME ? game_list[entry]->title : others[kind]);
    }
}

static void draw_settings(const Menu *menu, Canvas *canvas, Area column)
{
    Setting settings[MAX_SETTINGS];
    const int count = menu_settings(menu, settings);
    area_take_top(&column, spare(column.rows > 6));
    write_rule(canvas, area_take_top(&column, spare(column.rows > count)), COLOUR_RULE);
    for (int i = max_int(0, menu->setting - column.rows + 1); i < count; i++) {
        const bool chosen = i == menu->setting;
        const char *space = column.cols > NARROW_COLUMN ? " " : "";
        Area line = area_inset(area_take_top(&column, 1), spare(column.cols > NARROW_COLUMN), 0);
        const Message value = message_of("%s%s%s%s%s", chosen ? "◄" : " ", space, settings[i].value,
                                         space, chosen ? "►" : " ");
        if (text_width(settings[i].label) + text_width(value.text) <= line.cols) {
            write_on(canvas, &line, COLOUR_DIM, settings[i].label);
        }
        write_text(canvas, line, ALIGN_RIGHT, chosen ? COLOUR_ACCENT : COLOUR_TEXT, value.text);
    }
}

/* The game's name, before a colon, gives way to the rest. */
static const char *fitting_title(const char *title, int cols)
{
    const char *colon = strstr(title, ": ");
    return colon && text_width(title) > cols ? colon + strlen(": ") : title;
}

/* A table is drawn no wider than it can be read across, with its title over it. */
static Area open_table(Canvas *canvas, Area pane, const char *title)
{
    enum { WIDEST = 46, ROWS = SCORES_PER_TABLE + 2 };
    Area table = area_centred(area_inset(pane, 1, 0), WIDEST, ROWS);
    write_text(canvas, area_take_top(&table, 1), ALIGN_LEFT, COLOUR_ACCENT,
               fitting_title(title, table.cols));
    write_rule(canvas, area_take_top(&table, spare(table.rows > SCORES_PER_TABLE)), COLOUR_RULE);
    return table;
}

static void draw_scores(const Ranking *ranking, Canvas *canvas, Area pane)
{
    Area table = open_table(canvas, pane, ranking->table->title);
    for (int i = 0; i < SCORES_PER_TABLE; i++) {
        Area line = area_take_top(&table, 1);
        const Score *score = &ranking->best[i];
        write_format(canvas, area_take_left(&line, 3), ALIGN_LEFT, COLOUR_DIM, "%2d", i + 1);
        if (i >= ranking->count) {
            write_text(canvas, line, ALIGN_LEFT, COLOUR_RULE, "-");
            continue;
        }
        write_text(canvas, area_take_right(&line, line.cols > 34 ? DATE_SIZE + 1 : 0), ALIGN_RIGHT,
                   COLOUR_DIM, score->date);
        area_take_right(
            &line, write_format(canvas, line, ALIGN_RIGHT, COLOUR_BRIGHT, " %d", score->points));
        write_text(canvas, line, ALIGN_LEFT, i == 0 ? COLOUR_BRIGHT : COLOUR_TEXT,
                   score->name.text);
    }
}

static Message players_and_scores(const Summary *summary)
{
    Message text = {{0}};
    for (Seat seat = 0; seat < summary->seats; seat++) {
        const char *name = summary->names[seat].text;
        if (name[0]) {
            MESSAGE_ADD(text, "%s%s", text.text[0] ? ", " : "", name);
        }
        if (name[0] && summary->started) {
            MESSAGE_ADD(text, " %d", summary->scores[seat]);
        }
    }
    return text;
}

static void draw_listing(const Listing *room, Canvas *canvas, Area place, Colour colour)
{
    const Summary *summary = &room->summary;
    const char *state = summary->started ? "playing" : "waiting";
    Message right = message_of(" %s", summary->title.text);
    Area line = area_take_top(&place, 1);
    if (line.cols > 24) {
        MESSAGE_ADD(right, ", %s", summary->players > 0 ? state : "empty");
    }
    if (summary->watchers > 0 && line.cols > 40) {
        MESSAGE_ADD(right, ", %d watching", summary->watchers);
    }
    area_take_right(&line, write_text(canvas, line, ALIGN_RIGHT, COLOUR_COOL, right.text));
    write_on(canvas, &line, colour, room->name.text);
    write_text(canvas, place, ALIGN_LEFT, COLOUR_DIM, players_and_scores(summary).text);
}

static void draw_rooms(const Menu *menu, Canvas *canvas, Area pane)
{
    enum { ROWS_EACH = 2 };
    Area list = open_table(canvas, pane, "Rooms");
    for (int i = max_int(0, menu->room - list.rows / ROWS_EACH + 1); i <= menu->rooms.count; i++) {
        Area place = area_take_top(&list, ROWS_EACH);
        const Colour colour = i == menu->room ? COLOUR_BRIGHT : COLOUR_TEXT;
        write_text(canvas, area_take_left(&place, 2), ALIGN_LEFT, colour,
                   i == menu->room ? "►" : "");
        if (i < menu->rooms.count) {
            draw_listing(&menu->rooms.rooms[i], canvas, place, colour);
        } else {
            write_text(canvas, place, ALIGN_LEFT, colour, "A new room");
        }
    }
}

/* Empty if there is none with what is on show. */
static const char *trouble_of(const Menu *menu)
{
    const EntryKind kind = menu_entry_kind(menu, menu->entry);
    if (kind == ENTRY_GAME) {
        return "";
    }
    return kind == ENTRY_ROOMS ? menu->trouble.text : menu->records->trouble.text;
}

static const char *caption_of(const Menu *menu)
{
    switch (menu_entry_kind(menu, menu->entry)) {
    case ENTRY_GAME:
        return game_list[menu->entry]->modes[menu->terms[menu->entry].mode].about;
    case ENTRY_DAILY:
        return "The same course for all, until midnight UTC.";
    case ENTRY_ROOMS:
        return "Play people at other terminals. The winner stays; the rest watch, talk and queue.";
    case ENTRY_SCORES:
        break;
    }
    return "The ten best in each table.";
}

void menu_draw(const Menu *menu, Canvas *canvas, Area area)
{
    const bool spacious = area.cols >= 64 && area.rows >= 16;
    const int margin = spare(spacious);
    const int dot = max_int(1, min_int(area.cols / 100, (area.rows - 2) / SPACIOUS_ROWS));
    Area column = area_take_left(&area, spacious ? dot * LOGO_DOTS_WIDE + 4 : NARROW_COLUMN);
    area_take_right(&column, 1 - margin);
    column = area_inset(column, margin, margin);
    draw_logo(canvas, &column);
    draw_entries(menu, canvas, &column);
    draw_settings(menu, canvas, column);

    const bool troubled = trouble_of(menu)[0];
    const int caption_rows = troubled ? wrapped_rows(trouble_of(menu), area.cols - 2) : 2 * margin;
    const Area caption = area_inset(area_take_bottom(&area, caption_rows + margin), 1, 0);
    write_wrapped(canvas, caption, ALIGN_CENTRE, troubled ? COLOUR_ALERT : COLOUR_TEXT,
                  troubled ? trouble_of(menu) : caption_of(menu));
    const Area pane = area_inset(area, margin, margin);
    write_frame(canvas, pane, area, COLOUR_RULE);
    if (menu->preview) {
        match_draw(menu->preview, (Stage){canvas, pane, menu->keymap.labels, NO_SEAT, NULL, ""});
    } else if (menu_entry_kind(menu, menu->entry) == ENTRY_ROOMS) {
        draw_rooms(menu, canvas, pane);
    } else if (menu_entry_kind(menu, menu->entry) == ENTRY_DAILY) {
        const ScoreTable *table = menu->daily.game->modes[menu->daily.mode].daily;
        draw_scores(scores_find(&menu->records->scores, table->id), canvas, pane);
    } else {
        draw_scores(&menu->records->scores.rankings[menu->table], canvas, pane);
    }
}
