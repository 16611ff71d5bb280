#include "session.h"

#include "carom/games/pong.h"
#include "carom/os/signals.h"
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
                           ScreenSize size, Message *why)
{
    const OptionValue *common = command->common.of;
    const uint64_t graphics = common[COMMON_GRAPHICS].whole;
    const ArcadeSetup setup = {
        .services = outside_services(outside),
        .game = command->game,
        .mode = command->mode,
        .seats = command->game ? command_game_setup(command).seats : 0,
        .options = &command->of_game,
        .room = outside->ticket.room,
        .seed = outside->ticket.seed,
        .fixed_seed = common[COMMON_SEED].given,
        .rebindings = &command->rebindings,
        .name = outside->ticket.name,
        .asks_name = house->guest,
        .sound = common[COMMON_SOUND].given,
        .max_bodies = command->max_bodies,
        .graphics = graphics > 0 ? (Graphics)(graphics - 1) : GRAPHICS_ASCII,
        .graphics_chosen = graphics > 0,
    };
    return arcade_create(&setup, size.cols, size.rows, why);
}

/* Returns false, and says why, if it ended badly; otherwise `why` has any last news. */
static bool play_on(Terminal *terminal, const Command *command, const House *house, uint64_t seed,
                    Message *why)
{
    Outside outside = {.ticket = ticket_for(command, house, seed)};
    Arcade *arcade = open_arcade(command, house, &outside, terminal_status(terminal, 0).size, why);
    if (!arcade) {
        return false;
    }
    const Ending ending = loop_run(&(LoopSetup){terminal, arcade, &outside, house->idle_limit});
    if (!arcade_destroy(arcade, why)) {
        return false; /* a lost score matters more than why the game ended */
    }
    if (ending == ENDED_BY_IDLENESS) {
        return refuse(why, "idle for %.0f seconds: goodbye", house->idle_limit);
    }
    return ending != ENDED_BY_HANG_UP || refuse(why, "the terminal has gone");
}

bool session_play(const Command *command, const House *house, uint64_t seed, Message *why)
{
    const OptionValue *common = command->common.of;
    const TerminalSetup setup = {
        .colour = (ColourChoice)common[COMMON_COLOR].whole,
        .plain_keyboard = common[COMMON_KEYBOARD].whole == KEYBOARD_PLAIN,
        .may_suspend = !house->guest,
        .fps = fmin(common[COMMON_FPS].number, house->max_fps),
        .largest = house->largest,
    };
    Terminal *terminal = terminal_create(setup, why);
    if (!terminal) {
        return false;
    }
    const bool well = play_on(terminal, command, house, seed, why);
    terminal_destroy(terminal);
    signals_interrupt_blocked_calls();
    const int fatal = signals_take().fatal;
    if (well && why->text[0]) {
        puts(why->text);
    } else if (!well && fatal) {
        fprintf(stderr, "carom: %s\n", why->text);
    }
    if (fatal) {
        signals_die_of(fatal);
    }
    return well;
}
