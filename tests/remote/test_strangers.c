/* What is at the other end of a room's socket may not be this carom. */
#include "support/venue.h"

#include "carom/base/random.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

enum { AT_VERSION = 2 };

/* It would set the window's title and ring the bell. */
#define UNRULY_NAME "\033]0;owned\a\xc2\x9b"

typedef struct {
    uint8_t bytes[2 * LONGEST_NOTE];
    size_t length;
} Packet;

static Packet packet_of(Note note)
{
    Packet packet = {.length = 0};
    packet.length = note_write(&note, packet.bytes);
    return packet;
}

static Packet in_next_version(Packet packet)
{
    packet.bytes[AT_VERSION]++;
    return packet;
}

static Packet noise(Random *random)
{
    Packet packet = {.length = sizeof packet.bytes};
    for (size_t i = 0; i < packet.length; i++) {
        packet.bytes[i] = (uint8_t)random_bits(random);
    }
    return packet;
}

static void say(int connection, Packet packet)
{
    assert_int_equal(send(connection, packet.bytes, packet.length, MSG_NOSIGNAL), packet.length);
}

static int call_referee(const Venue *venue)
{
    const int connection = socket_connected_to(room_socket_path(venue->lobby.text, ROOM).text);
    assert_true(connection >= 0);
    return connection;
}

typedef struct {
    int connection;
    Packet first;
} Hearing;

static bool has_hung_up(void *context)
{
    Hearing *hearing = context;
    Packet packet;
    const ssize_t count =
        recv(hearing->connection, packet.bytes, sizeof packet.bytes, MSG_DONTWAIT);
    if (count > 0 && hearing->first.length == 0) {
        packet.length = (size_t)count;
        hearing->first = packet;
    }
    return count == 0 || (count < 0 && errno != EAGAIN);
}

/* Returns the first thing that the referee said, if anything. */
static Packet expect_dismissal(int connection)
{
    Hearing hearing = {.connection = connection};
    assert_true(pty_wait(has_hung_up, &hearing, PATIENCE));
    close(connection);
    return hearing.first;
}

static Packet expect_dismissal_for(const Venue *venue, Packet packet)
{
    const int connection = call_referee(venue);
    say(connection, packet);
    return expect_dismissal(connection);
}

static void a_referee_tells_another_version_its_own(void **state)
{
    const Venue *venue = *state;
    venue_admit(venue, (PtySetup){0}, "Ada");
    const Packet join = packet_of((Note){.kind = NOTE_JOIN, .name = {"Eve"}});
    const Packet reply = expect_dismissal_for(venue, in_next_version(join));
    Note note;
    size_t used = 0;
    assert_int_equal(note_read(reply.bytes, reply.length, &note, &used), READ_OK);
    assert_int_equal(note.kind, NOTE_REFUSAL);
    assert_false(venue_table(venue).seats[SIDE_RIGHT].taken);
}

static void garbage_costs_only_its_sender_the_connection(void **state)
{
    const Venue *venue = *state;
    const Pair pair = venue_start_match(venue);
    const Packet join = packet_of((Note){.kind = NOTE_JOIN, .name = {"Eve"}});
    const int silent = call_referee(venue);
    const int unfinished = call_referee(venue);
    say(unfinished, (Packet){.bytes = {'c', 'r', PROTOCOL_VERSION}, .length = HEADER_BYTES - 1});

    Random random = random_seeded(1);
    for (size_t sound_bytes = 0; sound_bytes < HEADER_BYTES; sound_bytes++) {
        Packet packet = noise(&random);
        memcpy(packet.bytes, join.bytes, sound_bytes);
        expect_dismissal_for(venue, packet);
    }
    const int watcher = call_referee(venue);
    say(watcher, join);
    expect_text(pair.ada, "1 watching");
    say(watcher, noise(&random));
    expect_dismissal(watcher);
    expect_dismissal(silent);
    expect_dismissal(unfinished);

    const Table table = venue_table(venue);
    assert_int_equal(table.watchers, 0);
    expect_points(venue, points_played(table) + 1);
    expect_updates(pair.bob, 10);
}

static void only_a_player_is_obeyed(void **state)
{
    const Venue *venue = *state;
    const Packet join = packet_of((Note){.kind = NOTE_JOIN, .name = {"Eve"}});
    const Packet orders[] = {
        packet_of((Note){.kind = NOTE_REQUEST, .request = REQUEST_PAUSE}),
        packet_of((Note){.kind = NOTE_STEER, .control = {.stick.y = 1}}),
        packet_of((Note){.kind = NOTE_STATE, .table = {.match = {.scores = {50, 50}}}}),
    };
    venue_start_match(venue);
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        expect_dismissal_for(venue, orders[i]);
        const int watcher = call_referee(venue);
        say(watcher, join);
        say(watcher, orders[i]);
        expect_dismissal(watcher);
    }
    const Table table = venue_table(venue);
    assert_int_equal(table.phase, TABLE_PLAYING);
    assert_true(points_played(table) < 50);
    assert_true(table.match.paddles[SIDE_LEFT] == table.match.paddles[SIDE_RIGHT]);
    assert_true(table.match.paddles[SIDE_LEFT] == PONG_HEIGHT / 2.0);
}

