/* What the arcade does with a result: ranks it, asks for a name, and saves it. */
#include "arcade/state.h"
#include "support/cabinet.h"

#include <string.h>

/* Fires at targets without aiming, which still scores something. */
static void fire_shots(Cabinet *cabinet, int shots)
{
    for (int shot = 0; shot < shots; shot++) {
        cabinet_type(cabinet, " ");
        cabinet_run(cabinet, 60);
    }
    assert_true(play_status(&cabinet->arcade->play).result.points > 0);
}

static Cabinet *play_targets(int shots, CabinetSetup setup)
{
    Cabinet *cabinet = cabinet_open("launcher --mode targets --speed 60", setup);
    fire_shots(cabinet, shots);
    return cabinet;
}

static const Score *best_of(Cabinet *cabinet)
{
    return scores_find(&cabinet->scores, "targets")->best;
}

static void record_is_announced_and_saved_once(void **state)
{
    (void)state;
    Cabinet *cabinet = play_targets(10, (CabinetSetup){0});
    assert_shows(cabinet, "New record");
    assert_int_equal(best_of(cabinet)->points, play_status(&cabinet->arcade->play).result.points);
    assert_string_equal(best_of(cabinet)->name.text, "Ada");
    cabinet_type(cabinet, "wr");
    assert_true(cabinet_switch_off(cabinet, &(Message){{0}}));
    assert_int_equal(cabinet->saves, 1);
    cabinet_close(cabinet);
}

static void only_standard_games_are_ranked_and_the_screen_says_why(void **state)
{
    (void)state;
    static const struct {
        const char *options, *notice;
    } games[] = {
        {"--seed 1", "Not ranked: --seed"},
        {"--gravity 30", "Not ranked: --gravity"},
        {"--height 1", "Not ranked: --height"},
        {"--gravity 9.80 --height 0 --angle 40", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const Message command =
            message_of("launcher --mode targets --speed 60 %s", games[i].options);
        Cabinet *cabinet = cabinet_open(command.text, (CabinetSetup){.asks_name = true});
        if (games[i].notice) {
            assert_shows(cabinet, games[i].notice);
            fire_shots(cabinet, 10);
            assert_hides(cabinet, "your name");
            cabinet_resize(cabinet, SMALLEST_COLS, SMALLEST_ROWS);
            assert_shows(cabinet, games[i].notice);
        } else {
            assert_hides(cabinet, "Not ranked");
            fire_shots(cabinet, 10);
        }
        assert_true(cabinet_switch_off(cabinet, &(Message){{0}}));
        assert_int_equal(cabinet->saves, games[i].notice ? 0 : 1);
        cabinet_close(cabinet);
    }
}

static void only_games_with_a_score_table_speak_of_ranking(void **state)
{
    (void)state;
    static const char *const commands[] = {
        "pong --seed 1", "orbit --mode chase --seed 1", "pong --players 2 --seed 1",
        "launcher --mode practice --gravity 3", "balls --seed 1"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        Cabinet *cabinet = cabinet_play(commands[i], "");
        assert_int_equal(strstr(cabinet_text(cabinet).text, "Not ranked") != NULL, i < 2);
        cabinet_close(cabinet);
    }
}

static void only_first_place_is_called_a_record(void **state)
{
    (void)state;
    Cabinet *cabinet = play_targets(10, (CabinetSetup){.asks_name = true});
    assert_shows(cabinet, "a new record!");
    cabinet_close(cabinet);

    cabinet = play_targets(9, (CabinetSetup){.asks_name = true});
    for (int i = 0; i < 2; i++) {
        ranking_add(scores_find(&cabinet->scores, "targets"), &(Score){.points = 1000});
    }
    fire_shots(cabinet, 1);
    assert_shows(cabinet, "top ten, place 3");
    assert_hides(cabinet, "record");
    cabinet_type(cabinet, "\r");
    assert_shows(cabinet, "Top ten, place 3");
    assert_hides(cabinet, "record");
    cabinet_close(cabinet);
}

static void result_earned_before_a_hang_up_is_kept(void **state)
{
    (void)state;
    for (int i = 0; i < 4; i++) {
        Cabinet *cabinet = play_targets(i < 2 ? 9 : 10, (CabinetSetup){.asks_name = i % 2});
        assert_true(cabinet_switch_off(cabinet, &(Message){{0}}));
        assert_int_equal(cabinet->saves, 1);
        assert_string_equal(best_of(cabinet)->name.text, "Ada");
        cabinet_close(cabinet);
    }
}

static void name_field_takes_every_printable_key_as_text(void **state)
{
    (void)state;
    Cabinet *cabinet = play_targets(10, (CabinetSetup){.asks_name = true});
    assert_shows(cabinet, "your name");
    cabinet_type(cabinet, "Qp r?gm\t\033[A山田\x7f"
                          "0123456789\r");
    assert_string_equal(best_of(cabinet)->name.text, "Qp r?gm山012345");
    assert_false(cabinet_needs(cabinet).finished || cabinet_needs(cabinet).graphics_chosen);
    cabinet_close(cabinet);
}

static void key_held_as_a_game_ends_does_nothing_until_it_rests(void **state)
{
    (void)state;
    Cabinet *cabinet = cabinet_open("pong --to 1 --level wall --seed 1", (CabinetSetup){0});
    cabinet_type(cabinet, " ");
    while (!play_status(&cabinet->arcade->play).over) {
        cabinet_type(cabinet, " ");
        cabinet_run(cabinet, 0.03);
    }
    cabinet_type(cabinet, "   ");
    assert_shows(cabinet, "won");
    cabinet_run(cabinet, 1);
    cabinet_type(cabinet, " ");
    assert_hides(cabinet, "won");
    cabinet_close(cabinet);
}

static void escape_keeps_the_suggested_name(void **state)
{
    (void)state;
    Cabinet *cabinet = play_targets(10, (CabinetSetup){.asks_name = true});
    cabinet_type(cabinet, "Max\033");
    assert_string_equal(best_of(cabinet)->name.text, "Ada");
    cabinet_close(cabinet);
}

static void trouble_with_scores_is_told_and_play_goes_on(void **state)
{
    (void)state;
    const CabinetSetup setup = {.trouble = "the file is damaged"};
    Cabinet *cabinet = cabinet_open("pong", setup);
    assert_shows(cabinet, setup.trouble);
    cabinet_close(cabinet);

    Message why;
    cabinet = play_targets(10, setup);
    assert_shows(cabinet, "not saved");
    assert_false(cabinet_switch_off(cabinet, &why));
    assert_contains(why.text, setup.trouble);
    cabinet_close(cabinet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(record_is_announced_and_saved_once),
        cmocka_unit_test(only_standard_games_are_ranked_and_the_screen_says_why),
        cmocka_unit_test(only_games_with_a_score_table_speak_of_ranking),
        cmocka_unit_test(only_first_place_is_called_a_record),
        cmocka_unit_test(result_earned_before_a_hang_up_is_kept),
        cmocka_unit_test(name_field_takes_every_printable_key_as_text),
        cmocka_unit_test(key_held_as_a_game_ends_does_nothing_until_it_rests),
        cmocka_unit_test(escape_keeps_the_suggested_name),
        cmocka_unit_test(trouble_with_scores_is_told_and_play_goes_on),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
