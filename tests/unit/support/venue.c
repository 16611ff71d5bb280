#include "venue.h"

#include "check.h"
#include "picture.h"

#include <string.h>

static const double heartbeat_spacing = 0.2; /* seconds */

Venue venue_open(Terms terms, uint64_t seed)
{
    Referee *referee = referee_create((Room){0}, 0);
    return (Venue){referee, referee_room(referee), .ticket.proposal = {terms, seed},
                   .random = random_seeded(seed)};
}

void venue_close(Venue *venue)
{
    referee_destroy(venue->referee);
    for (int i = 0; i < MAX_CLIENTS; i++) {
        replica_destroy(venue->clients[i].replica);
    }
}

Client *venue_enter(Venue *venue, const char *name, uint32_t account)
{
    Client *client = venue->clients;
    while (client->replica) {
        client++;
        assert_true(client < venue->clients + MAX_CLIENTS);
    }
    venue->ticket.token++;
    venue->ticket.name = player_name(name);
    *client = (Client){replica_create(room_name("den"), &venue->ticket), .account = account};
    venue_connect(venue, client);
    venue_settle(venue);
    return client;
}

void venue_connect(Venue *venue, Client *client)
{
    client->visitor = referee_admit(venue->referee, client->account, venue->now);
    replica_greet(client->replica);
}

void venue_disconnect(Venue *venue, Client *client)
{
    if (client->visitor) {
        referee_dismiss(venue->referee, client->visitor);
    }
    client->visitor = NULL;
}

void venue_kill(Venue *venue, Client *client)
{
    venue_disconnect(venue, client);
    replica_destroy(client->replica);
    *client = (Client){0};
    venue_settle(venue);
}

void venue_leave(Venue *venue, Client *client)
{
    replica_request(client->replica, REQUEST_LEAVE);
    venue_settle(venue);
    venue_kill(venue, client);
}

void venue_restart(Venue *venue, const Client *heir)
{
    referee_destroy(venue->referee);
    for (int i = 0; i < MAX_CLIENTS; i++) {
        venue->clients[i].visitor = NULL;
    }
    Room *room = &heir->replica->room;
    venue->referee = referee_create(*room, venue->now);
    venue->room = referee_room(venue->referee);
    *room = (Room){0}; /* a real heir keeps its copy, by forking */
}

static bool carry(Venue *venue, Bytes *from, Bytes *to, size_t capacity)
{
    const size_t space = capacity > to->length ? capacity - to->length : 0;
    size_t count = from->length < space ? from->length : space;
    if (venue->choppy) {
        const bool late = random_chance(&venue->random, 0.7);
        count = late ? 0 : (size_t)random_int(&venue->random, 0, (int)count);
    }
    if (count > 0) {
        bytes_add(to, from->data, count);
        bytes_drop(from, count);
    }
    return count > 0;
}

/* Returns whether any client had news. */
static bool exchange(Venue *venue)
{
    bool news = false;
    referee_run(venue->referee, venue->now);
    for (Client *client = venue->clients; client < venue->clients + MAX_CLIENTS; client++) {
        if (!client->visitor || client->stopped) {
            continue;
        }
        Mailbox *near = &client->replica->mailbox;
        Mailbox *far = visitor_mailbox(client->visitor);
        if (venue->now >= client->next_heartbeat) {
            replica_heartbeat(client->replica);
            client->next_heartbeat = venue->now + heartbeat_spacing;
        }
        news |= carry(venue, &near->outbox, &far->inbox, LONGEST_TO_REFEREE);
        news |= !client->deaf && carry(venue, &far->outbox, &near->inbox, LONGEST_LOG);
        news |= replica_advance(client->replica);
        if (visitor_is_done(client->visitor)) {
            venue_disconnect(venue, client);
        }
    }
    return news;
}

void venue_step(Venue *venue)
{
    venue->now += TICK;
    exchange(venue);
}

void venue_run(Venue *venue, double seconds)
{
    for (int ticks = seconds_to_ticks(seconds); ticks > 0; ticks--) {
        venue_step(venue);
    }
}

void venue_settle(Venue *venue)
{
    venue_run(venue, 0.1);
}

void venue_flush(Venue *venue)
{
    const bool choppy = venue->choppy;
    venue->choppy = false;
    while (exchange(venue)) {
    }
    venue->choppy = choppy;
}

static Canvas *picture_of(const Match *match)
{
    static const KeyLabel keys[ACTION_OWN_LAST + 1];
    Canvas *canvas = picture_begin(80, 24, BEST_STYLE);
    match_draw(match, (Stage){canvas, canvas_area(canvas), keys, NO_SEAT, .sequel = ""});
    canvas_end(canvas);
    return canvas;
}

void assert_in_step(const Venue *venue, const Client *client)
{
    const Room *copy = &client->replica->room;
    assert_string_equal(client->replica->fault.text, "");
    assert_int_equal(copy->log.length, venue->room->log.length);
    assert_memory_equal(copy->log.data, venue->room->log.data, copy->log.length);
    assert_int_equal(match_checksum(copy->match), match_checksum(venue->room->match));

    Canvas *wanted = picture_of(venue->room->match);
    Canvas *seen = picture_of(copy->match);
    assert_true(picture_extent(wanted).cols > 0);
    assert_same_cells(wanted, seen, canvas_area(wanted));
    canvas_destroy(wanted);
    canvas_destroy(seen);
}

int venue_set_up(void **state)
{
    static Venue venue;
    Terms terms = terms_shared(game_named("pong"));
    const OptionRow *rows = terms.game->options;
    int to = 0;
    while (strcmp(rows[to].name, "to") != 0) {
        to++;
    }
    assert_true(option_parse(&rows[to], "3", &terms.options.of[to], &(Message){{0}}));
    venue = venue_open(terms, 1);
    *state = &venue;
    return 0;
}

int venue_tear_down(void **state)
{
    venue_close(*state);
    return 0;
}

Client *venue_seat_two(Venue *venue)
{
    Client *ann = venue_enter(venue, "ann", 1);
    venue_enter(venue, "bob", 2);
    return ann;
}
