#include "session.h"

#include "carom/os/clock.h"
#include "carom/os/signals.h"
#include "saver_loop.h"
#include "store/score_file.h"

#include <limits.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

uint64_t session_nonce(void)
{
    return (uint64_t)(clock_now() * 1e9) ^ (uint64_t)getpid() << 40;
}

static PlayerName local_name(const Command *command)
{
    const OptionValue *given = &command->common.of[COMMON_NAME];
    if (given->given) {
        return player_name(given->text);
    }
    const char *login = getenv("LOGNAME") ? getenv("LOGNAME") : getenv("USER");
    if (!login || !player_name(login).text[0]) {
        const struct passwd *account = getpwuid(getuid());
        login = account ? account->pw_name : "player";
    }
    return player_name(login);
}

/* The path as someone in another directory would have to type it. */
static Message path_for_shell(const char *path)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/._-";
    char here[PATH_MAX];
    const bool relative = path[0] != '/' && getcwd(here, sizeof here);
    const Message whole = relative ? message_of("%s/%s", here, path) : message_of("%s", path);
    Message typed = {{0}};
    for (const char *next = whole.text; *next; next++) {
        MESSAGE_ADD(typed, "%s%c", *next & 0x80 || strchr(plain, *next) ? "" : "\\", *next);
    }
    return typed;
}

typedef struct {
    const Command *command;
    const HostPolicy *policy;
    uint64_t seed;
    uint64_t token;
    Admission admission; /* of a local player, only the name */
} Session;

static bool has_chosen_graphics(const Command *command)
{
    return command->common.of[COMMON_GRAPHICS].whole > 0;
}

static Graphics first_graphics(const Command *command)
{
    const uint64_t choice = command->common.of[COMMON_GRAPHICS].whole;
    return has_chosen_graphics(command) ? (Graphics)(choice - 1) : GRAPHICS_ASCII;
}

static bool ended_well(Ending ending, Message *why)
{
    if (ending == ENDED_BY_IDLENESS) {
        return refuse(why, "idle for too long: goodbye");
    }
    return ending != ENDED_BY_HANG_UP || refuse(why, "the terminal has gone");
}

static Arcade *open_arcade(const Session *session, const char *typed_lobby, ScreenSize size)
{
    const Command *command = session->command;
    const OptionValue *common = command->common.of;
    const ArcadeSetup setup = {
        .terms = command->game ? command_terms(command) : (Terms){0},
        .daily = command_is_daily(command),
        .today = score_today_utc(),
        .room = command_room(command),
        .lobby = typed_lobby,
        .token = session->token,
        .seed = session->seed,
        .fixed_seed = common[COMMON_SEED].given,
        .rebindings = &command->rebindings,
        .name = session->admission.name,
        .kind = session->admission.kind,
        .others = session->admission.others,
        .notice = session->admission.notice.text,
        .no_chat = session->policy->no_chat,
        .sound = common[COMMON_SOUND].given,
        .max_bodies = command->max_bodies,
        .graphics = first_graphics(command),
        .graphics_chosen = has_chosen_graphics(command),
    };
    return arcade_create(&setup, size.cols, size.rows);
}

/* Returns false, and says why, if it ended badly; otherwise `why` has any last news. */
static bool play_on(Terminal *terminal, const Session *session, Message *why)
{
    const Command *command = session->command;
    const HostPolicy *policy = session->policy;
    const char *lobby = command_lobby(command) ? command_lobby(command) : policy->lobby;
    const Message typed_lobby = path_for_shell(lobby ? lobby : "/");
    Arcade *arcade =
        open_arcade(session, lobby ? typed_lobby.text : NULL, terminal_status(terminal, 0).size);
    ArcadeIo *io = arcade_io_create(arcade, lobby, &session->admission);
    Ending ending = ENDED_BY_PLAYER;
    if (arcade_io_enter(io)) {
        ending =
            loop_run(&(LoopSetup){terminal, arcade, io, policy->idle_limit, policy->cpu_share});
    }
    arcade_close(arcade);
    arcade_io_destroy(io);
    if (!arcade_destroy(arcade, why)) {
        return false; /* a lost score matters more than why the game ended */
    }
    return ended_well(ending, why);
}

static bool show_saver(Terminal *terminal, const Session *session, Message *why)
{
    const Command *command = session->command;
    const SaverSetup setup = {
        .terms = command->game ? command_terms(command) : (Terms){0},
        .seed = session->seed,
        .fixed_seed = command->common.of[COMMON_SEED].given,
    };
    const ScreenSize size = terminal_status(terminal, 0).size;
    Saver *saver = saver_create(&setup, size.cols, size.rows);
    const Ending ending = saver_loop_run(
        &(SaverLoopSetup){terminal, saver, first_graphics(command), has_chosen_graphics(command)});
    saver_destroy(saver);
    *why = (Message){{0}};
    return ended_well(ending, why);
}

bool session_play(const Command *command, const HostPolicy *policy, uint64_t seed, Message *why)
{
    const OptionValue *common = command->common.of;
    const bool saver = command->verb == VERB_SAVER;
    const double fps = saver && !common[COMMON_FPS].given ? SAVER_FPS : common[COMMON_FPS].number;
    const TerminalSetup setup = {
        .colour = (ColourChoice)common[COMMON_COLOR].whole,
        .plain_keyboard = common[COMMON_KEYBOARD].whole == KEYBOARD_PLAIN,
        .may_suspend = !policy->guest,
        .any_key = saver,
        .keeps_background = saver,
        .fps = fmin(fps, policy->max_fps),
        .max_rate = policy->max_rate,
        .largest = policy->largest,
    };
    Terminal *terminal = terminal_create(setup, why);
    if (!terminal) {
        return false;
    }
    Session session = {
        .command = command, .policy = policy, .seed = seed, .token = session_nonce()};
    if (!policy->guest && !saver) {
        session.admission.name = local_name(command);
    }
    const bool well = (!policy->guest || admission_open(&session.admission, policy->max_guests,
                                                        policy->wish, session.token, why)) &&
                      (saver ? show_saver : play_on)(terminal, &session, why);
    admission_close(&session.admission);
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
