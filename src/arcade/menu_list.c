#include "menu_list.h"

#include "carom/canvas/write.h"
#include "highlight.h"
#include "menu_tables.h"

/* Of the group that the entry opens, or NULL. */
static const char *heading_of(const Menu *menu, int index)
{
    static const char *const headings[ENTRY_SCORES + 1] = {
        [ENTRY_GAME] = "Games", [ENTRY_TOY] = "Toys", [ENTRY_DAILY] = "More"};
    const EntryKind kind = menu->entries[index].kind;
    return index == 0 || menu->entries[index - 1].kind != kind ? headings[kind] : NULL;
}

int menu_list_rows(const Menu *menu)
{
    int rows = menu->entry_count;
    for (int index = 0; index < menu->entry_count; index++) {
        rows += heading_of(menu, index) != NULL;
    }
    return rows;
}

Message ranking_top(const Ranking *ranking)
{
    if (ranking->count == 0) {
        return message_of("-");
    }
    const int points = ranking->best[0].points;
    const char *wins = points == 1 ? " win" : " wins";
    return message_of("%d%s", points, ranking->table->kind == TABLE_WINS ? wins : "");
}

/* What stands at the right of an entry, if it can be said in so many columns. */
static Message figure_of(const Menu *menu, const Entry *entry, int cols)
{
    const Ranking *ranking = menu_ranking(menu, entry);
    Message figure = ranking ? ranking_top(ranking) : (Message){{0}};
    const int waiting =
        entry->kind == ENTRY_QUICK ? guests_doing(menu->setup->others, DOING_WAITING) : 0;
    if (waiting > 0) {
        figure = message_of("%d waiting", waiting);
        figure = text_width(figure.text) <= cols ? figure : message_of("%d", waiting);
    }
    return text_width(figure.text) <= cols ? figure : (Message){{0}};
}

/* The chosen one is highlighted, or where that cannot be seen has a line through its row. */
static void draw_entry(const Menu *menu, int index, Canvas *canvas, Area line)
{
    enum { PADDED_FROM_COLS = 20 };
    const Entry *entry = &menu->entries[index];
    const bool chosen = index == menu->entry;
    const bool highlighted = chosen && draw_highlight(canvas, line);
    const Colour ink = highlighted ? COLOUR_ON_HIGHLIGHT : COLOUR_BRIGHT;
    const Colour tint = entry->kind == ENTRY_QUICK ? COLOUR_ACCENT : COLOUR_COOL;
    line = area_inset(line, spare(line.cols >= PADDED_FROM_COLS), 0);
    write_on(canvas, &line, ink, chosen ? "► " : "  ");
    write_on(canvas, &line, ink, entry->title);
    area_take_right(&line, write_text(canvas, line, ALIGN_RIGHT, highlighted ? ink : tint,
                                      figure_of(menu, entry, line.cols - 1).text));
    if (chosen && !highlighted) {
        write_rule(canvas, area_inset(line, 1, 0), ink);
    }
}

static void draw_heading(const char *heading, const char *column, Canvas *canvas, Area line)
{
    line = area_inset(line, 1, 0);
    write_on(canvas, &line, COLOUR_DIM, message_of("%s ", heading).text);
    area_take_right(&line, write_text(canvas, line, ALIGN_RIGHT, COLOUR_DIM, column));
    write_rule(canvas, line, COLOUR_RULE);
}

/* Keeps the next entry in sight, and marks the end that has more. */
static void draw_scrolled(const Menu *menu, Canvas *canvas, Area area)
{
    const int shown = min_int(menu->entry_count, area.rows);
    const int first = clamp_int(menu->entry - shown + 2, 0, menu->entry_count - shown);
    for (int index = first; index < first + shown; index++) {
        const Area line = area_take_top(&area, 1);
        draw_entry(menu, index, canvas, line);
        if (index == first && first > 0) {
            write_text(canvas, line, ALIGN_LEFT, COLOUR_DIM, "↑");
        } else if (area.rows == 0 && index + 1 < menu->entry_count) {
            write_text(canvas, line, ALIGN_LEFT, COLOUR_DIM, "↓");
        }
    }
}

void menu_draw_list(const Menu *menu, Canvas *canvas, Area area)
{
    const int rows = menu_list_rows(menu);
    if (area.rows < rows) {
        draw_scrolled(menu, canvas, area);
        return;
    }
    const int gaps = rows - menu->entry_count - 1; /* over each heading but the games' */
    const int leading = spare(area.rows >= 2 * rows);
    const int gap = spare(area.rows >= rows * (1 + leading) + gaps);
    for (int index = 0; index < menu->entry_count; index++) {
        const char *heading = heading_of(menu, index);
        if (heading) {
            const bool games = menu->entries[index].kind == ENTRY_GAME;
            area_take_top(&area, games ? 0 : gap);
            draw_heading(heading, games ? " best" : "", canvas, area_take_top(&area, 1));
            area_take_top(&area, leading);
        }
        draw_entry(menu, index, canvas, area_take_top(&area, 1));
        area_take_top(&area, leading);
    }
}
