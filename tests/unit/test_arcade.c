/* What the arcade does round a game: pauses, help, the footer and sound. */
#include "arcade/state.h"
#include "support/cabinet.h"

#include <string.h>

static void add_position(void *sum, const Body *body)
{
    *(Vec2 *)sum = vec_add(*(Vec2 *)sum, body->position);
}

/* A point that moves whenever a body does. */
static Vec2 world_of(const Cabinet *cabinet)
{
    const Match *match = cabinet->arcade->play.own;
    Vec2 sum = {0, 0};
    match->terms.game->bodies(match->state, 0, (BodySink){add_position, &sum});
    return sum;
}

static bool moves_within(Cabinet *cabinet, double seconds)
{
    const Vec2 before = world_of(cabinet);
    cabinet_run(cabinet, seconds);
    return vec_distance(world_of(cabinet), before) > 0;
}

static void expect_paused(Cabinet *cabinet)
{
    assert_shows(cabinet, "Paused");
    assert_false(cabinet_needs(cabinet).ticks || cabinet_needs(cabinet).key_releases);
}

static void expect_countdown(Cabinet *cabinet)
{
    assert_hides(cabinet, "Paused");
    assert_false(moves_within(cabinet, 0.5));
    assert_true(moves_within(cabinet, 1.5));
}

static void match_resumes_with_a_countdown_and_a_toy_at_once(void **state)
{
    (void)state;
    Cabinet *cabinet = cabinet_play("pong", " p");
    expect_paused(cabinet);
    cabinet_type(cabinet, "p");
    expect_countdown(cabinet);
    cabinet_close(cabinet);

    cabinet = cabinet_play("balls", "p");
    expect_paused(cabinet);
    cabinet_type(cabinet, "p");
    assert_true(moves_within(cabinet, TICK));
    cabinet_close(cabinet);
}

static void only_a_match_with_a_person_minds_focus_and_stalls(void **state)
{
    (void)state;
    static const char *const commands[] = {"pong", "pong --players 2", "pong --players 0", "balls"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        for (Break cause = BREAK_ASKED; cause <= BREAK_LINK_STALLED; cause++) {
            Cabinet *cabinet = cabinet_play(commands[i], " ");
            arcade_break(cabinet->arcade, cause);
            if (i < 2 || (cause != BREAK_FOCUS_LOST && cause != BREAK_LINK_STALLED)) {
                expect_paused(cabinet);
                arcade_regain_focus(cabinet->arcade);
                (cause == BREAK_FOCUS_LOST ? expect_countdown : expect_paused)(cabinet);
            } else {
                assert_true(moves_within(cabinet, TICK));
            }
            cabinet_close(cabinet);
        }
    }
}

static void small_window_pauses_and_no_size_changes_the_world(void **state)
{
    (void)state;
    static const int sizes[][2] = {{1, 1}, {2, 30}, {39, 12}, {40, 11}, {40, 12}, {200, 50}};
    for (size_t game = 0; game_list[game]; game++) {
        Cabinet *cabinet = cabinet_play(game_list[game]->name, " ");
        const Vec2 world = world_of(cabinet);
        for (size_t i = 0; i < COUNT_OF(sizes); i++) {
            cabinet_resize(cabinet, sizes[i][0], sizes[i][1]);
            cabinet_type(cabinet, i < 4 ? "p" : "");
            assert_false(cabinet_needs(cabinet).ticks);
            assert_int_equal(strstr(cabinet_text(cabinet).text, "40x12") != NULL, i == 2 || i == 3);
        }
        expect_paused(cabinet);
        assert_near(vec_distance(world_of(cabinet), world), 0, 0);
        cabinet_resize(cabinet, 1, 1);
        cabinet_type(cabinet, "q");
        assert_true(cabinet_needs(cabinet).finished);
        cabinet_close(cabinet);
    }
}

