#include "carom/room/referee.h"

#include "carom/base/memory.h"
#include "feed.h"
#include "seating.h"

#include <stdlib.h>

/* In seconds. */
static const double greeting_patience = 5;
static const double longest_silence = 0.8; /* four heartbeats */
static const double claim_lifetime = 3;    /* for a dead link to be noticed, once it is tried */
static const double longest_catch_up = 0.25;
static const double bulletin_spacing = 0.05;
static const double longest_rest = 0.25;
static const double empty_lifetime = 60;

/* A token bucket, kept as the time at which it will be full again. */
typedef struct {
    double spacing; /* seconds */
    int burst;
} Ration;

static const Ration packet_ration = {1.0 / 400, 100}; /* a control each tick, and keys beside */
static const Ration chat_ration = {2, 3};

struct Visitor {
    Mailbox mailbox;
    Identity identity;
    bool joined, done;
    bool left; /* on purpose */
    double arrived_at, heard_at;
    bool present; /* as it last said */
    double packets_full_at, chat_full_at;
    bool too_fast; /* a line was dropped, and it has yet to be told */
    Control control;
    Feed feed;
};

struct Referee {
    Seating seating;
    Visitor *visitors[MAX_VISITORS];
    int count;
    bool ticking;
    double next_tick;
    Bulletin bulletin;
    double next_bulletin;
    double occupied_at; /* when a member last left */
};

Referee *referee_create(Room room, double now)
{
    Referee *referee = memory_new(1, sizeof *referee);
    referee->seating = seating_start(room, now);
    referee->occupied_at = now;
    return referee;
}

void referee_destroy(Referee *referee)
{
    while (referee->count > 0) {
        referee_dismiss(referee, referee->visitors[0]);
    }
    room_finish(&referee->seating.room);
    free(referee->bulletin.packet.data);
    free(referee);
}

const Room *referee_room(const Referee *referee)
{
    return &referee->seating.room;
}

Mailbox *visitor_mailbox(Visitor *visitor)
{
    return &visitor->mailbox;
}

double referee_kept_until(const Referee *referee)
{
    return referee->occupied_at + (referee_room(referee)->roster.count > 0 ? empty_lifetime : 0);
}

bool visitor_is_done(const Visitor *visitor)
{
    return visitor->done;
}

Visitor *referee_admit(Referee *referee, uint32_t account, double now)
{
    Visitor *visitor = memory_new(1, sizeof *visitor);
    *visitor = (Visitor){.identity.account = account, .arrived_at = now, .present = true};
    referee->visitors[referee->count++] = visitor;
    return visitor;
}

/* NULL until it has joined. */
static Member *member_of(Referee *referee, const Visitor *visitor)
{
    Roster *roster = &referee->seating.room.roster;
    return visitor->joined ? roster_edit(roster, roster_find(roster, visitor->identity.token))
                           : NULL;
}

static bool take_ration(Ration ration, double *full_at, double now)
{
    const double later = fmax(*full_at, now) + ration.spacing;
    const bool allowed = later <= now + ration.spacing * (ration.burst + 0.5);
    *full_at = allowed ? later : *full_at;
    return allowed;
}

static void send_off(Visitor *visitor, const Packet *last)
{
    packet_write(last, &visitor->mailbox.outbox);
    visitor->done = true;
}

static void hear_stranger(Referee *referee, Visitor *visitor, const Packet *packet)
{
    if (packet->kind != PACKET_JOIN) {
        send_off(visitor,
                 &(Packet){PACKET_SUMMARY, .summary = room_summary(referee_room(referee))});
        return;
    }
    Packet answer = {PACKET_REFUSAL, .refusal = {{0}}};
    visitor->identity.token = packet->ticket.token;
    visitor->identity.name = packet->ticket.name;
    visitor->joined =
        seating_arrive(&referee->seating, &visitor->identity, &packet->ticket, &answer.refusal);
    if (!visitor->joined) {
        send_off(visitor, &answer);
    }
}

static void hear_line(Referee *referee, Visitor *visitor, ChatLine line)
{
    if (take_ration(chat_ration, &visitor->chat_full_at, referee->seating.now)) {
        line.speaker = member_label(member_of(referee, visitor));
        room_say(&referee->seating.room, &line);
    } else {
        visitor->too_fast = true;
    }
}

static void hear_member(Referee *referee, Visitor *visitor, const Packet *packet)
{
    Member *member = member_of(referee, visitor);
    if (packet->kind == PACKET_HEARTBEAT) {
        visitor->present = packet->present;
    } else if (packet->kind == PACKET_MOVE && packet->move.kind == MOVE_CONTROL) {
        visitor->control = packet->move.control;
    } else if (packet->kind == PACKET_MOVE) {
        seating_move(&referee->seating, member, packet->move);
    } else if (packet->kind == PACKET_CHAT) {
        hear_line(referee, visitor, packet->line);
    } else if (packet->kind == PACKET_REQUEST && packet->request != REQUEST_LEAVE) {
        seating_request(&referee->seating, member, packet->request);
    } else {
        visitor->left = packet->kind == PACKET_REQUEST;
        visitor->done = true;
    }
}

