/* A room's rules: who sits where, when the match waits, and what can be said. */
#include "support/check.h"
#include "support/venue.h"

static Seat seat_of(const Client *client)
{
    return replica_seat(client->replica);
}

static bool waits(const Venue *venue)
{
    return venue->room->match->phase == MATCH_PAUSED;
}

static void ask(Venue *venue, Client *client, Request request)
{
    replica_request(client->replica, request);
    venue_settle(venue);
}

static void press(Venue *venue, Client *client, MoveKind kind)
{
    replica_move(client->replica, (Move){.kind = kind});
    venue_settle(venue);
}

static int points(const Venue *venue)
{
    const GameStatus status = match_status(venue->room->match, NO_SEAT);
    return status.scores[0] + status.scores[1];
}

static void play_a_point(Venue *venue)
{
    const double limit = venue->now + 600;
    for (const int before = points(venue); points(venue) == before; venue_step(venue)) {
        assert_at_most(venue->now, limit);
    }
}

static void the_match_starts_when_the_seats_are_full(void **state)
{
    Venue *venue = *state;
    Client *ann = venue_enter(venue, "ann", 1);
    venue_run(venue, 2);
    assert_int_equal(venue->room->roster.phase, ROOM_GATHERING);
    assert_int_equal(venue->room->match->ticks, 0);
    Client *bob = venue_enter(venue, "bob", 2);
    Client *cat = venue_enter(venue, "cat", 3);
    assert_true(seat_of(ann) == 0 && seat_of(bob) == 1 && seat_of(cat) == NO_SEAT);
    assert_false(waits(venue));
    const Summary summary = room_summary(venue->room);
    assert_true(summary.started && summary.players == 2 && summary.watchers == 1);
    assert_string_equal(summary.names[1].text, "bob");
}

static void an_early_start_seats_the_computer(void **state)
{
    Venue *venue = *state;
    ask(venue, venue_enter(venue, "ann", 1), REQUEST_START);
    assert_false(waits(venue));
    assert_string_equal(room_seat_name(venue->room, 1).text, "Computer");
}

static void the_first_arrival_in_a_vacant_room_sets_the_game(void **state)
{
    Venue *venue = *state;
    Client *ann = venue_enter(venue, "ann", 1);
    venue->ticket.proposal.terms = terms_shared(game_named("orbit"));
    Client *bob = venue_enter(venue, "bob", 2);
    assert_contains(bob->replica->fault.text, "room den is playing pong, not ");
    venue->ticket.any_game = true;
    Client *cat = venue_enter(venue, "cat", 3);
    assert_string_equal(cat->replica->room.match->terms.game->name, "pong");
    venue_leave(venue, ann);
    venue_leave(venue, cat);
    venue_enter(venue, "dan", 4);
    assert_string_equal(venue->room->match->terms.game->name, "orbit");
}

static void the_match_waits_for_a_player_who_cannot_see_it(void **state)
{
    Venue *venue = *state;
    Client *ann = venue_seat_two(venue);
    ann->stopped = true;
    venue_run(venue, 0.5);
    assert_false(waits(venue));
    venue_run(venue, 0.4);
    assert_true(waits(venue));
    ann->stopped = false;
    venue_settle(venue);
    assert_int_equal(venue->room->match->phase, MATCH_COUNTDOWN);
    replica_set_present(ann->replica, false);
    venue_settle(venue);
    assert_true(waits(venue));
    assert_int_equal(room_awaited(venue->room), SEAT_BIT(0));
}

static void a_seat_is_kept_and_then_offered(void **state)
{
    Venue *venue = *state;
    venue_kill(venue, venue_seat_two(venue));
    Client *stranger = venue_enter(venue, "ann", 9);
    venue_run(venue, SEAT_KEPT_SECONDS - 1);
    assert_true(waits(venue) && seat_of(stranger) == NO_SEAT);
    venue_run(venue, 1);
    assert_true(!waits(venue) && seat_of(stranger) == 0);
}

