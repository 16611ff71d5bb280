#include "menu_draw.h"

#include "carom/canvas/draw.h"
#include "carom/canvas/write.h"
#include "menu_list.h"
#include "menu_tables.h"

enum { LOGO_DOTS_WIDE = 25, LOGO_DOTS_HIGH = 5, LOGO_ROWS_A_DOT = 3, LETTER_PITCH = 5 };

/* Any part may be empty. */
typedef struct {
    Area logo, list, caption, settings, preview;
} MenuLayout;

static void draw_logo(Canvas *canvas, Area area)
{
    static const char *const letters[][LOGO_DOTS_HIGH + 1] = {
        {" ###", "#   ", "#   ", "#   ", " ###"},      {" ## ", "#  #", "####", "#  #", "#  #"},
        {"### ", "#  #", "### ", "# # ", "#  #"},      {" ## ", "#  #", "#  #", "#  #", " ## "},
        {"#   #", "## ##", "# # #", "#   #", "#   #"},
    };
    const Colour colours[] = {COLOUR_ALERT, INK(255, 175, 0), INK(135, 255, 95), COLOUR_COOL,
                              INK(215, 135, 255)};
    const int dot = min_int(area.cols / LOGO_DOTS_WIDE, area.rows / LOGO_ROWS_A_DOT);
    const bool as_text = dot == 0 || (canvas_style(canvas).graphics == GRAPHICS_ASCII && dot % 2);
    const View view = view_of_area(area);
    const double left = floor((view.high.x - dot * LOGO_DOTS_WIDE) / 2);
    Area line = area_centred(area, text_width("C A R O M"), 1);
    for (int i = 0; i < (int)COUNT_OF(letters); i++) {
        if (as_text) {
            write_format(canvas, area_take_left(&line, 2), ALIGN_LEFT, colours[i], "%c",
                         "CAROM"[i]);
        } else {
            draw_bitmap(canvas, &view, (Vec2){left + LETTER_PITCH * dot * i, view.high.y}, dot,
                        letters[i], colours[i]);
        }
    }
}

/* The chosen value is between arrows, with `space` inside them. */
static Message value_of(const Setting *setting, bool chosen, const char *space)
{
    return chosen ? message_of("◄%s%s%s►", space, setting->value, space)
                  : message_of("%s", setting->value);
}

/* Of a run of settings on one row. */
static int settings_width(const Menu *menu, const Setting *settings, int first, int last,
                          const char *space)
{
    int width = (last - first) * (1 + text_width(space));
    for (int i = first; i <= last; i++) {
        width += text_width(settings[i].label) + 1 +
                 text_width(value_of(&settings[i], i == menu->setting, space).text);
    }
    return width;
}

/* The label gives way to a long value. */
static void draw_setting(const Setting *setting, bool chosen, const char *space, Canvas *canvas,
                         Area place)
{
    const Message value = value_of(setting, chosen, space);
    if (text_width(setting->label) + text_width(value.text) < place.cols) {
        write_on(canvas, &place, COLOUR_DIM, setting->label);
    }
    write_text(canvas, place, ALIGN_RIGHT, chosen ? COLOUR_ACCENT : COLOUR_BRIGHT, value.text);
}

static void draw_settings_column(const Menu *menu, Canvas *canvas, Area area)
{
    Setting settings[MAX_SETTINGS];
    const int count = menu_settings(menu, settings);
    for (int i = max_int(0, menu->setting - area.rows + 1); i < count; i++) {
        const char *space = settings_width(menu, settings, i, i, " ") <= area.cols ? " " : "";
        Area line = area_take_top(&area, 1);
        area_take_right(&line, i == menu->setting ? 0 : text_width(" ►"));
        draw_setting(&settings[i], i == menu->setting, space, canvas, line);
    }
}

