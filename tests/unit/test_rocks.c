/* The rules of rocks, and the contact between its outlines. */
#include "carom/physics/polygon.h"
#include "games/rocks/outline.h"
#include "games/rocks/rock.h"
#include "games/rocks/ship.h"
#include "games/rocks/shot.h"
#include "games/rocks/space.h"
#include "games/sides.h"
#include "support/check.h"
#include "support/trial.h"

#include <stdlib.h>
#include <string.h>

static const Vec2 centre = {FIELD_WIDTH / 2.0, FIELD_HEIGHT / 2.0};

/* A game under way, in which no wave or saucer comes for an hour. */
static Trial *start_empty(const char *level, int seed)
{
    Trial *trial = trial_start("rocks --level %s --seed %d", level, seed);
    Rocks *game = trial->game;
    game->phase = ROCKS_PLAYING;
    game->rock_count = 0;
    game->cleared_at = game->saucer.due_at = seconds_to_ticks(3600);
    return trial;
}

static Rock *add_still_rock(Rocks *game, RockSize size, Vec2 position)
{
    rock_add(game, size, position, 0);
    Rock *rock = &game->rocks[game->rock_count - 1];
    rock->velocity = (Vec2){0};
    rock->spin = 0;
    return rock;
}

static void hold(Trial *trial, Control control, double seconds)
{
    for (int tick = 0; tick < seconds_to_ticks(seconds); tick++) {
        trial_step(trial, (Input){{control}});
    }
}

static void shoot_at(Trial *trial, Vec2 place)
{
    Rocks *game = trial->game;
    assert_true(shot_fire(game, game->ships[0].shots, SHOTS_PER_SHIP, place, (Vec2){1, 0}));
    trial_run(trial, TICK);
}

static void polygons_touch_at_corners_and_overlap_at_once(void **state)
{
    (void)state;
    const Polygon notched = {(Vec2[]){{0, -2}, {4, -2}, {4, 2}, {0, 2}, {2, 0}}, 5};
    const Polygon point = {(Vec2[]){{0, 0}}, 1};
    const Polygon bar = {(Vec2[]){{0, -9}, {1, -9}, {1, 9}, {0, 9}}, 4};
    const Vec2 right = {2, 0};
    assert_near(contact_polygons_time(point, (Vec2){-4, 0}, right, notched), 3, 1e-12);
    assert_near(contact_polygons_time(point, (Vec2){-4, 1}, right, notched), 2.5, 1e-12);
    assert_near(contact_polygons_time(bar, (Vec2){-5, 0}, right, notched), 2, 1e-12);
    assert_near(contact_polygons_time(point, (Vec2){3, 0}, right, notched), 0, 0);
    assert_near(contact_polygons_time(notched, (Vec2){-3, 0}, right, point), 0, 0);
    assert_near(contact_polygons_time(bar, (Vec2){2.5, 0}, right, notched), 0, 0);
    assert_true(isinf(contact_polygons_time(point, (Vec2){-4, 3}, right, notched)));
    assert_true(isinf(contact_polygons_time(point, (Vec2){5, 0}, right, notched)));
}

static void it_waits_for_a_key(void **state)
{
    (void)state;
    Trial *trial = trial_start("rocks");
    const Rocks *game = trial->game;
    trial_run(trial, 1);
    assert_int_equal(game->ticks, 0);
    trial_press(trial, ' ', 1);
    trial_run(trial, 1);
    assert_int_equal(game->ticks, TICKS_PER_SECOND);
    assert_int_equal(game->shots_made, 1);
    assert_string_equal(trial_status(trial).result.table->id, "rocks-normal");
    trial_end(trial);
}

static void ship_turns_thrusts_and_coasts(void **state)
{
    (void)state;
    Trial *trial = start_empty("normal", 1);
    const Ship *ship = ((Rocks *)trial->game)->ships;
    hold(trial, (Control){.stick = {-1, 0}}, 1);
    assert_near(ship->heading, radians(90 + 253), 1e-9);
    hold(trial, (Control){.stick = {0.5, 0}}, 2);
    assert_near(ship->heading, radians(90), 1e-9);
    hold(trial, (Control){.stick = {0, 1}}, 5);
    assert_near(ship->velocity.y, 480, 1e-6);
    trial_run(trial, 2.9);
    assert_near(ship->velocity.y, 240, 1);
    trial_end(trial);
}

