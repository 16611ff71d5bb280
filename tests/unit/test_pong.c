/* Pong's rules. */
#include "games/pong/match.h"
#include "support/check.h"
#include "support/trial.h"

static const Input idle = {0};

static Input pushing(Side side, double axis)
{
    Input input = {0};
    input.seats[side].stick.y = axis;
    return input;
}

static PongMatch rally(Vec2 ball, Vec2 velocity)
{
    PongMatch match = pong_match_start(1, 11);
    pong_match_serve(&match);
    match.ball = ball;
    match.velocity = velocity;
    return match;
}

static void run_to_hit_or_point(PongMatch *match, const Input *input)
{
    const unsigned sounds = match->sounds;
    for (int tick = 0; match->sounds == sounds; tick++) {
        assert_true(tick < 10 * TICKS_PER_SECOND);
        pong_match_tick(match, input);
    }
}

static void expect_serve(const PongMatch *match)
{
    assert_near(vec_distance(match->ball, (Vec2){480, 270}), 0, 0);
    assert_near(vec_length(match->velocity), 420, 1e-9);
    assert_true(match->velocity.y > 0);
}

static void expect_no_overlap(const PongMatch *match)
{
    assert_between(match->ball.y, 10, 530);
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        const double across = fmax(0, fabs(match->ball.x - pong_paddle_x(side)) - 5);
        const double along = fmax(0, fabs(match->ball.y - match->paddles[side]) - 50);
        assert_at_least(hypot(across, along), 10 - 1e-6);
        assert_between(match->paddles[side], 50, 490);
    }
}

static void first_serve_is_upward_to_a_random_side(void **state)
{
    (void)state;
    int rightward = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        PongMatch match = pong_match_start(seed, 11);
        pong_match_serve(&match);
        expect_serve(&match);
        rightward += match.velocity.x > 0;
    }
    assert_in_range(rightward, 70, 130);
}

static void later_serves_go_to_the_scorer_until_eleven(void **state)
{
    (void)state;
    PongMatch match = rally((Vec2){0, 0}, (Vec2){0, 0});
    for (int point = 0; point < 21; point++) {
        const Side scorer = point % 2 == 0 ? SIDE_RIGHT : SIDE_LEFT;
        match.ball = (Vec2){480, 30};
        match.velocity = (Vec2){900 * pong_facing(scorer), 0};
        run_to_hit_or_point(&match, &idle);
        assert_int_equal(match.scores[scorer], point / 2 + 1);
        while (match.phase == PONG_SERVING) {
            pong_match_tick(&match, &idle);
        }
        assert_int_equal(match.phase, point < 20 ? PONG_RALLY : PONG_WON);
        if (point < 20) {
            expect_serve(&match);
            assert_int_equal(pong_defender(&match), scorer);
        }
    }
}

static void each_hit_adds_a_tenth_up_to_the_top_speed(void **state)
{
    (void)state;
    PongMatch match = rally((Vec2){480, 270}, (Vec2){420, 0});
    for (int hit = 1; hit <= 14; hit++) {
        run_to_hit_or_point(&match, &idle);
        assert_int_equal(match.rally, hit);
        assert_true(match.flash_ticks > 0);
        assert_near(vec_length(match.velocity), fmin(420 * pow(1.1, hit), 1100), 1e-9);
    }
}

static void place_on_the_paddle_sets_the_angle(void **state)
{
    (void)state;
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        for (int offset = -55; offset <= 55; offset += 5) {
            PongMatch match = rally((Vec2){480, 270 + offset}, (Vec2){-500 * pong_facing(side), 0});
            run_to_hit_or_point(&match, &idle);
            const double angle = atan2(match.velocity.y, match.velocity.x * pong_facing(side));
            assert_near(angle, radians(clamp(offset * 1.1, -55, 55)), 1e-9);
        }
    }
}