/* Scrolls to the chosen one. An arrow stands for those that do not fit after it. */
static void draw_settings_row(const Menu *menu, Canvas *canvas, Area line)
{
    Setting settings[MAX_SETTINGS];
    const int count = menu_settings(menu, settings);
    const char *space = settings_width(menu, settings, 0, count - 1, " ") <= line.cols ? " " : "";
    int first = 0;
    while (first < menu->setting &&
           settings_width(menu, settings, first, menu->setting, space) > line.cols) {
        first++;
    }
    for (int i = first; i < count; i++) {
        const int width = settings_width(menu, settings, i, i, space);
        if (i > menu->setting && width > line.cols) {
            write_text(canvas, line, ALIGN_RIGHT, COLOUR_DIM, "→");
            break;
        }
        draw_setting(&settings[i], i == menu->setting, space, canvas, area_take_left(&line, width));
        area_take_left(&line, 1 + text_width(space));
    }
}

static const char *about_of(const Entry *entry)
{
    switch (entry->kind) {
    case ENTRY_QUICK:
        return "Play whoever is waiting, or the computer until someone comes.";
    case ENTRY_GAME:
    case ENTRY_TOY:
        return entry->terms.game->modes[entry->terms.mode].about;
    case ENTRY_DAILY:
        return "The same course for all, until midnight UTC.";
    case ENTRY_ROOMS:
        return "Play people at other terminals. The winner stays; the rest watch, talk and queue.";
    case ENTRY_SCORES:
        break;
    }
    return "The ten best in each table.";
}

/* The entry's title, who holds its record, and what it is. */
static void draw_caption(const Menu *menu, Canvas *canvas, Area area)
{
    const Entry *entry = menu_entry(menu);
    const Ranking *ranking = menu_ranking(menu, entry);
    Area line = area_take_top(&area, 1);
    write_on(canvas, &line, COLOUR_ACCENT, entry->title);
    if (ranking && ranking->count > 0) {
        const Message record =
            message_of(" %s by %s", ranking_top(ranking).text, ranking->best[0].name.text);
        write_text(canvas, line, ALIGN_RIGHT, COLOUR_COOL,
                   text_width(record.text) <= line.cols ? record.text : "");
    }
    write_wrapped(canvas, area, ALIGN_LEFT, COLOUR_TEXT, about_of(entry));
}

enum {
    CAPTION_ROWS = 3,        /* the title and two lines, under a preview or a wide list */
    NARROW_CAPTION_ROWS = 7, /* beside the list */
    SETTING_ROWS = 4,        /* as many as any entry has; more would scroll */
};

/* The logo over the preview over the list, with the caption and settings beside that. */
static MenuLayout stacked_layout(Area area, int list_rows)
{
    MenuLayout layout = {0};
    area_take_top(&area, 1);
    layout.logo = area_take_top(&area, LOGO_ROWS_A_DOT);
    Area below = area_take_bottom(&area, list_rows + 1);
    layout.preview = area;
    area_take_top(&below, 1);
    layout.list = area_take_left(&below, below.cols / 2 - 1);
    below = area_inset(below, 1, 0);
    layout.caption = area_take_top(&below, NARROW_CAPTION_ROWS);
    layout.settings = below;
    return layout;
}

/* The list beside the preview, over a row of settings. */
static MenuLayout compact_layout(Area area)
{
    enum { LEAST_LIST_COLS = 15, CAPTION_FROM_ROWS = 15 };
    MenuLayout layout = {0};
    layout.settings = area_inset(area_take_bottom(&area, 1), 1, 0);
    if (area.rows >= CAPTION_FROM_ROWS) {
        layout.caption = area_inset(area_take_bottom(&area, CAPTION_ROWS), 1, 0);
    }
    layout.list =
        area_take_left(&area, clamp_int(area.cols * 3 / 8, LEAST_LIST_COLS, LOGO_DOTS_WIDE - 1));
    layout.logo = area_take_top(&layout.list, 1);
    layout.preview = area;
    return layout;
}

/* The logo over the list, beside the preview. The caption and settings go under the list if it
 * leaves them space, and otherwise under the preview. */
