/* Options and commands, from the command line, CAROM_OPTS and a kiosk's guest. */
#include "app/kiosk.h"
#include "carom/base/maths.h"
#include "support/check.h"
#include "support/order.h"

typedef struct {
    const char *line;
    const char *names, *allows; /* both are in the message */
} Refusal;

static const Refusal refusals[] = {
    {"launcher --angle 91", "--angle '91'", "-90 to 90"},
    {"launcher --mode duel --angle=-1", "--angle '-1'", "0 to 90 in duel"},
    {"launcher --angle ''", "--angle ''", "-90 to 90"},
    {"launcher --angle 4x", "--angle '4x'", "-90 to 90"},
    {"launcher --angle 0x10", "--angle '0x10'", "-90 to 90"},
    {"launcher --speed nan", "--speed 'nan'", "0.1 to 2000"},
    {"launcher --speed inf", "--speed 'inf'", "0.1 to 2000"},
    {"launcher --mode targets --speed 9.99", "--speed '9.99'", "10 to 100 in targets"},
    {"launcher --gravity 0", "--gravity '0'", "0.5 to 30"},
    {"launcher --diameter 2", "--diameter", "needs --drag"},
    {"launcher --mode targets --height 401", "--height '401'", "0 to 400"},
    {"launcher --level wall", "--level 'wall'", "easy, normal or hard"},
    {"launcher --players 2", "--players '2'", "--mode duel"},
    {"launcher --mode duel --height 5", "--height", "--mode duel"},
    {"launcher --mode chase", "--mode 'chase'", "practice, targets or duel"},
    {"balls --count 1e9", "--count '1e9'", "1 to 100000"},
    {"balls --count 100001", "--count '100001'", "1 to 100000"},
    {"balls --count 0", "--count '0'", "1 to 100000"},
    {"balls --count 2.5", "--count '2.5'", "whole"},
    {"balls --count 2 --ball 50,50,0,0,9", "--count", "--ball"},
    {"balls --mode single --count 2", "--count", "single"},
    {"balls --ball 50,50,0,0,9 --ball 67,50,0,0,9", "67,50,0,0,9", "overlap"},
    {"balls --ball 50,50,0,0", "--ball '50,50,0,0'", "X,Y,VX,VY,R"},
    {"balls --ball 50,50,0,0,9,1,1", "--ball", "X,Y,VX,VY,R"},
    {"balls --ball 50,50,nan,0,9", "--ball", "X,Y,VX,VY,R"},
    {"balls --ball 50,50,1e300,0,9", "--ball", "100000"},
    {"balls --ball 5,50,0,0,9", "--ball", "500 x 400"},
    {"balls --ball 50,50,0,0,0", "--ball", "radius"},
    {"balls --ball 50,50,0,0,9,0", "--ball", "mass"},
    {"balls --edges round", "--edges 'round'", "bounce or wrap"},
    {"orbit --text 'a\033[2J'", "--text 'a?[2J'", "control"},
    {"orbit --text '\xff'", "--text", "UTF-8"},
    {"orbit --orb ab", "--orb 'ab'", "one"},
    {"orbit --orb ' '", "--orb", "visible"},
    {"pong --players 3", "--players '3'", "0 to 2"},
    {"pong --to 0", "--to '0'", "1 to 99"},
    {"pong --room ../den", "--room '../den'", "letters"},
    {"pong --room abcdefghijklmnopqrstuvwxy", "--room", "24"},
    {"pong --room den --players 2", "--players '2'", "room"},
    {"balls --room den", "--room", "one player"},
    {"balls --seats 2", "--seats", "one player"},
    {"launcher --mode targets --room den", "--room", "--mode duel"},
    {"launcher --mode practice --seats 2", "--seats", "--mode duel"},
    {"launcher --seats 1", "--seats '1'", "2 to 4"},
    {"orbit --seats 5", "--seats '5'", "2 to 4"},
    {"pong --seats 3", "--seats '3'", "at most 2"},
    {"launcher --seats 3 --players 4", "--players '4'", "--seats 3"},
    {"launcher --room den --players 2", "--players '2'", "room"},
    {"launcher --room den --height 5", "--height", "--mode duel"},
    {"--room den", "--room 'den'", "needs a game"},
    {"pong --lobby ''", "--lobby", "path"},
    {"pong --angle 3", "--angle", "launcher"},
    {"pong --seconds 3", "--seconds", "trace"},
    {"pong --to", "--to", "needs a value"},
    {"pong --sound=1", "--sound=1", "no value"},
    {"pong --wobble", "--wobble", "--help"},
    {"pong -hx", "-hx", "--help"},
    {"pong balls", "balls", "--help"},
    {"ping", "ping", "launcher, balls, orbit"},
    {"trace", "trace", "needs a game"},
    {"trace pong --room den", "--room 'den'", "trace"},
    {"trace pong --every 0", "--every '0'", "86400"},
    {"trace pong --seconds -1", "--seconds '-1'", "0 to 86400"},
    {"scores pong", "pong", "--help"},
    {"kiosk --max-size 39x12", "--max-size '39x12'", "40x12"},
    {"--mode duel", "--mode 'duel'", "needs a game"},
    {"--seed -1", "--seed '-1'", "0 to 18446744073709551615"},
    {"--seed 18446744073709551616", "--seed", "0 to 18446744073709551615"},
    {"--fps 0", "--fps '0'", "1 to 240"},
    {"--graphics sextant", "--graphics 'sextant'", "auto, octants, fine, half, braille or ascii"},
    {"--name ' '", "--name", "1 to 16"},
    {"--name 12345678901234567", "--name", "1 to 16"},
    {"--bind up", "--bind 'up'", "ACTION=KEY"},
    {"--bind jump=j", "--bind 'jump=j'", "actions"},
    {"--bind up=zz", "--bind 'up=zz'", "one character"},
    {"--bind up=esc", "--bind 'up=esc'", "cannot be rebound"},
    {"--bind quit=ctrl-c", "--bind 'quit=ctrl-c'", "cannot be rebound"},
    {"--bind up=z --bind fire=Z", "--bind 'fire=Z'", "already bound to up"},
};

