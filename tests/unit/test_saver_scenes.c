/* The screensaver's order of scenes. */
#include "carom/arcade/saver.h"
#include "support/check.h"

/* Returns how many ticks the scene lasted. */
static int finish_scene(Saver *saver, int most_ticks)
{
    int ticks = 0;
    do {
        saver_tick(saver);
        assert_true(++ticks <= most_ticks);
    } while (saver_match(saver)->ticks > 0);
    return ticks;
}

static void every_mode_has_one_turn_in_a_round(void **state)
{
    (void)state;
    Saver *saver = saver_create(&(SaverSetup){.seed = 1}, 80, 24);
    int scenes = 0;
    for (size_t i = 0; game_list[i]; i++) {
        scenes += mode_count(game_list[i]);
    }
    const GameMode *shown[MAX_GAMES * MAX_MODES];
    for (int scene = 0; scene < scenes; scene++) {
        const Terms *terms = &saver_match(saver)->terms;
        shown[scene] = &terms->game->modes[terms->mode];
        for (int earlier = 0; earlier < scene; earlier++) {
            assert_ptr_not_equal(shown[earlier], shown[scene]);
        }
        assert_true(finish_scene(saver, SAVER_SCENE_TICKS) > 10 * TICKS_PER_SECOND);
    }
    saver_destroy(saver);
}

static void a_named_game_is_played_out_and_starts_again(void **state)
{
    (void)state;
    const Terms targets = terms_default(game_named("launcher"), 1);
    Saver *saver = saver_create(&(SaverSetup){.terms = targets, .seed = 1}, 80, 24);
    const uint64_t first_seed = saver_match(saver)->setup.seed;
    assert_true(finish_scene(saver, 3600 * TICKS_PER_SECOND) > SAVER_SCENE_TICKS);
    assert_ptr_equal(saver_match(saver)->terms.game, targets.game);
    assert_int_equal(saver_match(saver)->terms.mode, targets.mode);
    assert_true(saver_match(saver)->setup.seed != first_seed);
    saver_destroy(saver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_has_one_turn_in_a_round),
        cmocka_unit_test(a_named_game_is_played_out_and_starts_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
