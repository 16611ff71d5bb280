#include "menu_tables.h"

#include "carom/canvas/write.h"

#include <string.h>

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

void menu_draw_scores(const Ranking *ranking, Canvas *canvas, Area pane)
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

void menu_draw_rooms(const Menu *menu, Canvas *canvas, Area pane)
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

int guests_doing(const Attendance *attendance, Doing doing)
{
    int count = 0;
    for (int i = 0; i < attendance->count; i++) {
        count += attendance->guests[i].doing == doing;
    }
    return count;
}

static void draw_guest(const Guest *guest, Canvas *canvas, Area line)
{
    static const char *const verbs[] = {
        [DOING_BROWSING] = "choosing",
        [DOING_PLAYING] = "playing",
        [DOING_WAITING] = "waiting for",
        [DOING_WATCHING] = "watching",
    };
    const bool waits = guest->doing == DOING_WAITING;
    const Message doing = message_of(" %s%s%s", verbs[guest->doing],
                                     guest->title.text[0] ? " " : "", guest->title.text);
    write_on(canvas, &line, waits ? COLOUR_ACCENT : COLOUR_TEXT, guest->name.text);
    if (text_width(doing.text) <= line.cols) {
        write_text(canvas, line, ALIGN_RIGHT, waits ? COLOUR_ACCENT : COLOUR_DIM, doing.text);
    } else if (waits && text_width(" waits") <= line.cols) {
        write_text(canvas, line, ALIGN_RIGHT, COLOUR_ACCENT, " waits");
    }
}

void menu_draw_guests(const ArcadeSetup *setup, Canvas *canvas, Area pane)
{
    static const Doing order[] = {DOING_WAITING, DOING_PLAYING, DOING_WATCHING, DOING_BROWSING};
    const Attendance *others = setup->others;
    Area table = open_table(canvas, pane, message_of("Here now: %d", others->count + 1).text);
    Area line = area_take_top(&table, 1);
    const char *self = is_unverified(setup->kind) ? " you, unverified" : " you";
    write_on(canvas, &line, COLOUR_BRIGHT, setup->name.text);
    write_text(canvas, line, ALIGN_RIGHT, COLOUR_DIM, text_width(self) <= line.cols ? self : "");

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
