/* What a referee and its clients say to each other. It is pure.
 *
 * A message is "cr", the version, the kind and the length of the rest, a byte each; these five
 * stay the same in every version. Numbers follow as 32 bits, low byte first. */
#ifndef CAROM_ROOM_PROTOCOL_H
#define CAROM_ROOM_PROTOCOL_H

#include "carom/room/table.h"

enum { PROTOCOL_VERSION = 1, HEADER_BYTES = 5, LONGEST_NOTE = HEADER_BYTES + 255 };

typedef enum {
    NOTE_JOIN,
    NOTE_PEEK, /* asks for one NOTE_STATE, without joining */
    NOTE_STEER,
    NOTE_REQUEST,
    NOTE_STATE,
    NOTE_REFUSAL, /* the room is full; or, read by another version, the wrong version */
} NoteKind;

typedef struct {
    NoteKind kind;
    PlayerName name;   /* NOTE_JOIN */
    int points_to_win; /* NOTE_JOIN; 0 for no wish */
    Control control;   /* NOTE_STEER */
    Request request;   /* NOTE_REQUEST */
    int seat;          /* NOTE_STATE: the reader's own */
    Table table;       /* NOTE_STATE: as much as drawing needs */
} Note;

typedef enum { READ_OK, READ_INCOMPLETE, READ_OTHER_VERSION, READ_MALFORMED } ReadResult;

/* Returns the length written. */
size_t note_write(const Note *note, uint8_t bytes[LONGEST_NOTE]);

/* Every number in a note that reads well is in range, and every name is printable. */
ReadResult note_read(const uint8_t *bytes, size_t length, Note *note, size_t *used);

#endif
