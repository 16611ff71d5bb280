/* The chase, played by scripts that have a person's limits. It prints what it measures. */
#include "carom/physics/steering.h"
#include "games/orbit/autopilot.h"
#include "support/chase.h"
#include "support/check.h"

#include <stdlib.h>

enum {
    GAMES = 41,
    GLANCE_TICKS = 15,
    KEYS_ON_THE_WAY = 2, /* so a key lands 250 ms after the glance that chose it */
};

static const double place_error = 8; /* units; half a row of an 80 x 24 terminal */
static const double slip_chance = 0.03;

static const char *const level_names[] = {"easy", "normal", "hard"};

typedef struct {
    Random random;
    double heed; /* the chance of noticing each orb, at a glance */
    Action keys[KEYS_ON_THE_WAY];
} Person;

static Vec2 misjudged(Person *person, Vec2 place)
{
    place.x += random_error(&person->random, place_error);
    place.y += random_error(&person->random, place_error);
    return place_between(ORBIT_FIELD, BANNER_BOX, place, RUNNER_RADIUS);
}

/* People allow for their own motion until a key lands, but see the orbs only where they were. */
static Action choose(Person *person, Chase seen)
{
    Runner *runner = &seen.runners[0];
    for (int i = 0; i < KEYS_ON_THE_WAY; i++) {
        runner->body.position = runner_place_after(
            runner->body.position, runner_heading(person->keys[i]), GLANCE_TICKS * TICK);
    }
    runner->body.position = misjudged(person, runner->body.position);
    for (Hunter *hunter = seen.hunters; hunter < seen.hunters + TACTICS; hunter++) {
        hunter->body.position = misjudged(person, hunter->body.position);
        if (!random_chance(&person->random, person->heed)) {
            hunter->mood = MOOD_ASLEEP;
        }
    }
    return random_chance(&person->random, slip_chance)
               ? (Action)random_int(&person->random, ACTION_UP, ACTION_RIGHT)
               : autopilot_key(&seen, 0);
}

static Chase play(uint64_t seed, int seats, ChaseLevel level, double heed)
{
    Person person = {.random = random_seeded(~seed), .heed = heed};
    Chase chase = new_chase(seed, seats, level, PURPOSE_PLAY);
    for (int tick = 0; chase.phase != CHASE_OVER; tick++) {
        assert_true(tick < 1200 * TICKS_PER_SECOND);
        if (tick % GLANCE_TICKS == 0) {
            chase_steer(&chase, 0, person.keys[0]);
            /* A finger needs two glances between one key and another. */
            const bool turning = person.keys[1] != person.keys[0];
            const Action key = turning ? person.keys[1] : choose(&person, chase);
            person.keys[0] = person.keys[1];
            person.keys[1] = key;
        }
        autopilot_steer(&chase);
        chase_tick(&chase);
    }
    return chase;
}

static int compare_ints(const void *one, const void *other)
{
    return *(const int *)one - *(const int *)other;
}

static int median(int values[GAMES])
{
    qsort(values, GAMES, sizeof *values, compare_ints);
    return values[GAMES / 2];
}

typedef struct {
    int seconds, board; /* medians */
    int shortest_seconds;
    int first_boards_cleared;
} Outcome;

static Outcome play_alone(ChaseLevel level, double heed)
{
    int seconds[GAMES];
    int boards[GAMES];
    Outcome outcome = {0};
    for (int game = 0; game < GAMES; game++) {
        const Chase chase = play((uint64_t)game, 1, level, heed);
        seconds[game] = chase.ticks / TICKS_PER_SECOND;
        boards[game] = chase.board;
        outcome.first_boards_cleared += chase.board > 1;
    }
    outcome.seconds = median(seconds);
    outcome.board = median(boards);
    outcome.shortest_seconds = seconds[0];
    print_message(
        "%s, heed %.1f: median %d s and board %d; shortest %d s; %d of %d clear board 1\n",
        level_names[level], heed, outcome.seconds, outcome.board, outcome.shortest_seconds,
        outcome.first_boards_cleared, GAMES);
    return outcome;
}

static void a_beginner_clears_the_first_board(void **state)
{
    (void)state;
    for (ChaseLevel level = CHASE_EASY; level <= CHASE_HARD; level++) {
        const Outcome outcome = play_alone(level, 0.3);
        assert_at_least(outcome.first_boards_cleared, GAMES * (level == CHASE_HARD ? 0.5 : 0.9));
        assert_at_least(outcome.shortest_seconds, 15);
    }
}

static void each_level_is_harder_than_the_last(void **state)
{
    (void)state;
    const Outcome easy = play_alone(CHASE_EASY, 0.9);
    const Outcome normal = play_alone(CHASE_NORMAL, 0.9);
    const Outcome hard = play_alone(CHASE_HARD, 0.9);
    assert_between(normal.seconds, 60, 240);
    assert_true(easy.seconds > normal.seconds && normal.seconds > hard.seconds);
    assert_true(easy.board > normal.board && normal.board > hard.board);
}

static int contests_won(ChaseLevel level)
{
    int won = 0;
    int own[GAMES];
    int rival[GAMES];
    for (int game = 0; game < GAMES; game++) {
        const Chase chase = play((uint64_t)game, 2, level, 0.9);
        won += chase_leader(&chase) == 0;
        own[game] = chase.runners[0].score;
        rival[game] = chase.runners[1].score;
    }
    print_message("%s: %d of %d contests won; median score %d to %d\n", level_names[level], won,
                  GAMES, median(own), median(rival));
    return won;
}

static void the_level_decides_who_wins_a_contest(void **state)
{
    (void)state;
    const int easy = contests_won(CHASE_EASY);
    const int normal = contests_won(CHASE_NORMAL);
    const int hard = contests_won(CHASE_HARD);
    assert_at_least(easy, GAMES * 0.7);
    assert_true(easy > normal && normal > hard);
    assert_at_most(hard, GAMES * 0.6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_beginner_clears_the_first_board),
        cmocka_unit_test(each_level_is_harder_than_the_last),
        cmocka_unit_test(the_level_decides_who_wins_a_contest),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
