#include "arcade/state.h"
#include "support/cabinet.h"

#include <string.h>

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

static Cabinet *open_at(const char *title)
{
    Cabinet *cabinet = open_menu();
    const Menu *menu = &cabinet->arcade->menu;
    for (int i = 0; i < menu->entry_count && strcmp(menu_entry(menu)->title, title) != 0; i++) {
        cabinet_type(cabinet, DOWN);
    }
    assert_string_equal(menu_entry(menu)->title, title);
    return cabinet;
}

static const int sizes[][2] = {{40, 12}, {60, 20}, {45, 35}, {80, 24}, {200, 55}};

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
        const Match *match = cabinet->arcade->play.own;
        const uint64_t value = match->setup.options->of[row - rows].whole;
        assert_true(!match->terms.game->check ||
                    match->terms.game->check(&match->setup, &(Message){{0}}));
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
            Cabinet *cabinet = open_at(game->modes[mode].title);
            cabinet_resize(cabinet, SMALLEST_COLS, SMALLEST_ROWS);
            assert_shows(cabinet, message_of("► %s", game->modes[mode].title).text);
            cabinet_type(cabinet, "\r");
            assert_ptr_equal(cabinet->arcade->play.own->terms.game, game);
            assert_int_equal(cabinet->arcade->play.own->setup.mode, mode);
            cabinet_type(cabinet, "\033");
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

static void games_come_first_and_enter_starts_a_duel(void **state)
{
    (void)state;
    static const char *const titles[] = {"Duel",   "Targets",  "Chase", "Pong",
                                         "Rocks",  "Practice", "Balls", "One ball",
                                         "Banner", "Daily",    "Rooms", "Scores"};
    for (size_t size = 0; size < COUNT_OF(sizes); size++) {
        Cabinet *cabinet = open_menu();
        cabinet_resize(cabinet, sizes[size][0], sizes[size][1]);
        for (size_t i = 0; i < COUNT_OF(titles); i++) {
            assert_shows(cabinet, message_of("► %s", titles[i]).text);
            cabinet_type(cabinet, DOWN);
        }
        assert_shows(cabinet, "players");
        assert_shows(cabinet, "first to");
        assert_shows(cabinet, sizes[size][0] > SMALLEST_COLS ? "rivals" : "2  →");
        cabinet_type(cabinet, "\t\t\t");
        assert_shows(cabinet, "rivals");
        cabinet_type(cabinet, "\r");
        assert_string_equal(terms_title(&cabinet->arcade->play.own->terms).text, "duel");
        cabinet_close(cabinet);
    }
}

static void add_score(Cabinet *cabinet, const char *table, int points)
{
    ranking_add(scores_find(&cabinet->scores, table), &(Score){points, "2026-03-14", {"Zoë"}});
}

static void best_scores_follow_the_level_and_settings_last(void **state)
{
    (void)state;
    Cabinet *cabinet = open_menu();
    add_score(cabinet, "duel-wins-normal", 3);
    add_score(cabinet, "duel-wins-hard", 1);
    add_score(cabinet, "targets", 8123);
    add_score(cabinet, "rocks-normal", 45670);
    add_score(cabinet, "rocks-easy", 99990);
    cabinet_type(cabinet, UP DOWN); /* a look at Scores reads them again */
    assert_shows(cabinet, "3 wins by Zoë");
    assert_shows(cabinet, "8123");
    assert_shows(cabinet, "45670");
    assert_hides(cabinet, "99990");

    cabinet_type(cabinet, "\t" RIGHT "\r\033");
    cabinet_type(cabinet, DOWN "\r\033");
    cabinet_type(cabinet, UP);
    assert_shows(cabinet, "level hard");
    assert_shows(cabinet, "1 win by Zoë");
    cabinet_close(cabinet);
}

static void guests_and_what_they_do_show_at_every_size(void **state)
{
    (void)state;
    const Attendance others = {2,
                               {{{"Bartholomew-Jr-2"}, DOING_WATCHING, {"rocks"}, {"den"}},
                                {{"Wilhelmina-the-3"}, DOING_WAITING, {"pong"}, {"loft"}}}};
    for (size_t size = 0; size < COUNT_OF(sizes); size++) {
        Cabinet *cabinet = open_menu();
        Arcade *arcade = cabinet->arcade;
        arcade->setup.others = &others;
        menu_finish(&arcade->menu);
        arcade->menu = (Menu){0};
        menu_init(&arcade->menu, &arcade->setup, &arcade->records);
        cabinet_resize(cabinet, sizes[size][0], sizes[size][1]);
        static const char *const words[] = {"► Quick match", "Here now: 3", "Wilhelmina-the-3 ",
                                            " wait",         " watch",      "Bartholomew-Jr-2 "};
        for (size_t i = 0; i < COUNT_OF(words); i++) {
            assert_shows(cabinet, words[i]);
        }
        cabinet_close(cabinet);
    }
}

static void preview_plays_and_comes_to_rest(void **state)
{
    (void)state;
    Cabinet *cabinet = open_at("Balls");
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
        if (ranking_is_shown(&scores->rankings[i])) {
            assert_shows(cabinet, scores->rankings[i].table->title);
            cabinet_type(cabinet, RIGHT);
        }
    }
    cabinet_close(cabinet);
}

static const RoomList two_rooms = {
    {{{"den"}, {{"pong"}, .seats = 2, .players = 1, .names = {{"Bob"}}}},
     {{"loft"},
      {{"duel"},
       .seats = 2,
       .players = 2,
       .watchers = 3,
       .started = true,
       .names = {{"Cy"}, {"Di"}},
       .scores = {2, 1}}}},
    2};

