/* A room's table, and the notes that carry it. */
#include "carom/room/protocol.h"
#include "support/check.h"

#include <string.h>

static int arrive(Table *table, const char *name)
{
    const PlayerName player = player_name(name);
    return table_arrive(table, &player);
}

static void run(Table *table, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        table_tick(table);
    }
}

static Table in_play(void)
{
    Table table = table_start(1, 11);
    arrive(&table, "Ada");
    arrive(&table, "Zoë");
    run(&table, COUNTDOWN_TICKS + 10);
    table.match.scores[SIDE_LEFT] = 3;
    table.match.scores[SIDE_RIGHT] = 5;
    return table;
}

static bool ball_moves(Table *table, int ticks)
{
    const Vec2 before = table->match.ball;
    run(table, ticks);
    return vec_distance(before, table->match.ball) > 0;
}

static void first_waits_second_starts_and_others_watch(void **state)
{
    (void)state;
    Table table = table_start(1, 11);
    assert_int_equal(arrive(&table, "Ada"), SIDE_LEFT);
    assert_false(ball_moves(&table, 2 * COUNTDOWN_TICKS) || table_needs_ticks(&table));
    assert_int_equal(table.phase, TABLE_WAITING);
    assert_int_equal(arrive(&table, "Ada"), SIDE_RIGHT);
    assert_false(ball_moves(&table, COUNTDOWN_TICKS));
    assert_int_equal(arrive(&table, "Max"), SEAT_WATCHER);
    assert_int_equal(table.watchers, 1);
    table_leave(&table, SEAT_WATCHER);
    assert_int_equal(table.watchers, 0);
    assert_true(ball_moves(&table, 1));
}

static void next_arrival_resumes_a_dropped_match(void **state)
{
    (void)state;
    for (int side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        Table table = in_play();
        table_leave(&table, side);
        table_request(&table, !side, REQUEST_RESUME);
        table_request(&table, !side, REQUEST_RESTART);
        assert_int_equal(table.phase, TABLE_WAITING);
        assert_false(ball_moves(&table, 2 * COUNTDOWN_TICKS));
        assert_int_equal(arrive(&table, "Max"), side);
        assert_false(ball_moves(&table, COUNTDOWN_TICKS));
        assert_true(ball_moves(&table, 1));
        assert_true(table.match.scores[SIDE_LEFT] == 3 && table.match.scores[SIDE_RIGHT] == 5);
    }
}

static void returning_player_gets_their_own_side(void **state)
{
    (void)state;
    Table table = in_play();
    table_leave(&table, SIDE_LEFT);
    table_leave(&table, SIDE_RIGHT);
    assert_int_equal(arrive(&table, "Zoë"), SIDE_RIGHT);
    assert_int_equal(arrive(&table, "Ada"), SIDE_LEFT);
}

static void either_player_pauses_and_resumes(void **state)
{
    (void)state;
    Table table = in_play();
    table_request(&table, SIDE_RIGHT, REQUEST_PAUSE);
    assert_int_equal(table.paused_by, SIDE_RIGHT);
    assert_false(ball_moves(&table, 2 * COUNTDOWN_TICKS) || table_is_live(&table));
    table_request(&table, SIDE_LEFT, REQUEST_RESUME);
    assert_false(ball_moves(&table, COUNTDOWN_TICKS));
    assert_true(ball_moves(&table, 1));
}

static void restart_needs_both_players(void **state)
{
    (void)state;
    Table table = in_play();
    table_request(&table, SIDE_LEFT, REQUEST_RESTART);
    table_request(&table, SIDE_LEFT, REQUEST_RESTART);
    table_leave(&table, SIDE_RIGHT);
    arrive(&table, "Max");
    table_request(&table, SIDE_RIGHT, REQUEST_RESTART);
    assert_int_equal(table.match.scores[SIDE_RIGHT], 5);
    table_request(&table, SIDE_LEFT, REQUEST_RESTART);
    assert_int_equal(table.match.scores[SIDE_RIGHT], 0);
    assert_true(ball_moves(&table, COUNTDOWN_TICKS + 1));
}

static void newcomer_to_a_finished_match_gets_a_new_one(void **state)
{
    (void)state;
    Table table = in_play();
    run(&table, 600 * TICKS_PER_SECOND);
    assert_int_equal(table.match.phase, PONG_WON);
    assert_false(table_needs_ticks(&table));
    table_leave(&table, SIDE_LEFT);
    arrive(&table, "Max");
    assert_int_equal(table.match.scores[SIDE_LEFT] + table.match.scores[SIDE_RIGHT], 0);
    assert_true(table_is_live(&table));
}

static void silent_player_lets_go(void **state)
{
    (void)state;
    Table table = in_play();
    table_steer(&table, SIDE_LEFT, (Control){.stick.y = 0.1});
    run(&table, TICKS_PER_SECOND);
    assert_between(table.match.paddles[SIDE_LEFT], 271, 270 + 0.6 * 63);
    assert_near(table.match.paddles[SIDE_RIGHT], 270, 0);
}

