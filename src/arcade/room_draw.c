#include "room_draw.h"

#include "carom/canvas/write.h"

/* The chat's share of the screen: one row in this many, and at least one. */
enum { ROWS_PER_CHAT_ROW = 11 };

enum { ENTRY_GAP = 2 }; /* columns between names in the roster */

static int chat_rows(Area area)
{
    return clamp_int(area.rows / ROWS_PER_CHAT_ROW, 1, CHAT_LINES);
}

static Message chat_text(const ChatLine *line)
{
    return message_of("%s%s%s", line->speaker.text, line->speaker.text[0] ? ": " : "", line->text);
}

bool room_chat_overflows(const Room *room, Area area)
{
    const Message latest = chat_text(&room->chat[(room->lines - 1) % CHAT_LINES]);
    return wrapped_rows(latest.text, area_inset(area, 1, 0).cols) > chat_rows(area);
}

static void draw_chat(const Room *room, Canvas *canvas, Area area)
{
    for (unsigned age = 0; age < room->lines && age < CHAT_LINES && area.rows > 0; age++) {
        const ChatLine *line = &room->chat[(room->lines - 1 - age) % CHAT_LINES];
        const Message text = chat_text(line);
        const Area place =
            area_take_bottom(&area, min_int(area.rows, wrapped_rows(text.text, area.cols)));
        write_wrapped(canvas, place, ALIGN_LEFT,
                      line->speaker.text[0] ? COLOUR_TEXT : COLOUR_ACCENT, text.text);
        write_text(canvas, place, ALIGN_LEFT, COLOUR_COOL, line->speaker.text);
    }
}

static Message entry_of(const Member *member)
{
    Message entry = message_of("%s", member_label(member).text);
    if (member->wins > 0) {
        MESSAGE_ADD(entry, " (%d %s)", member->wins, member->wins == 1 ? "win" : "wins");
    }
    return entry;
}

/* The players by seat, and then the watchers in the order of the queue. */
static int list_members(const Roster *roster, const Member *list[MAX_MEMBERS])
{
    int count = 0;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        if (roster_holder(roster, seat)) {
            list[count++] = roster_holder(roster, seat);
        }
    }
    for (int i = 0; i < roster->count; i++) {
        if (member_is_watching(&roster->members[i])) {
            list[count++] = &roster->members[i];
        }
    }
    return count;
}

/* Empty if the member before is of the same kind. */
static const char *heading_at(const Member *const *list, int index)
{
    const bool watching = member_is_watching(list[index]);
    if (index > 0 && watching == member_is_watching(list[index - 1])) {
        return "";
    }
    return watching ? "Watching: " : "Playing: ";
}

/* How many of the list fit, with a count of the rest. */
static int members_fitting(const Member *const *list, int count, int cols)
{
    for (int i = 0; i < count; i++) {
        cols -= text_width(heading_at(list, i)) + text_width(entry_of(list[i]).text);
        if (cols < (i + 1 < count ? text_width("  +99") : 0)) {
            return i;
        }
        cols -= ENTRY_GAP;
    }
    return count;
}

/* A line that would end before the viewer's own name starts from it instead. */
static void draw_roster(const Replica *replica, Canvas *canvas, Area line)
{
    const Member *self = replica_self(replica);
    const Member *list[MAX_MEMBERS];
    const int count = list_members(&replica->room.roster, list);
    int first = 0;
    for (int i = members_fitting(list, count, line.cols); i < count; i++) {
        first = list[i] == self ? i : first;
    }
    const Member *const *shown = list + first;
    const int fitting =
        max_int(count > 0, members_fitting(shown, count - first,
                                           line.cols - (first > 0 ? text_width("  +99") : 0)));
    for (int i = 0; i < fitting; i++) {
        const Colour others = shown[i]->presence == PRESENCE_HERE ? COLOUR_TEXT : COLOUR_DIM;
        write_on(canvas, &line, COLOUR_DIM, heading_at(shown, i));
        write_on(canvas, &line, shown[i] == self ? COLOUR_ACCENT : others, entry_of(shown[i]).text);
        area_take_left(&line, ENTRY_GAP);
    }
    if (fitting < count) {
        write_format(canvas, line, ALIGN_LEFT, COLOUR_DIM, "+%d", count - fitting);
    }
}

/* What stands between a player and a new match; empty if nobody has asked for one. */
static Message restart_news(const RoomView *view)
{
    const Roster *roster = &view->replica->room.roster;
    const Member *self = replica_self(view->replica);
    for (Seat seat = 0; seat < MAX_SEATS && replica_seat(view->replica) != NO_SEAT; seat++) {
        const Member *other = roster_holder(roster, seat);
        if (other && other->wants_restart && !self->wants_restart) {
            return message_of("%s asks for a new match: press %s.", member_label(other).text,
                              view->keys[ACTION_RESTART].text);
        }
        if (other && !other->wants_restart && self->wants_restart) {
            return message_of("Asked %s for a new match.", member_label(other).text);
        }
    }
    return (Message){{0}};
}