static void paddle_crosses_the_field_in_about_seven_tenths_of_a_second(void **state)
{
    (void)state;
    PongMatch match = pong_match_start(1, 11);
    const Input too_hard = pushing(SIDE_LEFT, 5);
    match.paddles[SIDE_LEFT] = 50;
    int ticks = 0;
    for (; match.paddles[SIDE_LEFT] < 490 && ticks < TICKS_PER_SECOND; ticks++) {
        pong_match_tick(&match, &too_hard);
    }
    assert_near(ticks * TICK, 0.7, 0.02);
    pong_match_tick(&match, &too_hard);
    assert_near(match.paddles[SIDE_LEFT], 490, 0);
}

static void corner_of_a_moving_paddle_gives_one_bounce(void **state)
{
    (void)state;
    Random random = random_seeded(1);
    int returns = 0;
    for (int i = 0; i < 20000; i++) {
        const Vec2 velocity = vec_polar(random_between(&random, 420, 1100),
                                        radians(random_between(&random, -55, 55)));
        PongMatch match = rally((Vec2){895, 0}, velocity);
        match.paddles[SIDE_RIGHT] = random_between(&random, 50, 490);
        const double corner = match.paddles[SIDE_RIGHT] + (i % 2 == 0 ? 50 : -50);
        match.ball.y = clamp(corner + random_between(&random, -50, 50), 10, 530);
        const Input input = pushing(SIDE_RIGHT, random_int(&random, -1, 1));
        for (int tick = 0; match.phase == PONG_RALLY && match.ball.x > 800; tick++) {
            assert_true(tick < TICKS_PER_SECOND);
            pong_match_tick(&match, &input);
            expect_no_overlap(&match);
        }
        assert_int_equal(match.rally + match.scores[SIDE_LEFT], 1);
        returns += match.rally;
    }
    assert_in_range(returns, 5000, 15000);
}

static void fastest_ball_never_passes_through_a_paddle(void **state)
{
    (void)state;
    Random random = random_seeded(2);
    for (int i = 0; i < 5000; i++) {
        const Vec2 velocity = vec_polar(1100, radians(random_between(&random, -55, 55)));
        const Vec2 face = {pong_line(SIDE_RIGHT), random_between(&random, 220, 320)};
        PongMatch match =
            rally(vec_advance(face, velocity, -random_between(&random, 0, 0.1)), velocity);
        run_to_hit_or_point(&match, &idle);
        assert_int_equal(match.rally, 1);
        expect_no_overlap(&match);
    }
}

static void space_serves_and_x_stops_with_the_score_kept(void **state)
{
    (void)state;
    Trial *trial = trial_start("pong --level wall --to 3");
    trial_run(trial, 5);
    assert_false(trial_status(trial).moving);
    trial_press(trial, ' ', 1);
    assert_true(trial_status(trial).at_stake);
    trial_run(trial, 0.5);
    trial_press(trial, 'x', 1);
    assert_near(vec_distance(trial_bodies(trial).of[0].position, (Vec2){480, 270}), 0, 0);
    assert_false(trial_status(trial).moving);
    trial_press(trial, ' ', 1);
    trial_run(trial, 120);
    assert_true(trial_status(trial).over);
    assert_contains(trial_text(trial, 80, 23).text, "Computer won, 3 to 0");
    trial_end(trial);

    PongMatch match = rally((Vec2){100, 100}, (Vec2){420, 0});
    match.scores[SIDE_LEFT] = 4;
    pong_match_stop(&match);
    assert_int_equal(match.scores[SIDE_LEFT], 4);
    pong_match_restart(&match);
    assert_int_equal(match.scores[SIDE_LEFT], 0);
}

static void lone_person_has_the_right_side_and_two_have_one_each(void **state)
{
    (void)state;
    for (int players = 1; players <= 2; players++) {
        Trial *trial = trial_start("pong --players %d", players);
        trial_step(trial, (Input){.seats = {{.stick.y = 1}, {.stick.y = -1}}});
        const Bodies bodies = trial_bodies(trial);
        assert_int_equal(bodies.of[1].position.y > 270, players == 2);
        assert_true(bodies.of[2].position.y < 270);
        trial_end(trial);
    }
}