static void the_computer_takes_a_seat_only_once_it_is_open(void **state)
{
    Venue *venue = *state;
    venue_kill(venue, venue_seat_two(venue));
    ask(venue, &venue->clients[1], REQUEST_START);
    assert_true(waits(venue));
    venue_run(venue, SEAT_KEPT_SECONDS);
    ask(venue, &venue->clients[1], REQUEST_START);
    assert_false(waits(venue));
}

static void a_leaver_makes_way_for_the_longest_watcher_who_queues(void **state)
{
    Venue *venue = *state;
    Client *ann = venue_seat_two(venue);
    Client *cat = venue_enter(venue, "cat", 3);
    Client *dan = venue_enter(venue, "dan", 4);
    Client *eve = venue_enter(venue, "eve", 5);
    ask(venue, cat, REQUEST_WATCH);
    venue_leave(venue, ann);
    assert_true(seat_of(cat) == NO_SEAT && seat_of(dan) == 0 && seat_of(eve) == NO_SEAT);
}

static void a_player_takes_back_a_gone_seat_and_its_score(void **state)
{
    Venue *venue = *state;
    Client *ann = venue_seat_two(venue);
    venue_enter(venue, "cat", 3);
    play_a_point(venue);
    venue_kill(venue, ann);
    assert_int_equal(seat_of(venue_enter(venue, "ann", 1)), 0);
    assert_int_equal(points(venue), 1);
}

static void a_player_takes_back_a_silent_seat(void **state)
{
    Venue *venue = *state;
    venue_seat_two(venue)->stopped = true;
    Client *again = venue_enter(venue, "ann", 1);
    venue_run(venue, 1);
    assert_true(!waits(venue) && seat_of(again) == 0);
    assert_string_equal(room_seat_name(venue->room, 0).text, "ann");
}

static void a_namesake_never_takes_a_live_seat(void **state)
{
    Venue *venue = *state;
    Client *ann = venue_seat_two(venue);
    Client *twin = venue_enter(venue, "ann", 1);
    venue_run(venue, 3);
    assert_string_equal(member_label(replica_self(twin->replica)).text, "ann#2");
    ann->stopped = true;
    venue_run(venue, 2);
    assert_int_equal(seat_of(twin), NO_SEAT);
}

static void each_player_has_a_ration_of_pauses(void **state)
{
    Venue *venue = *state;
    Client *ann = venue_seat_two(venue);
    Client *cat = venue_enter(venue, "cat", 3);
    for (int taken = 0; taken <= PAUSES_PER_MATCH; taken++) {
        press(venue, ann, MOVE_PAUSE);
        press(venue, cat, MOVE_RESUME);
        assert_int_equal(waits(venue), taken < PAUSES_PER_MATCH);
        press(venue, &venue->clients[1], MOVE_RESUME);
        press(venue, cat, MOVE_PAUSE);
        assert_false(waits(venue));
    }
    venue_leave(venue, ann);
    press(venue, cat, MOVE_PAUSE);
    assert_true(waits(venue));
}

static void entering_again_earns_no_more_pauses(void **state)
{
    Venue *venue = *state;
    Client *ann = venue_seat_two(venue);
    press(venue, ann, MOVE_PAUSE);
    venue_leave(venue, ann);
    const Seat seat = replica_seat(venue_enter(venue, "ann", 1)->replica);
    assert_int_equal(seat, 0);
    assert_int_equal(venue->room->roster.pauses[seat], 1);
}

static void absence_is_rationed_too(void **state)
{
    Venue *venue = *state;
    Client *ann = venue_seat_two(venue);
    const Client *cat = venue_enter(venue, "cat", 3);
    for (int absence = 0; absence < 4; absence++) {
        ann->stopped = false;
        venue_settle(venue);
        assert_int_equal(replica_seat(cat->replica), NO_SEAT);
        ann->stopped = true;
        venue_run(venue, SEAT_KEPT_SECONDS - 3);
    }
    assert_int_equal(replica_seat(cat->replica), 0);
}