static Message sequel_of(const RoomView *view)
{
    const Member *next = roster_next_in_line(&view->replica->room.roster);
    const Message news = restart_news(view);
    if (next) {
        return next == replica_self(view->replica)
                   ? message_of("You are next.")
                   : message_of("%s is next.", member_label(next).text);
    }
    if (news.text[0] || replica_seat(view->replica) == NO_SEAT) {
        return news;
    }
    return message_of("Press %s for a rematch.", view->keys[ACTION_RESTART].text);
}

/* Each account has its own private lobby, so two of them need a shared one. */
static Message invitation(const RoomView *view)
{
    const char *lobby = view->setup->lobby;
    const Message words = message_of("%s --room %s", view->replica->room.match->terms.game->name,
                                     view->replica->name.text);
    if (view->setup->kind != PLAYER_LOCAL) {
        return message_of("Others join with: ssh -t HOST %s", words.text);
    }
    if (lobby) {
        return message_of("Others join with: carom %s --lobby %s", words.text, lobby);
    }
    return message_of("From two accounts, both run: carom %s --lobby /tmp/arcade", words.text);
}

static Message awaited_news(const RoomView *view, Seats awaited)
{
    const Roster *roster = &view->replica->room.roster;
    const char *room = view->replica->name.text;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        if (has_seat(awaited & ~roster->open, seat) && roster_holder(roster, seat)) {
            const Member *holder = roster_holder(roster, seat);
            const bool just_come = holder->presence == PRESENCE_SILENT &&
                                   view->replica->room.match->ticks < COUNTDOWN_TICKS;
            return just_come ? message_of("for %s to be ready.", member_label(holder).text)
                             : message_of("for %s, whose seat is kept for %d s.",
                                          member_label(holder).text, SEAT_KEPT_SECONDS);
        }
    }
    if (roster->phase != ROOM_GATHERING) {
        return message_of("for the empty seat to be taken in room %s.", room);
    }
    if (view->replica->room.match->terms.seats == 2) {
        return message_of("for a second player in room %s.", room);
    }
    return message_of("for %d more in room %s.", seat_count(awaited), room);
}

static void draw_waiting(const RoomView *view, Seats awaited, Canvas *canvas, Area area)
{
    enum { WIDEST = 56, CHROME = 4 };
    const bool open = awaited & view->replica->room.roster.open;
    const bool may_start = open && replica_seat(view->replica) != NO_SEAT;
    const Message lines[] = {
        awaited_news(view, awaited),
        may_start ? message_of("%s lets the computer play.", view->keys[ACTION_SELECT].text)
                  : (Message){{0}},
        open ? invitation(view) : (Message){{0}},
    };
    const int cols = min_int(WIDEST, area.cols - CHROME);
    int rows = 1;
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        rows += wrapped_rows(lines[i].text, cols);
    }
    Area inside = write_panel(canvas, area, cols, rows);
    write_text(canvas, area_take_top(&inside, 1), ALIGN_CENTRE, COLOUR_ACCENT, "Waiting");
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        write_wrapped(canvas, area_take_top(&inside, wrapped_rows(lines[i].text, cols)),
                      ALIGN_CENTRE, i + 1 < COUNT_OF(lines) ? COLOUR_TEXT : COLOUR_DIM,
                      lines[i].text);
    }
}

static void draw_standstill(const RoomView *view, Canvas *canvas, Area area)
{
    const Room *room = &view->replica->room;
    const Seat pauser = room->roster.paused_by;
    const Seats awaited = room_awaited(room);
    if (awaited) {
        draw_waiting(view, awaited, canvas, area);
    } else if (pauser != NO_SEAT) {
        Message detail = message_of("by %s (%d of %d).", room_seat_name(room, pauser).text,
                                    room->roster.pauses[pauser], PAUSES_PER_MATCH);
        if (replica_seat(view->replica) != NO_SEAT) {
            MESSAGE_ADD(detail, " Press %s to go on.", view->keys[ACTION_PAUSE].text);
        }
        write_card(canvas, area, "Paused", detail.text);
    }
}

void room_draw(const RoomView *view, Canvas *canvas, Area area)
{
    const Room *room = &view->replica->room;
    Area below =
        area_inset(area_take_bottom(&area, 1 + (view->chat_hidden ? 0 : chat_rows(area))), 1, 0);
    const Message news = restart_news(view);
    if (news.text[0] && room->roster.phase == ROOM_PLAYING) {
        write_text(canvas, area_take_top(&below, 1), ALIGN_LEFT, COLOUR_ACCENT, news.text);
    } else if (view->chat_hidden || !view->chat_spills) {
        draw_roster(view->replica, canvas, area_take_top(&below, 1));
    }
    draw_chat(room, canvas, below);

    PlayerName names[MAX_SEATS] = {{{0}}};
    for (Seat seat = 0; seat < room->match->terms.seats; seat++) {
        names[seat] = room_seat_name(room, seat);
    }
    const Message sequel = room->roster.phase == ROOM_INTERVAL ? sequel_of(view) : (Message){{0}};
    match_draw(room->match,
               (Stage){canvas, area, view->keys, replica_seat(view->replica), names, sequel.text});
    if (room->match->phase == MATCH_PAUSED) {
        draw_standstill(view, canvas, area);
    }
}