static void rooms_are_listed_and_opened(void **state)
{
    (void)state;
    Cabinet *cabinet = open_menu();
    cabinet->rooms = two_rooms;
    cabinet_type(cabinet, UP UP);
    assert_shows(cabinet, "pong, waiting");
    assert_shows(cabinet, "Cy 2, Di 1");
    assert_shows(cabinet, "duel, playing, 3 watching");
    cabinet_type(cabinet, RIGHT "\r");
    assert_string_equal(cabinet->room_asked.text, "loft");
    assert_shows(cabinet, "room loft is full");

    cabinet_type(cabinet, RIGHT "\rq/\r");
    assert_shows(cabinet, "letters, digits");
    cabinet_type(cabinet, "\x7fp\r");
    assert_string_equal(cabinet->room_asked.text, "qp");
    assert_false(cabinet_needs(cabinet).finished);
    cabinet_close(cabinet);
}

static void a_small_screen_keeps_the_names_in_rooms_whole(void **state)
{
    (void)state;
    Cabinet *cabinet = open_menu();
    cabinet->rooms = two_rooms;
    cabinet->rooms.rooms[1].name = room_name("friday-night-league");
    cabinet->rooms.rooms[1].summary.names[0] = player_name("Wilhelmina-the-3");
    cabinet->rooms.rooms[1].summary.names[1] = player_name("Bartholomew-Jr-2");
    cabinet_resize(cabinet, SMALLEST_COLS, SMALLEST_ROWS);
    cabinet_type(cabinet, UP UP RIGHT);
    assert_shows(cabinet, "► friday-night-league");
    assert_shows(cabinet, "duel, playing");
    assert_shows(cabinet, "Wilhelmina-the-3 2");
    assert_shows(cabinet, "Bartholomew-Jr-2 1");
    cabinet_close(cabinet);
}

static void cursor_starts_on_a_waiting_room_and_then_keeps_to_the_chosen_one(void **state)
{
    (void)state;
    Cabinet *cabinet = open_menu();
    cabinet->rooms = (RoomList){{two_rooms.rooms[1], two_rooms.rooms[0]}, 2};
    cabinet_type(cabinet, UP UP);
    assert_shows(cabinet, "► den");
    cabinet_type(cabinet, LEFT);
    cabinet->rooms = two_rooms;
    cabinet->rooms.rooms[1].summary.scores[0] = 7;
    cabinet_run(cabinet, 1);
    assert_shows(cabinet, "Cy 7");
    assert_shows(cabinet, "► loft");
    cabinet_close(cabinet);
}

static void new_room_takes_the_chosen_game_and_seats(void **state)
{
    (void)state;
    Cabinet *cabinet = open_menu();
    cabinet_type(cabinet, UP UP "\rden\r");
    assert_ptr_equal(cabinet->terms_asked.game, game_named("pong"));
    assert_int_equal(cabinet->terms_asked.seats, 2);
    assert_hides(cabinet, "rivals");

    cabinet_type(cabinet, "\t" RIGHT RIGHT "\t" LEFT "\rden\r");
    assert_string_equal(terms_title(&cabinet->terms_asked).text, "duel");
    assert_int_equal(cabinet->terms_asked.seats, MAX_SEATS);
    cabinet_type(cabinet, RIGHT "\rden\r");
    assert_int_equal(cabinet->terms_asked.seats, 2);
    cabinet_close(cabinet);
}

static void seats_set_in_the_menu_reach_the_game(void **state)
{
    (void)state;
    Cabinet *cabinet = open_at("Duel");
    Setting settings[MAX_SETTINGS];
    type_times(cabinet, "\t", (size_t)menu_settings(&cabinet->arcade->menu, settings) - 1);
    cabinet_type(cabinet, RIGHT "\r");
    assert_int_equal(cabinet->arcade->play.own->setup.seats, 3);
    assert_shows(cabinet, "Computer 3");
    cabinet_close(cabinet);
}

static void losing_the_room_named_by_the_command_is_a_failure(void **state)
{
    (void)state;
    Cabinet *cabinet = cabinet_open("pong --room den", (CabinetSetup){0});
    Message why;
    assert_true(cabinet_needs(cabinet).finished);
    assert_false(cabinet_switch_off(cabinet, &why));
    assert_string_equal(why.text, "room den is full");
    cabinet_close(cabinet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_mode_and_setting_can_be_reached),
        cmocka_unit_test(games_come_first_and_enter_starts_a_duel),
        cmocka_unit_test(best_scores_follow_the_level_and_settings_last),
        cmocka_unit_test(guests_and_what_they_do_show_at_every_size),
        cmocka_unit_test(a_small_screen_keeps_the_names_in_rooms_whole),
        cmocka_unit_test(preview_plays_and_comes_to_rest),
        cmocka_unit_test(escape_goes_back_to_the_menu_and_then_out),
        cmocka_unit_test(every_score_table_is_shown),
        cmocka_unit_test(rooms_are_listed_and_opened),
        cmocka_unit_test(cursor_starts_on_a_waiting_room_and_then_keeps_to_the_chosen_one),
        cmocka_unit_test(new_room_takes_the_chosen_game_and_seats),
        cmocka_unit_test(seats_set_in_the_menu_reach_the_game),
        cmocka_unit_test(losing_the_room_named_by_the_command_is_a_failure),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