static void expect_every_key_in_help(const GameType *game, const GameMode *mode)
{
    Cabinet *cabinet = cabinet_play(message_of("%s --mode %s", game->name, mode->name).text, " ");
    const Situations ever = play_status(&cabinet->arcade->play).ever;
    cabinet_resize(cabinet, SMALLEST_COLS, SMALLEST_ROWS);
    cabinet_type(cabinet, "?");
    expect_paused(cabinet);
    for (const Binding *row = game->bindings; row->action != ACTION_NONE; row++) {
        assert_shows(cabinet, row->when & ever ? row->label : "");
    }
    for (const Binding *row = common_bindings; row->action != ACTION_NONE; row++) {
        const bool for_rooms = row->action == ACTION_TALK || row->action == ACTION_CHAT;
        assert_shows(cabinet, row->label && !for_rooms ? row->label : "");
    }
    cabinet_type(cabinet, "\033");
    assert_false(cabinet_needs(cabinet).finished);
    assert_hides(cabinet, "Paused");
    /* Space alone does not set every other mode in motion. */
    assert_true(mode != game->modes || moves_within(cabinet, 2));
    cabinet_close(cabinet);
}

static void help_lists_every_key_and_holds_the_game(void **state)
{
    (void)state;
    for (const GameType *const *game = game_list; *game; game++) {
        for (const GameMode *mode = (*game)->modes; mode->name; mode++) {
            expect_every_key_in_help(*game, mode);
        }
    }
}

static bool keys_are_lit(const Cabinet *cabinet)
{
    Canvas *canvas = picture_begin(cabinet->cols, cabinet->rows, BEST_STYLE);
    arcade_draw(cabinet->arcade, canvas);
    canvas_end(canvas);
    const Shade first_key = canvas_cell(canvas, 1, cabinet->rows - 1)->paper;
    canvas_destroy(canvas);
    return first_key == colour_nearest(COLOUR_ACCENT, DEPTH_256);
}

static void keys_are_lit_for_the_first_seconds_of_play(void **state)
{
    (void)state;
    Cabinet *cabinet = cabinet_play("rocks", " ");
    cabinet_resize(cabinet, SMALLEST_COLS, SMALLEST_ROWS);
    cabinet_run(cabinet, 4);
    assert_true(keys_are_lit(cabinet));
    assert_shows(cabinet, "←→ turn ↑ thrust Space fire");
    cabinet_run(cabinet, 4);
    assert_false(keys_are_lit(cabinet));
    cabinet_close(cabinet);

    /* A game that waits for a key sleeps with them lit. */
    cabinet = cabinet_play("launcher --mode duel --seed 1", "");
    cabinet_run(cabinet, 60);
    assert_false(cabinet_needs(cabinet).ticks);
    assert_true(keys_are_lit(cabinet));
    cabinet_close(cabinet);
}

static void footer_and_help_follow_the_bindings(void **state)
{
    (void)state;
    Cabinet *cabinet = cabinet_play("pong --bind serve=v --bind up=z --bind stop=k", "");
    assert_shows(cabinet, "v serve");
    assert_shows(cabinet, "z/s move");
    assert_hides(cabinet, "k stop");
    cabinet_type(cabinet, "v");
    assert_shows(cabinet, "k stop");
    assert_hides(cabinet, "v serve");
    cabinet_type(cabinet, "?");
    assert_shows(cabinet, "v       serve");
    cabinet_close(cabinet);
}

static void footer_says_how_two_players_stop(void **state)
{
    (void)state;
    Cabinet *cabinet = cabinet_play("pong --players 2", " ");
    assert_shows(cabinet, "other key stops");
    arcade_set_conditions(cabinet->arcade, (Conditions){.key_releases = true});
    assert_hides(cabinet, "other key stops");
    assert_true(cabinet_needs(cabinet).key_releases);
    arcade_set_conditions(cabinet->arcade, (Conditions){.behind = true});
    assert_shows(cabinet, "Time slowed");
    cabinet_close(cabinet);
}

static void key_releases_are_asked_for_only_while_a_match_runs(void **state)
{
    (void)state;
    Cabinet *cabinet = cabinet_play("pong --to 1 --level wall", "");
    assert_false(cabinet_needs(cabinet).key_releases);
    cabinet_type(cabinet, " ");
    assert_true(cabinet_needs(cabinet).key_releases);
    cabinet_run(cabinet, 120);
    assert_shows(cabinet, "rematch");
    assert_false(cabinet_needs(cabinet).key_releases);
    cabinet_close(cabinet);
}

