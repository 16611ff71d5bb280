#include "arcade/state.h"
#include "support/cabinet.h"

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"

static Cabinet *open_menu(void)
{
    return cabinet_open("", (CabinetSetup){0});
}

static void type_times(Cabinet *cabinet, const char *bytes, size_t times)
{
    for (size_t i = 0; i < times; i++) {
        cabinet_type(cabinet, bytes);
    }
}

static Cabinet *open_at(size_t game, size_t mode)
{
    Cabinet *cabinet = open_menu();
    type_times(cabinet, DOWN, game);
    type_times(cabinet, RIGHT, mode);
    return cabinet;
}

/* Starts the game with each value of the setting that has the focus, and then goes back. */
static void expect_every_value(Cabinet *cabinet, const OptionRow *row, const OptionRow *rows)
{
    size_t count = row->choices ? 0 : (size_t)(row->high - row->low) + 1;
    while (row->choices && row->choices[count]) {
        count++;
    }
    bool seen[128] = {false};
    assert_in_range(count, 2, COUNT_OF(seen) - 1);
    for (size_t i = 0; i < count; i++) {
        cabinet_type(cabinet, LEFT "\r");
        const Play *play = &cabinet->arcade->play;
        const uint64_t value = play->setup.options->of[row - rows].whole;
        assert_true(!play->game.type->check ||
                    play->game.type->check(&play->setup, &(Message){{0}}));
        assert_false(seen[value % COUNT_OF(seen)]);
        seen[value % COUNT_OF(seen)] = true;
        cabinet_type(cabinet, "\033");
        assert_shows(cabinet, row->choices ? row->choices[value] : row->name);
    }
}

static void every_game_mode_and_setting_can_be_reached(void **state)
{
    (void)state;
    for (size_t index = 0; game_list[index]; index++) {
        const GameType *game = game_list[index];
        for (size_t mode = 0; game->modes[mode].name; mode++) {
            Cabinet *cabinet = open_at(index, mode);
            cabinet_resize(cabinet, SMALLEST_COLS, SMALLEST_ROWS);
            assert_shows(cabinet, game->title);
            cabinet_type(cabinet, "\r");
            assert_ptr_equal(cabinet->arcade->play.game.type, game);
            assert_int_equal(cabinet->arcade->play.setup.mode, mode);
            cabinet_type(cabinet, "\033");
            cabinet_type(cabinet, game->modes[1].name ? "\t" : "");
            for (const OptionRow *row = game->options; row->name; row++) {
                if (row->on_menu_in & MODE_BIT(mode)) {
                    expect_every_value(cabinet, row, game->options);
                    cabinet_type(cabinet, "\t");
                }
            }
            assert_false(cabinet_needs(cabinet).finished);
            cabinet_close(cabinet);
        }
    }
}

static void duel_and_pong_offer_players_and_levels(void **state)
{
    (void)state;
    static const size_t places[][2] = {{0, 2}, {3, 0}};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        Cabinet *cabinet = open_at(places[i][0], places[i][1]);
        assert_shows(cabinet, "players");
        assert_shows(cabinet, "level");
        cabinet_close(cabinet);
    }
}

static void preview_plays_and_comes_to_rest(void **state)
{
    (void)state;
    Cabinet *cabinet = open_at(1, 0);
    const Page first = cabinet_text(cabinet);
    assert_between(cabinet_run(cabinet, 3600) * TICK, 5, 120);
    assert_string_not_equal(cabinet_text(cabinet).text, first.text);
    assert_false(cabinet_needs(cabinet).key_releases);
    cabinet_type(cabinet, "x");
    assert_true(cabinet_needs(cabinet).ticks);
    cabinet_close(cabinet);
}

static void escape_goes_back_to_the_menu_and_then_out(void **state)
{
    (void)state;
    Cabinet *cabinet = open_menu();
    cabinet_type(cabinet, "\r\033");
    assert_shows(cabinet, "Scores");
    assert_false(cabinet_needs(cabinet).finished);
    cabinet_type(cabinet, "\033");
    assert_true(cabinet_needs(cabinet).finished);
    cabinet_close(cabinet);
}

static void every_score_table_is_shown(void **state)
{
    (void)state;
    Cabinet *cabinet = open_menu();
    Scores *scores = &cabinet->scores;
    ranking_add(&scores->rankings[0], &(Score){812, "2026-03-14", {"Zoë"}});
    cabinet_type(cabinet, UP);
    assert_shows(cabinet, "Zoë");
    assert_shows(cabinet, "812");
    for (int i = 0; i < scores->count; i++) {
        assert_shows(cabinet, scores->rankings[i].table->title);
        cabinet_type(cabinet, RIGHT);
    }
    cabinet_close(cabinet);
}

static void rooms_are_listed_and_opened(void **state)
{
    (void)state;
    Cabinet *cabinet = open_menu();
    cabinet->rooms = (RoomList){{{"den", 1, 0}, {"loft", 2, 3}}, 2};
    cabinet_type(cabinet, UP UP);
    assert_shows(cabinet, "waiting");
    assert_shows(cabinet, "playing, 3 watching");
    cabinet_type(cabinet, RIGHT "\r");
    assert_string_equal(cabinet->room_asked.text, "loft");
    assert_shows(cabinet, "the room is full");

    cabinet_type(cabinet, RIGHT "\rq/\r");
    assert_shows(cabinet, "letters, digits");
    cabinet_type(cabinet, "\x7fp\r");
    assert_string_equal(cabinet->room_asked.text, "qp");
    assert_false(cabinet_needs(cabinet).finished);
    cabinet_close(cabinet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_mode_and_setting_can_be_reached),
        cmocka_unit_test(duel_and_pong_offer_players_and_levels),
        cmocka_unit_test(preview_plays_and_comes_to_rest),
        cmocka_unit_test(escape_goes_back_to_the_menu_and_then_out),
        cmocka_unit_test(every_score_table_is_shown),
        cmocka_unit_test(rooms_are_listed_and_opened),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