static MenuLayout wide_layout(Area area, int list_rows)
{
    enum { COLS_A_DOT = 90, ROWS_A_DOT = 22, DETAIL_ROWS = CAPTION_ROWS + SETTING_ROWS + 3 };
    const int dot = max_int(1, min_int(area.cols / COLS_A_DOT, area.rows / ROWS_A_DOT));
    MenuLayout layout = {0};
    Area column = area_inset(area_take_left(&area, dot * LOGO_DOTS_WIDE + 4), 1, 0);
    area_take_top(&column, dot);
    layout.logo = area_take_top(&column, dot * LOGO_ROWS_A_DOT);
    area_take_top(&column, spare(column.rows > list_rows));
    if (dot > 1 && column.rows >= 2 * list_rows + DETAIL_ROWS) {
        Area details = area_inset(area_take_bottom(&column, DETAIL_ROWS), 1, 1);
        layout.settings = area_take_bottom(&details, SETTING_ROWS);
        layout.caption = details;
    } else {
        Area details = area_inset(area_take_bottom(&area, CAPTION_ROWS + 3), 1, 1);
        layout.settings = area_take_bottom(&details, 1);
        layout.caption = area_take_bottom(&details, CAPTION_ROWS);
    }
    layout.list = column;
    layout.preview = area;
    return layout;
}

static MenuLayout layout_of(const Menu *menu, Area area)
{
    enum { WIDE_FROM_COLS = 72, LEAST_PREVIEW_ROWS = 8, LOGO_ROWS = LOGO_ROWS_A_DOT + 1 };
    const int list_rows = menu_list_rows(menu);
    const bool tall = area.cols < 2 * area.rows || area.cols < WIDE_FROM_COLS;
    if (tall && area.rows > LOGO_ROWS + LEAST_PREVIEW_ROWS + list_rows) {
        return stacked_layout(area, list_rows);
    }
    if (area.cols >= WIDE_FROM_COLS && area.rows >= LOGO_ROWS + menu->entry_count) {
        return wide_layout(area, list_rows);
    }
    return compact_layout(area);
}

/* Empty if there is none with what is on show. */
static const char *trouble_of(const Menu *menu)
{
    const EntryKind kind = menu_entry(menu)->kind;
    if (kind == ENTRY_DAILY || kind == ENTRY_SCORES) {
        return menu->records->trouble.text;
    }
    return kind == ENTRY_ROOMS ? menu->trouble.text : "";
}

/* A table floats over a large preview, and takes the top of a smaller one. */
static void draw_preview(const Menu *menu, Canvas *canvas, Area pane)
{
    enum { FLOATS_FROM_ROWS = 26, LEAST_PREVIEW_ROWS = 5 };
    const char *trouble = trouble_of(menu);
    const Area notice = area_take_bottom(&pane, wrapped_rows(trouble, pane.cols - 2));
    write_wrapped(canvas, area_inset(notice, 1, 0), ALIGN_LEFT, COLOUR_ALERT, trouble);
    draw_fill(canvas, pane, COLOUR_PAGE);

    Area table = pane;
    if (pane.rows < FLOATS_FROM_ROWS) {
        const int rows = menu_table_rows(menu, pane.cols);
        table = area_take_top(&pane, rows + LEAST_PREVIEW_ROWS <= pane.rows ? rows : pane.rows);
    }
    if (menu->preview && pane.rows > 0) {
        match_draw(menu->preview, (Stage){canvas, pane, menu->keymap.labels, NO_SEAT, NULL, ""});
    }
    menu_draw_table(menu, canvas, table);
}

void menu_draw(const Menu *menu, Canvas *canvas, Area area)
{
    const MenuLayout layout = layout_of(menu, area);
    draw_fill(canvas, area, COLOUR_PANEL);
    draw_logo(canvas, layout.logo);
    menu_draw_list(menu, canvas, layout.list);
    draw_caption(menu, canvas, layout.caption);
    (layout.settings.rows > 1 ? draw_settings_column : draw_settings_row)(menu, canvas,
                                                                          layout.settings);
    draw_preview(menu, canvas, layout.preview);
}