/* Also checks that no part of a note is taken for the whole. */
static Note carry(Note note)
{
    uint8_t bytes[LONGEST_NOTE];
    size_t used = 0;
    const size_t length = note_write(&note, bytes);
    Note read;
    for (size_t part = 0; part < length; part++) {
        assert_int_equal(note_read(bytes, part, &read, &used), READ_INCOMPLETE);
    }
    assert_int_equal(note_read(bytes, length, &read, &used), READ_OK);
    assert_int_equal(used, length);
    assert_int_equal(read.kind, note.kind);
    return read;
}

static void every_note_arrives_as_it_was_sent(void **state)
{
    (void)state;
    carry((Note){.kind = NOTE_PEEK});
    carry((Note){.kind = NOTE_REFUSAL});
    assert_string_equal(carry((Note){NOTE_JOIN, .name = {"山田"}}).name.text, "山田");
    assert_int_equal(carry((Note){NOTE_REQUEST, .request = REQUEST_RESTART}).request,
                     REQUEST_RESTART);
    const Control control =
        carry((Note){NOTE_STEER, .control = {.stick.y = -0.25, .lag = 0.15}}).control;
    assert_near(control.stick.y, -0.25, 1e-3);
    assert_near(control.lag, 0.15, 1e-3);

    const Table table = in_play();
    const Note note = carry((Note){NOTE_STATE, .seat = SEAT_WATCHER, .table = table});
    assert_true(note.seat == SEAT_WATCHER && note.table.phase == TABLE_PLAYING);
    assert_string_equal(note.table.seats[SIDE_RIGHT].name.text, "Zoë");
    assert_memory_equal(note.table.match.scores, table.match.scores, sizeof table.match.scores);
    assert_near(vec_distance(note.table.match.ball, table.match.ball), 0, 1e-3);
    assert_int_equal(pong_defender(&note.table.match), pong_defender(&table.match));
}

static void version_1_keeps_its_layout(void **state)
{
    (void)state;
    static const uint8_t steer[] = {'c', 'r', 1, 2, 8, 0xd0, 7, 0, 0, 150, 0, 0, 0};
    uint8_t bytes[LONGEST_NOTE];
    assert_int_equal(note_write(&(Note){NOTE_STEER, .control = {.stick.y = 1, .lag = 0.15}}, bytes),
                     sizeof steer);
    assert_memory_equal(bytes, steer, sizeof steer);
}

static void unsound_notes_are_refused(void **state)
{
    (void)state;
    static const struct {
        size_t at;
        uint8_t byte;
        ReadResult result;
    } changes[] = {
        {0, 'x', READ_MALFORMED},   {2, PROTOCOL_VERSION + 1, READ_OTHER_VERSION},
        {3, 99, READ_MALFORMED},    {4, 7, READ_MALFORMED},
        {4, 9, READ_MALFORMED},     {5, 0xd1, READ_MALFORMED},
        {12, 0xff, READ_MALFORMED},
    };
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        uint8_t bytes[LONGEST_NOTE] = {0};
        Note note = {NOTE_STEER, .control = {.stick.y = 1, .lag = 0.15}};
        size_t used = note_write(&note, bytes);
        bytes[changes[i].at] = changes[i].byte;
        assert_int_equal(note_read(bytes, sizeof bytes, &note, &used), changes[i].result);
    }
}

static void names_arrive_only_as_text(void **state)
{
    (void)state;
    uint8_t bytes[LONGEST_NOTE];
    Note note = {NOTE_JOIN, .name = {"x[2J"}};
    size_t used = note_write(&note, bytes);
    bytes[HEADER_BYTES] = '\033';
    assert_int_equal(note_read(bytes, used, &note, &used), READ_OK);
    assert_string_equal(note.name.text, "?[2J");
    memset(bytes + HEADER_BYTES, 'x', PLAYER_NAME_SIZE);
    assert_int_equal(note_read(bytes, used, &note, &used), READ_MALFORMED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(first_waits_second_starts_and_others_watch),
        cmocka_unit_test(next_arrival_resumes_a_dropped_match),
        cmocka_unit_test(returning_player_gets_their_own_side),
        cmocka_unit_test(either_player_pauses_and_resumes),
        cmocka_unit_test(restart_needs_both_players),
        cmocka_unit_test(newcomer_to_a_finished_match_gets_a_new_one),
        cmocka_unit_test(silent_player_lets_go),
        cmocka_unit_test(every_note_arrives_as_it_was_sent),
        cmocka_unit_test(version_1_keeps_its_layout),
        cmocka_unit_test(unsound_notes_are_refused),
        cmocka_unit_test(names_arrive_only_as_text),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
