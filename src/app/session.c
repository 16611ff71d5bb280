#include "session.h"

#include "carom/games/pong.h"
#include "carom/term/signals.h"
#include "loop.h"

#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static PlayerName choose_name(const Command *command, const House *house)
{
    const OptionValue *given = &command->common.of[COMMON_NAME];
    if (given->given || house->guest) {
        return player_name(given->given ? given->text : "guest");
    }
    const char *login = getenv("LOGNAME") ? getenv("LOGNAME") : getenv("USER");
    if (!login || !player_name(login).text[0]) {
        const struct passwd *account = getpwuid(getuid());
        login = account ? account->pw_name : "player";
    }
    return player_name(login);
}

/* Rooms are Pong's, and one opened from the menu has its defaults. */
static RoomTicket ticket_for(const Command *command, const House *house, uint64_t seed)
{
    const OptionValues pong =
        command->game == &pong_game ? command->of_game : options_defaults(pong_game.options);
    const OptionValue *lobby =
        command->game ? &pong.of[PONG_OPT_LOBBY] : &command->of_verb.of[MENU_LOBBY];
    return (RoomTicket){
        .lobby = lobby->given ? lobby->text : house->lobby,
        .room = pong.of[PONG_OPT_ROOM].text,
        .name = choose_name(command, house),
        .seed = seed,
        .points_to_win = (int)pong.of[PONG_OPT_TO].whole,
    };
}

static Arcade *open_arcade(const Command *command, const House *house, Outside *outside,
                           Style style, Message *why)
{
    const OptionValue *common = command->common.of;
    const uint64_t graphics = common[COMMON_GRAPHICS].whole;
    const ArcadeSetup setup = {
        .services = outside_services(outside),
        .game = command->game,
        .mode = command->mode,
        .options = &command->of_game,
        .room = outside->ticket.room,
        .seed = outside->ticket.seed,
        .fixed_seed = common[COMMON_SEED].given,
        .rebindings = &command->rebindings,
        .name = outside->ticket.name,
        .asks_name = house->guest,
        .sound = common[COMMON_SOUND].given,
        .max_bodies = command->max_bodies,
        .graphics = graphics > 0 ? (Graphics)(graphics - 1) : style.graphics,
    };
    const TtySize size = loop_screen_size(house->largest);
    return arcade_create(&setup, size.cols, size.rows, why);
}

bool session_play(const Command *command, const House *house, uint64_t seed, bool unicode,
                  Message *why)
{
    const OptionValue *common = command->common.of;
    const TerminalSetup setup = {
        .colour = (ColourChoice)common[COMMON_COLOR].whole,
        .unicode = unicode,
        .plain_keyboard = common[COMMON_KEYBOARD].whole == KEYBOARD_PLAIN,
        .may_suspend = !house->guest,
        .fps = fmin(common[COMMON_FPS].number, house->max_fps),
    };
    Terminal terminal;
    if (!terminal_init(&terminal, setup, why)) {
        return false;
    }
    Outside outside = {.ticket = ticket_for(command, house, seed)};
    Arcade *arcade = open_arcade(command, house, &outside, screen_style(terminal.screen), why);
    bool well = false;
    if (arcade) {
        const Ending ending = loop_run(&(LoopSetup){
            .terminal = &terminal,
            .arcade = arcade,
            .outside = &outside,
            .largest = house->largest,
            .idle_limit = house->idle_limit,
            .adapts_graphics = common[COMMON_GRAPHICS].whole == 0,
        });
        well = arcade_destroy(arcade, why);
        if (ending == ENDED_BY_IDLENESS) {
            well = refuse(why, "idle for %.0f seconds: goodbye", house->idle_limit);
        } else if (ending != ENDED_BY_PLAYER) {
            well = refuse(why, "the terminal has gone");
        }
    }
    terminal_finish(&terminal);
    if (well && why->text[0]) {
        puts(why->text);
    }
    const int fatal = signals_take().fatal;
    if (fatal) {
        signals_die_of(fatal);
    }
    return well;
}
