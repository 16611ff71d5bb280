/* How Pong's computer players and a scripted person fare, measured over many seeded balls. */
#include "games/pong/ball.h"
#include "games/pong/computer.h"
#include "support/check.h"

enum { MATCHES = 200, MEMORY_TICKS = 64, LONGEST_RALLY = 300 };

static const char *const level_names[] = {"easy", "normal", "hard"};

/* A person on the right, who knows only old pictures and the keys that they have pressed since. */
typedef struct {
    int reaction_ticks, lag_ticks;
    bool reads_bounces;
    double aim; /* how far from the paddle's middle they take the ball */
    double misjudgement;
    int tick;
    PongMatch pictures[MEMORY_TICKS];
    double presses[MEMORY_TICKS];
} Person;

static double arrival(const Person *person, const PongMatch *seen)
{
    const double time = fmax(0, (pong_line(SIDE_RIGHT) - seen->ball.x) / seen->velocity.x);
    const double straight = seen->ball.y + seen->velocity.y * time;
    return person->reads_bounces ? 10 + fabs(remainder(straight - 10, 2 * 520))
                                 : clamp(straight, 10, 530);
}

/* The whole round trip is put into the picture's age, which comes to the same. */
static double person_steer(Person *person, const PongMatch *match)
{
    const int then = max_int(0, person->tick - person->reaction_ticks - person->lag_ticks);
    person->pictures[person->tick % MEMORY_TICKS] = *match;
    const PongMatch *seen = &person->pictures[then % MEMORY_TICKS];

    double paddle = seen->paddles[SIDE_RIGHT];
    for (int tick = then; tick < person->tick; tick++) {
        paddle = paddle_in_field(paddle +
                                 person->presses[tick % MEMORY_TICKS] * PONG_PADDLE_SPEED * TICK);
    }
    const double aim = copysign(person->aim, seen->paddles[SIDE_LEFT] - PONG_HEIGHT / 2.0);
    const double goal = seen->velocity.x > 0 ? arrival(person, seen) + person->misjudgement + aim
                                             : PONG_HEIGHT / 2.0;
    const double press = fabs(goal - paddle) > 5 ? copysign(1, goal - paddle) : 0;
    person->presses[person->tick++ % MEMORY_TICKS] = press;
    return press;
}

/* The person, if there is one, takes the right side over. Returns the winner. */
static Side play_match(uint64_t seed, Level left, Level right, Person *person, int *longest_rally)
{
    Random random = random_seeded(seed);
    PongMatch match = pong_match_start(random_bits(&random), 11);
    Computer computers[SIDES];
    computers[SIDE_LEFT] = computer_start(left, SIDE_LEFT, random_bits(&random));
    computers[SIDE_RIGHT] = computer_start(right, SIDE_RIGHT, random_bits(&random));
    pong_match_serve(&match);
    while (match.phase != PONG_WON && match.rally < LONGEST_RALLY) {
        Input input = {0};
        input.seats[SIDE_LEFT].stick.y = computer_steer(&computers[SIDE_LEFT], &match);
        input.seats[SIDE_RIGHT].stick.y =
            person ? person_steer(person, &match) : computer_steer(&computers[SIDE_RIGHT], &match);
        if (person && match.velocity.x <= 0) {
            person->misjudgement = random_error(&random, 10);
        }
        pong_match_tick(&match, &input);
    }
    assert_int_equal(match.phase, PONG_WON);
    *longest_rally = max_int(*longest_rally, match.longest_rally);
    return match.scores[SIDE_LEFT] == 11 ? SIDE_LEFT : SIDE_RIGHT;
}

static void each_level_beats_the_one_below(void **state)
{
    (void)state;
    for (Level level = LEVEL_NORMAL; level <= LEVEL_HARD; level++) {
        int wins = 0;
        int longest = 0;
        for (uint64_t seed = 0; seed < MATCHES; seed++) {
            wins += seed % 2 == 0
                        ? play_match(seed, level, level - 1, NULL, &longest) == SIDE_LEFT
                        : play_match(seed, level - 1, level, NULL, &longest) == SIDE_RIGHT;
        }
        print_message("%s beats %s in %d of %d; longest rally %d\n", level_names[level],
                      level_names[level - 1], wins, MATCHES, longest);
        assert_in_range(wins, MATCHES * 80 / 100, MATCHES);
    }
}

static void no_rally_between_equals_is_endless(void **state)
{
    (void)state;
    for (Level level = LEVEL_EASY; level <= LEVEL_HARD; level++) {
        int longest = 0;
        for (uint64_t seed = 0; seed < MATCHES / 4; seed++) {
            play_match(seed, level, level, NULL, &longest);
        }
        print_message("%s against itself: longest rally %d\n", level_names[level], longest);
        assert_in_range(longest, 3, LONGEST_RALLY - 1);
    }
}

static void hard_can_lose_to_a_person_who_reacts_in_200_ms(void **state)
{
    (void)state;
    enum { TRIES = MATCHES / 4 };
    int losses = 0;
    int longest = 0;
    for (uint64_t seed = 0; seed < TRIES; seed++) {
        Person person = {.reaction_ticks = seconds_to_ticks(0.2), .reads_bounces = true, .aim = 25};
        losses += play_match(seed, LEVEL_HARD, LEVEL_HARD, &person, &longest) == SIDE_RIGHT;
    }
    print_message("hard loses %d of %d to a person who reacts in 200 ms\n", losses, TRIES);
    assert_in_range(losses, 1, TRIES);
}

/* The same balls each time, from anywhere on the far side, at any speed and angle of a rally. */
static double share_returned(double lag, bool allowance)
{
    enum { BALLS = 3000 };
    Random random = random_seeded(1);
    int returned = 0;
    for (int ball = 0; ball < BALLS; ball++) {
        Person person = {.reaction_ticks = seconds_to_ticks(0.2),
                         .lag_ticks = seconds_to_ticks(lag)};
        person.misjudgement = random_error(&random, 18);
        PongMatch match = pong_match_start(1, 11);
        pong_match_serve(&match);
        const double speed = random_between(&random, PONG_SERVE_SPEED, PONG_TOP_SPEED);
        match.velocity = vec_polar(speed, radians(random_between(&random, -55, 55)));
        match.ball = (Vec2){pong_line(SIDE_LEFT) + 1, random_between(&random, 10, 530)};
        while (match.sounds == 0) {
            Input input = {0};
            input.seats[SIDE_RIGHT] =
                (Control){.stick.y = person_steer(&person, &match), .lag = allowance ? lag : 0};
            pong_match_tick(&match, &input);
        }
        returned += match.rally;
    }
    return (double)returned / BALLS;
}

static void distant_player_returns_nearly_as_many_balls(void **state)
{
    (void)state;
    const double near = share_returned(0, true);
    const double far = share_returned(0.15, true);
    const double unaided = share_returned(0.15, false);
    print_message("returned: %.1f%% at 0 ms; at 150 ms %.1f%% (%.1f%% as many), and %.1f%% "
                  "(%.1f%% as many) without the allowance\n",
                  100 * near, 100 * far, 100 * far / near, 100 * unaided, 100 * unaided / near);
    assert_between(near, 0.6, 0.9);
    assert_at_most(unaided / near, 0.9);
    assert_between(far / near, 0.95, 1.05);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_beats_the_one_below),
        cmocka_unit_test(no_rally_between_equals_is_endless),
        cmocka_unit_test(hard_can_lose_to_a_person_who_reacts_in_200_ms),
        cmocka_unit_test(distant_player_returns_nearly_as_many_balls),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
