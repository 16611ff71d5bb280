/* The duel with more than two cannons, and between people who are apart. */
#include "games/launcher/duel.h"
#include "games/launcher/rules.h"
#include "support/check.h"
#include "support/trial.h"

#include <string.h>

static const PlayerName names[MAX_SEATS] = {{"Ann"}, {"Bob"}, {"Cy"}, {"Wolfeschlegelste"}};

static Trial *start_shared(int seats, int seed)
{
    Trial *trial = trial_start("launcher --mode duel --seats %d --seed %d", seats, seed);
    trial_restart(trial, PURPOSE_SHARED, (Area){0});
    return trial;
}

static GameStatus status_for(const Trial *trial, Seat viewer)
{
    return trial->type->status(trial->game, viewer);
}

static Page seen_by(const Trial *trial, Seat viewer, int cols, int rows)
{
    const Style style = {
        .graphics = GRAPHICS_ASCII, .depth = DEPTH_MONO, .cell_aspect = USUAL_CELL_ASPECT};
    Canvas *canvas = picture_begin(cols, rows, style);
    trial->type->draw(
        trial->game,
        &(Stage){canvas, {0, 0, cols, rows}, trial->keymap.labels, viewer, names, "Bob is next."});
    canvas_end(canvas);
    const Page page = picture_text(canvas);
    canvas_destroy(canvas);
    return page;
}

static void each_cannon_bears_its_own_mark_at_every_size(void **state)
{
    (void)state;
    static const char *const hulls[MAX_SEATS] = {"[@]", "[^]", "[#]", "[*]"};
    static const Area sizes[] = {{0, 0, 40, 11}, {0, 0, 45, 34}, {0, 0, 80, 23}, {0, 0, 160, 20}};
    Trial *trial = trial_start("launcher --mode duel --players 0 --seats 4 --seed 1");
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        for (Seat seat = 0; seat < MAX_SEATS; seat++) {
            assert_contains(seen_by(trial, NO_SEAT, sizes[i].cols, sizes[i].rows).text,
                            hulls[seat]);
        }
    }
    trial_end(trial);
}

static bool can_fire(const Trial *trial, Seat viewer)
{
    const Situations now = status_for(trial, viewer).now;
    assert_int_not_equal(now, 0);
    return keymap_action(&trial->keymap, (KeyEvent){.key = ' '}, now) == ACTION_FIRE;
}

/* The most ticks that a match can take: every seat but the winner's wins a round too. */
static int longest_match(int seats)
{
    const int turn = SHARED_TURN_TICKS + 30 * TICKS_PER_SECOND;
    return (seats + 1) * seats * SHARED_ROUND_SHOTS * turn;
}

/* Returns the seat with the single highest score. */
static Seat play_to_the_end(Trial *trial)
{
    for (int tick = 0; !trial_status(trial).over; tick++) {
        assert_true(trial_status(trial).moving && tick < longest_match(MAX_SEATS));
        trial_step(trial, (Input){0});
    }
    const Seat winner = ((const Launcher *)trial->game)->duel.round_winner;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        assert_int_equal(trial_status(trial).scores[seat] >= 2, seat == winner);
    }
    return winner;
}

static void players_take_the_first_seats_and_can_raise_their_number(void **state)
{
    (void)state;
    static const struct {
        const char *options, *last_name;
        int seats, people;
    } cases[] = {
        {"", "2 Comput", 2, 1},
        {"--seats 4 --players 2", "4 Comput", 4, 2},
        {"--players 3", "3 Player", 3, 3},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Trial *trial = trial_start("launcher --mode duel %s", cases[i].options);
        assert_int_equal(((const Launcher *)trial->game)->seats, cases[i].seats);
        assert_int_equal(trial_status(trial).people, FIRST_SEATS(cases[i].people));
        assert_false(trial_status(trial).moving);
        assert_contains(trial_text(trial, 40, 11).text, cases[i].last_name);
        trial_end(trial);
    }
}

