/* The packets between a terminal and a room's referee.
 *
 * Each has a header of 'c', 'r', the protocol's version, its kind, and the length of the rest in
 * two bytes, low first. Numbers are LEB128, counted from the bottom of their range. Text is its
 * length and its bytes, and is made printable as it is read. */
#ifndef CAROM_ROOM_PROTOCOL_H
#define CAROM_ROOM_PROTOCOL_H

#include "carom/base/bytes.h"
#include "carom/match/match.h"
#include "carom/room/roster.h"

enum { PROTOCOL_VERSION = 3, HEADER_BYTES = 6 };

/* In bytes. Only a roster is longer than what a terminal may send. */
enum { LONGEST_TO_REFEREE = 1024, LONGEST_PACKET = 16384 };

/* A refusal follows the words "room NAME". */
#define OTHER_VERSION_REFUSAL "is run by another version of carom: pick another name"

enum { CHAT_COLUMNS = 60, CHAT_SIZE = 4 * CHAT_COLUMNS + 1 };

typedef enum {
    /* To the referee. */
    PACKET_JOIN,
    PACKET_PEEK,
    PACKET_HEARTBEAT,
    PACKET_REQUEST,

    /* Both ways. The referee fills in the seat and the tick, or the speaker. */
    PACKET_MOVE,
    PACKET_CHAT,

    /* From the referee. */
    PACKET_REFUSAL,
    PACKET_SUMMARY,
    PACKET_ROSTER,
    PACKET_BEGIN,
    PACKET_CLOCK,
} PacketKind;

typedef enum {
    REQUEST_START, /* with the computer in the open seats */
    REQUEST_RESTART,
    REQUEST_QUEUE,
    REQUEST_WATCH,
    REQUEST_LEAVE,
} Request;

/* All that a match follows from, but for its moves. */
typedef struct {
    Terms terms;
    uint64_t seed;
} Opening;

typedef struct {
    uint64_t token;
    PlayerName name;
    Opening proposal; /* counts only in a vacant room */
    bool any_game;    /* or else only the one proposed will do */
    bool watch;       /* takes no seat until it asks to queue; a vacant room refuses it */
} Ticket;

typedef struct {
    PlayerName speaker; /* empty for the room itself */
    char text[CHAT_SIZE];
} ChatLine;

/* A room as the list shows it. */
typedef struct {
    PlayerName title; /* of the game */
    int seats, players, watchers;
    bool started;
    PlayerName names[MAX_SEATS]; /* empty for a seat without a player */
    int scores[MAX_SEATS];
} Summary;

typedef struct {
    PacketKind kind;
    int tick;       /* of a move or a clock: how many have run before it */
    Roster *roster; /* given by the caller; without it, a roster is malformed */
    union {
        Ticket ticket;
        bool present; /* a heartbeat's: the player can see the game */
        Request request;
        Move move;
        ChatLine line;
        Message refusal;
        Summary summary;
        Opening opening;
        uint32_t checksum;
    };
} Packet;

/* The bytes on their way in and out of one end of a connection. */
typedef struct {
    Bytes inbox, outbox;
} Mailbox;

typedef enum { READ_OK, READ_INCOMPLETE, READ_MALFORMED, READ_OTHER_VERSION } ReadResult;

void packet_write(const Packet *packet, Bytes *out);

/* Reads the packet that starts `offset` bytes in, and moves the offset past it. */
ReadResult packet_read(const Bytes *bytes, size_t *offset, Packet *packet, Roster *roster);

/* The whole length of a packet, from its header. */
size_t packet_length(const char *header);

void mailbox_finish(Mailbox *mailbox);

#endif