static void expect_reason(const Message *why, const Refusal *refusal)
{
    assert_contains(why->text, refusal->names);
    assert_contains(why->text, refusal->allows);
    assert_null(text_fault(why->text));
}

static void bad_commands_get_one_clear_line(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        Order order;
        if (order_read(&order, refusals[i].line)) {
            fail_msg("accepted: %s", refusals[i].line);
        }
        expect_reason(&order.why, &refusals[i]);
        order_finish(&order);
    }
}

static void commands_are_read_in_any_order_and_to_their_limits(void **state)
{
    (void)state;
    static const struct {
        const char *line;
        const char *game;
        Verb verb;
        int mode;
    } commands[] = {
        {"", NULL, VERB_MENU},
        {"scores", NULL, VERB_SCORES},
        {"trace --help", NULL, VERB_TRACE},
        {"--angle 90 --speed=1e2 launcher --gravity .5 --height 400", "launcher", VERB_PLAY},
        {"--mode duel trace --players 2 launcher --every 1e-5", "launcher", VERB_TRACE, 2},
        {"balls --ball 9,9,0,0,9 --ball ' 27, 9, 0, 0, 9, 2'", "balls", VERB_PLAY},
        {"--seed 18446744073709551615 --mode CHASE -- Orbit", "orbit", VERB_PLAY, 1},
        {"--name pong --bind fire=z --bind serve=z", NULL, VERB_MENU},
    };
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        Order order;
        order_accept(&order, commands[i].line);
        assert_int_equal(order.command.verb, commands[i].verb);
        assert_ptr_equal(order.command.game,
                         commands[i].game ? game_named(commands[i].game) : NULL);
        assert_int_equal(order.command.mode, commands[i].mode);
        order_finish(&order);
    }
}

static void values_cycle_round_their_range(void **state)
{
    (void)state;
    static const uint64_t up_from_default[] = {1, 2, 3, 4, 5, 0, 1};
    OptionValues values = options_defaults(common_options);
    for (size_t i = 0; i < COUNT_OF(up_from_default); i++) {
        option_cycle(&common_options[COMMON_GRAPHICS], &values.of[COMMON_GRAPHICS], 1);
        assert_int_equal(values.of[COMMON_GRAPHICS].whole, up_from_default[i]);
    }
    for (int i = 0; i < 60; i++) {
        option_cycle(&common_options[COMMON_FPS], &values.of[COMMON_FPS], -1);
    }
    assert_int_equal(values.of[COMMON_FPS].whole, 240);
    options_finish(&values);
}

static void repeated_options_have_a_limit(void **state)
{
    (void)state;
    char line[LONGEST_LINE] = "";
    for (int count = 1; count <= MAX_REBINDINGS + 1; count++) {
        Order order;
        text_append(line, sizeof line, "--bind up=z ");
        assert_int_equal(order_read(&order, line), count <= MAX_REBINDINGS);
        order_finish(&order);
    }
}

static bool read_source(Command *command, Source source, const char *line, Words *words,
                        Message *why)
{
    return words_split(words, line, why) &&
           command_read(command, source, words->count, words->items, why);
}

static void command_line_wins_over_standing_options(void **state)
{
    (void)state;
    Order order = {0};
    Words standing;
    command_init(&order.command);
    assert_true(read_source(&order.command, FROM_STANDING_OPTIONS,
                            "--fps 30 --name 'Ada L' --bind up=z --bind help=h", &standing,
                            &order.why));
    assert_true(read_source(&order.command, FROM_COMMAND_LINE, "pong --fps 20 --bind down=z",
                            &order.words, &order.why));
    assert_int_equal(order.command.common.of[COMMON_FPS].whole, 20);
    assert_string_equal(order.command.common.of[COMMON_NAME].text, "Ada L");
    const Keymap keymap = keymap_build(order.command.game->bindings, &order.command.rebindings);
    assert_int_equal(keymap_action(&keymap, (KeyEvent){.key = 'z'}, ALWAYS), ACTION_DOWN);
    assert_int_equal(keymap_action(&keymap, (KeyEvent){.key = 'h'}, ALWAYS), ACTION_HELP);
    words_finish(&standing);
    order_finish(&order);
}

