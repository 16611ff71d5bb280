/* Setting an angle and a speed with keys. */
#include "carom/games/game.h"
#include "games/launcher/aim.h"
#include "support/check.h"

enum { REPEAT_TICKS = TICKS_PER_SECOND / 30, TAP_TICKS = TICKS_PER_SECOND / 8 };

typedef struct {
    AimEditor editor;
    Aim aim;
} Player;

/* Each press is followed by `gap` ticks, as far as the editor asks for them. */
static void press(Player *player, Action action, int times, int gap)
{
    const AimLimits limits = {{MIN_ANGLE, MIN_SPEED}, {BACKWARDS, MAX_SPEED}};
    for (int i = 0; i < times; i++) {
        aim_editor_act(&player->editor, &player->aim, limits, action);
        for (int tick = 0; tick < gap && aim_editor_needs_ticks(&player->editor); tick++) {
            aim_editor_tick(&player->editor);
        }
    }
}

static void type(Player *player, const char *keys)
{
    for (; *keys; keys++) {
        const Action other = *keys == '\r' ? ACTION_SELECT : ACTION_ERASE;
        const Action action = *keys >= '0' ? (Action)(ACTION_DIGIT_0 + *keys - '0') : other;
        press(player, action, 1, TICKS_PER_SECOND / 2);
    }
}

static void expect_aim(const Player *player, int angle, int speed)
{
    assert_int_equal(round_to_int(player->aim.angle), angle);
    assert_int_equal(round_to_int(player->aim.speed), speed);
}

static void taps_are_single_steps_even_when_bunched(void **state)
{
    (void)state;
    Player player = {.aim = {45, 50}};
    press(&player, ACTION_UP, 30, TAP_TICKS);
    press(&player, ACTION_LEFT, 30, 0);
    expect_aim(&player, 75, 20);
}

static void a_held_key_speeds_up_until_it_is_let_go(void **state)
{
    (void)state;
    Player player = {.aim = {0, 50}};
    press(&player, ACTION_UP, 30, REPEAT_TICKS);
    expect_aim(&player, 9 * 1 + 9 * 2 + 12 * 3, 50);
    press(&player, ACTION_NONE, 1, TAP_TICKS);
    assert_false(aim_editor_needs_ticks(&player.editor));
    press(&player, ACTION_UP, 1, TAP_TICKS);
    expect_aim(&player, 64, 50);
    press(&player, ACTION_UP, 100, REPEAT_TICKS);
    press(&player, ACTION_DOWN, 1, 0);
    expect_aim(&player, BACKWARDS - 1, 50);
}

static void page_keys_step_the_number_that_was_steered_last(void **state)
{
    (void)state;
    Player player = {.aim = {45, 50}};
    press(&player, ACTION_PLUS_TEN, 2, REPEAT_TICKS);
    press(&player, ACTION_RIGHT_TEN, 1, REPEAT_TICKS);
    expect_aim(&player, 65, 60);
    press(&player, ACTION_MINUS_TEN, 9, REPEAT_TICKS);
    press(&player, ACTION_DOWN_TEN, 1, REPEAT_TICKS);
    expect_aim(&player, 55, MIN_SPEED);
}

static void typed_numbers_take_effect_within_the_limits(void **state)
{
    (void)state;
    static const struct {
        const char *keys, *shown;
        int angle, speed;
    } examples[] = {
        {"30\r72", "72", 30, 72},   {"\r7", "7", 45, MIN_SPEED}, {"999", "999", BACKWARDS, 50},
        {"38\b5", "35", 35, 50},    {"38\b\b\b", "", 45, 50},    {"12060", "60", 60, 50},
        {"5\r100\r0", "0", 0, 100},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        Player player = {.aim = {45, 50}};
        type(&player, examples[i].keys);
        assert_string_equal(player.editor.typed, examples[i].shown);
        expect_aim(&player, examples[i].angle, examples[i].speed);
    }
}

static void a_pause_or_a_step_ends_a_number(void **state)
{
    (void)state;
    Player player = {.aim = {45, 50}};
    type(&player, "12");
    press(&player, ACTION_NONE, 1, 2 * TICKS_PER_SECOND);
    assert_false(aim_editor_needs_ticks(&player.editor));
    type(&player, "7");
    press(&player, ACTION_UP, 1, 0);
    expect_aim(&player, 8, 50);
    type(&player, "3");
    expect_aim(&player, 3, 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(taps_are_single_steps_even_when_bunched),
        cmocka_unit_test(a_held_key_speeds_up_until_it_is_let_go),
        cmocka_unit_test(page_keys_step_the_number_that_was_steered_last),
        cmocka_unit_test(typed_numbers_take_effect_within_the_limits),
        cmocka_unit_test(a_pause_or_a_step_ends_a_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