static void four_shots_fly_at_once_and_a_held_key_streams(void **state)
{
    (void)state;
    Trial *trial = start_empty("normal", 1);
    const Rocks *game = trial->game;
    for (int press = 0; press < 12; press++) {
        assert_int_equal(game->shots_made, min_int(press, 4));
        trial_press(trial, ' ', 1);
        trial_run(trial, 0.1);
    }
    trial_run(trial, 0.3);
    assert_int_equal(trial_bodies(trial).count, 1);
    hold(trial, (Control){.button = true}, 3);
    assert_int_equal(game->shots_made, 4 + 10);
    trial_end(trial);
}

static void rocks_split_in_two_and_score_by_size(void **state)
{
    (void)state;
    static const int points[] = {20, 50, 100};
    for (RockSize size = ROCK_LARGE; size <= ROCK_SMALL; size++) {
        Trial *trial = start_empty("normal", 1);
        Rocks *game = trial->game;
        shoot_at(trial, add_still_rock(game, size, (Vec2){100, 100})->position);
        assert_int_equal(game->ships[0].points, points[size]);
        assert_int_equal(game->rock_count, size == ROCK_SMALL ? 0 : 2);
        assert_true(size == ROCK_SMALL || game->rocks[1].size == size + 1);
        const Burst *debris = &game->particles.bursts[0];
        assert_true(game->ticks * TICK < debris->born + debris->lifetime);
        trial_end(trial);
    }
}

static void a_full_field_takes_only_one_half(void **state)
{
    (void)state;
    Trial *trial = start_empty("normal", 1);
    Rocks *game = trial->game;
    for (int i = 0; i < 27; i++) {
        add_still_rock(game, ROCK_LARGE, (Vec2){100, 100});
    }
    shoot_at(trial, game->rocks[0].position);
    assert_int_equal(game->ships[0].points, 20);
    assert_int_equal(game->rock_count, 27);
    trial_end(trial);
}

static void waves_grow_and_begin_away_from_the_ship(void **state)
{
    (void)state;
    static const int counts[] = {4, 6, 8, 10, 11, 11};
    Trial *trial = trial_start("rocks --seed 1");
    Rocks *game = trial->game;
    game->phase = ROCKS_PLAYING;
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        assert_int_equal(game->rock_count, counts[i]);
        assert_at_least(space_safe_seconds(game, game->ships[0].position, 2), 1.5);
        game->rock_count = 0;
        game->cleared_at = game->ticks;
        game->ships[0].position = (Vec2){0, 0};
        trial_run(trial, 2);
    }
    trial_end(trial);
}

/* Each shot clips the tip of the farthest corner, or just misses it, by the field's own corner. */
static void the_fastest_shot_hits_just_what_it_crosses(void **state)
{
    (void)state;
    for (int seed = 0; seed < 200; seed++) {
        Trial *trial = start_empty("normal", seed);
        Rocks *game = trial->game;
        const Rock *rock = add_still_rock(game, ROCK_SMALL, (Vec2){3, FIELD_HEIGHT - 3});
        const bool hits = seed % 2 == 0;
        const Vec2 out = vec_with_length(vec_sub(rock_outline(rock).corners[0], rock->position), 1);
        const Vec2 passing = space_advance(rock->position, out, rock->radius + (hits ? -0.1 : 0.1));
        const Vec2 velocity = vec_scale((Vec2){-out.y, out.x}, SHIP_TOP_SPEED + SHIP_SHOT_SPEED);
        shot_fire(game, game->ships[0].shots, 1, space_advance(passing, velocity, -5.5 * TICK),
                  velocity);
        trial_run(trial, 0.1);
        assert_int_equal(game->rock_count, hits ? 0 : 1);
        trial_end(trial);
    }
}

