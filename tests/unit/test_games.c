/* The contract that every game and mode in the list must keep. */
#include "carom/arcade/scores.h"
#include "carom/base/random.h"
#include "carom/physics/contact.h"
#include "support/check.h"
#include "support/trial.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

/* Where each mode keeps the centres of its bodies, with the default options. */
static const struct {
    const char *game, *mode;
    Box box;
} bounds[] = {
    /* Practice has no edge, but nothing outflies 2,000 m/s in a gravity of 0.5. */
    {"launcher", "practice", {{0, 0}, {8.1e6, 4.1e6}}},
    /* The top is open, and 100 m/s straight up rises 510.2 m; no hill reaches 300 m. */
    {"launcher", "targets", {{0, 0}, {640, 511}}},
    {"launcher", "duel", {{0, 0}, {640, 300 + 511}}},
    /* Balls can wrap, so their centres reach the edges. */
    {"balls", "crowd", {{0, 0}, {500, 400}}},
    {"balls", "single", {{0, 0}, {400, 300}}},
    {"orbit", "banner", {{0, 0}, {500, 400}}},
    {"orbit", "chase", {{0, 0}, {500, 400}}},
    {"pong", "match", {{0, 10}, {960, 530}}},
    {"rocks", "waves", {{0, 0}, {960, 528}}},
};

typedef void Check(const GameType *game, const char *mode);

static void for_each_mode(Check *check)
{
    for (size_t i = 0; game_list[i]; i++) {
        for (const GameMode *mode = game_list[i]->modes; mode->name; mode++) {
            check(game_list[i], mode->name);
        }
    }
}

static Trial *start(const GameType *game, const char *mode, int seed)
{
    return trial_start("%s --mode %s --seed %d", game->name, mode, seed);
}

/* One tick of a player who hits any of the game's keys. */
static void play_at_random(Trial *trial, Random *random)
{
    if (random_chance(random, 0.1)) {
        trial_press(trial, trial->keymap.keys[random_int(random, 0, ACTION_COUNT - 1)], 1);
    }
    Input input;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        input.seats[seat] =
            (Control){{random_between(random, -1, 1), random_between(random, -1, 1)},
                      random_chance(random, 0.5),
                      random_between(random, 0, 0.3)};
    }
    trial_step(trial, input);
}

static void expect_valid_options(const OptionRow *rows)
{
    size_t count = 0;
    for (const OptionRow *row = rows; row->name; row++, count++) {
        OptionValue value = {0};
        Message why;
        assert_ptr_equal(option_named(rows, row->name), row);
        assert_true(rows == common_options || !option_named(common_options, row->name));
        assert_non_null(row->help);
        assert_int_equal(row->argument == NULL, row->kind == OPTION_FLAG);
        assert_int_equal(row->choices != NULL, row->kind == OPTION_CHOICE);
        assert_true(!row->fallback || option_parse(row, row->fallback, &value, &why));
        assert_true(!row->on_menu_in || row->kind == OPTION_CHOICE || row->kind == OPTION_WHOLE);
        assert_false(row->for_guests && row->kind == OPTION_PATH);
    }
    assert_in_range(count, 0, OPTIONS_PER_GROUP);
}

static void option_tables_are_well_formed(void **state)
{
    (void)state;
    const char *owner = NULL;
    for (size_t i = 0; option_group(i, &owner); i++) {
        expect_valid_options(option_group(i, &owner));
    }
}

static void expect_no_clash(const Binding *row, const Binding *others)
{
    for (; others->action != ACTION_NONE; others++) {
        if (others != row && others->name) {
            assert_int_not_equal(others->key, row->key);
            assert_int_not_equal(others->action, row->action);
            assert_string_not_equal(others->name, row->name);
        }
    }
}

static void default_keys_and_names_never_clash(void **state)
{
    (void)state;
    for (const Binding *row = common_bindings; row->action != ACTION_NONE; row++) {
        expect_no_clash(row, common_bindings);
    }
    for (size_t i = 0; game_list[i]; i++) {
        for (const Binding *row = game_list[i]->bindings; row->action != ACTION_NONE; row++) {
            assert_true(row->label && row->when != 0 && row->action <= ACTION_OWN_LAST);
            assert_int_equal(row->name != NULL, row->action >= ACTION_OWN_FIRST);
            if (row->name) {
                assert_int_not_equal(row->key, KEYCODE_NONE);
                expect_no_clash(row, common_bindings);
                expect_no_clash(row, game_list[i]->bindings);
            }
        }
    }
}

static void games_modes_and_score_tables_are_within_limits(void **state)
{
    (void)state;
    Scores scores;
    scores_init(&scores);
    for (size_t i = 0; game_list[i]; i++) {
        const GameType *game = game_list[i];
        assert_in_range(i, 0, MAX_GAMES - 1);
        assert_ptr_equal(game_named(game->name), game);
        assert_int_equal(verb_named(game->name), VERB_COUNT);

        size_t modes = 0;
        for (; game->modes[modes].name; modes++) {
            assert_non_null(game->modes[modes].about);
        }
        assert_in_range(modes, 1, MAX_MODES);
        for (const OptionRow *row = game->options; row->name; row++) {
            assert_int_equal((row->only_in | row->on_menu_in) >> modes, 0);
        }
        for (const ScoreTable *table = game->score_tables; table && table->id; table++) {
            const Ranking *ranking = scores_find(&scores, table->id);
            assert_true(ranking && ranking->table == table && !strchr(table->id, ' '));
        }
    }
}

