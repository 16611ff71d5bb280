/* No visitor harms another, and a room does not grow with the evening. */
#include "support/check.h"
#include "support/venue.h"

static void assert_unharmed(Venue *venue)
{
    venue_flush(venue);
    assert_int_equal(roster_attended(&venue->room->roster), FIRST_SEATS(2));
    assert_int_not_equal(venue->room->match->phase, MATCH_PAUSED);
    assert_in_step(venue, &venue->clients[1]);
}

static void a_flood_of_controls_logs_one_a_tick(void **state)
{
    Venue *venue = *state;
    Client *ann = venue_seat_two(venue);
    const size_t before = venue->room->log.length;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        for (int i = 0; i < 100; i++) {
            replica_move(ann->replica, (Move){MOVE_CONTROL, .control.stick.y = i / 100.0});
        }
        venue_step(venue);
    }
    assert_between((double)(venue->room->log.length - before), 1, 20 * TICKS_PER_SECOND);
    assert_unharmed(venue);
}

static void a_flooding_watcher_changes_nothing(void **state)
{
    Venue *venue = *state;
    venue_seat_two(venue);
    Client *cat = venue_enter(venue, "cat", 3);
    const size_t before = venue->room->log.length;
    for (int i = 0; i < 1000; i++) {
        replica_move(cat->replica, (Move){MOVE_ACT, .action = ACTION_SELECT});
        replica_say(cat->replica, "spam");
    }
    venue_run(venue, 1);
    assert_true(cat->replica->mailbox.outbox.length > 0);
    assert_at_most(venue->room->lines, 4);
    assert_int_equal(venue->room->log.length, before);
    assert_unharmed(venue);
}

static void nonsense_ends_only_its_senders_visit(void **state)
{
    Venue *venue = *state;
    venue_seat_two(venue);
    Client *cat = venue_enter(venue, "cat", 3);
    Client *dan = venue_enter(venue, "dan", 4);
    bytes_add_text(&cat->replica->mailbox.outbox, "GET / HTTP/1.0\r\n");
    packet_write(&(Packet){PACKET_BEGIN, .opening = venue->ticket.proposal},
                 &dan->replica->mailbox.outbox);
    venue_settle(venue);
    assert_true(!cat->visitor && !dan->visitor);
    assert_int_equal(venue->room->matches, 1);
    assert_unharmed(venue);
}

static void a_stranger_who_says_nothing_is_sent_away(void **state)
{
    Venue *venue = *state;
    const Visitor *mute = referee_admit(venue->referee, 9, venue->now);
    venue_run(venue, 4);
    assert_false(visitor_is_done(mute));
    venue_run(venue, 2);
    assert_true(visitor_is_done(mute));
}

static void a_visitor_who_stops_reading_costs_nothing_and_catches_up(void **state)
{
    Venue *venue = *state;
    venue_seat_two(venue);
    Client *cat = venue_enter(venue, "cat", 3);
    cat->deaf = true;
    venue_settle(venue);
    const size_t held = visitor_mailbox(cat->visitor)->outbox.length;
    for (int i = 0; i < 20; i++) {
        replica_say(cat->replica, "anyone?");
        venue_settle(venue);
    }
    assert_int_equal(visitor_mailbox(cat->visitor)->outbox.length, held);
    assert_unharmed(venue);
    cat->deaf = false;
    venue_flush(venue);
    assert_in_step(venue, cat);
}

static void a_diverged_replica_says_so(void **state)
{
    Venue *venue = *state;
    Client *ann = venue_seat_two(venue);
    match_apply(ann->replica->room.match, (Move){MOVE_PEOPLE, .people = 0});
    venue_settle(venue);
    assert_contains(ann->replica->fault.text, "room den is out of step");
}

static void each_end_names_another_version(void **state)
{
    Venue *venue = *state;
    Client *ann = venue_seat_two(venue);
    Client *cat = venue_enter(venue, "cat", 3);
    bytes_add_text(&cat->replica->mailbox.outbox, "cr\1");
    bytes_add_text(&ann->replica->mailbox.inbox, "cr\1");
    venue_settle(venue);
    assert_string_equal(cat->replica->fault.text, "room den " OTHER_VERSION_REFUSAL);
    assert_string_equal(ann->replica->fault.text, "room den " OTHER_VERSION_REFUSAL);
}

