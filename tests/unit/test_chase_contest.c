/* The chase for several runners. */
#include "games/orbit/autopilot.h"
#include "support/chase.h"
#include "support/check.h"
#include "support/trial.h"

static void run(Chase *chase, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        chase_tick(chase);
    }
}

static Trial *shared_trial(int seats, int seed)
{
    Trial *trial = trial_start("orbit --mode chase --seats %d --seed %d", seats, seed);
    trial_restart(trial, PURPOSE_SHARED, (Area){0});
    return trial;
}

static Page seen_by(const Trial *trial, Seat viewer, int cols, int rows)
{
    static const PlayerName names[MAX_SEATS] = {{"Ada"}, {"Bo"}, {"Cy"}, {"Di"}};
    const Style plain = {.graphics = GRAPHICS_ASCII, .cell_aspect = USUAL_CELL_ASPECT};
    Canvas *canvas = picture_begin(cols, rows, plain);
    const Stage stage = {canvas, canvas_area(canvas), NULL, viewer, names, "Next up"};
    trial->type->draw(trial->game, &stage);
    canvas_end(canvas);
    const Page page = picture_text(canvas);
    canvas_destroy(canvas);
    return page;
}

static void every_runner_starts_as_near_to_a_spark(void **state)
{
    (void)state;
    for (int seats = 2; seats <= MAX_SEATS; seats++) {
        const Chase chase = new_chase((uint64_t)seats, seats, CHASE_NORMAL, PURPOSE_SHARED);
        double nearest[MAX_SEATS] = {INFINITY, INFINITY, INFINITY, INFINITY};
        for (Seat seat = 0; seat < seats; seat++) {
            const Vec2 place = chase.runners[seat].body.position;
            for (int i = 0; i < chase.spark_count; i++) {
                nearest[seat] = fmin(nearest[seat], vec_distance(place, chase.sparks[i]));
            }
            assert_near(nearest[seat], nearest[0], 1e-9);
        }
    }
}

static void each_orb_hunts_every_runner_for_as_long(void **state)
{
    (void)state;
    for (int seats = 2; seats <= MAX_SEATS; seats++) {
        Chase chase = new_chase(1, seats, CHASE_NORMAL, PURPOSE_SHARED);
        int ticks[MAX_SEATS] = {0};
        for (; chase.ticks < 72 * TICKS_PER_SECOND; chase.ticks++) {
            const Seat prey = chase_prey(&chase, TACTIC_GAPS);
            assert_int_not_equal(prey, chase_prey(&chase, TACTIC_STRAIGHT));
            ticks[prey]++;
        }
        for (Seat seat = 0; seat < seats; seat++) {
            assert_int_equal(ticks[seat], chase.ticks / seats);
        }
    }
}

static void a_caught_runner_is_stunned_and_then_gets_away(void **state)
{
    (void)state;
    Chase chase = new_chase(1, 2, CHASE_NORMAL, PURPOSE_SHARED);
    const Runner *runner = &chase.runners[1];
    const Vec2 place = runner->body.position;
    chase.hunters[0].body.position = place;
    run(&chase, 1);
    chase_steer(&chase, 1, place.x < ORBIT_CENTRE.x ? ACTION_RIGHT : ACTION_LEFT);
    chase.sparks[0] = place;
    run(&chase, seconds_to_ticks(2.9));
    assert_near(vec_distance(runner->body.position, place), 0, 0);
    assert_int_equal(runner->score, 0);
    run(&chase, seconds_to_ticks(0.2));
    chase.hunters[0].body.position = runner->body.position;
    run(&chase, TICKS_PER_SECOND);
    assert_at_least(vec_distance(runner->body.position, place), 150);
    assert_at_least(runner->score, 10);
}

static void a_tie_is_played_on_but_not_for_ever(void **state)
{
    (void)state;
    Chase idle = new_chase(1, 3, CHASE_NORMAL, PURPOSE_SHARED);
    run(&idle, CONTEST_TICKS + 1);
    assert_int_equal(idle.phase, CHASE_RUNNING);

    Chase broken = idle;
    broken.runners[2].score = 10;
    run(&broken, 1);
    assert_int_equal(broken.phase, CHASE_OVER);
    assert_int_equal(chase_leader(&broken), 2);

    run(&idle, OVERTIME_TICKS);
    assert_int_equal(idle.phase, CHASE_OVER);
    assert_int_equal(chase_leader(&idle), NO_SEAT);
}