static void standing_options_are_only_the_common_ones(void **state)
{
    (void)state;
    static const Refusal lines[] = {
        {"--mode duel", "--mode", "common to all games"},
        {"--angle 3", "--angle", "common to all games"},
        {"--lobby /x", "--lobby", "common to all games"},
        {"--help", "--help", "not allowed"},
        {"pong", "pong", "unexpected"},
        {"--fps 0", "--fps '0'", "1 to 240"},
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        Order order = {0};
        command_init(&order.command);
        assert_false(read_source(&order.command, FROM_STANDING_OPTIONS, lines[i].line, &order.words,
                                 &order.why));
        expect_reason(&order.why, &lines[i]);
        order_finish(&order);
    }
}

static const char host[] =
    "kiosk --max-balls 50 --max-fps 30 --max-size 100x40 --idle 90 --lobby /lobby";

static void guest_plays_within_the_hosts_caps(void **state)
{
    (void)state;
    static const struct {
        const char *request;
        Verb verb;
    } guests[] = {
        {"", VERB_MENU},
        {"scores", VERB_SCORES},
        {"pong --room den --name 'Ada L'", VERB_PLAY},
        {"carom balls --count 50 --fps 30", VERB_PLAY},
        {"orbit --text '$(date); `date`'", VERB_PLAY},
    };
    for (size_t i = 0; i < COUNT_OF(guests); i++) {
        Order order;
        Words words;
        HostPolicy policy;
        order_accept(&order, host);
        assert_true(kiosk_admit(&order.command, guests[i].request, &words, &policy, &order.why));
        assert_int_equal(order.command.verb, guests[i].verb);
        assert_int_equal(order.command.max_bodies, 50);
        assert_true(policy.guest && policy.largest.cols == 100 && policy.largest.rows == 40);
        assert_true(policy.max_fps == 30 && policy.idle_limit == 90);
        assert_string_equal(policy.lobby, "/lobby");
        words_finish(&words);
        order_finish(&order);
    }
}

static void guest_is_kept_to_the_allow_list(void **state)
{
    (void)state;
    static const Refusal guests[] = {
        {"trace pong", "trace", "guests"},
        {"kiosk --max-balls 999", "kiosk", "guests"},
        {"carom kiosk", "kiosk", "guests"},
        {"--lobby /x", "--lobby", "guests"},
        {"pong --lob=/x", "--lobby", "guests"},
        {"pong --room /x", "--room", "letters"},
        {"balls --max-balls 999", "--max-balls", "kiosk"},
        {"balls --count 51", "--count", "at most 50"},
        {"pong --fps 31", "--fps '31'", "at most 30"},
        {"sh", "sh", "unknown game"},
        {"pong; date", "pong;", "unknown game"},
        {"internal-sftp", "internal-sftp", "unknown game"},
        {"complete", "complete", "unknown game"},
        {"--name '\033[2J'", "--name", "control"},
        {"pong 'den", "quote", "not closed"},
    };
    for (size_t i = 0; i < COUNT_OF(guests); i++) {
        Order order;
        Words words;
        HostPolicy policy;
        order_accept(&order, host);
        assert_false(kiosk_admit(&order.command, guests[i].line, &words, &policy, &order.why));
        expect_reason(&order.why, &guests[i]);
        words_finish(&words);
        order_finish(&order);
    }
}

static void company_implies_the_mode_that_has_seats(void **state)
{
    (void)state;
    static const struct {
        const char *line, *title;
        int seats;
    } commands[] = {
        {"pong --room den", "pong", 2},
        {"launcher --room den", "duel", 2},
        {"launcher --seats 3", "duel", 3},
        {"orbit --room den", "chase", 2},
        {"orbit --room den --seats 4", "chase", 4},
        {"orbit --mode chase", "chase", 1},
    };
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        Order order;
        order_accept(&order, commands[i].line);
        const Terms terms = command_terms(&order.command);
        assert_string_equal(terms_title(&terms).text, commands[i].title);
        assert_int_equal(terms.seats, commands[i].seats);
        order_finish(&order);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_commands_get_one_clear_line),
        cmocka_unit_test(commands_are_read_in_any_order_and_to_their_limits),
        cmocka_unit_test(values_cycle_round_their_range),
        cmocka_unit_test(repeated_options_have_a_limit),
        cmocka_unit_test(command_line_wins_over_standing_options),
        cmocka_unit_test(standing_options_are_only_the_common_ones),
        cmocka_unit_test(guest_plays_within_the_hosts_caps),
        cmocka_unit_test(guest_is_kept_to_the_allow_list),
        cmocka_unit_test(company_implies_the_mode_that_has_seats),
    };
    return cmocka_run_group_tests(tests, use_utf8, NULL);
}
