#include "carom/room/protocol.h"

#include <string.h>

enum { AT_VERSION = 2, AT_KIND, AT_LENGTH };
enum { THOUSANDTHS = 1000, HIGHEST_COUNT = 1000000000 };

/* One description of each note serves for writing and for reading. */
typedef struct {
    uint8_t *out; /* NULL when reading */
    const uint8_t *in;
    size_t at, end;
    bool sound;
} Cursor;

static void carry_bytes(Cursor *cursor, uint8_t *bytes, size_t count)
{
    cursor->sound &= count <= cursor->end - cursor->at;
    if (!cursor->sound) {
        return;
    }
    if (cursor->out) {
        memcpy(cursor->out + cursor->at, bytes, count);
    } else if (cursor->in) {
        memcpy(bytes, cursor->in + cursor->at, count);
    }
    cursor->at += count;
}

static int carry_int(Cursor *cursor, int value, int low, int high)
{
    uint32_t offset = (uint32_t)(clamp_int(value, low, high) - low);
    uint8_t bytes[] = {(uint8_t)offset, (uint8_t)(offset >> 8), (uint8_t)(offset >> 16),
                       (uint8_t)(offset >> 24)};
    carry_bytes(cursor, bytes, sizeof bytes);
    offset =
        bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    cursor->sound &= offset <= (uint32_t)(high - low);
    return cursor->sound ? low + (int)offset : low;
}

static void carry_real(Cursor *cursor, double *value, int low, int high)
{
    const int fixed = round_to_int(clamp(*value, low, high) * THOUSANDTHS);
    *value = (double)carry_int(cursor, fixed, low * THOUSANDTHS, high * THOUSANDTHS) / THOUSANDTHS;
}

static void carry_name(Cursor *cursor, PlayerName *name)
{
    carry_bytes(cursor, (uint8_t *)name->text, sizeof name->text);
    cursor->sound &= name->text[sizeof name->text - 1] == '\0';
    *name = player_name(cursor->sound ? name->text : "");
}

static void carry_match(Cursor *cursor, PongMatch *match)
{
    match->phase = (PongPhase)carry_int(cursor, (int)match->phase, PONG_STOPPED, PONG_WON);
    match->receiver = (Side)carry_int(cursor, (int)match->receiver, SIDE_LEFT, SIDE_RIGHT);
    match->points_to_win = carry_int(cursor, match->points_to_win, 1, PONG_MOST_POINTS);
    for (int side = 0; side < SIDES; side++) {
        match->scores[side] = carry_int(cursor, match->scores[side], 0, PONG_MOST_POINTS);
        carry_real(cursor, &match->paddles[side], 0, PONG_HEIGHT);
    }
    carry_real(cursor, &match->ball.x, 0, PONG_WIDTH);
    carry_real(cursor, &match->ball.y, 0, PONG_HEIGHT);
    carry_real(cursor, &match->velocity.x, -PONG_TOP_SPEED, PONG_TOP_SPEED);
    match->rally = carry_int(cursor, match->rally, 0, HIGHEST_COUNT);
    match->longest_rally = carry_int(cursor, match->longest_rally, 0, HIGHEST_COUNT);
    match->flash_ticks = carry_int(cursor, match->flash_ticks, 0, PONG_FLASH_TICKS);
    match->sounds =
        (unsigned)carry_int(cursor, (int)(match->sounds % HIGHEST_COUNT), 0, HIGHEST_COUNT);
}

static void carry_table(Cursor *cursor, Table *table)
{
    table->phase = (TablePhase)carry_int(cursor, (int)table->phase, TABLE_WAITING, TABLE_PAUSED);
    table->paused_by = (Side)carry_int(cursor, (int)table->paused_by, SIDE_LEFT, SIDE_RIGHT);
    table->watchers = carry_int(cursor, table->watchers, 0, MAX_WATCHERS);
    table->countdown_ticks = carry_int(cursor, table->countdown_ticks, 0, COUNTDOWN_TICKS);
    for (Chair *seat = table->seats; seat < table->seats + SIDES; seat++) {
        seat->taken = carry_int(cursor, seat->taken, false, true);
        seat->wants_restart = carry_int(cursor, seat->wants_restart, false, true);
        carry_name(cursor, &seat->name);
    }
    carry_match(cursor, &table->match);
}

static void carry_note(Cursor *cursor, Note *note)
{
    switch (note->kind) {
    case NOTE_JOIN:
        carry_name(cursor, &note->name);
        note->points_to_win = carry_int(cursor, note->points_to_win, 0, PONG_MOST_POINTS);
        break;
    case NOTE_STEER:
        carry_real(cursor, &note->control.stick.y, -1, 1);
        carry_real(cursor, &note->control.lag, 0, 1);
        break;
    case NOTE_REQUEST:
        note->request =
            (Request)carry_int(cursor, (int)note->request, REQUEST_PAUSE, REQUEST_RESTART);
        break;
    case NOTE_STATE:
        note->seat = carry_int(cursor, note->seat, SIDE_LEFT, SEAT_WATCHER);
        carry_table(cursor, &note->table);
        break;
    case NOTE_PEEK:
    case NOTE_REFUSAL:
        break;
    }
}

size_t note_write(const Note *note, uint8_t bytes[LONGEST_NOTE])
{
    Note copy = *note;
    Cursor cursor = {.out = bytes, .at = HEADER_BYTES, .end = LONGEST_NOTE, .sound = true};
    carry_note(&cursor, &copy);
    const uint8_t header[HEADER_BYTES] = {'c', 'r', PROTOCOL_VERSION, (uint8_t)note->kind,
                                          (uint8_t)(cursor.at - HEADER_BYTES)};
    memcpy(bytes, header, sizeof header);
    return cursor.at;
}

ReadResult note_read(const uint8_t *bytes, size_t length, Note *note, size_t *used)
{
    if (length < HEADER_BYTES) {
        return READ_INCOMPLETE;
    }
    if (bytes[0] != 'c' || bytes[1] != 'r') {
        return READ_MALFORMED;
    }
    if (bytes[AT_VERSION] != PROTOCOL_VERSION) {
        return READ_OTHER_VERSION;
    }
    if (bytes[AT_KIND] > NOTE_REFUSAL) {
        return READ_MALFORMED;
    }
    *used = HEADER_BYTES + (size_t)bytes[AT_LENGTH];
    if (length < *used) {
        return READ_INCOMPLETE;
    }
    *note = (Note){.kind = (NoteKind)bytes[AT_KIND]};
    Cursor cursor = {.in = bytes, .at = HEADER_BYTES, .end = *used, .sound = true};
    carry_note(&cursor, note);
    return cursor.sound && cursor.at == cursor.end ? READ_OK : READ_MALFORMED;
}
