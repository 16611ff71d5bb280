#include "carom/room/replica.h"

#include "carom/base/memory.h"

#include <stdlib.h>

/* Some milliseconds of replaying. */
enum { TICKS_AT_ONCE = 4096 };

/* Moves for a referee that has stopped reading are dropped past this many bytes. */
enum { LONGEST_OUTBOX = 16384 };

static const char nonsense[] = "sent something that this carom cannot read";

Replica *replica_create(RoomName name, const Ticket *ticket)
{
    Replica *replica = memory_new(1, sizeof *replica);
    replica->name = name;
    replica->ticket = *ticket;
    replica->present = true;
    return replica;
}

void replica_destroy(Replica *replica)
{
    if (replica) {
        room_finish(&replica->room);
        mailbox_finish(&replica->mailbox);
        free(replica);
    }
}

static bool post(Replica *replica, const Packet *packet)
{
    const bool fits = replica->mailbox.outbox.length < LONGEST_OUTBOX;
    if (fits) {
        packet_write(packet, &replica->mailbox.outbox);
    }
    return fits;
}

void replica_greet(Replica *replica)
{
    mailbox_finish(&replica->mailbox);
    replica->admitted = false;
    replica->sent = (Control){0};
    replica->room.lines = 0;
    post(replica, &(Packet){PACKET_JOIN, .ticket = replica->ticket});
    replica_heartbeat(replica);
}

void replica_fail(Replica *replica, const char *reason)
{
    if (!replica->fault.text[0]) {
        refuse(&replica->fault, "room %s %s", replica->name.text, reason);
    }
}

static bool is_timed(const Packet *packet)
{
    return packet->kind == PACKET_MOVE || packet->kind == PACKET_CLOCK;
}

static bool fits_match(const Room *room, const Packet *packet)
{
    if (!room->match || packet->tick < room->match->ticks) {
        return false;
    }
    const Move *move = &packet->move;
    const int seats = room->match->terms.seats;
    return packet->kind == PACKET_CLOCK ||
           (room->log.length < 2 * (size_t)LONGEST_LOG && move->seat < seats &&
            (move->kind != MOVE_PEOPLE || move->people <= FIRST_SEATS(seats)));
}

static void take(Replica *replica, const Packet *packet)
{
    Room *room = &replica->room;
    if (packet->kind == PACKET_MOVE) {
        room_move(room, packet->move);
    } else if (packet->kind == PACKET_BEGIN) {
        room_begin(room, &packet->opening);
        replica->admitted = true;
        replica->caught_up = false;
    } else if (packet->kind == PACKET_CHAT) {
        room_say(room, &packet->line);
    } else if (packet->kind == PACKET_REFUSAL) {
        replica_fail(replica, packet->refusal.text);
    } else if (packet->kind == PACKET_CLOCK) {
        replica->caught_up = true;
        if (packet->checksum != match_checksum(room->match)) {
            replica_fail(replica, "is out of step with this carom: is everyone's the same build?");
        }
    } else if (packet->kind != PACKET_ROSTER) {
        replica_fail(replica, nonsense);
    }
}

/* Returns false if the packet has to wait for more ticks than the budget has left. */
static bool replay(Replica *replica, const Packet *packet, int *budget)
{
    if (is_timed(packet) && !fits_match(&replica->room, packet)) {
        replica_fail(replica, nonsense);
        return true;
    }
    for (; is_timed(packet) && replica->room.match->ticks < packet->tick; --*budget) {
        if (*budget == 0) {
            return false;
        }
        match_tick(replica->room.match);
    }
    take(replica, packet);
    return true;
}

bool replica_advance(Replica *replica)
{
    Bytes *inbox = &replica->mailbox.inbox;
    int budget = TICKS_AT_ONCE;
    size_t used = 0;
    while (!replica->fault.text[0]) {
        Packet packet;
        size_t next = used;
        const ReadResult result = packet_read(inbox, &next, &packet, &replica->room.roster);
        if (result == READ_MALFORMED || result == READ_OTHER_VERSION) {
            replica_fail(replica, result == READ_MALFORMED ? nonsense : OTHER_VERSION_REFUSAL);
        }
        if (result != READ_OK || !replay(replica, &packet, &budget)) {
            break;
        }
        used = next;
    }
    bytes_drop(inbox, used);
    return used > 0 || budget < TICKS_AT_ONCE;
}

const Member *replica_self(const Replica *replica)
{
    return roster_find(&replica->room.roster, replica->ticket.token);
}

Seat replica_seat(const Replica *replica)
{
    const Member *self = replica_self(replica);
    const Match *match = replica->room.match;
    return self && match && self->seat < match->terms.seats ? self->seat : NO_SEAT;
}

void replica_move(Replica *replica, Move move)
{
    if (move.kind != MOVE_CONTROL) {
        post(replica, &(Packet){PACKET_MOVE, .move = move});
    } else if (!control_equals(move.control, replica->sent) &&
               post(replica, &(Packet){PACKET_MOVE, .move = move})) {
        replica->sent = move.control;
    }
}

void replica_request(Replica *replica, Request request)
{
    post(replica, &(Packet){PACKET_REQUEST, .request = request});
}

void replica_say(Replica *replica, const char *text)
{
    Packet packet = {PACKET_CHAT, .line = {.text = ""}};
    text_copy_printable(packet.line.text, CHAT_SIZE, text, CHAT_COLUMNS);
    post(replica, &packet);
}

void replica_heartbeat(Replica *replica)
{
    post(replica, &(Packet){PACKET_HEARTBEAT, .present = replica->present});
}

void replica_set_present(Replica *replica, bool present)
{
    if (present != replica->present) {
        replica->present = present;
        replica_heartbeat(replica);
    }
}
