#include "carom/room/protocol.h"

#include "wire.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { AT_VERSION = 2, AT_KIND, AT_LENGTH };
enum { HIGHEST_COUNT = 1000000000 };

static void carry_name(Wire *wire, PlayerName *name)
{
    wire_text(wire, name->text, sizeof name->text, PLAYER_NAME_COLUMNS);
}

/* A label is a name and perhaps a number. */
static void carry_label(Wire *wire, PlayerName *label)
{
    wire_text(wire, label->text, sizeof label->text, PLAYER_NAME_COLUMNS + sizeof "#100");
}

static void carry_message(Wire *wire, Message *message)
{
    wire_text(wire, message->text, sizeof message->text, sizeof message->text);
}

/* It goes as it would be typed, so that the option's own parser checks it. */
static void carry_option(Wire *wire, const OptionRow *row, OptionValue *value)
{
    const bool is_text = row->kind == OPTION_TEXT || row->kind == OPTION_PATH;
    if (is_text || row->kind == OPTION_LIST || !wire_bool(wire, value->given)) {
        return;
    }
    Message typed = message_of("%" PRIu64, value->whole);
    if (row->kind == OPTION_REAL) {
        typed = message_of("%.17g", value->number);
    } else if (row->kind == OPTION_CHOICE) {
        typed = message_of("%s", row->choices[value->whole]);
    }
    carry_message(wire, &typed);
    if (!wire->out) {
        wire->valid &= option_parse(row, typed.text, value, &(Message){{0}});
        value->text = "";
    }
}

static const GameType *carry_game(Wire *wire, const GameType *game)
{
    Message name = message_of("%s", game ? game->name : "");
    carry_message(wire, &name);
    return game_named(name.text);
}

static void carry_opening(Wire *wire, Opening *opening)
{
    Terms *terms = &opening->terms;
    const GameType *game = carry_game(wire, terms->game);
    const int mode = wire_int(wire, terms->mode, 0, MAX_MODES - 1);
    wire->valid &= game && mode < mode_count(game) && game->modes[mode].most_seats > 1;
    if (!game || !wire->valid) {
        return;
    }
    if (!wire->out) {
        *terms = terms_default(game, mode);
    }
    terms->seats = wire_int(wire, terms->seats, max_int(2, game->modes[mode].least_seats),
                            game->modes[mode].most_seats);
    for (size_t i = 0; game->options[i].name; i++) {
        carry_option(wire, &game->options[i], &terms->options.of[i]);
    }
    opening->seed = wire_bits(wire, opening->seed);
    const GameSetup setup = terms_setup(terms, (GameSetup){.purpose = PURPOSE_SHARED});
    wire->valid = wire->valid && (!game->check || game->check(&setup, &(Message){{0}}));
}

/* Returns false for another version's, whose games may differ even if its packets do not. */
static bool carry_ticket(Wire *wire, Ticket *ticket)
{
    Message version = {CAROM_VERSION};
    carry_message(wire, &version);
    if (wire->valid && strcmp(version.text, CAROM_VERSION) != 0) {
        return false;
    }
    ticket->token = wire_bits(wire, ticket->token);
    carry_name(wire, &ticket->name);
    ticket->any_game = wire_bool(wire, ticket->any_game);
    ticket->watch = wire_bool(wire, ticket->watch);
    carry_opening(wire, &ticket->proposal);
    return true;
}

static void carry_move(Wire *wire, Move *move)
{
    move->kind = (MoveKind)wire_int(wire, (int)move->kind, MOVE_CONTROL, MOVE_PEOPLE);
    move->seat = wire_int(wire, move->seat, 0, MAX_SEATS - 1);
    if (move->kind == MOVE_CONTROL) {
        Control *control = &move->control;
        control->stick.x = wire_real(wire, control->stick.x, -1, 1);
        control->stick.y = wire_real(wire, control->stick.y, -1, 1);
        control->button = wire_bool(wire, control->button);
        control->lag = wire_real(wire, control->lag, 0, 1);
    } else if (move->kind == MOVE_ACT) {
        move->action = (Action)wire_int(wire, (int)move->action, ACTION_NONE, ACTION_OWN_LAST);
        wire->valid &= is_for_games(move->action);
    } else if (move->kind == MOVE_PEOPLE) {
        move->people = (Seats)wire_int(wire, (int)move->people, 0, FIRST_SEATS(MAX_SEATS));
    }
}

static void carry_summary(Wire *wire, Summary *summary)
{
    carry_name(wire, &summary->title);
    summary->seats = wire_int(wire, summary->seats, 0, MAX_SEATS);
    summary->players = wire_int(wire, summary->players, 0, MAX_SEATS);
    summary->watchers = wire_int(wire, summary->watchers, 0, MAX_MEMBERS);
    summary->started = wire_bool(wire, summary->started);
    for (Seat seat = 0; seat < summary->seats; seat++) {
        carry_label(wire, &summary->names[seat]);
        summary->scores[seat] = wire_int(wire, summary->scores[seat], 0, HIGHEST_COUNT);
    }
}