static Box bounds_of(const GameType *game, const char *mode)
{
    for (size_t i = 0; i < COUNT_OF(bounds); i++) {
        if (strcmp(bounds[i].game, game->name) == 0 && strcmp(bounds[i].mode, mode) == 0) {
            return bounds[i].box;
        }
    }
    fail_msg("%s %s needs a row in `bounds`", game->name, mode);
    return (Box){0};
}

static void check_bodies_stay_in_the_field(const GameType *game, const char *mode)
{
    const Box field = bounds_of(game, mode);
    for (int seed = 0; seed < 6; seed++) {
        Random random = random_seeded((uint64_t)seed);
        Trial *trial = start(game, mode, seed);
        for (int tick = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
            play_at_random(trial, &random);
            const Bodies bodies = trial_bodies(trial);
            assert_true(bodies.count > 0);
            for (size_t i = 0; i < bodies.count && i < BODIES_KEPT; i++) {
                assert_between(bodies.of[i].position.x, field.low.x, field.high.x);
                assert_between(bodies.of[i].position.y, field.low.y, field.high.y);
                assert_true(isfinite(vec_length(bodies.of[i].velocity)) && bodies.of[i].radius > 0);
            }
        }
        trial_end(trial);
    }
}

static void random_play_keeps_bodies_finite_and_in_the_field(void **state)
{
    (void)state;
    for_each_mode(check_bodies_stay_in_the_field);
}

static bool is_allowed(wchar_t code, Graphics graphics)
{
    const bool block = code >= 0x2580 && code <= 0x259f;
    const bool braille = code >= 0x2800 && code <= 0x28ff;
    if (graphics == GRAPHICS_ASCII || code < 0x80) {
        return code >= L' ' && code <= L'~';
    }
    if (code >= FIRST_OCTANT && code <= 0x1cde5) {
        return graphics == GRAPHICS_OCTANTS;
    }
    if (braille) {
        return graphics == GRAPHICS_BRAILLE || graphics == GRAPHICS_FINE;
    }
    if (block) {
        /* A full block leaves seams. */
        return graphics_have_eighths(graphics) ? code != L'█' : wcschr(L"▀▄▌▐", code) != NULL;
    }
    return code < 0x10000 && wcwidth(code) == 1; /* sextants vanish in xterm */
}

static bool is_shade(Shade shade, ColourDepth depth)
{
    static const Shade highest[] = {
        [DEPTH_8] = 7, [DEPTH_256] = 255, [DEPTH_DIRECT] = SHADE_RGB | 0xffffff};
    return depth == DEPTH_MONO ? shade == SHADE_INK || shade == SHADE_PAPER
                               : shade >= 0 && shade <= highest[depth];
}

static void expect_fit_picture(const Trial *trial, int cols, int rows, Style style)
{
    enum { MARGIN = 3 };
    const Area area = {MARGIN, MARGIN, cols, rows};
    Canvas *canvas = trial_draw(trial, cols + 2 * MARGIN, rows + 2 * MARGIN, area, style);
    const Area drawn = picture_extent(canvas);
    const bool inside = drawn.col >= MARGIN && drawn.col + drawn.cols <= MARGIN + cols &&
                        drawn.row >= MARGIN && drawn.row + drawn.rows <= MARGIN + rows;
    if (drawn.cols > 0 ? !inside : rows > 5) {
        fail_msg("%s at %dx%d:\n%s", trial->type->name, cols, rows, picture_text(canvas).text);
    }
    for (int i = 0; i < cols * rows; i++) {
        const Cell *cell = canvas_cell(canvas, MARGIN + i % cols, MARGIN + i / cols);
        if (!is_allowed(cell->glyph.code[0], canvas_style(canvas).graphics) ||
            !is_shade(cell->ink, style.depth) || !is_shade(cell->paper, style.depth) ||
            (cell->glyph.code[0] != L' ' && cell->ink == cell->paper)) {
            fail_msg("%s, set %d, depth %d: U+%04X in %d on %d", trial->type->name, style.graphics,
                     style.depth, (unsigned)cell->glyph.code[0], cell->ink, cell->paper);
        }
    }
    canvas_destroy(canvas);
}