static void a_restart_needs_every_player(void **state)
{
    Venue *venue = *state;
    Client *ann = venue_seat_two(venue);
    ask(venue, ann, REQUEST_RESTART);
    ask(venue, venue_enter(venue, "cat", 3), REQUEST_RESTART);
    assert_int_equal(venue->room->matches, 1);
    ask(venue, &venue->clients[1], REQUEST_RESTART);
    assert_int_equal(venue->room->matches, 2);
}

static void the_winner_stays_and_the_loser_goes_to_the_back(void **state)
{
    Venue *venue = *state;
    venue_seat_two(venue);
    Client *cat = venue_enter(venue, "cat", 3);
    Client *dan = venue_enter(venue, "dan", 4);
    while (!match_status(venue->room->match, NO_SEAT).over) {
        assert_at_most(venue->now, 600);
        venue_step(venue);
    }
    const GameStatus status = match_status(venue->room->match, NO_SEAT);
    const Seat won = status.scores[1] > status.scores[0];
    venue_run(venue, 4.8);
    assert_int_equal(seat_of(cat), NO_SEAT);
    venue_run(venue, 0.4);
    assert_true(seat_of(&venue->clients[won]) == won && seat_of(cat) == 1 - won);
    assert_int_equal(replica_self(venue->clients[won].replica)->wins, 1);
    assert_int_equal(replica_self(venue->clients[1 - won].replica)->wins, 0);
    assert_int_equal(roster_next_in_line(&venue->room->roster)->identity.account, dan->account);
}

static void a_new_referee_keeps_the_players_options_and_score(void **state)
{
    Venue *venue = *state;
    Client *ann = venue_seat_two(venue);
    venue->ticket.proposal.terms = terms_shared(game_named("pong"));
    Client *cat = venue_enter(venue, "cat", 3);
    play_a_point(venue);
    const Terms before = venue->room->match->terms;
    venue_restart(venue, cat);
    for (Client *client = cat; client >= ann; client--) {
        venue_connect(venue, client);
        venue_settle(venue);
    }
    assert_true(seat_of(ann) == 0 && seat_of(ann + 1) == 1 && seat_of(cat) == NO_SEAT);
    assert_true(!waits(venue) && points(venue) == 1);
    for (int i = 0; before.game->options[i].name; i++) {
        assert_int_equal(venue->room->match->terms.options.of[i].whole, before.options.of[i].whole);
    }
}

static void a_new_referee_mends_a_roster_that_is_older_than_the_match(void **state)
{
    Venue *venue = *state;
    Client *ann = venue_seat_two(venue);
    Client *cat = venue_enter(venue, "cat", 3);
    Roster *stale = &ann->replica->room.roster;
    stale->phase = ROOM_INTERVAL;
    roster_edit(stale, replica_self(ann->replica))[2].seat = 2;
    venue_restart(venue, ann);
    for (Client *client = ann; client <= cat; client++) {
        venue_connect(venue, client);
    }
    venue_flush(venue);
    assert_int_equal(venue->room->roster.phase, ROOM_PLAYING);
    assert_in_step(venue, cat);
}

static void chat_is_bounded_in_rate_and_length(void **state)
{
    Venue *venue = *state;
    Client *ann = venue_seat_two(venue);
    const Room *heard = &venue->clients[1].replica->room;
    for (int i = 0; i < 4; i++) {
        replica_say(ann->replica, message_of("%0100d", i).text);
    }
    venue_settle(venue);
    assert_int_equal(heard->lines, 3);
    assert_string_equal(heard->chat[0].speaker.text, "ann");
    assert_int_equal(text_width(heard->chat[0].text), CHAT_COLUMNS);
    assert_contains(ann->replica->room.chat[3].text, "Too fast");
    venue_run(venue, 2);
    replica_say(ann->replica, "one");
    replica_say(ann->replica, "two");
    venue_settle(venue);
    assert_int_equal(heard->lines, 4);
}

static void an_overlong_match_is_called_off(void **state)
{
    Venue *venue = *state;
    Client *ann = venue_seat_two(venue);
    venue->room->match->ticks = LONGEST_MATCH - 1;
    venue_settle(venue);
    assert_int_equal(venue->room->matches, 2);
    assert_contains(ann->replica->room.chat[0].text, "called off");
}

