/* Whatever befalls a room, each terminal in it has the referee's match. It names no game. */
#include "support/check.h"
#include "support/venue.h"

enum { ROUNDS = 12, TICKS_PER_ROUND = 4 * TICKS_PER_SECOND };

static void press_keys(Random *random, Replica *replica)
{
    if (random_chance(random, 0.1)) {
        const Control control = {{random_between(random, -1, 1), random_int(random, -1, 1)},
                                 random_chance(random, 0.5),
                                 random_between(random, 0, 0.3)};
        replica_move(replica, (Move){MOVE_CONTROL, .control = control});
    }
    const Action action = (Action)random_int(random, ACTION_NONE, ACTION_OWN_LAST);
    if (is_for_games(action) && random_chance(random, 0.1)) {
        replica_move(replica, (Move){MOVE_ACT, .action = action});
    }
    if (random_chance(random, 0.01)) {
        replica_move(replica,
                     (Move){.kind = random_chance(random, 0.1) ? MOVE_PAUSE : MOVE_RESUME});
    }
    if (random_chance(random, 0.001)) {
        replica_request(replica, (Request)random_int(random, REQUEST_START, REQUEST_WATCH));
    }
}

/* Returns how many ticks the game itself ran. */
static int play(Venue *venue, int clients, int ticks)
{
    int running = 0;
    for (; ticks > 0; ticks--) {
        for (int i = 0; i < clients; i++) {
            press_keys(&venue->random, venue->clients[i].replica);
        }
        venue_step(venue);
        running += venue->room->match && venue->room->match->phase == MATCH_RUNNING;
    }
    return running;
}

static void cause_mishap(Venue *venue, Client *victim, int round)
{
    if (round % 4 == 0) {
        venue_disconnect(venue, victim);
    } else if (round % 4 == 1) {
        victim->stopped = true;
    } else if (round % 4 == 2) {
        victim->deaf = true;
    } else {
        venue_restart(venue, victim);
    }
}

static void mend_links(Venue *venue, int clients)
{
    for (Client *client = venue->clients; client < venue->clients + clients; client++) {
        client->stopped = client->deaf = false;
        if (!client->visitor) {
            venue_connect(venue, client);
        }
    }
}

static void spend_evening(Terms terms, int players, uint64_t seed)
{
    Venue venue = venue_open(terms, seed);
    int clients = 0;
    for (; clients < players; clients++) {
        venue_enter(&venue, "player", (uint32_t)clients);
    }
    replica_request(venue.clients[0].replica, REQUEST_START);
    venue_settle(&venue);
    venue.choppy = true;
    int running = 0;
    for (int round = 0; round < ROUNDS; round++) {
        if (round % 4 == 2) {
            venue_enter(&venue, "latecomer", (uint32_t)clients++);
        }
        running += play(&venue, clients, TICKS_PER_ROUND);
        cause_mishap(&venue, &venue.clients[random_int(&venue.random, 0, clients - 1)], round);
        running += play(&venue, clients, TICKS_PER_SECOND);
        mend_links(&venue, clients);
        venue_flush(&venue);
        for (int i = 0; i < clients; i++) {
            assert_in_step(&venue, &venue.clients[i]);
        }
    }
    assert_at_least(running, 10 * TICKS_PER_SECOND);
    venue_close(&venue);
}

static void every_terminal_has_the_referees_match(void **state)
{
    (void)state;
    uint64_t evenings = 0;
    for (const GameType *const *game = game_list; *game; game++) {
        for (int mode = 0; mode < mode_count(*game); mode++) {
            Terms terms = terms_default(*game, mode);
            terms.seats = max_int(2, terms.seats);
            for (; terms.seats <= (*game)->modes[mode].most_seats; terms.seats++) {
                print_message("%s, %d seats\n", terms_title(&terms).text, terms.seats);
                for (int players = 1; players <= terms.seats; players++) {
                    spend_evening(terms, players, ++evenings);
                }
            }
        }
    }
    assert_true(evenings > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_terminal_has_the_referees_match)};
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
