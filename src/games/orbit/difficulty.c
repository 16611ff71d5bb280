#include "difficulty.h"

/* The figures are tuned with the scripted people of test_chase_players.c. A runner's speed is 150,
 * and the orbs pass it in the end, so that every game does end. */
Difficulty difficulty_of_board(ChaseLevel level, int board)
{
    static const struct {
        double speed, speed_per_board;
        double seconds_apart; /* between one orb's leaving its orbit and the next's, on board 1 */
        int orbs_awake;       /* on board 1 */
    } levels[] = {
        [CHASE_EASY] = {30, 5, 12, 1},
        [CHASE_NORMAL] = {40, 9, 8, 1},
        [CHASE_HARD] = {65, 12, 5, 2},
    };
    const int cleared = board - 1;
    const double speed = levels[level].speed + levels[level].speed_per_board * cleared;
    const double apart = levels[level].seconds_apart / (1 + 0.25 * cleared);
    return (Difficulty){
        .sparks = min_int(8 + 2 * cleared, MAX_SPARKS),
        .orbs_awake = min_int(levels[level].orbs_awake + cleared, TACTICS),
        .seconds_to_hunt = {apart, 2 * apart, 3 * apart},
        .first_speed = speed,
        .top_speed = speed + 40,
        .acceleration = 0.5,
        .fright_seconds = fmax(3, 6 - 0.5 * cleared),
    };
}

Difficulty difficulty_of_contest(ChaseLevel level)
{
    static const struct {
        double speed, lapse;
    } levels[] = {
        [CHASE_EASY] = {45, 0.7},
        [CHASE_NORMAL] = {65, 0.4},
        [CHASE_HARD] = {85, 0},
    };
    return (Difficulty){
        .sparks = MAX_SEATS, /* one for each corner */
        .orbs_awake = TACTICS,
        .seconds_to_hunt = {3, 10, 18},
        .first_speed = levels[level].speed,
        .top_speed = 145,
        .acceleration = 0.45,
        .fright_seconds = 6,
        .lapse = levels[level].lapse,
    };
}