static void carry_member(Wire *wire, Member *member)
{
    member->identity.token = wire_bits(wire, member->identity.token);
    member->identity.account = (uint32_t)wire_bits(wire, member->identity.account);
    carry_name(wire, &member->identity.name);
    member->namesake = wire_int(wire, member->namesake, 1, MAX_MEMBERS);
    member->presence =
        (Presence)wire_int(wire, (int)member->presence, PRESENCE_HERE, PRESENCE_GONE);
    member->seat = wire_int(wire, member->seat, NO_SEAT, MAX_SEATS - 1);
    member->queues = wire_bool(wire, member->queues);
    member->wants_restart = wire_bool(wire, member->wants_restart);
    member->wins = wire_int(wire, member->wins, 0, HIGHEST_COUNT);
}

static void carry_roster(Wire *wire, Roster *roster)
{
    roster->phase = (RoomPhase)wire_int(wire, (int)roster->phase, ROOM_GATHERING, ROOM_INTERVAL);
    roster->paused_by = wire_int(wire, roster->paused_by, NO_SEAT, MAX_SEATS - 1);
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        roster->pauses[seat] = wire_int(wire, roster->pauses[seat], 0, PAUSES_PER_MATCH);
    }
    roster->open = (Seats)wire_int(wire, (int)roster->open, 0, FIRST_SEATS(MAX_SEATS));
    roster->count = wire_int(wire, roster->count, 0, MAX_MEMBERS);
    for (int i = 0; i < roster->count; i++) {
        carry_member(wire, &roster->members[i]);
    }
}

static ReadResult carry_packet(Wire *wire, Packet *packet)
{
    switch (packet->kind) {
    case PACKET_JOIN:
        if (!carry_ticket(wire, &packet->ticket)) {
            return READ_OTHER_VERSION;
        }
        break;
    case PACKET_PEEK:
        break;
    case PACKET_HEARTBEAT:
        packet->present = wire_bool(wire, packet->present);
        break;
    case PACKET_REQUEST:
        packet->request =
            (Request)wire_int(wire, (int)packet->request, REQUEST_START, REQUEST_LEAVE);
        break;
    case PACKET_MOVE:
        packet->tick = wire_int(wire, packet->tick, 0, LONGEST_MATCH);
        carry_move(wire, &packet->move);
        break;
    case PACKET_CHAT:
        carry_label(wire, &packet->line.speaker);
        wire_text(wire, packet->line.text, CHAT_SIZE, CHAT_COLUMNS);
        break;
    case PACKET_REFUSAL:
        carry_message(wire, &packet->refusal);
        break;
    case PACKET_SUMMARY:
        carry_summary(wire, &packet->summary);
        break;
    case PACKET_ROSTER:
        if (!packet->roster) {
            return READ_MALFORMED;
        }
        carry_roster(wire, packet->roster);
        break;
    case PACKET_BEGIN:
        carry_opening(wire, &packet->opening);
        break;
    case PACKET_CLOCK:
        packet->tick = wire_int(wire, packet->tick, 0, LONGEST_MATCH);
        packet->checksum = (uint32_t)wire_bits(wire, packet->checksum);
        break;
    }
    return wire->valid && wire->next == wire->end ? READ_OK : READ_MALFORMED;
}

void packet_write(const Packet *packet, Bytes *out)
{
    const char header[HEADER_BYTES] = {'c', 'r', PROTOCOL_VERSION, (char)packet->kind};
    const size_t start = out->length;
    Packet copy = *packet;
    bytes_add(out, header, sizeof header);
    carry_packet(&(Wire){.out = out, .valid = true}, &copy);
    const size_t length = out->length - start - HEADER_BYTES;
    out->data[start + AT_LENGTH] = (char)(length & UINT8_MAX);
    out->data[start + AT_LENGTH + 1] = (char)(length >> 8);
}

size_t packet_length(const char *header)
{
    const uint8_t *length = (const uint8_t *)header + AT_LENGTH;
    return HEADER_BYTES + (length[0] | (size_t)length[1] << 8);
}

ReadResult packet_read(const Bytes *bytes, size_t *offset, Packet *packet, Roster *roster)
{
    const size_t available = bytes->length - *offset;
    if (available <= AT_VERSION) {
        return READ_INCOMPLETE;
    }
    const uint8_t *header = (const uint8_t *)bytes->data + *offset;
    if (header[0] != 'c' || header[1] != 'r') {
        return READ_MALFORMED;
    }
    if (header[AT_VERSION] != PROTOCOL_VERSION) {
        return READ_OTHER_VERSION;
    }
    if (available < HEADER_BYTES) {
        return READ_INCOMPLETE;
    }
    const size_t length = packet_length(bytes->data + *offset);
    if (header[AT_KIND] > PACKET_CLOCK || length > (roster ? LONGEST_PACKET : LONGEST_TO_REFEREE)) {
        return READ_MALFORMED;
    }
    if (available < length) {
        return READ_INCOMPLETE;
    }
    *offset += length;
    memset(packet, 0, sizeof *packet);
    packet->kind = (PacketKind)header[AT_KIND];
    packet->roster = roster;
    Wire wire = {.next = header + HEADER_BYTES, .end = header + length, .valid = true};
    return carry_packet(&wire, packet);
}

void mailbox_finish(Mailbox *mailbox)
{
    free(mailbox->inbox.data);
    free(mailbox->outbox.data);
    *mailbox = (Mailbox){0};
}
