#include "carom/room/room.h"

#include <stdlib.h>

void room_finish(Room *room)
{
    match_destroy(room->match);
    free(room->log.data);
    room->match = NULL;
    room->log = (Bytes){0};
}

void room_begin(Room *room, const Opening *opening)
{
    room_finish(room);
    room->match = match_create(&opening->terms,
                               (GameSetup){.purpose = PURPOSE_SHARED, .seed = opening->seed});
    room->matches++;
    packet_write(&(Packet){PACKET_BEGIN, .opening = *opening}, &room->log);
}

void room_move(Room *room, Move move)
{
    packet_write(&(Packet){PACKET_MOVE, .tick = room->match->ticks, .move = move}, &room->log);
    match_apply(room->match, move);
}

void room_say(Room *room, const ChatLine *line)
{
    room->chat[room->lines++ % CHAT_LINES] = *line;
}

PlayerName room_seat_name(const Room *room, Seat seat)
{
    const Member *holder = roster_holder(&room->roster, seat);
    const Seats people = match_status(room->match, NO_SEAT).people;
    if (!has_seat(people, seat)) {
        return match_seat_name(room->match, seat);
    }
    return holder ? member_label(holder) : (PlayerName){"(empty)"};
}

Seats room_awaited(const Room *room)
{
    const Seats absent =
        match_status(room->match, NO_SEAT).people & ~roster_attended(&room->roster);
    Seats awaited = 0;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        if (has_seat(absent, seat) &&
            (room->roster.phase == ROOM_GATHERING || match_status(room->match, seat).at_stake)) {
            awaited |= SEAT_BIT(seat);
        }
    }
    return awaited;
}

Summary room_summary(const Room *room)
{
    Summary summary = {
        .players = seat_count(roster_attended(&room->roster)),
        .watchers = roster_watchers(&room->roster),
        .started = room->roster.phase != ROOM_GATHERING,
    };
    if (room->match) {
        const GameStatus status = match_status(room->match, NO_SEAT);
        summary.title = terms_title(&room->match->terms);
        summary.seats = room->match->terms.seats;
        for (Seat seat = 0; seat < summary.seats; seat++) {
            summary.scores[seat] = status.scores[seat];
            if (roster_holder(&room->roster, seat) || !has_seat(status.people, seat)) {
                summary.names[seat] = room_seat_name(room, seat);
            }
        }
    }
    return summary;
}