static void ship_is_lost_by_its_outline_even_across_an_edge(void **state)
{
    (void)state;
    Trial *trial = start_empty("normal", 1);
    Rocks *game = trial->game;
    Ship *ship = game->ships;
    ship->position = (Vec2){FIELD_WIDTH - 10, 100};
    add_still_rock(game, ROCK_SMALL, (Vec2){30, 100}); /* their circles overlap */
    trial_run(trial, 1);
    assert_int_equal(ship->lives, 3);
    ship->velocity = (Vec2){SHIP_TOP_SPEED, 0};
    trial_run(trial, 0.1);
    assert_int_equal(ship->lives, 2);
    assert_int_equal(ship->points, 100);
    trial_end(trial);
}

static void every_ten_thousand_points_earn_a_ship(void **state)
{
    (void)state;
    Trial *trial = start_empty("normal", 1);
    Rocks *game = trial->game;
    ship_award(game, game->ships, 9999);
    assert_int_equal(game->ships[0].lives, 3);
    ship_award(game, game->ships, 1);
    ship_award(game, game->ships, 9999);
    assert_int_equal(game->ships[0].lives, 4);
    trial_end(trial);
}

static void hyperspace_stops_the_ship_and_is_sometimes_fatal(void **state)
{
    (void)state;
    int lost[2] = {0};
    for (int seed = 0; seed < 400; seed++) {
        Trial *trial = start_empty(seed % 2 ? "hard" : "easy", seed);
        const Ship *ship = ((Rocks *)trial->game)->ships;
        hold(trial, (Control){.stick = {0, 1}}, 0.1);
        trial->type->act(trial->game, 0, ACTION_DOWN);
        trial_run(trial, 0.8 - TICK);
        assert_int_equal(ship->phase, SHIP_JUMPING);
        trial_run(trial, TICK);
        trial->type->act(trial->game, 0, ACTION_DOWN); /* too soon for another */
        assert_int_not_equal(ship->phase, SHIP_JUMPING);
        assert_near(vec_length(ship->velocity), 0, 0);
        lost[seed % 2] += ship->phase == SHIP_WAITING;
        trial_end(trial);
    }
    assert_int_equal(lost[0], 0);
    assert_in_range(lost[1], 25, 55);
}

/* Returns the ships that it shot in one crossing. */
static int meet_saucer(int points, SaucerKind kind, int worth, int seed)
{
    Trial *trial = start_empty("hard", seed);
    Rocks *game = trial->game;
    Ship *ship = game->ships;
    ship->points = points;
    add_still_rock(game, ROCK_SMALL, (Vec2){centre.x, 0});
    game->saucer.due_at = 0;
    trial_run(trial, TICK);
    game->rock_count = 0;
    assert_int_equal(game->saucer.kind, kind);
    trial_run(trial, 2);
    assert_int_equal(game->shots_made, 2);
    shoot_at(trial, game->saucer.position);
    assert_int_equal(ship->points, points + worth);
    assert_int_equal(game->saucer.kind, SAUCER_NONE);
    trial_run(trial, 1.2);
    const int lost = 3 - ship->lives;
    trial_end(trial);
    return lost;
}

static void the_small_saucer_aims_and_the_large_one_does_not(void **state)
{
    (void)state;
    int by_large = 0;
    int by_small = 0;
    for (int seed = 0; seed < 60; seed++) {
        by_large += meet_saucer(0, SAUCER_LARGE, 200, seed);
        by_small += meet_saucer(30000, SAUCER_SMALL, 1000, seed);
    }
    assert_at_most(by_large, 6);
    assert_at_least(by_small, 20);
}

static void a_new_ship_comes_soon_and_never_into_danger(void **state)
{
    (void)state;
    for (int seed = 0; seed < 150; seed++) {
        Trial *trial = start_empty("hard", seed);
        Rocks *game = trial->game;
        Ship *ship = game->ships;
        add_still_rock(game, ROCK_LARGE, seed % 2 ? centre : (Vec2){0, 0});
        for (int i = 0; i < seed % MAX_ROCKS; i++) {
            const Vec2 place = space_random_place(&game->random, vec_scale(centre, 2));
            rock_add(game, (RockSize)(i % 3), place, i);
        }
        ship_lose(game, ship);
        while (ship->phase == SHIP_WAITING) {
            assert_at_most(game->ticks * TICK, 3);
            trial_run(trial, TICK);
        }
        const unsigned explosions = game->sounds;
        trial_run(trial, 0.25);
        assert_int_equal(game->sounds, explosions);
        trial_run(trial, 2.75);
        assert_int_equal(ship->lives, 2);
        assert_int_equal(ship->points, 0);
        trial_end(trial);
    }
}