static void more_players_than_stated_seats_are_refused(void **state)
{
    (void)state;
    Trial *trial = trial_start("launcher --mode duel --players 4");
    GameSetup setup = terms_setup(&trial->terms, (GameSetup){.purpose = PURPOSE_PLAY});
    Message why;
    setup.seats = 3;
    assert_false(trial->type->check(&setup, &why));
    assert_contains(why.text, "--seats 3");
    trial_end(trial);
}

static void only_the_person_whose_turn_it_is_can_fire(void **state)
{
    (void)state;
    Trial *trial = start_shared(3, 1);
    const Launcher *game = trial->game;
    Launcher before;
    memcpy(&before, game, sizeof before);
    for (Seat seat = NO_SEAT; seat < MAX_SEATS; seat++) {
        assert_int_equal(can_fire(trial, seat), seat == 0);
        assert_int_equal(status_for(trial, seat).at_stake, seat == 0);
        trial->type->set_people(trial->game, seat == 0 ? SEAT_BIT(1) : FIRST_SEATS(3));
        for (int action = 0; action < ACTION_COUNT; action++) {
            trial->type->act(trial->game, seat, (Action)action);
        }
        trial->type->set_people(trial->game, FIRST_SEATS(3));
        assert_int_equal(game->phase, PHASE_AIMING);
        assert_int_equal(game->fast, before.fast);
        assert_memory_equal(&game->cannons[0], &before.cannons[0], sizeof(Cannon));
    }
    trial->type->act(trial->game, 0, ACTION_FIRE);
    assert_int_equal(game->phase, PHASE_FLYING);
    assert_false(status_for(trial, 0).at_stake);
    trial_end(trial);
}

static void each_person_sees_and_changes_their_own_aim_at_any_time(void **state)
{
    (void)state;
    Trial *trial = start_shared(2, 1);
    trial->type->act(trial->game, 1, ACTION_UP);
    trial->type->act(trial->game, 1, ACTION_WEAPON);
    assert_contains(seen_by(trial, 1, 80, 19).text, "Speed 50 m/s  Angle 46");
    assert_contains(seen_by(trial, 1, 40, 7).text, "Bomb x1");
    assert_contains(seen_by(trial, 0, 80, 19).text, "Speed 50 m/s  Angle 45");
    assert_lacks(seen_by(trial, 0, 40, 7).text, "Bomb");
    trial->type->act(trial->game, 0, ACTION_FIRE);
    trial->type->act(trial->game, 0, ACTION_RIGHT_TEN);
    assert_contains(seen_by(trial, 0, 80, 19).text, "[60]");
    assert_near(vec_length(((const Launcher *)trial->game)->shot.flight.velocity), 50, 1e-9);
    trial_end(trial);
}

static void turn_counts_down_and_fires_as_aimed(void **state)
{
    (void)state;
    Trial *trial = start_shared(2, 1);
    const Launcher *game = trial->game;
    assert_contains(seen_by(trial, 0, 40, 7).text, "Your turn 30 s");
    trial->type->act(trial->game, 0, ACTION_RIGHT);
    trial_run(trial, 30 - TICK);
    assert_contains(seen_by(trial, 1, 40, 7).text, "Ann's turn  1 s");
    trial_run(trial, TICK);
    assert_int_equal(game->phase, PHASE_FLYING);
    assert_near(vec_length(game->shot.flight.velocity), 51, 1e-9);
    trial_end(trial);
}

static void computer_takes_over_a_turn_and_hands_it_back(void **state)
{
    (void)state;
    Trial *trial = start_shared(2, 1);
    const Launcher *game = trial->game;
    trial->type->set_people(trial->game, SEAT_BIT(1));
    trial_run(trial, 0.5);
    trial->type->set_people(trial->game, FIRST_SEATS(2));
    const double angle = game->cannons[0].aim.angle;
    assert_at_least(angle, 46);
    trial_run(trial, 5);
    assert_near(game->cannons[0].aim.angle, angle, 0);
    assert_true(can_fire(trial, 0));
    trial->type->set_people(trial->game, SEAT_BIT(1));
    trial_run(trial, 10);
    assert_true(can_fire(trial, 1));
    trial_end(trial);
}

