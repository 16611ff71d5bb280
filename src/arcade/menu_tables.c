#include "menu_tables.h"

#include "carom/canvas/write.h"

#include <string.h>

/* The game's name, before a colon, gives way to the rest. */
static const char *fitting_title(const char *title, int cols)
{
    const char *colon = strstr(title, ": ");
    return colon && text_width(title) > cols ? colon + strlen(": ") : title;
}

/* A table is no wider than can be read across. A small pane has no space for a frame. */
enum { WIDEST_TABLE = 46, FRAMED_FROM_COLS = 36, FRAME_COLS = 4, FRAME_ROWS = 2 };

enum { CURSOR_COLS = 2 };

static int table_cols(int pane_cols)
{
    return pane_cols >= FRAMED_FROM_COLS ? min_int(WIDEST_TABLE, pane_cols - FRAME_COLS)
                                         : pane_cols - 1;
}

static void write_title(Canvas *canvas, Area *table, const char *title)
{
    write_text(canvas, area_take_top(table, 1), ALIGN_LEFT, COLOUR_ACCENT,
               fitting_title(title, table->cols));
}

static void draw_scores(const Ranking *ranking, Canvas *canvas, Area table)
{
    write_title(canvas, &table, ranking->table->title);
    if (ranking->count == 0) {
        write_text(canvas, table, ALIGN_LEFT, COLOUR_DIM, "No scores yet.");
    }
    for (int i = 0; i < ranking->count; i++) {
        Area line = area_take_top(&table, 1);
        const Score *score = &ranking->best[i];
        write_format(canvas, area_take_left(&line, 3), ALIGN_LEFT, COLOUR_DIM, "%2d", i + 1);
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

/* A room's lines, each wrapped, so that no name is cut short. */
typedef struct {
    const char *name;
    Message state, players;
    bool state_beside; /* the name, and not under it */
} RoomLines;

static RoomLines lines_of_room(const Menu *menu, int index, int cols)
{
    if (index == menu->rooms.count) {
        return (RoomLines){.name = "A new room"};
    }
    const Listing *room = &menu->rooms.rooms[index];
    const Summary *summary = &room->summary;
    const char *state = summary->started ? "playing" : "waiting";
    RoomLines lines = {
        .name = room->name.text,
        .state = message_of("%s, %s", summary->title.text, summary->players > 0 ? state : "empty"),
        .players = players_and_scores(summary),
    };
    if (summary->watchers > 0) {
        MESSAGE_ADD(lines.state, ", %d watching", summary->watchers);
    }
    lines.state_beside = text_width(lines.name) + text_width(lines.state.text) < cols;
    return lines;
}

static int rows_of_rooms(const Menu *menu, int first, int last, int cols)
{
    int rows = 0;
    for (int i = first; i <= last; i++) {
        const RoomLines lines = lines_of_room(menu, i, cols);
        rows += wrapped_rows(lines.name, cols) + wrapped_rows(lines.players.text, cols) +
                (lines.state_beside ? 0 : wrapped_rows(lines.state.text, cols));
    }
    return rows;
}

static void write_lines(Canvas *canvas, Area *area, Colour colour, const char *text)
{
    write_wrapped(canvas, area_take_top(area, wrapped_rows(text, area->cols)), ALIGN_LEFT, colour,
                  text);
}

static void draw_rooms(const Menu *menu, Canvas *canvas, Area list)
{
    const int cols = list.cols - CURSOR_COLS;
    const int last = menu->rooms.count;
    write_title(canvas, &list, "Rooms");
    int first = 0;
    while (first < menu->room && rows_of_rooms(menu, first, menu->room, cols) > list.rows) {
        first++;
    }
    for (int i = first; i <= last; i++) {
        const RoomLines lines = lines_of_room(menu, i, cols);
        const Colour colour = i == menu->room ? COLOUR_BRIGHT : COLOUR_TEXT;
        Area place = area_take_top(&list, rows_of_rooms(menu, i, i, cols));
        write_text(canvas, area_take_left(&place, CURSOR_COLS), ALIGN_LEFT, colour,
                   i == menu->room ? "►" : "");
        write_text(canvas, place, ALIGN_RIGHT, COLOUR_COOL,
                   lines.state_beside ? lines.state.text : "");
        write_lines(canvas, &place, colour, lines.name);
        write_lines(canvas, &place, COLOUR_COOL, lines.state_beside ? "" : lines.state.text);
        write_lines(canvas, &place, COLOUR_DIM, lines.players.text);
    }
}

int guests_doing(const Attendance *attendance, Doing doing)
{
    int count = 0;
    for (int i = 0; i < attendance->count; i++) {
        count += attendance->guests[i].doing == doing;
    }
    return count;
}

/* The brief status, where the full one would run into the name. */
static void draw_person(const char *name, const char *full, const char *brief, Colour colour,
                        Canvas *canvas, Area line)
{
    const char *status = text_width(name) + text_width(full) < line.cols ? full : brief;
    area_take_right(&line, write_text(canvas, line, ALIGN_RIGHT, colour, status) + 1);
    write_text(canvas, line, ALIGN_LEFT, COLOUR_BRIGHT, name);
}

static void draw_guest(const Guest *guest, Canvas *canvas, Area line)
{
    static const struct {
        const char *full, *brief;
    } verbs[] = {
        [DOING_BROWSING] = {"choosing", "in menu"},
        [DOING_PLAYING] = {"playing", "plays"},
        [DOING_WAITING] = {"waiting for", "waits"},
        [DOING_WATCHING] = {"watching", "watches"},
    };
    const Message doing = message_of("%s%s%s", verbs[guest->doing].full,
                                     guest->title.text[0] ? " " : "", guest->title.text);
    draw_person(guest->name.text, doing.text, verbs[guest->doing].brief,
                guest->doing == DOING_WAITING ? COLOUR_ACCENT : COLOUR_DIM, canvas, line);
}

static void draw_guests(const ArcadeSetup *setup, Canvas *canvas, Area table)
{
    static const Doing order[] = {DOING_WAITING, DOING_PLAYING, DOING_WATCHING, DOING_BROWSING};
    const Attendance *others = setup->others;
    write_title(canvas, &table, message_of("Here now: %d", others->count + 1).text);
    draw_person(setup->name.text, is_unverified(setup->kind) ? "you, unverified" : "you", "you",
                COLOUR_DIM, canvas, area_take_top(&table, 1));

    const int hidden = others->count > table.rows ? others->count - table.rows + 1 : 0;
    write_format(canvas, area_take_bottom(&table, spare(hidden > 0)), ALIGN_LEFT, COLOUR_DIM,
                 "and %d more", hidden);
    for (size_t rank = 0; rank < COUNT_OF(order); rank++) {
        for (int i = 0; i < others->count && table.rows > 0; i++) {
            if (others->guests[i].doing == order[rank]) {
                draw_guest(&others->guests[i], canvas, area_take_top(&table, 1));
            }
        }
    }
}

/* Of Daily or of Scores. */
static const Ranking *ranking_on_show(const Menu *menu)
{
    const Entry *entry = menu_entry(menu);
    Scores *scores = &menu->records->scores;
    return entry->kind == ENTRY_DAILY
               ? scores_find(scores, entry->terms.game->modes[entry->terms.mode].daily->id)
               : &scores->rankings[menu->table];
}

int menu_table_rows(const Menu *menu, int cols)
{
    const int chrome = 1 + (cols >= FRAMED_FROM_COLS ? FRAME_ROWS : 0);
    switch (menu_entry(menu)->kind) {
    case ENTRY_QUICK:
        return chrome + 1 + menu->setup->others->count;
    case ENTRY_ROOMS:
        return chrome + rows_of_rooms(menu, 0, menu->rooms.count, table_cols(cols) - CURSOR_COLS);
    case ENTRY_DAILY:
    case ENTRY_SCORES:
        return chrome + max_int(1, ranking_on_show(menu)->count);
    case ENTRY_GAME:
    case ENTRY_TOY:
        break;
    }
    return 0;
}

void menu_draw_table(const Menu *menu, Canvas *canvas, Area pane)
{
    const Entry *entry = menu_entry(menu);
    if (entry_is_mode(entry)) {
        return;
    }
    Area table = pane;
    if (pane.cols >= FRAMED_FROM_COLS) {
        table = write_panel(canvas, pane, table_cols(pane.cols),
                            menu_table_rows(menu, pane.cols) - FRAME_ROWS);
    } else {
        area_take_left(&table, pane.cols - table_cols(pane.cols));
    }
    if (entry->kind == ENTRY_QUICK) {
        draw_guests(menu->setup, canvas, table);
    } else if (entry->kind == ENTRY_ROOMS) {
        draw_rooms(menu, canvas, table);
    } else {
        draw_scores(ranking_on_show(menu), canvas, table);
    }
}