/* What is past its ration stays in the inbox, and then in the socket. */
static void listen_to(Referee *referee, Visitor *visitor)
{
    const double now = referee->seating.now;
    Bytes *inbox = &visitor->mailbox.inbox;
    size_t used = 0;
    while (!visitor->done && used < inbox->length &&
           take_ration(packet_ration, &visitor->packets_full_at, now)) {
        Packet packet;
        const ReadResult result = packet_read(inbox, &used, &packet, NULL);
        if (result == READ_INCOMPLETE) {
            break;
        }
        visitor->heard_at = now;
        if (result == READ_OTHER_VERSION) {
            send_off(visitor, &(Packet){PACKET_REFUSAL, .refusal = {OTHER_VERSION_REFUSAL}});
        } else if (result == READ_MALFORMED) {
            visitor->done = true;
        } else {
            (visitor->joined ? hear_member : hear_stranger)(referee, visitor, &packet);
        }
    }
    bytes_drop(inbox, used);
}

void referee_dismiss(Referee *referee, Visitor *visitor)
{
    listen_to(referee, visitor);
    if (visitor->joined) {
        seating_depart(&referee->seating, member_of(referee, visitor), visitor->left);
        referee->occupied_at = referee->seating.now;
    }
    for (int i = 0; i < referee->count; i++) {
        if (referee->visitors[i] == visitor) {
            referee->visitors[i] = referee->visitors[--referee->count];
        }
    }
    mailbox_finish(&visitor->mailbox);
    free(visitor);
}

static void take_attendance(Referee *referee)
{
    const double now = referee->seating.now;
    for (int i = 0; i < referee->count; i++) {
        Visitor *visitor = referee->visitors[i];
        Member *member = member_of(referee, visitor);
        if (member) {
            const bool here = visitor->present && now < visitor->heard_at + longest_silence;
            member->presence = here ? PRESENCE_HERE : PRESENCE_SILENT;
        } else {
            visitor->done |= now >= visitor->arrived_at + greeting_patience;
        }
    }
    for (int i = 0; i < referee->count; i++) {
        const Visitor *visitor = referee->visitors[i];
        Member *member =
            now < visitor->arrived_at + claim_lifetime ? member_of(referee, visitor) : NULL;
        if (member && member->presence == PRESENCE_HERE) {
            seating_claim(&referee->seating, member);
        }
    }
}

/* Logs at most one control a tick for each seat, however many come. */
static void pass_on_controls(Referee *referee)
{
    Room *room = &referee->seating.room;
    for (Seat seat = 0; seat < room->match->terms.seats; seat++) {
        const Member *holder = roster_holder(&room->roster, seat);
        Control control = {0};
        for (int i = 0; i < referee->count && holder && holder->presence == PRESENCE_HERE; i++) {
            const Visitor *visitor = referee->visitors[i];
            if (visitor->joined && visitor->identity.token == holder->identity.token) {
                control = visitor->control;
            }
        }
        if (!control_equals(control, room->match->input.seats[seat])) {
            room_move(room, (Move){MOVE_CONTROL, seat, .control = control});
        }
    }
}

static void run_ticks(Referee *referee, double now)
{
    const Room *room = referee_room(referee);
    referee->next_tick = referee->ticking ? fmax(referee->next_tick, now - longest_catch_up) : now;
    while ((referee->ticking = room->match && match_needs_ticks(room->match)) &&
           referee->next_tick <= now) {
        pass_on_controls(referee);
        match_tick(room->match);
        referee->next_tick += TICK;
        seating_settle(&referee->seating);
    }
}

static bool can_be_fed(const Referee *referee, const Visitor *visitor)
{
    return visitor->joined && !visitor->done && visitor->mailbox.outbox.length == 0 &&
           (visitor->too_fast ||
            feed_is_behind(&visitor->feed, referee_room(referee), &referee->bulletin));
}

static void warn_if_too_fast(Visitor *visitor)
{
    if (visitor->too_fast) {
        packet_write(&(Packet){PACKET_CHAT, .line.text = "Too fast: that line was not sent."},
                     &visitor->mailbox.outbox);
    }
    visitor->too_fast = false;
}

void referee_run(Referee *referee, double now)
{
    Room *room = &referee->seating.room;
    referee->seating.now = now;
    for (int i = 0; i < referee->count; i++) {
        listen_to(referee, referee->visitors[i]);
    }
    take_attendance(referee);
    seating_settle(&referee->seating);
    run_ticks(referee, now);
    if (!room->match) {
        return;
    }
    if (now >= referee->next_bulletin && bulletin_update(&referee->bulletin, &room->roster)) {
        referee->next_bulletin = now + bulletin_spacing;
    }
    const uint32_t checksum = match_checksum(room->match);
    for (int i = 0; i < referee->count; i++) {
        Visitor *visitor = referee->visitors[i];
        if (can_be_fed(referee, visitor)) {
            feed_fill(&visitor->feed, room, &referee->bulletin, checksum, &visitor->mailbox.outbox);
            warn_if_too_fast(visitor);
        }
    }
}

double referee_deadline(const Referee *referee)
{
    const double now = referee->seating.now;
    double deadline = referee->ticking ? referee->next_tick : INFINITY;
    if (referee->next_bulletin > now) {
        deadline = fmin(deadline, referee->next_bulletin);
    }
    for (int i = 0; i < referee->count; i++) {
        deadline =
            fmin(deadline, now + (can_be_fed(referee, referee->visitors[i]) ? 0 : longest_rest));
    }
    return deadline;
}
