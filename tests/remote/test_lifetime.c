/* How long referees stay, and what a lobby does with many of them, or with a stopped one. */
#include "side_by_side.h"
#include "support/venue.h"

#include "carom/lobby/connection.h"
#include "carom/lobby/lobby.h"
#include "carom/os/clock.h"

#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { KEPT_ROOMS = 48 };

/* A player without a terminal. */
typedef struct {
    Replica *replica;
    Connection connection;
} Caller;

static RoomList list;

static Caller caller_for(int room)
{
    const Ticket ticket = {1, {"Ada"}, .proposal.terms = terms_shared(game_named("pong"))};
    return (Caller){replica_create(room_name(line_of("%03d", room).text), &ticket),
                    {.socket = lobby_socket()}};
}

static void call_until(Caller *caller, RoomPhase phase)
{
    const double deadline = clock_now() + PATIENCE;
    Replica *replica = caller->replica;
    while (!replica->caught_up || replica->room.roster.phase != phase) {
        connection_send(&caller->connection, replica, clock_now());
        poll(&(struct pollfd){.fd = caller->connection.socket, .events = POLLIN}, 1, 100);
        connection_receive(&caller->connection, replica, clock_now());
        assert_true(clock_now() < deadline);
    }
}

static Caller enter(const Venue *venue, int room)
{
    Caller caller = caller_for(room);
    Replica *replica = caller.replica;
    assert_true(
        lobby_connect(venue->lobby.text, replica, caller.connection.socket, &replica->fault));
    caller.connection = connection_open(caller.connection.socket, replica, clock_now());
    call_until(&caller, ROOM_GATHERING);
    return caller;
}

static void start_match(Caller *caller)
{
    replica_request(caller->replica, REQUEST_START);
    call_until(caller, ROOM_PLAYING);
}

static void hang_up(Caller *caller)
{
    connection_close(&caller->connection);
    replica_destroy(caller->replica);
}

typedef struct {
    const Venue *venue;
    int count;
} Census;

static bool has_sockets(void *context)
{
    const Census *census = context;
    return room_socket_count(census->venue->lobby.text, "*") == (size_t)census->count;
}

static bool lists_rooms(void *context)
{
    const Census *census = context;
    assert_true(lobby_list(census->venue->lobby.text, &list, &(Message){{0}}));
    return list.count == census->count;
}

static void expect_count(const Venue *venue, PtyCondition condition, int count)
{
    assert_true(pty_wait(condition, &(Census){venue, count}, PATIENCE));
}

static void a_referee_leaves_with_its_last_player(void **state)
{
    const Venue *venue = *state;
    Pty *ada = venue_admit(venue, (PtySetup){0}, "Ada");
    pid_t referee = venue_referee(venue);
    pty_send(ada, "q");
    expect_exit(ada, 0, "");
    assert_true(pty_wait(process_is_gone, &referee, PATIENCE));
    assert_int_equal(room_socket_count(venue->lobby.text, ROOM), 0);
}

static void only_so_many_rooms_are_kept_for_players_who_were_cut_off(void **state)
{
    const Venue *venue = *state;
    Caller callers[KEPT_ROOMS + 2];
    for (size_t i = 0; i < COUNT_OF(callers); i++) {
        callers[i] = enter(venue, (int)i);
        replica_request(callers[i].replica, REQUEST_START);
        connection_send(&callers[i].connection, callers[i].replica, clock_now());
    }
    for (size_t i = 0; i < COUNT_OF(callers); i++) {
        call_until(&callers[i], ROOM_PLAYING);
        hang_up(&callers[i]);
    }
    expect_count(venue, has_sockets, KEPT_ROOMS);
    expect_count(venue, lists_rooms, KEPT_ROOMS);
}

static void a_full_lobby_is_listed_whole_and_refuses_another_room(void **state)
{
    const Venue *venue = *state;
    struct rlimit files;
    assert_int_equal(getrlimit(RLIMIT_NOFILE, &files), 0);
    files.rlim_cur = (rlim_t)2 * MAX_ROOMS; /* macOS starts with 256 */
    assert_int_equal(setrlimit(RLIMIT_NOFILE, &files), 0);

    Caller callers[MAX_ROOMS];
    for (int i = 0; i < MAX_ROOMS; i++) {
        callers[i] = enter(venue, i);
    }
    expect_count(venue, lists_rooms, MAX_ROOMS);
    assert_string_equal(list.rooms[MAX_ROOMS - 1].name.text, "255");
    assert_string_equal(list.rooms[MAX_ROOMS - 1].summary.names[0].text, "Ada");

    Caller late = caller_for(MAX_ROOMS);
    Message why;
    assert_false(lobby_connect(venue->lobby.text, late.replica, late.connection.socket, &why));
    assert_string_equal(why.text, "cannot open room 256: the lobby is full");
    hang_up(&late);
    for (int i = 0; i < MAX_ROOMS; i++) {
        hang_up(&callers[i]);
    }
    expect_count(venue, has_sockets, 0);
}

static void the_list_is_not_written_through_a_link(void **state)
{
    const Venue *venue = *state;
    Caller caller = enter(venue, 0);
    const Line target = line_of("%s/precious", venue->home);
    const Line shared = line_of("%s/.rooms.%lu", venue->lobby.text, (unsigned long)geteuid());
    expect_count(venue, lists_rooms, 1);
    assert_int_equal(link(shared.text, target.text), 0);
    assert_int_equal(truncate(target.text, 0), 0);
    expect_count(venue, lists_rooms, 1);
    struct stat facts;
    assert_int_equal(stat(target.text, &facts), 0);
    assert_int_equal(facts.st_size, 0);
    hang_up(&caller);
}

static void a_stopped_referee_is_reported_and_hides_no_other_room(void **state)
{
    const Venue *venue = *state;
    Caller player = enter(venue, 0);
    Caller other = enter(venue, 1);
    start_match(&player);
    const pid_t referee = room_peek(venue->lobby.text, "000").referee;
    const bool stopped = referee > 0 && kill(referee, SIGSTOP) == 0;
    const bool listed = stopped && pty_wait(lists_rooms, &(Census){venue, 1}, PATIENCE);

    /* The connection is told the time, so this takes none. */
    const double start = clock_now();
    for (int tenths = 0; tenths < 100; tenths++) {
        connection_receive(&player.connection, player.replica, start + tenths / 10.0);
        connection_send(&player.connection, player.replica, start + tenths / 10.0);
    }
    const Message fault = player.replica->fault;
    hang_up(&player);
    hang_up(&other);
    if (!stopped) {
        skip(); /* the system does not tell the referee's process */
    }
    assert_int_equal(kill(referee, SIGCONT), 0);
    assert_true(listed);
    assert_string_equal(list.rooms[0].name.text, "001");
    assert_string_equal(fault.text, "room 000 has stopped answering");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VENUE_TEST(a_referee_leaves_with_its_last_player),
        VENUE_TEST(only_so_many_rooms_are_kept_for_players_who_were_cut_off),
        VENUE_TEST(a_full_lobby_is_listed_whole_and_refuses_another_room),
        VENUE_TEST(the_list_is_not_written_through_a_link),
        VENUE_TEST(a_stopped_referee_is_reported_and_hides_no_other_room),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