static void a_match_with_an_overlong_log_is_called_off(void **state)
{
    Venue *venue = *state;
    Client *ann = venue_enter(venue, "ann", 1);
    Room *copy = &ann->replica->room;
    while (copy->log.length < LONGEST_LOG) {
        room_move(copy, (Move){MOVE_CONTROL, .control.button = true});
    }
    venue_restart(venue, ann);
    venue_connect(venue, ann);
    venue_settle(venue);
    assert_true(venue->room->log.capacity <= 4096);
    assert_contains(ann->replica->room.chat[0].text, "called off");
    assert_in_step(venue, ann);
}

static Client *come_to_watch(Venue *venue, const char *name, uint32_t account)
{
    venue->ticket.watch = true;
    Client *client = venue_enter(venue, name, account);
    venue->ticket.watch = false;
    return client;
}

static void one_who_comes_to_watch_sits_only_on_asking(void **state)
{
    Venue *venue = *state;
    venue_enter(venue, "ann", 1);
    Client *cat = come_to_watch(venue, "cat", 3);
    assert_in_step(venue, cat);
    assert_int_equal(seat_of(cat), NO_SEAT);
    assert_int_equal(venue->room->roster.phase, ROOM_GATHERING);
    ask(venue, cat, REQUEST_QUEUE);
    assert_int_equal(seat_of(cat), 1);

    venue_restart(venue, cat);
    venue_connect(venue, cat);
    venue_settle(venue);
    assert_int_equal(seat_of(cat), 1);
}

static void one_who_comes_to_watch_takes_no_seat_back(void **state)
{
    Venue *venue = *state;
    Client *ann = venue_seat_two(venue);
    ann->stopped = true;
    venue_run(venue, 1);
    assert_int_equal(seat_of(come_to_watch(venue, "ann", 1)), NO_SEAT);
    venue_kill(venue, ann);
    assert_int_equal(seat_of(come_to_watch(venue, "ann", 1)), NO_SEAT);
    assert_int_equal(roster_watchers(&venue->room->roster), 2);
}

static void a_vacant_room_cannot_be_watched(void **state)
{
    Venue *venue = *state;
    assert_string_equal(come_to_watch(venue, "cat", 3)->replica->fault.text,
                        "room den is empty, so there is nothing to watch");
    assert_null(venue->room->match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_VENUE(the_match_starts_when_the_seats_are_full),
        IN_VENUE(an_early_start_seats_the_computer),
        IN_VENUE(the_first_arrival_in_a_vacant_room_sets_the_game),
        IN_VENUE(the_match_waits_for_a_player_who_cannot_see_it),
        IN_VENUE(a_seat_is_kept_and_then_offered),
        IN_VENUE(the_computer_takes_a_seat_only_once_it_is_open),
        IN_VENUE(a_leaver_makes_way_for_the_longest_watcher_who_queues),
        IN_VENUE(a_player_takes_back_a_gone_seat_and_its_score),
        IN_VENUE(a_player_takes_back_a_silent_seat),
        IN_VENUE(a_namesake_never_takes_a_live_seat),
        IN_VENUE(each_player_has_a_ration_of_pauses),
        IN_VENUE(entering_again_earns_no_more_pauses),
        IN_VENUE(absence_is_rationed_too),
        IN_VENUE(a_restart_needs_every_player),
        IN_VENUE(the_winner_stays_and_the_loser_goes_to_the_back),
        IN_VENUE(a_new_referee_keeps_the_players_options_and_score),
        IN_VENUE(a_new_referee_mends_a_roster_that_is_older_than_the_match),
        IN_VENUE(chat_is_bounded_in_rate_and_length),
        IN_VENUE(an_overlong_match_is_called_off),
        IN_VENUE(a_match_with_an_overlong_log_is_called_off),
        IN_VENUE(one_who_comes_to_watch_sits_only_on_asking),
        IN_VENUE(one_who_comes_to_watch_takes_no_seat_back),
        IN_VENUE(a_vacant_room_cannot_be_watched),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