/* The name is put in afterwards, so that nothing on this side can have tamed it. */
static Packet with_unruly_name(Packet packet, const char *stand_in)
{
    for (size_t i = 0; i < packet.length; i++) {
        if (memcmp(packet.bytes + i, stand_in, strlen(stand_in)) == 0) {
            memcpy(packet.bytes + i, UNRULY_NAME, sizeof UNRULY_NAME);
            return packet;
        }
    }
    fail_msg("the note does not hold the name %s", stand_in);
    return packet;
}

static void expect_unruly_name_as_text(Pty *pty)
{
    expect_text(pty, "]0;owned");
    assert_null(strstr(pty_output(pty, NULL), "\033]"));
    assert_null(strstr(pty_output(pty, NULL), "\xc2\x9b"));
    assert_int_equal(pty_bells(pty), 0);
}

static void a_players_name_reaches_others_only_as_text(void **state)
{
    const Venue *venue = *state;
    Pty *ada = venue_admit(venue, (PtySetup){0}, "Ada");
    const int eve = call_referee(venue);
    say(eve, with_unruly_name(packet_of((Note){.kind = NOTE_JOIN, .name = {"Eve"}}), "Eve"));
    expect_unruly_name_as_text(ada);
    close(eve);

    expect_text(ada, "Waiting");
    venue_admit(venue, (PtySetup){0}, "%s%n 名前 $(x)");
    expect_text(ada, "%s%n 名前 $(x)");
}

enum { MOST_CALLS = 16 };

/* Stands where a referee would, and gives every caller the same answer. */
typedef struct {
    Line path;
    int listener;
    Packet answer;
    Pty *caller;
    int calls[MOST_CALLS];
    int call_count;
} Impostor;

static bool caller_has_reacted(void *context)
{
    Impostor *impostor = context;
    const int call =
        impostor->call_count < MOST_CALLS ? accept(impostor->listener, NULL, NULL) : -1;
    if (call >= 0) {
        impostor->calls[impostor->call_count++] = call;
        send(call, impostor->answer.bytes, impostor->answer.length, MSG_NOSIGNAL);
    }
    return !pty_is_running(impostor->caller) || pty_shows(impostor->caller, "(you)");
}

/* Sends a player to one, and returns once they have left or taken a seat. */
static Impostor meet_impostor(const Venue *venue, Packet answer)
{
    Impostor impostor = {.path = room_socket_path(venue->lobby.text, ROOM), .answer = answer};
    mkdir(venue->lobby.text, S_IRWXU);
    impostor.listener = socket_listening_at(impostor.path.text);
    assert_int_equal(fcntl(impostor.listener, F_SETFL, O_NONBLOCK), 0);
    impostor.caller = venue_send(venue, (PtySetup){0}, "Ada");
    assert_true(pty_wait(caller_has_reacted, &impostor, PATIENCE));
    return impostor;
}

static void impostor_finish(const Impostor *impostor)
{
    pty_close(impostor->caller);
    for (int i = 0; i < impostor->call_count; i++) {
        close(impostor->calls[i]);
    }
    close(impostor->listener);
    assert_int_equal(unlink(impostor->path.text), 0);
}

static void expect_answer_to_end_in(const Venue *venue, Packet answer, const char *words)
{
    const Impostor impostor = meet_impostor(venue, answer);
    expect_exit(impostor.caller, 1, words);
    assert_true(pty_termios_is_restored(impostor.caller));
    impostor_finish(&impostor);
}

static void a_player_is_told_of_a_referee_of_another_version(void **state)
{
    const Packet refusal = in_next_version(packet_of((Note){.kind = NOTE_REFUSAL}));
    expect_answer_to_end_in(*state, refusal, "another version");
}

static void a_player_is_told_of_a_full_room(void **state)
{
    expect_answer_to_end_in(*state, packet_of((Note){.kind = NOTE_REFUSAL}), "is full");
}

static void a_player_gives_up_on_garbage_and_on_silence(void **state)
{
    Random random = random_seeded(2);
    expect_answer_to_end_in(*state, noise(&random), "does not answer");
    expect_answer_to_end_in(*state, (Packet){.length = 0}, "does not answer");
}

static void a_referees_names_reach_a_player_only_as_text(void **state)
{
    Note note = {.kind = NOTE_STATE, .seat = SIDE_LEFT, .table = table_start(1, 11)};
    table_arrive(&note.table, &(PlayerName){"Ada"});
    table_arrive(&note.table, &(PlayerName){"Eve"});
    const Impostor impostor = meet_impostor(*state, with_unruly_name(packet_of(note), "Eve"));
    expect_unruly_name_as_text(impostor.caller);
    impostor_finish(&impostor);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VENUE_TEST(a_referee_tells_another_version_its_own),
        VENUE_TEST(garbage_costs_only_its_sender_the_connection),
        VENUE_TEST(only_a_player_is_obeyed),
        VENUE_TEST(a_players_name_reaches_others_only_as_text),
        VENUE_TEST(a_player_is_told_of_a_referee_of_another_version),
        VENUE_TEST(a_player_is_told_of_a_full_room),
        VENUE_TEST(a_player_gives_up_on_garbage_and_on_silence),
        VENUE_TEST(a_referees_names_reach_a_player_only_as_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