static void wall_cannot_be_beaten(void **state)
{
    (void)state;
    for (int seed = 0; seed < 10; seed++) {
        Trial *trial = trial_start("pong --level wall --to 99 --seed %d", seed);
        trial_press(trial, ' ', 1);
        int returns = 0;
        for (int tick = 0; tick < 120 * TICKS_PER_SECOND; tick++) {
            /* The player takes the ball near one end, for steep returns. */
            const Bodies bodies = trial_bodies(trial);
            const double gap = bodies.of[0].position.y - bodies.of[2].position.y;
            assert_at_least(bodies.of[0].position.x, pong_paddle_x(SIDE_LEFT));
            trial_step(trial, pushing(0, (gap + 9 * (seed - 5)) / 5));
            returns += bodies.of[0].velocity.x < 0 && trial_bodies(trial).of[0].velocity.x > 0;
        }
        assert_at_least(returns, 20);
        trial_end(trial);
    }
}

static void computers_start_by_themselves_and_play_on(void **state)
{
    (void)state;
    Trial *trial = trial_start("pong --players 0 --to 1 --level easy");
    for (int minute = 0; minute < 20; minute++) {
        const unsigned sounds = trial_status(trial).sounds;
        trial_run(trial, 60);
        assert_true(trial_status(trial).sounds > sounds && !trial_status(trial).over);
    }
    trial_end(trial);
}

static void allowance_changes_nothing_on_a_local_terminal(void **state)
{
    (void)state;
    Random random = random_seeded(3);
    PongMatch plain = pong_match_start(3, 99);
    pong_match_serve(&plain);
    PongMatch local = plain;
    for (int tick = 0; tick < 200 * TICKS_PER_SECOND; tick++) {
        Input input = pushing(pong_defender(&plain), random_between(&random, -1, 1));
        pong_match_tick(&plain, &input);
        input.seats[SIDE_LEFT].lag = input.seats[SIDE_RIGHT].lag = 0.002;
        pong_match_tick(&local, &input);
        assert_int_not_equal(plain.phase, PONG_HELD);
        assert_near(vec_distance(plain.ball, local.ball), 0, 0);
    }
}

static void ball_within_reach_waits_one_round_trip_at_most_200_ms(void **state)
{
    (void)state;
    static const struct {
        double lag, gap, wait;
    } cases[] = {{0.15, 40, 0.15}, {0.05, 20, 0.05}, {0.9, 40, 0.2}, {0.15, 150, 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        PongMatch match = rally((Vec2){800, 320 + cases[i].gap}, (Vec2){600, 0});
        const Input input = {.seats[SIDE_RIGHT].lag = cases[i].lag};
        int held = 0;
        while (match.scores[SIDE_LEFT] == 0 && held < TICKS_PER_SECOND) {
            pong_match_tick(&match, &input);
            held += match.phase == PONG_HELD;
            assert_true(match.phase != PONG_HELD || fabs(match.ball.x - 915) < 1e-9);
        }
        assert_near(held * TICK, cases[i].wait, TICK);
    }
}

static void nothing_jumps_or_overlaps_at_a_distance(void **state)
{
    (void)state;
    Random random = random_seeded(4);
    PongMatch match = pong_match_start(4, 1000);
    pong_match_serve(&match);
    int rescues = 0;
    for (int tick = 0; tick < 1200 * TICKS_PER_SECOND; tick++) {
        const PongMatch before = match;
        Input input;
        for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
            const bool near = fabs(match.ball.x - pong_line(side)) < 120;
            const double urge = near ? match.ball.y - match.paddles[side] : 0;
            input.seats[side] = (Control){.stick.y = urge + random_error(&random, 1), .lag = 0.15};
        }
        pong_match_tick(&match, &input);
        expect_no_overlap(&match);
        if (match.phase != PONG_SERVING) {
            assert_at_most(vec_distance(match.ball, before.ball), 1100 * TICK + 1e-9);
        }
        rescues += before.phase == PONG_HELD && match.rally > before.rally;
    }
    assert_at_least(rescues, 20);
}

