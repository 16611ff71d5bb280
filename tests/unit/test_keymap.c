#include "support/check.h"
#include "support/trial.h"

static Action action_of(const Trial *trial, Key key)
{
    return keymap_action(&trial->keymap, (KeyEvent){.key = key}, trial_status(trial).now);
}

static void common_keys_mean_the_same_in_every_game(void **state)
{
    (void)state;
    static const struct {
        Key key;
        Action action;
    } keys[] = {
        {'q', ACTION_QUIT},
        {KEYCODE_ESCAPE, ACTION_BACK},
        {'p', ACTION_PAUSE},
        {'r', ACTION_RESTART},
        {'?', ACTION_HELP},
        {'g', ACTION_GRAPHICS},
        {'m', ACTION_SOUND},
        {KEYCODE_CTRL_L, ACTION_REDRAW},
        {'w', ACTION_UP},
        {'a', ACTION_LEFT},
        {'s', ACTION_DOWN},
        {'d', ACTION_RIGHT},
        {KEYCODE_UP, ACTION_UP2},
        {KEYCODE_LEFT, ACTION_LEFT2},
        {KEYCODE_NONE, ACTION_NONE},
    };
    for (size_t game = 0; game_list[game]; game++) {
        Trial *trial = trial_start("%s", game_list[game]->name);
        for (size_t i = 0; i < COUNT_OF(keys); i++) {
            assert_int_equal(action_of(trial, keys[i].key), keys[i].action);
        }
        trial_end(trial);
    }
}

static void explicit_binding_displaces_a_default(void **state)
{
    (void)state;
    Trial *trial = trial_start("pong --bind up=z --bind left=q");
    assert_int_equal(action_of(trial, 'z'), ACTION_UP);
    assert_int_equal(action_of(trial, 'q'), ACTION_LEFT);
    assert_int_equal(action_of(trial, 's'), ACTION_DOWN);
    assert_int_equal(action_of(trial, 'w'), ACTION_NONE);
    assert_int_equal(trial->keymap.keys[ACTION_QUIT], KEYCODE_NONE);
    trial_end(trial);
}

static void two_keys_can_be_swapped(void **state)
{
    (void)state;
    Trial *trial = trial_start("pong --bind up=s --bind down=w");
    assert_int_equal(action_of(trial, 's'), ACTION_UP);
    assert_int_equal(action_of(trial, 'w'), ACTION_DOWN);
    trial_end(trial);
}

static void escape_always_leaves(void **state)
{
    (void)state;
    Trial *trial = trial_start("pong --bind back=b");
    assert_int_equal(action_of(trial, 'b'), ACTION_BACK);
    assert_int_equal(action_of(trial, KEYCODE_ESCAPE), ACTION_BACK);
    trial_end(trial);
}

static void games_own_keys_count_only_there_and_then(void **state)
{
    (void)state;
    Trial *trial = trial_start("pong --bind fire=p");
    assert_int_equal(action_of(trial, 'p'), ACTION_PAUSE);
    assert_int_equal(action_of(trial, 'x'), ACTION_NONE);
    trial_press(trial, ' ', 1);
    assert_in_range(action_of(trial, 'x'), ACTION_OWN_FIRST, ACTION_OWN_LAST);
    trial_end(trial);
}

static void unbound_key_counts_by_its_place(void **state)
{
    (void)state;
    Trial *trial = trial_start("pong");
    const Keymap *keymap = &trial->keymap;
    assert_int_equal(keymap_action(keymap, (KeyEvent){0x446, .place = 'w'}, ALWAYS), ACTION_UP);
    assert_int_equal(keymap_action(keymap, (KeyEvent){'q', .place = 'a'}, ALWAYS), ACTION_QUIT);
    trial_end(trial);
}

