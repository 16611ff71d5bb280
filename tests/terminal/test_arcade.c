/* The menu, and the keys that every game shares. */
#include "app/options.h"
#include "side_by_side.h"
#include "support/phase.h"
#include "support/picture.h"

#include <stdio.h>
#include <stdlib.h>

static bool sees_chosen(Pty *pty, const char *value)
{
    char text[64];
    snprintf(text, sizeof text, "◄ %s ►", value);
    return sees(pty, text);
}

static void choose_next(Pty *pty, const char *title)
{
    pty_send(pty, PRESS_DOWN);
    expect(pty, sees(pty, message_of("► %s", title).text));
}

/* The help tells which mode is being played, where the screen itself may not. */
static void start_and_leave(Pty *pty, const char *title)
{
    pty_send(pty, PRESS_ENTER "?");
    expect(pty, sees(pty, "restart") && sees(pty, message_of("%s - Paused", title).text));
    expect(pty, stops_seeing(pty, "Rooms"));
    pty_send(pty, "?" PRESS_ESCAPE);
    expect(pty, sees(pty, "Rooms"));
}

static void the_menu_starts_every_mode_of_every_game(void **state)
{
    (void)state;
    Pty *pty = play_until(IN_MENU, USUAL_TERMINAL);
    static const char *const titles[] = {"Duel",     "Targets", "Chase",    "Pong",   "Rocks",
                                         "Practice", "Balls",   "One ball", "Banner", "Daily"};
    for (size_t i = 0; i + 1 < COUNT_OF(titles); i++) {
        start_and_leave(pty, titles[i]);
        choose_next(pty, titles[i + 1]);
    }
    expect(pty, sees(pty, "midnight UTC"));
    choose_next(pty, "Rooms");
    expect(pty, sees(pty, "A new room"));
    choose_next(pty, "Scores");
    expect(pty, sees(pty, "The ten best"));
}

static void the_menu_sets_level_players_and_points(void **state)
{
    (void)state;
    Pty *pty = play_until(IN_MENU, USUAL_TERMINAL);
    const GameType *pong = game_named("pong");
    pty_send(pty, PRESS_DOWN PRESS_DOWN);
    choose_next(pty, "Pong");
    pty_send(pty, PRESS_RIGHT);
    expect(pty, sees_chosen(pty, "2"));
    pty_send(pty, "\t" PRESS_LEFT);
    for (const char *const *level = option_named(pong->options, "level")->choices; *level;
         level++) {
        expect(pty, sees_chosen(pty, *level));
        pty_send(pty, PRESS_RIGHT);
    }
    pty_send(pty, "\t" PRESS_LEFT PRESS_ENTER);
    expect(pty, sees(pty, "First to 10") && sees(pty, "w/s left"));
}

static void escape_leaves_the_menu_or_a_game_started_by_name(void **state)
{
    (void)state;
    for (Phase phase = IN_MENU; phase <= IN_PAUSE; phase++) {
        Pty *pty = play_until(phase, USUAL_TERMINAL);
        pty_send(pty, PRESS_ESCAPE);
        expect(pty, ends_with(pty, EXIT_SUCCESS) && is_restored(pty));
    }
}

static void the_footer_shows_the_keys_that_matter_now(void **state)
{
    (void)state;
    Pty *pty = play(USUAL_TERMINAL, LONG_MATCH);
    expect(pty, pty_shows(pty, "Space serve ") && !pty_shows(pty, "x stop"));
    pty_send(pty, " ");
    expect(pty, sees(pty, "x stop") && sees(pty, "p pause") && !pty_shows(pty, "Space serve "));
    pty_send(pty, "p");
    expect(pty, sees(pty, "p resume") && stops_seeing(pty, "x stop"));
}

static void help_pauses_until_it_is_closed(void **state)
{
    (void)state;
    Pty *pty = play(USUAL_TERMINAL, "orbit");
    pty_send(pty, "?");
    expect(pty, sees(pty, "Banner - Paused") && sees(pty, "Ctrl-L") && comes_to_rest(pty));
    pty_send(pty, PRESS_ESCAPE);
    expect(pty, stops_seeing(pty, "Ctrl-L") && keeps_moving(pty, 5));
}

static void every_mode_pauses_and_goes_on(void **state)
{
    (void)state;
    for (size_t i = 0; game_list[i]; i++) {
        for (const GameMode *mode = game_list[i]->modes; mode->name; mode++) {
            Pty *pty = play((PtySetup){.cols = 40, .rows = 12}, "%s --mode %s", game_list[i]->name,
                            mode->name);
            pty_send(pty, " " PRESS_UP "p");
            expect(pty, sees(pty, "Paused") && comes_to_rest(pty));
            pty_send(pty, "p");
            expect(pty, stops_seeing(pty, "Paused") && keeps_moving(pty, 2));
            pty_send(pty, "q");
            expect(pty, ends_with(pty, EXIT_SUCCESS));
        }
    }
}