static void the_game_ends_with_the_last_ship(void **state)
{
    (void)state;
    Trial *trial = start_empty("normal", 1);
    Rocks *game = trial->game;
    for (int i = 0; i < 3; i++) {
        assert_false(trial_status(trial).over);
        ship_lose(game, game->ships);
        trial_run(trial, 2);
    }
    assert_true(trial_status(trial).over);
    assert_false(trial_status(trial).moving);
    trial_end(trial);
}

static void a_shared_match_ends_on_time_and_pilots_score(void **state)
{
    (void)state;
    Trial *trial = trial_start("rocks --level easy --seed 1");
    trial->terms.seats = MAX_SEATS;
    trial_restart(trial, PURPOSE_SHARED, (Area){0});
    trial->type->set_people(trial->game, 0);
    trial_run(trial, 179);
    assert_contains(trial_text(trial, 80, 23).text, "0:01 left");
    assert_false(trial_status(trial).over);
    trial_run(trial, 1);
    assert_true(trial_status(trial).over);
    assert_null(trial_status(trial).result.table);
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        assert_at_least(trial_status(trial).scores[seat], 3000);
    }
    trial_end(trial);
}

static char *trace_of(int seed)
{
    Trial *trial = trial_start("rocks --seed %d", seed);
    char *trace = trial_trace(trial, 60, 2);
    trial_end(trial);
    return trace;
}

static void the_seed_alone_decides_the_game(void **state)
{
    (void)state;
    char *traces[] = {trace_of(1), trace_of(1), trace_of(2)};
    assert_string_equal(traces[0], traces[1]);
    assert_int_not_equal(strcmp(traces[0], traces[2]), 0);
    assert_contains(traces[0], "\n0,ship,480,264,");
    assert_contains(traces[0], "\n0,rock3,");
    for (size_t i = 0; i < COUNT_OF(traces); i++) {
        free(traces[i]);
    }
}

static void a_ship_explodes_in_the_colour_of_its_seat(void **state)
{
    (void)state;
    Trial *trial = trial_start("rocks --seats 4");
    Rocks *game = trial->game;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        ship_lose(game, &game->ships[seat]);
        const Colour expected = side_colour(seat);
        assert_memory_equal(&game->particles.bursts[seat].colour, &expected, sizeof expected);
    }
    trial_end(trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(polygons_touch_at_corners_and_overlap_at_once),
        cmocka_unit_test(it_waits_for_a_key),
        cmocka_unit_test(ship_turns_thrusts_and_coasts),
        cmocka_unit_test(four_shots_fly_at_once_and_a_held_key_streams),
        cmocka_unit_test(rocks_split_in_two_and_score_by_size),
        cmocka_unit_test(a_full_field_takes_only_one_half),
        cmocka_unit_test(waves_grow_and_begin_away_from_the_ship),
        cmocka_unit_test(the_fastest_shot_hits_just_what_it_crosses),
        cmocka_unit_test(ship_is_lost_by_its_outline_even_across_an_edge),
        cmocka_unit_test(every_ten_thousand_points_earn_a_ship),
        cmocka_unit_test(hyperspace_stops_the_ship_and_is_sometimes_fatal),
        cmocka_unit_test(the_small_saucer_aims_and_the_large_one_does_not),
        cmocka_unit_test(a_new_ship_comes_soon_and_never_into_danger),
        cmocka_unit_test(the_game_ends_with_the_last_ship),
        cmocka_unit_test(a_shared_match_ends_on_time_and_pilots_score),
        cmocka_unit_test(the_seed_alone_decides_the_game),
        cmocka_unit_test(a_ship_explodes_in_the_colour_of_its_seat),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
