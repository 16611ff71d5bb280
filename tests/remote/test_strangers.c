/* What is at the other end of a room's socket may not be this carom. */
#include "side_by_side.h"
#include "support/court.h"

#include "carom/base/random.h"
#include "carom/room/room.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

enum { AT_VERSION = 2 };

/* It would set the window's title and ring the bell. */
#define UNRULY_TEXT "\033]0;owned\a\xc2\x9b"

/* Bytes to send, which need not make a packet. */
typedef struct {
    uint8_t bytes[LONGEST_TO_REFEREE / 2];
    size_t length;
} Utterance;

static Utterance followed_by(Utterance sent, Packet packet)
{
    Bytes bytes = {0};
    packet_write(&packet, &bytes);
    assert_true(sent.length + bytes.length <= sizeof sent.bytes);
    memcpy(sent.bytes + sent.length, bytes.data, bytes.length);
    sent.length += bytes.length;
    free(bytes.data);
    return sent;
}

static Utterance written(Packet packet)
{
    return followed_by((Utterance){.length = 0}, packet);
}

static Opening pong_opening(void)
{
    return (Opening){terms_shared(game_named("pong")), 1};
}

static Utterance joining_as(PlayerName name)
{
    return written((Packet){PACKET_JOIN, .ticket = {UINT32_MAX, name, .proposal = pong_opening()}});
}

static Utterance in_next_version(Utterance packet)
{
    packet.bytes[AT_VERSION]++;
    return packet;
}

static Utterance noise(Random *random)
{
    Utterance packet = {.length = sizeof packet.bytes};
    for (size_t i = 0; i < packet.length; i++) {
        packet.bytes[i] = (uint8_t)random_bits(random);
    }
    return packet;
}

static void say(int connection, Utterance packet)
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
    Utterance first;
} Hearing;

static bool has_hung_up(void *context)
{
    Hearing *hearing = context;
    Utterance packet;
    const ssize_t count =
        recv(hearing->connection, packet.bytes, sizeof packet.bytes, MSG_DONTWAIT);
    if (count > 0 && hearing->first.length == 0) {
        packet.length = (size_t)count;
        hearing->first = packet;
    }
    return count == 0 || (count < 0 && errno != EAGAIN);
}

/* Returns the first thing that the referee said, if anything. */
static Utterance expect_dismissal(int connection)
{
    Hearing hearing = {.connection = connection};
    assert_true(pty_wait(has_hung_up, &hearing, PATIENCE));
    close(connection);
    return hearing.first;
}

static Utterance expect_dismissal_for(const Venue *venue, Utterance packet)
{
    const int connection = call_referee(venue);
    say(connection, packet);
    return expect_dismissal(connection);
}

static void a_referee_tells_another_version_its_own(void **state)
{
    const Venue *venue = *state;
    venue_admit(venue, (PtySetup){0}, "Ada");
    const Utterance join = joining_as((PlayerName){"Eve"});
    Utterance reply = expect_dismissal_for(venue, in_next_version(join));
    const Bytes bytes = {(char *)reply.bytes, reply.length, sizeof reply.bytes};
    Packet packet;
    assert_int_equal(packet_read(&bytes, &(size_t){0}, &packet, NULL), READ_OK);
    assert_int_equal(packet.kind, PACKET_REFUSAL);
    assert_int_equal(venue_summary(venue).players, 1);
}

static void garbage_costs_only_its_sender_the_connection(void **state)
{
    const Venue *venue = *state;
    const Pair pair = venue_start_match(venue);
    const Utterance join = joining_as((PlayerName){"Eve"});
    const int silent = call_referee(venue);
    const int unfinished = call_referee(venue);
    say(unfinished, (Utterance){.bytes = {'c', 'r', PROTOCOL_VERSION}, .length = HEADER_BYTES - 1});

    Random random = random_seeded(1);
    for (size_t sound_bytes = 0; sound_bytes < HEADER_BYTES; sound_bytes++) {
        Utterance packet = noise(&random);
        memcpy(packet.bytes, join.bytes, sound_bytes);
        expect_dismissal_for(venue, packet);
    }
    const int watcher = call_referee(venue);
    say(watcher, join);
    expect_text(pair.ada, "Watching: Eve");
    say(watcher, noise(&random));
    expect_dismissal(watcher);
    expect_dismissal(silent);
    expect_dismissal(unfinished);

    const Summary summary = venue_summary(venue);
    assert_int_equal(summary.watchers, 0);
    expect_points(venue, points_played(summary) + 1);
    expect_updates(pair.bob, 10);
}

static void only_a_player_is_obeyed(void **state)
{
    static const Packet orders[] = {
        {PACKET_MOVE, .move = {.kind = MOVE_PAUSE}},
        {PACKET_MOVE, .move = {MOVE_CONTROL, .control = {.stick.y = 1}}},
        {PACKET_MOVE, .move = {MOVE_PEOPLE, .people = 0}},
        {PACKET_REQUEST, .request = REQUEST_RESTART},
    };
    const Venue *venue = *state;
    const Pair pair = venue_start_match(venue);
    const int watcher = call_referee(venue);
    say(watcher, joining_as((PlayerName){"Eve"}));
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        expect_dismissal_for(venue, written(orders[i]));
        say(watcher, written(orders[i]));
    }
    expect_points(venue, 1);
    const Court court = venue_court(venue);
    assert_int_equal(court.phase, MATCH_RUNNING);
    assert_true(court.match.paddles[SIDE_LEFT] == PONG_HEIGHT / 2.0);
    assert_true(court.match.paddles[SIDE_RIGHT] == PONG_HEIGHT / 2.0);
    expect_text(pair.ada, "Playing: Ada  Bob  Watching: Eve");

    /* Only a referee may begin a match. */
    say(watcher, written((Packet){PACKET_BEGIN, .opening = pong_opening()}));
    expect_dismissal(watcher);
    assert_true(points_played(venue_summary(venue)) >= 1);
}

