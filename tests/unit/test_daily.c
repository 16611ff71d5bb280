/* The daily course and the counts of wins, in the score text and in the arcade. */
#include "app/store/score_text.h"
#include "support/cabinet.h"

#include <stdio.h>
#include <string.h>

static const ScoreTable *first_table(TableKind kind)
{
    Scores scores;
    scores_init(&scores);
    int index = 0;
    while (scores.rankings[index].table->kind != kind) {
        assert_true(++index < scores.count);
    }
    return scores.rankings[index].table;
}

static Page written(const ScoreText *parsed)
{
    Page page = {{0}};
    FILE *out = fmemopen(page.text, sizeof page.text, "w");
    score_text_write(out, parsed);
    fclose(out);
    return page;
}

static void other_days_are_dropped(void **state)
{
    (void)state;
    const char *id = first_table(TABLE_DAILY)->id;
    const Message text = message_of("carom scores 1\n%s 9 2027-01-03 Old\n%s 5 2027-01-04 New\n"
                                    "%s 7 2099-01-01 Wrong\ntargets 3 2027-01-03 Kept\n",
                                    id, id, id);
    ScoreText parsed;
    score_text_parse(&parsed, text.text, strlen(text.text),
                     &(ScoreFilter){.today = &(Date){"2027-01-04"}});
    assert_int_equal(parsed.validity, SCORES_VALID);
    assert_int_equal(scores_find(&parsed.scores, id)->count, 1);
    assert_contains(written(&parsed).text, "New");
    assert_contains(written(&parsed).text, "Kept");
    assert_lacks(written(&parsed).text, "Old");
    score_text_finish(&parsed);
}

static void add_wins(ScoreText *parsed, int player, int wins)
{
    const Score score = {wins, "2027-01-04", player_name(message_of("p%d", player).text)};
    score_text_add(parsed, first_table(TABLE_WINS), &score);
}

static void wins_add_up_even_outside_the_top_ten(void **state)
{
    (void)state;
    ScoreText parsed;
    score_text_parse(&parsed, "", 0, NULL);
    for (int player = 0; player < SCORES_PER_TABLE; player++) {
        add_wins(&parsed, player, 3);
    }
    for (int win = 0; win < 4; win++) {
        add_wins(&parsed, 99, 1);
        const Page saved = written(&parsed);
        score_text_finish(&parsed);
        score_text_parse(&parsed, saved.text, strlen(saved.text), NULL);
    }
    const Ranking *ranking = scores_find(&parsed.scores, first_table(TABLE_WINS)->id);
    assert_string_equal(ranking->best[0].name.text, "p99");
    assert_int_equal(ranking->best[0].points, 4);
    assert_contains(written(&parsed).text, " 3 2027-01-04 p9\n");

    for (int player = 100; player < 200 + MAX_RUNNERS_UP; player++) {
        add_wins(&parsed, player, 1);
    }
    assert_int_equal(parsed.runners_up.count, MAX_RUNNERS_UP);
    add_wins(&parsed, 9, 2);
    assert_int_equal(ranking->best[0].points, 5);
    score_text_finish(&parsed);
}

/* Its first target, once a key has cleared the news. */
static Page course_of(Date day, const char *command, const char *keys)
{
    Cabinet *cabinet = cabinet_open(command, (CabinetSetup){.today = day});
    cabinet_type(cabinet, keys);
    cabinet_type(cabinet, "z");
    const Page page = cabinet_text(cabinet);
    cabinet_close(cabinet);
    return page;
}

static void everyone_gets_one_course_a_day(void **state)
{
    (void)state;
    const Date today = {"2027-01-04"};
    const Page course = course_of(today, "launcher --daily", "");
    assert_string_equal(course_of(today, "--seed 5", "wwwd\r").text, course.text);
    assert_string_equal(course_of(today, "launcher --daily", "r").text, course.text);
    assert_string_not_equal(course_of((Date){"2027-01-05"}, "launcher --daily", "").text,
                            course.text);
}

/* Sweeps the speed, so that some shot scores. */
static void fire_ten(Cabinet *cabinet)
{
    for (int shot = 0; shot < 10; shot++) {
        cabinet_type(cabinet, "d ");
        cabinet_run(cabinet, 30);
    }
}

static void a_daily_result_goes_to_its_own_table_on_its_own_day(void **state)
{
    (void)state;
    Cabinet *cabinet = cabinet_open("launcher --daily", (CabinetSetup){.today = {"2027-01-04"}});
    fire_ten(cabinet);
    assert_int_equal(scores_find(&cabinet->scores, "daily-targets")->count, 1);
    assert_int_equal(scores_find(&cabinet->scores, "targets")->count, 0);
    cabinet_type(cabinet, "r");
    arcade_set_date(cabinet->arcade, (Date){"2027-01-05"});
    fire_ten(cabinet);
    assert_shows(cabinet, "the day of this course is over");
    assert_int_equal(cabinet->saves, 1);
    cabinet_close(cabinet);
}

static void only_the_standard_game_is_daily(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"balls --daily", "balls, which keeps no scores"},
        {"launcher --mode practice --daily", "practice, which keeps no scores"},
        {"pong --daily --level hard", "--level does not go with --daily"},
        {"pong --daily --seed 1", "--seed does not go"},
        {"pong --daily --room den", "--room does not go"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Order order;
        assert_false(order_read(&order, cases[i][0]));
        assert_contains(order.why.text, cases[i][1]);
        order_finish(&order);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_days_are_dropped),
        cmocka_unit_test(wins_add_up_even_outside_the_top_ten),
        cmocka_unit_test(everyone_gets_one_course_a_day),
        cmocka_unit_test(a_daily_result_goes_to_its_own_table_on_its_own_day),
        cmocka_unit_test(only_the_standard_game_is_daily),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
