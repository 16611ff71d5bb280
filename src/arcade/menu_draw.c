#include "menu_draw.h"

#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"
#include "menu_tables.h"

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

static void draw_entry(const Menu *menu, int index, Canvas *canvas, Area line)
{
    const Entry *entry = &menu->entries[index];
    const bool chosen = index == menu->entry;
    if (chosen) {
        draw_fill(canvas, line, HIGHLIGHT);
    }
    write_on(canvas, &line, COLOUR_BRIGHT, chosen ? " ► " : "   ");
    write_on(canvas, &line, chosen ? COLOUR_BRIGHT : COLOUR_TEXT, entry->title);
    const int waiting =
        entry->kind == ENTRY_QUICK ? guests_doing(menu->setup->others, DOING_WAITING) : 0;
    if (waiting > 0) {
        write_format(canvas, line, ALIGN_RIGHT, COLOUR_ACCENT,
                     line.cols > 11 ? "%d waiting " : "%d ", waiting);
    }
}

/* A short list scrolls, and leaves two rows for the settings. */
static void draw_entries(const Menu *menu, Canvas *canvas, Area *column)
{
    enum { SETTING_ROWS = 2, GAPS_AND_SETTINGS = 7 };
    const int spacing = column->rows >= 2 * menu->entry_count + 2 * GAPS_AND_SETTINGS ? 2 : 1;
    const bool gaps = column->rows >= menu->entry_count + GAPS_AND_SETTINGS;
    const int shown = min_int(menu->entry_count, column->rows - SETTING_ROWS);
    const int first = clamp_int(menu->entry - shown + 2, 0, menu->entry_count - shown);
    for (int index = first; index < first + shown; index++) {
        area_take_top(column, spare(gaps && menu->entries[index].kind == ENTRY_DAILY));
        Area rows = area_take_top(column, spacing);
        draw_entry(menu, index, canvas, area_take_top(&rows, 1));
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

/* Empty if there is none with what is on show. */
static const char *trouble_of(const Menu *menu)
{
    const EntryKind kind = menu_entry(menu)->kind;
    if (kind == ENTRY_GAME || kind == ENTRY_QUICK) {
        return "";
    }
    return kind == ENTRY_ROOMS ? menu->trouble.text : menu->records->trouble.text;
}

static const char *caption_of(const Menu *menu)
{
    const Terms *terms = &menu_entry(menu)->terms;
    switch (menu_entry(menu)->kind) {
    case ENTRY_QUICK:
        return "Play whoever is waiting, or the computer until someone comes.";
    case ENTRY_GAME:
        return terms->game->modes[terms->mode].about;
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
    const Entry *entry = menu_entry(menu);
    if (menu->preview) {
        match_draw(menu->preview, (Stage){canvas, pane, menu->keymap.labels, NO_SEAT, NULL, ""});
    } else if (entry->kind == ENTRY_QUICK) {
        menu_draw_guests(menu->setup, canvas, pane);
    } else if (entry->kind == ENTRY_ROOMS) {
        menu_draw_rooms(menu, canvas, pane);
    } else if (entry->kind == ENTRY_DAILY) {
        const ScoreTable *table = entry->terms.game->modes[entry->terms.mode].daily;
        menu_draw_scores(scores_find(&menu->records->scores, table->id), canvas, pane);
    } else if (entry->kind == ENTRY_SCORES) {
        menu_draw_scores(&menu->records->scores.rankings[menu->table], canvas, pane);
    }
}