static void non_latin_letters_count_as_the_us_keys_in_their_places(void **state)
{
    (void)state;
    static const struct {
        const char *us;
        const wchar_t *typed;
    } layouts[] = {
        {"qwerpasdfgxcvmo[].", L"йцукзфывапчсмьщхъю"},
        {"qwps]", L"ЙЦЗІЇ"},
        {"werpasdgxm", L"ςερπασδγχμ"},
        {"wpasdx", L"'\u05e4\u05e9\u05d3\u05d2\u05e1"},
        {"qwpsd?", L"\u0636\u0635\u062d\u0633\u064a\u061f"},
        {"dxm]", L"\u06cc\u0637\u067e\u0686"},
        {"qwpasd-=?", L"ๆไยฟหกขชฦ"},
        {"qwpasd", L"ქწპასდ"},
        {"qwpasd", L"ㅂㅈㅔㅁㄴㅇ"},
    };
    for (size_t game = 0; game_list[game]; game++) {
        const Keymap keymap = keymap_build(game_list[game]->bindings, &(Rebindings){.count = 0});
        for (size_t i = 0; i < COUNT_OF(layouts); i++) {
            for (size_t at = 0; layouts[i].us[at]; at++) {
                const KeyEvent typed = {.key = key_of_letter(layouts[i].typed[at])};
                const KeyEvent meant = {.key = (Key)layouts[i].us[at]};
                assert_int_equal(keymap_action(&keymap, typed, ALWAYS),
                                 keymap_action(&keymap, meant, ALWAYS));
            }
        }
    }
}

static void bindings_and_reported_places_outrank_the_layout_table(void **state)
{
    (void)state;
    Trial *trial = trial_start("pong --bind down=Й --bind up=z");
    assert_int_equal(action_of(trial, L'й'), ACTION_DOWN);
    assert_int_equal(action_of(trial, L'я'), ACTION_UP);
    assert_int_equal(action_of(trial, L'ц'), ACTION_NONE);
    assert_int_equal(action_of(trial, '/'), ACTION_NONE);
    assert_int_equal(action_of(trial, ';'), ACTION_NONE);
    const KeyEvent serbian = {L'п', .place = 'p'};
    assert_int_equal(keymap_action(&trial->keymap, serbian, ALWAYS), ACTION_PAUSE);
    trial_end(trial);
}

static void keys_for_numbers_count_only_where_a_row_asks(void **state)
{
    (void)state;
    enum { SETTING = 1, WAITING = 2 };
    static const Binding rows[] = {
        {.action = ACTION_PLUS_TEN, .label = "by ten", .when = SETTING, .manner = REPEATING},
        {.action = ACTION_DIGIT_0, .label = "type", .when = SETTING},
        {0},
    };
    static const struct {
        KeyEvent event;
        Action setting, waiting;
    } keys[] = {
        {{.key = KEYCODE_LEFT, .shifted = true}, ACTION_LEFT_TEN, ACTION_LEFT2},
        {{.key = KEYCODE_PAGE_UP}, ACTION_PLUS_TEN, ACTION_NONE},
        {{.key = '9'}, ACTION_DIGIT_9, ACTION_NONE},
        {{.key = KEYCODE_BACKSPACE}, ACTION_ERASE, ACTION_NONE},
        {{.key = '8'}, ACTION_UP, ACTION_UP},
        {{.key = KEYCODE_DOWN, .shifted = true}, ACTION_PAUSE, ACTION_PAUSE},
    };
    const Rebindings rebindings = {{{"up", '8'}, {"pause", key_parse("Shift-Down")}}, 2};
    const Keymap keymap = keymap_build(rows, &rebindings);
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        assert_int_equal(keymap_action(&keymap, keys[i].event, SETTING), keys[i].setting);
        assert_int_equal(keymap_action(&keymap, keys[i].event, WAITING), keys[i].waiting);
    }
    assert_int_equal(keymap_manner(&keymap, ACTION_LEFT_TEN, SETTING), REPEATING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(common_keys_mean_the_same_in_every_game),
        cmocka_unit_test(explicit_binding_displaces_a_default),
        cmocka_unit_test(two_keys_can_be_swapped),
        cmocka_unit_test(escape_always_leaves),
        cmocka_unit_test(games_own_keys_count_only_there_and_then),
        cmocka_unit_test(unbound_key_counts_by_its_place),
        cmocka_unit_test(non_latin_letters_count_as_the_us_keys_in_their_places),
        cmocka_unit_test(bindings_and_reported_places_outrank_the_layout_table),
        cmocka_unit_test(keys_for_numbers_count_only_where_a_row_asks),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