static void aiming_needs_no_ticks_and_a_step_works_in_a_pause(void **state)
{
    (void)state;
    Cabinet *cabinet = cabinet_play("launcher", "ww\033[A");
    assert_shows(cabinet, "Angle 48");
    assert_false(cabinet_needs(cabinet).ticks);
    cabinet_close(cabinet);

    cabinet = cabinet_play("balls", "");
    const Vec2 before = world_of(cabinet);
    cabinet_type(cabinet, ".");
    expect_paused(cabinet);
    assert_true(vec_distance(world_of(cabinet), before) > 0);
    cabinet_close(cabinet);
}

static void restart_serves_the_same_seeded_game_again(void **state)
{
    (void)state;
    Cabinet *cabinet = cabinet_play("pong --seed 3", " ");
    const Page first = cabinet_text(cabinet);
    cabinet_run(cabinet, 20);
    cabinet_type(cabinet, "r");
    cabinet_run(cabinet, 0.2);
    assert_string_equal(cabinet_text(cabinet).text, first.text);
    cabinet_type(cabinet, "\033");
    assert_true(cabinet_needs(cabinet).finished);
    cabinet_close(cabinet);
}

static void sound_graphics_and_redraw_keys_reach_the_front_end(void **state)
{
    (void)state;
    Cabinet *cabinet = cabinet_play("pong --players 0", "ggg\f");
    cabinet_run(cabinet, 10);
    assert_int_equal(cabinet_needs(cabinet).graphics, GRAPHICS_BRAILLE);
    assert_int_equal(cabinet_needs(cabinet).redraws, 1);
    assert_int_equal(cabinet_needs(cabinet).bells, 0);
    cabinet_type(cabinet, "gggm");
    cabinet_run(cabinet, 10);
    assert_int_equal(cabinet_needs(cabinet).graphics, GRAPHICS_FINE);
    assert_in_range(cabinet_needs(cabinet).bells, 3, 15);
    cabinet_close(cabinet);
}

static void a_limiting_link_gets_one_line_of_advice_once(void **state)
{
    (void)state;
    static const struct {
        double rate;
        bool names_pings;
    } links[] = {{200e3, false}, {20e3, true}};
    for (size_t i = 0; i < COUNT_OF(links); i++) {
        Cabinet *cabinet = cabinet_open("balls", (CabinetSetup){0});
        arcade_set_conditions(cabinet->arcade, (Conditions){0});
        assert_hides(cabinet, "ssh -C");
        arcade_set_conditions(cabinet->arcade, (Conditions){.limiting_rate = links[i].rate});
        assert_shows(cabinet, "v gravity"); /* the opening's keys come first */
        cabinet_run(cabinet, 7);
        assert_shows(cabinet, "ssh -C");
        assert_int_equal(strstr(cabinet_text(cabinet).text, "ObscureKeystrokeTiming=no") != NULL,
                         links[i].names_pings);
        cabinet_run(cabinet, 11);
        arcade_set_conditions(cabinet->arcade, (Conditions){.limiting_rate = links[i].rate});
        assert_hides(cabinet, "ssh -C");
        cabinet_close(cabinet);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_limiting_link_gets_one_line_of_advice_once),
        cmocka_unit_test(match_resumes_with_a_countdown_and_a_toy_at_once),
        cmocka_unit_test(only_a_match_with_a_person_minds_focus_and_stalls),
        cmocka_unit_test(small_window_pauses_and_no_size_changes_the_world),
        cmocka_unit_test(help_lists_every_key_and_holds_the_game),
        cmocka_unit_test(keys_are_lit_for_the_first_seconds_of_play),
        cmocka_unit_test(footer_and_help_follow_the_bindings),
        cmocka_unit_test(footer_says_how_two_players_stop),
        cmocka_unit_test(key_releases_are_asked_for_only_while_a_match_runs),
        cmocka_unit_test(aiming_needs_no_ticks_and_a_step_works_in_a_pause),
        cmocka_unit_test(restart_serves_the_same_seeded_game_again),
        cmocka_unit_test(sound_graphics_and_redraw_keys_reach_the_front_end),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