static void match_that_nobody_plays_ends_with_a_verdict(void **state)
{
    (void)state;
    Trial *trial = start_shared(MAX_SEATS, 2);
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        assert_contains(seen_by(trial, NO_SEAT, 40, 7).text,
                        message_of("%d %.6s", seat + 1, names[seat].text).text);
    }
    const Seat winner = play_to_the_end(trial);
    assert_null(trial_status(trial).result.table);
    assert_contains(seen_by(trial, winner, 80, 19).text, "You won");
    const Page page = seen_by(trial, NO_SEAT, 40, 7);
    assert_contains(page.text, message_of("%s won", names[winner].text).text);
    assert_contains(page.text, "next.");
    trial_end(trial);
}

static void computers_finish_and_every_seat_can_win(void **state)
{
    (void)state;
    enum { MATCHES = 40 };
    for (int seats = 3; seats <= MAX_SEATS; seats++) {
        int wins[MAX_SEATS] = {0};
        for (int seed = 0; seed < MATCHES; seed++) {
            Trial *trial =
                trial_start("launcher --mode duel --players 0 --seats %d --seed %d", seats, seed);
            wins[play_to_the_end(trial)]++;
            assert_at_most(seat_count(((const Launcher *)trial->game)->duel.standing), 1);
            trial_end(trial);
        }
        for (Seat seat = 0; seat < seats; seat++) {
            print_message("seat %d of %d wins %d of %d\n", seat + 1, seats, wins[seat], MATCHES);
            assert_at_least(wins[seat], MATCHES / 3.0 / seats);
        }
    }
}

static void meddle(Trial *trial, Random *random)
{
    if (random_chance(random, 0.005)) {
        trial->type->set_people(trial->game, (Seats)random_bits(random));
    }
    while (random_chance(random, 0.3)) {
        const Seat seat = random_int(random, NO_SEAT, MAX_SEATS - 1);
        trial->type->act(trial->game, seat, (Action)random_int(random, 0, ACTION_COUNT - 1));
    }
    trial_step(trial, (Input){0});
}

/* Only one of the two is ever looked at before the end. */
static void any_inputs_end_the_match_and_replay_alike(void **state)
{
    (void)state;
    for (int seed = 0; seed < 12; seed++) {
        const int seats = 2 + seed % 3;
        Trial *watched = start_shared(seats, seed);
        Trial *replay = start_shared(seats, seed);
        const Launcher *game = watched->game;
        Random inputs = random_seeded((uint64_t)seed);
        Random same_inputs = inputs;
        int ticks = 0;
        for (; !trial_status(watched).over; ticks++) {
            assert_true(ticks < longest_match(seats));
            assert_true(game->phase != PHASE_AIMING || has_seat(game->duel.standing, game->turn));
            meddle(watched, &inputs);
            if (ticks % 500 == 0) {
                seen_by(watched, ticks % seats, 80, 19);
                trial_bodies(watched);
            }
        }
        for (int tick = 0; tick < ticks; tick++) {
            meddle(replay, &same_inputs);
        }
        const Launcher *twin = replay->game;
        assert_int_equal(twin->random.state, game->random.state);
        assert_memory_equal(&twin->duel.hills, &game->duel.hills, sizeof(Hills));
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
            meddle(replay, &same_inputs);
        }
        assert_int_equal(play_to_the_end(replay), play_to_the_end(watched));
        assert_string_equal(seen_by(replay, 0, 80, 23).text, seen_by(watched, 0, 80, 23).text);
        trial_end(watched);
        trial_end(replay);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(players_take_the_first_seats_and_can_raise_their_number),
        cmocka_unit_test(each_cannon_bears_its_own_mark_at_every_size),
        cmocka_unit_test(more_players_than_stated_seats_are_refused),
        cmocka_unit_test(only_the_person_whose_turn_it_is_can_fire),
        cmocka_unit_test(each_person_sees_and_changes_their_own_aim_at_any_time),
        cmocka_unit_test(turn_counts_down_and_fires_as_aimed),
        cmocka_unit_test(computer_takes_over_a_turn_and_hands_it_back),
        cmocka_unit_test(match_that_nobody_plays_ends_with_a_verdict),
        cmocka_unit_test(computers_finish_and_every_seat_can_win),
        cmocka_unit_test(any_inputs_end_the_match_and_replay_alike),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