static void restart_with_a_seed_brings_back_the_first_picture(void **state)
{
    (void)state;
    Pty *pty = play(USUAL_TERMINAL, "launcher --mode duel --seed 3 --graphics fine");
    expect(pty, comes_to_rest(pty));
    Picture *first = picture_take(pty);
    pty_send(pty, PRESS_UP " ");
    expect(pty, sees(pty, "Angle 46") && keeps_moving(pty, 5));
    pty_send(pty, "r");
    expect(pty, returns_to(pty, first));
}

static bool has_rung(void *pty)
{
    return pty_bells(pty) > 0;
}

static void the_bell_marks_hits_only_while_sound_is_on(void **state)
{
    (void)state;
    Pty *silent = play(USUAL_TERMINAL, "pong --players 0 --level wall");
    Pty *switched_on = play(USUAL_TERMINAL, "pong --players 0 --level wall");
    pty_send(switched_on, "m");
    expect(switched_on, sees(switched_on, "Sound on"));
    Pty *loud = play(USUAL_TERMINAL, "pong --players 0 --level wall --sound");
    Pty *switched_off = play(USUAL_TERMINAL, "pong --level wall --sound");
    pty_send(switched_off, "m");
    expect(switched_off, sees(switched_off, "Sound off"));
    pty_send(switched_off, " ");

    expect(silent, sees(silent, "Rally") && !has_rung(silent));
    expect(switched_off, sees(switched_off, "Rally") && !has_rung(switched_off));
    expect(loud, pty_wait(has_rung, loud, PATIENCE));
    expect(switched_on, pty_wait(has_rung, switched_on, PATIENCE));
}

static void a_binding_moves_an_action_and_its_hints(void **state)
{
    (void)state;
    Pty *pty = play(USUAL_TERMINAL, "launcher --bind fire=k --bind quit=z");
    expect(pty, pty_shows(pty, "k fire") && pty_shows(pty, "z quit"));
    pty_send(pty, "q " PRESS_UP); /* the aim would be locked if that had fired */
    expect(pty, sees(pty, "Angle 46"));
    pty_send(pty, "?");
    expect(pty, sees(pty, "k       fire") && sees(pty, "z       quit"));
    pty_send(pty, "?k");
    expect(pty, sees(pty, "p pause"));
    pty_send(pty, "z");
    expect(pty, ends_with(pty, EXIT_SUCCESS));
}

static void bindings_displace_defaults_and_escape_still_leaves(void **state)
{
    (void)state;
    Pty *pty = play(USUAL_TERMINAL, "launcher --bind up=z --bind left=q --bind back=b");
    pty_send(pty, "zq");
    expect(pty, sees(pty, "Speed 49 m/s  Angle 46"));
    pty_send(pty, PRESS_ESCAPE);
    expect(pty, ends_with(pty, EXIT_SUCCESS));
}

static void standing_options_apply_and_the_command_line_wins(void **state)
{
    (void)state;
    const PtySetup setup = TERMINAL_WITH("CAROM_OPTS=--graphics ascii --bind fire=k");
    Pty *pty = play(setup, "launcher");
    expect(pty, pty_shows(pty, "^v angle") && pty_shows(pty, "k fire"));
    pty = play(setup, "launcher --graphics half --bind fire=j");
    expect(pty, pty_shows(pty, "↑↓ angle") && pty_shows(pty, "j fire"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(the_menu_starts_every_mode_of_every_game),
        TERMINAL_TEST(the_menu_sets_level_players_and_points),
        TERMINAL_TEST(escape_leaves_the_menu_or_a_game_started_by_name),
        TERMINAL_TEST(the_footer_shows_the_keys_that_matter_now),
        TERMINAL_TEST(help_pauses_until_it_is_closed),
        TERMINAL_TEST(every_mode_pauses_and_goes_on),
        TERMINAL_TEST(restart_with_a_seed_brings_back_the_first_picture),
        TERMINAL_TEST(the_bell_marks_hits_only_while_sound_is_on),
        TERMINAL_TEST(a_binding_moves_an_action_and_its_hints),
        TERMINAL_TEST(bindings_displace_defaults_and_escape_still_leaves),
        TERMINAL_TEST(standing_options_apply_and_the_command_line_wins),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