static void check_pictures(const GameType *game, const char *mode)
{
    static const int sizes[][2] = {{40, 11}, {41, 40}, {80, 23}, {133, 12}, {400, 119},
                                   {18, 11}, {7, 3},   {1, 1},   {0, 0}};
    Random random = random_seeded(1);
    for (Purpose purpose = PURPOSE_PLAY; purpose <= PURPOSE_PREVIEW; purpose++) {
        Trial *trial = start(game, mode, 1);
        trial_restart(trial, purpose, (Area){0});
        for (int look = 0; look < GRAPHICS_COUNT * (DEPTH_DIRECT + 1); look++) {
            const Style style = {.cell_aspect = 1.8 + 0.1 * (look % 7),
                                 .graphics = (Graphics)(look % GRAPHICS_COUNT),
                                 .depth = (ColourDepth)(look / GRAPHICS_COUNT),
                                 .unicode = true,
                                 .ill_fitting = random_chance(&random, 0.3),
                                 .lean = random_chance(&random, 0.3)};
            for (size_t size = 0; size < COUNT_OF(sizes); size++) {
                expect_fit_picture(trial, sizes[size][0], sizes[size][1], style);
            }
            for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
                play_at_random(trial, &random);
            }
        }
        trial_end(trial);
    }
}

static void pictures_keep_to_their_area_glyphs_and_colours(void **state)
{
    (void)state;
    for_each_mode(check_pictures);
}

static void expect_same_bodies(const Trial *one, const Trial *other)
{
    const Bodies a = trial_bodies(one);
    const Bodies b = trial_bodies(other);
    assert_int_equal(a.count, b.count);
    for (size_t i = 0; i < a.count && i < BODIES_KEPT; i++) {
        assert_near(vec_distance(a.of[i].position, b.of[i].position), 0, 0);
        assert_near(vec_distance(a.of[i].velocity, b.of[i].velocity), 0, 0);
    }
}

/* One game is drawn again and again on one canvas, and its twin only at the end of each spell. */
static void check_frame_rates(const GameType *game, const char *mode)
{
    static const int ticks_per_frame[] = {1, 2, 7, 120};
    const Area area = {0, 0, 80, 23};
    Trial *watched = start(game, mode, 2);
    Trial *unseen = start(game, mode, 2);
    Random players[] = {random_seeded(3), random_seeded(3)};
    Canvas *canvas = trial_picture(watched, area.cols, area.rows);
    for (size_t spell = 0; spell < 8 * COUNT_OF(ticks_per_frame); spell++) {
        for (int tick = 1; tick <= TICKS_PER_SECOND; tick++) {
            play_at_random(watched, &players[0]);
            play_at_random(unseen, &players[1]);
            if (tick == TICKS_PER_SECOND ||
                tick % ticks_per_frame[spell % COUNT_OF(ticks_per_frame)] == 0) {
                canvas_begin(canvas, BEST_STYLE);
                trial_draw_on(watched, canvas, area);
                canvas_end(canvas);
                trial_bodies(watched);
            }
        }
        Canvas *fresh = trial_picture(unseen, area.cols, area.rows);
        assert_same_cells(canvas, fresh, area);
        canvas_destroy(fresh);
    }
    expect_same_bodies(watched, unseen);
    canvas_destroy(canvas);
    trial_end(watched);
    trial_end(unseen);
}

static void frame_rate_changes_neither_game_nor_picture(void **state)
{
    (void)state;
    for_each_mode(check_frame_rates);
}

static void check_sampling(const GameType *game, const char *mode)
{
    Trial *trial = start(game, mode, 4);
    char *sparse = trial_trace(trial, 12, 1.5);
    char *dense = trial_trace(trial, 12, 1.0 / 256); /* mostly between ticks */
    assert_ptr_equal(strstr(sparse, "t,body,x,y,vx,vy,r\n0,"), sparse);
    for (const char *row = strtok(sparse, "\n"); row; row = strtok(NULL, "\n")) {
        if (!strstr(dense, row)) {
            fail_msg("%s %s: a finer trace lacks %s", game->name, mode, row);
        }
    }
    free(sparse);
    free(dense);
    trial_end(trial);
}

static void trace_is_the_same_however_often_it_samples(void **state)
{
    (void)state;
    for_each_mode(check_sampling);
}

static void check_rest(const GameType *game, const char *mode)
{
    Trial *trial = start(game, mode, 5);
    trial_restart(trial, PURPOSE_PREVIEW, (Area){0});
    assert_true(trial_status(trial).moving);
    assert_false(trial_status(trial).at_stake);
    assert_null(trial_status(trial).result.table);

    trial_restart(trial, PURPOSE_PLAY, (Area){0});
    const Page before = trial_text(trial, 200, 40);
    const bool moving = trial_status(trial).moving;
    trial_run(trial, 0.5);
    assert_int_equal(strcmp(trial_text(trial, 200, 40).text, before.text) != 0, moving);
    trial_end(trial);
}

static void previews_play_themselves_and_still_games_keep_still(void **state)
{
    (void)state;
    for_each_mode(check_rest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(option_tables_are_well_formed),
        cmocka_unit_test(default_keys_and_names_never_clash),
        cmocka_unit_test(games_modes_and_score_tables_are_within_limits),
        cmocka_unit_test(random_play_keeps_bodies_finite_and_in_the_field),
        cmocka_unit_test(pictures_keep_to_their_area_glyphs_and_colours),
        cmocka_unit_test(frame_rate_changes_neither_game_nor_picture),
        cmocka_unit_test(trace_is_the_same_however_often_it_samples),
        cmocka_unit_test(previews_play_themselves_and_still_games_keep_still),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