static void a_local_contest_waits_for_its_one_person_and_is_not_ranked(void **state)
{
    (void)state;
    Trial *trial = trial_start("orbit --mode chase --seats 3");
    trial->type->act(trial->game, 1, ACTION_UP);
    trial_run(trial, 5);
    assert_false(trial_status(trial).moving);
    trial->type->act(trial->game, 0, ACTION_UP);
    trial_run(trial, 20);
    const GameStatus status = trial_status(trial);
    assert_int_equal(status.people, SEAT_BIT(0));
    assert_null(status.result.table);
    assert_true(status.scores[1] > 0 && status.scores[2] > 0);
    trial_end(trial);
}

static void each_viewer_sees_their_own_part(void **state)
{
    (void)state;
    static const Area sizes[] = {{.cols = 40, .rows = 7},
                                 {.cols = 40, .rows = 11},
                                 {.cols = 40, .rows = 23},
                                 {.cols = 80, .rows = 19},
                                 {.cols = 200, .rows = 55}};
    Trial *trial = shared_trial(4, 1);
    for (const Area *size = sizes; size < sizes + COUNT_OF(sizes); size++) {
        assert_contains(seen_by(trial, 2, size->cols, size->rows).text, "[@]");
        assert_contains(seen_by(trial, 2, size->cols, size->rows).text, "[2] Bo");
        assert_lacks(seen_by(trial, NO_SEAT, size->cols, size->rows).text, "[@]");
    }
    trial->type->set_people(trial->game, FIRST_SEATS(4) & ~SEAT_BIT(1));
    assert_true(trial->type->status(trial->game, 0).at_stake);
    assert_false(trial->type->status(trial->game, 1).at_stake);
    assert_false(trial->type->status(trial->game, NO_SEAT).at_stake);
    trial_run(trial, 91);
    assert_contains(seen_by(trial, 1, 40, 7).text, "You won");
    assert_contains(seen_by(trial, 0, 40, 7).text, "Bo won");
    assert_contains(seen_by(trial, 0, 40, 7).text, "Next up");
    trial_end(trial);
}

/* Plays to the end and beyond, with any key from any seat. An observer looks on as it goes. */
static Trial *play_at_random(int seats, int seed, bool observed)
{
    Trial *trial = shared_trial(seats, seed);
    Random random = random_seeded((uint64_t)seed);
    for (int tick = 0; tick < CONTEST_TICKS + OVERTIME_TICKS; tick++) {
        const Seat seat = random_int(&random, NO_SEAT, MAX_SEATS - 1);
        if (random_chance(&random, 0.3)) {
            trial->type->act(trial->game, seat, (Action)random_int(&random, 0, OWN_ACTION(1)));
        }
        if (random_chance(&random, 0.005)) {
            trial->type->set_people(trial->game, (Seats)random_bits(&random));
        }
        if (observed && tick % 1000 == 0) {
            seen_by(trial, seat < seats ? seat : NO_SEAT, 10 + tick / 100, 1 + tick / 500);
            trial_bodies(trial);
            assert_int_not_equal(trial->type->status(trial->game, seat).now, 0);
        }
        trial_step(trial, (Input){0});
    }
    return trial;
}

static void any_contest_ends_and_replays_exactly(void **state)
{
    (void)state;
    for (int seed = 0; seed < 12; seed++) {
        const int seats = 2 + seed % 3;
        Trial *first = play_at_random(seats, seed, true);
        Trial *replay = play_at_random(seats, seed, false);
        const GameStatus status = trial_status(first);
        assert_true(status.over);
        assert_int_equal(status.people & ~FIRST_SEATS(seats), 0);
        assert_memory_equal(status.scores, trial_status(replay).scores, sizeof status.scores);
        const Bodies bodies = trial_bodies(first);
        const Bodies replayed = trial_bodies(replay);
        assert_int_equal(bodies.count, TACTICS + seats);
        for (size_t i = 0; i < bodies.count; i++) {
            assert_near(vec_distance(bodies.of[i].position, replayed.of[i].position), 0, 0);
        }
        trial_end(first);
        trial_end(replay);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_runner_starts_as_near_to_a_spark),
        cmocka_unit_test(each_orb_hunts_every_runner_for_as_long),
        cmocka_unit_test(a_caught_runner_is_stunned_and_then_gets_away),
        cmocka_unit_test(a_tie_is_played_on_but_not_for_ever),
        cmocka_unit_test(a_local_contest_waits_for_its_one_person_and_is_not_ranked),
        cmocka_unit_test(each_viewer_sees_their_own_part),
        cmocka_unit_test(any_contest_ends_and_replays_exactly),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
