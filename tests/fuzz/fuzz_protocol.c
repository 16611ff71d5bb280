/* A note that reads well is in range, can be written and read again, and can be drawn. */
#include "carom/arcade/arcade.h"
#include "carom/room/protocol.h"
#include "fuzz.h"

#include <string.h>

static void check_name(const PlayerName *name)
{
    REQUIRE(memchr(name->text, '\0', sizeof name->text));
    REQUIRE(!text_fault(name->text) && text_width(name->text) <= PLAYER_NAME_COLUMNS);
}

static void check_table(const Table *table)
{
    const PongMatch *match = &table->match;
    REQUIRE(table->phase <= TABLE_PAUSED && table->paused_by <= SIDE_RIGHT);
    REQUIRE(table->watchers >= 0 && table->watchers <= MAX_WATCHERS);
    REQUIRE(match->phase <= PONG_WON && match->receiver <= SIDE_RIGHT);
    REQUIRE(match->ball.x >= 0 && match->ball.x <= PONG_WIDTH);
    REQUIRE(match->ball.y >= 0 && match->ball.y <= PONG_HEIGHT);
    for (int side = 0; side < SIDES; side++) {
        REQUIRE(match->scores[side] >= 0 && match->scores[side] <= PONG_MOST_POINTS);
        REQUIRE(match->paddles[side] >= 0 && match->paddles[side] <= PONG_HEIGHT);
        check_name(&table->seats[side].name);
    }
}

static void draw_table(const Table *table)
{
    const char *const names[SIDES] = {table->seats[0].name.text, table->seats[1].name.text};
    Canvas *canvas = canvas_create();
    canvas_reset(canvas, SMALLEST_COLS, SMALLEST_ROWS, DEPTH_256);
    canvas_begin(canvas, (Style){GRAPHICS_FINE, DEPTH_256, .cell_aspect = USUAL_CELL_ASPECT});
    const Stage stage = {canvas, canvas_area(canvas)};
    pong_match_draw(&table->match, &stage, names);
    pong_draw_verdict(&table->match, &stage, names[table->match.receiver], "");
    canvas_end(canvas);
    canvas_destroy(canvas);
}

static void check_note(const Note *note, size_t length)
{
    REQUIRE(note->kind <= NOTE_REFUSAL && note->request <= REQUEST_RESTART);
    REQUIRE(note->seat >= 0 && note->seat <= SEAT_WATCHER);
    REQUIRE(fabs(note->control.stick.y) <= 1 && note->control.lag >= 0 && note->control.lag <= 1);
    check_name(&note->name);
    if (note->kind == NOTE_STATE) {
        check_table(&note->table);
        draw_table(&note->table);
    }

    uint8_t bytes[LONGEST_NOTE];
    Note again;
    size_t used = 0;
    REQUIRE(note_write(note, bytes) == length);
    REQUIRE(note_read(bytes, length - 1, &again, &used) == READ_INCOMPLETE);
    REQUIRE(note_read(bytes, length, &again, &used) == READ_OK && again.kind == note->kind);
    REQUIRE(again.control.stick.y == note->control.stick.y);
    REQUIRE(again.table.match.ball.x == note->table.match.ball.x);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Note note;
    size_t used = 0;
    ReadResult result = READ_OK;
    for (; (result = note_read(data, size, &note, &used)) == READ_OK; data += used, size -= used) {
        REQUIRE(used >= HEADER_BYTES && used <= size);
        check_note(&note, used);
    }
    /* A full buffer never waits for more. */
    REQUIRE(result != READ_INCOMPLETE || size < LONGEST_NOTE);
    return 0;
}