static void a_full_room_refuses_the_next(void **state)
{
    Venue *venue = *state;
    venue_seat_two(venue);
    for (int i = 0; i < MAX_WATCHERS; i++) {
        venue->ticket.token++;
        Visitor *watcher = referee_admit(venue->referee, 9, venue->now);
        packet_write(&(Packet){PACKET_JOIN, .ticket = venue->ticket},
                     &visitor_mailbox(watcher)->inbox);
    }
    assert_string_equal(venue_enter(venue, "cat", 3)->replica->fault.text, "room den is full");
    assert_int_equal(roster_watchers(&venue->clients[0].replica->room.roster), MAX_WATCHERS);
}

static void memory_does_not_grow_with_the_evening(void **state)
{
    Venue *venue = *state;
    Client *ann = venue_enter(venue, "ann", 1);
    ann->deaf = true;
    for (uint32_t i = 0; i < 3 * MAX_MEMBERS; i++) {
        Client *rival = venue_enter(venue, "rival", 2 + i);
        replica_say(rival->replica, "hello");
        replica_request(ann->replica, REQUEST_RESTART);
        replica_request(rival->replica, REQUEST_RESTART);
        venue_settle(venue);
        venue_leave(venue, rival);
        assert_true(venue->room->log.capacity <= 4096);
        assert_true(visitor_mailbox(ann->visitor)->outbox.capacity <= 4096);
    }
    assert_at_least(venue->room->matches, 3 * MAX_MEMBERS);
    assert_int_equal(venue->room->roster.count, 1);
}

static void an_empty_room_is_kept_only_for_someone_to_come_back(void **state)
{
    Venue *venue = *state;
    venue_kill(venue, venue_enter(venue, "cat", 3));
    assert_at_most(referee_kept_until(venue->referee), venue->now);

    Client *ann = venue_seat_two(venue);
    venue_leave(venue, &venue->clients[1]);
    venue_run(venue, 2);
    const double emptied = venue->now;
    venue_kill(venue, ann);

    /* The menu's look into a room is not a visit. */
    Visitor *peeker = referee_admit(venue->referee, 9, venue->now);
    packet_write(&(Packet){.kind = PACKET_PEEK}, &visitor_mailbox(peeker)->inbox);
    referee_dismiss(venue->referee, peeker);
    assert_near(referee_kept_until(venue->referee), emptied + 60, TICK);

    venue_leave(venue, venue_enter(venue, "ann", 1));
    assert_at_most(referee_kept_until(venue->referee), venue->now);
}

static void winners_who_have_gone_make_space_for_arrivals(void **state)
{
    (void)state;
    Roster roster = {0};
    for (uint64_t token = 0; token <= MAX_MEMBERS; token++) {
        Member *member = roster_add(&roster, &(Identity){.token = token});
        assert_non_null(member);
        member->wins = 1;
        member->presence = PRESENCE_GONE;
    }
    assert_null(roster_find(&roster, 0));
    assert_non_null(roster_find(&roster, 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_VENUE(a_flood_of_controls_logs_one_a_tick),
        IN_VENUE(a_flooding_watcher_changes_nothing),
        IN_VENUE(nonsense_ends_only_its_senders_visit),
        IN_VENUE(a_stranger_who_says_nothing_is_sent_away),
        IN_VENUE(a_visitor_who_stops_reading_costs_nothing_and_catches_up),
        IN_VENUE(a_diverged_replica_says_so),
        IN_VENUE(each_end_names_another_version),
        IN_VENUE(a_full_room_refuses_the_next),
        IN_VENUE(memory_does_not_grow_with_the_evening),
        IN_VENUE(an_empty_room_is_kept_only_for_someone_to_come_back),
        cmocka_unit_test(winners_who_have_gone_make_space_for_arrivals),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