static void shared_match_serves_itself_and_cannot_be_stopped(void **state)
{
    (void)state;
    Trial *trial = trial_start("pong --room den --to 1");
    trial_restart(trial, PURPOSE_SHARED, (Area){0});
    assert_true(trial->type->status(trial->game, SIDE_LEFT).at_stake);
    assert_false(trial_status(trial).at_stake);
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND && !trial_status(trial).over; tick++) {
        trial->type->act(trial->game, SIDE_LEFT,
                         keymap_action(&trial->keymap, (KeyEvent){.key = 'x'}, ALWAYS));
        trial_step(trial, idle);
    }
    assert_true(trial_status(trial).over);
    assert_null(trial->type->status(trial->game, SIDE_LEFT).result.table);
    trial_end(trial);
}

static void computer_takes_over_a_shared_seat(void **state)
{
    (void)state;
    Trial *trial = trial_start("pong --room den --to 3 --level wall");
    trial_restart(trial, PURPOSE_SHARED, (Area){0});
    trial->type->set_people(trial->game, SEAT_BIT(SIDE_LEFT));
    assert_false(trial->type->status(trial->game, SIDE_RIGHT).at_stake);
    trial_run(trial, 120);
    assert_int_equal(trial_status(trial).scores[SIDE_LEFT], 0);
    assert_int_equal(trial_status(trial).scores[SIDE_RIGHT], 3);
    trial_end(trial);
}

/* The right paddle follows the ball and hits with its end, or else hides in a corner. */
static void expect_win_in(const char *table, const char *options, bool tries)
{
    Trial *trial = trial_start("pong --seed 1 %s", options);
    trial_press(trial, ' ', 1);
    for (int tick = 0; !trial_status(trial).over; tick++) {
        assert_true(tick < 3600 * TICKS_PER_SECOND);
        assert_null(trial_status(trial).won);
        const Bodies bodies = trial_bodies(trial);
        const double gap = bodies.of[0].position.y + 20 - bodies.of[1 + SIDE_RIGHT].position.y;
        trial_step(trial, pushing(SIDE_RIGHT, tries ? fmax(-1, fmin(1, gap / 5)) : 1));
    }
    const GameStatus status = trial_status(trial);
    assert_int_equal(status.scores[SIDE_RIGHT] > status.scores[SIDE_LEFT], tries);
    assert_string_equal(status.won ? status.won->id : "none", table);
    assert_true(!status.won || status.won->kind == TABLE_WINS);
    trial_end(trial);
}

static void only_a_full_match_won_against_the_computer_counts(void **state)
{
    (void)state;
    expect_win_in("pong-wins-normal", "", true);
    expect_win_in("pong-wins-easy", "--level easy --to 12", true);
    expect_win_in("none", "--level easy --to 10", true);
    expect_win_in("none", "--players 2", true);
    expect_win_in("none", "", false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(first_serve_is_upward_to_a_random_side),
        cmocka_unit_test(later_serves_go_to_the_scorer_until_eleven),
        cmocka_unit_test(each_hit_adds_a_tenth_up_to_the_top_speed),
        cmocka_unit_test(place_on_the_paddle_sets_the_angle),
        cmocka_unit_test(paddle_crosses_the_field_in_about_seven_tenths_of_a_second),
        cmocka_unit_test(corner_of_a_moving_paddle_gives_one_bounce),
        cmocka_unit_test(fastest_ball_never_passes_through_a_paddle),
        cmocka_unit_test(space_serves_and_x_stops_with_the_score_kept),
        cmocka_unit_test(lone_person_has_the_right_side_and_two_have_one_each),
        cmocka_unit_test(wall_cannot_be_beaten),
        cmocka_unit_test(computers_start_by_themselves_and_play_on),
        cmocka_unit_test(allowance_changes_nothing_on_a_local_terminal),
        cmocka_unit_test(ball_within_reach_waits_one_round_trip_at_most_200_ms),
        cmocka_unit_test(nothing_jumps_or_overlaps_at_a_distance),
        cmocka_unit_test(shared_match_serves_itself_and_cannot_be_stopped),
        cmocka_unit_test(computer_takes_over_a_shared_seat),
        cmocka_unit_test(only_a_full_match_won_against_the_computer_counts),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