/* As long as the unruly text, which is put in afterwards so that this side cannot have tamed it. */
#define STAND_IN "twelve bytes"

static Utterance made_unruly(Utterance packet)
{
    _Static_assert(sizeof STAND_IN == sizeof UNRULY_TEXT, "a packet states the length of its text");
    const size_t length = strlen(STAND_IN);
    for (size_t i = 0; i + length <= packet.length; i++) {
        if (memcmp(packet.bytes + i, STAND_IN, length) == 0) {
            memcpy(packet.bytes + i, UNRULY_TEXT, length);
            return packet;
        }
    }
    fail_msg("the packet does not hold the stand-in");
    return packet;
}

static void expect_unruly_text_to_be_tamed(Pty *pty)
{
    expect_text(pty, "]0;owned");
    assert_null(strstr(pty_output(pty, NULL), "\033]"));
    assert_null(strstr(pty_output(pty, NULL), "\xc2\x9b"));
    assert_int_equal(pty_bells(pty), 0);
}

static void a_players_name_and_chat_reach_others_only_as_text(void **state)
{
    const Venue *venue = *state;
    Pty *ada = venue_admit(venue, (PtySetup){0}, "Ada");
    const int eve = call_referee(venue);
    say(eve, made_unruly(joining_as((PlayerName){STAND_IN})));
    say(eve, made_unruly(written((Packet){PACKET_CHAT, .line.text = STAND_IN " said"})));
    expect_text(ada, "said");
    expect_unruly_text_to_be_tamed(ada);
    say(eve, written((Packet){PACKET_REQUEST, .request = REQUEST_LEAVE}));
    expect_dismissal(eve);

    expect_text(ada, "Waiting");
    venue_admit(venue, (PtySetup){0}, "%s%n 名前 $(x)");
    expect_text(ada, "%s%n 名前 $(x)");
}

enum { MOST_CALLS = 16 };

/* Stands where a referee would, and gives every caller the same answer. */
typedef struct {
    Line path;
    int listener;
    Utterance answer;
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
    return !pty_is_running(impostor->caller) || pty_shows(impostor->caller, "Playing: ");
}

/* Sends a player to one, and returns once they have left or come in. */
static Impostor meet_impostor(const Venue *venue, Utterance answer)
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

static void expect_answer_to_end_in(const Venue *venue, Utterance answer, const char *words)
{
    const Impostor impostor = meet_impostor(venue, answer);
    expect_exit(impostor.caller, 1, words);
    assert_true(pty_termios_is_restored(impostor.caller));
    impostor_finish(&impostor);
}

static void a_player_is_told_of_a_referee_of_another_version(void **state)
{
    const Utterance refusal = in_next_version(written((Packet){.kind = PACKET_REFUSAL}));
    expect_answer_to_end_in(*state, refusal, "another version");
}

static void a_player_is_told_of_a_full_room(void **state)
{
    expect_answer_to_end_in(*state, written((Packet){PACKET_REFUSAL, .refusal = {"is full"}}),
                            "room " ROOM " is full");
}

static void a_player_gives_up_on_garbage_and_on_silence(void **state)
{
    Random random = random_seeded(2);
    expect_answer_to_end_in(*state, noise(&random), "cannot read");
    expect_answer_to_end_in(*state, (Utterance){.length = 0}, "does not answer");
}

static void a_referees_names_reach_a_player_only_as_text(void **state)
{
    Room room = {.roster.paused_by = NO_SEAT};
    const Opening opening = pong_opening();
    room_begin(&room, &opening);
    roster_add(&room.roster, &(Identity){.name = {STAND_IN}})->seat = 0;
    Utterance welcome = written((Packet){PACKET_ROSTER, .roster = &room.roster});
    welcome = followed_by(welcome, (Packet){PACKET_BEGIN, .opening = opening});
    welcome = followed_by(welcome, (Packet){PACKET_CLOCK, .checksum = match_checksum(room.match)});
    room_finish(&room);

    const Impostor impostor = meet_impostor(*state, made_unruly(welcome));
    expect_unruly_text_to_be_tamed(impostor.caller);
    impostor_finish(&impostor);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VENUE_TEST(a_referee_tells_another_version_its_own),
        VENUE_TEST(garbage_costs_only_its_sender_the_connection),
        VENUE_TEST(only_a_player_is_obeyed),
        VENUE_TEST(a_players_name_and_chat_reach_others_only_as_text),
        VENUE_TEST(a_player_is_told_of_a_referee_of_another_version),
        VENUE_TEST(a_player_is_told_of_a_full_room),
        VENUE_TEST(a_player_gives_up_on_garbage_and_on_silence),
        VENUE_TEST(a_referees_names_reach_a_player_only_as_text),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
